import pytest

from tests.judge.build import page
from tests.judge.shop import ALL
from verifier.state.rows import TICKED, UNTICKED, columns_of
from verifier.state.view import View


def view(*lines, **rest):
    return View.of(page(*lines, **rest))


@pytest.mark.parametrize("line", ["* No products yet", "* Thank you! | Your order was placed successfully!"])
def test_an_empty_state_or_a_receipt_is_no_record(line):
    assert view(line).rows == []
    assert len(view(ALL[0]).rows) == 1


@pytest.mark.parametrize("columns", ["", "Name | Price | Stock"])
def test_rows_share_typed_columns(columns):
    rows = view("* Sofa | 1.234,50 € | 1 unit", "* Lamp | 24,00 € | 12 units", columns=columns).rows
    assert [[row.fields[key].value.number for row in rows] for key in columns_of(rows)] == [[1234.5, 24], [1, 12]]


def test_what_a_control_shows_is_a_fact_of_its_row():
    first, second = view("* Milk [x] [Size=Large/Small]", "* Eggs [ ] [Delete Eggs]").rows
    assert (set(first.facts), set(second.facts)) == ({"milk", TICKED, "[large]"}, {"eggs", UNTICKED, "[delete]"})


def test_a_figure_belongs_to_its_record_but_not_to_a_tile():
    figures = view(*ALL[:2], "# Summary", "* Orders | 12", "* Returns | 3").figures.values()
    assert [(f.row and f.row.title, f.number) for f in figures] == [
        ("Desk lamp", 24), ("Oak chair", 85.5), (None, 12), (None, 3),
    ]  # fmt: skip


def test_restless_text_is_left_out():
    seen = view("Online now: 41", "Orders: 7", restless=["Online now: 41"])
    assert [figure.label for figure in seen.figures.values()] == ["Orders"]
    assert not seen.shows(["online now"])


def test_a_record_is_found_by_its_other_cells_among_namesakes():
    seen = view("* Ann | First post", "* Ann | Second post")
    assert seen.find("Ann", ["Ann", "Second post"]) is seen.rows[1]
    assert seen.find("Bo") is None
