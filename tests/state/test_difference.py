import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.judge.build import page
from tests.judge.shop import ALL, CHAIR, LAMP, NEW, RENAMED, STOOL
from verifier.state.difference import Difference, match
from verifier.state.rows import Row
from verifier.state.view import View

quick = settings(max_examples=60, derandomize=True, deadline=None, database=None)
CELLS = st.lists(st.sampled_from(["Ann", "Bo", "~Bo~", "Open", "Done", "3", ""]), min_size=1, max_size=3)
ROW = st.builds(
    lambda cells, ref, shape: Row(cells[0], tuple(cells), ref=ref, shape=shape),
    CELLS, st.integers(0, 3), st.sampled_from("ab"),
)  # fmt: skip
ROWS = st.lists(ROW, max_size=6)


@quick
@given(ROWS, ROWS)
def test_match_is_one_to_one(old, new):
    partners = match(old, new)
    assert len(set(partners.values())) == len(partners)
    assert set(partners) <= set(old) and set(partners.values()) <= set(new)


@quick
@given(ROWS, st.data())
def test_rows_that_are_drawn_anew_in_any_order_all_find_themselves(old, data):
    new = [Row(row.title, row.cells, ref=n, shape=row.shape) for n, row in enumerate(data.draw(st.permutations(old)))]
    partners = match(old, new)
    assert [partners[row].facts for row in old] == [row.facts for row in old]


def between(old, new):
    return Difference(View.of(page(*old)), View.of(page(*new, first_ref=50)))


@pytest.mark.parametrize(
    ("new", "added", "removed", "edited"),
    [
        ((STOOL, LAMP, CHAIR), [], [], []),
        ((NEW, *ALL), ["Zorvik Quelm"], [], []),
        ((*ALL, LAMP), ["Desk lamp"], [], []),
        ((LAMP, STOOL), [], ["Oak chair"], []),
        ((RENAMED, LAMP, STOOL), [], [], ["Oak chair"]),
        ((LAMP, CHAIR.replace("85", "90"), STOOL), [], [], ["Oak chair"]),
        ((LAMP, CHAIR.replace("[Edit]", "[Restore]"), STOOL), [], [], ["Oak chair"]),
        ((LAMP, "* Sofa | Seating | $500.00 [Edit] [Delete]", STOOL), ["Sofa"], ["Oak chair"], []),
    ],
)
def test_a_difference_names_the_rows_that_came_went_and_changed(new, added, removed, edited):
    found = between(ALL, new)
    rows = (found.added, found.removed, [edit.old for edit in found.edits])
    assert [[row.title for row in some] for some in rows] == [added, removed, edited]
    assert bool(found) == bool(added or removed or edited)


def test_an_age_that_moves_by_itself_is_no_change():
    assert not between(["* Ann | just now", "* Bo | 5 minutes ago"], ["* Ann | 1 minute ago", "* Bo | 6 minutes ago"])


def test_a_figure_is_followed_by_its_label_and_not_its_place():
    found = between(["Open: 3", "1 like"], ["2 likes", "Closed: 9", "Open: 3"])
    assert [(old.number, new.number) for old, new in found.moved] == [(1, 2)]
