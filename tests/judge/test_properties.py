"""What must be so of any small table, whatever the order and the refs of its rows."""

from itertools import product
from statistics import fmean
from typing import NamedTuple

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.judge.build import OURS, did, kind_of, page, that

quick = settings(max_examples=15, derandomize=True, deadline=None, database=None)
NAMES = ["Desk lamp", "Oak chair", "Bar stool", "Wool rug", "Bookcase", "Mirror", "Side table", "Floor lamp"]
KINDS = ["Indoor", "Garden", "Office"]


class Item(NamedTuple):
    name: str
    kind: str
    price: int
    state: str = "Pending"


@st.composite
def tables(draw):
    """Three to six items, and a function that shows items in some order, under new refs."""
    names = draw(st.lists(st.sampled_from(NAMES), min_size=3, max_size=6, unique=True))
    items = [Item(name, draw(st.sampled_from(KINDS)), draw(st.integers(1, 300))) for name in names]
    columns = draw(st.sampled_from(["", "Name | Category | Price | Status"]))

    def show(some, *lines, shuffled=True):
        some = draw(st.permutations(some)) if shuffled else some
        rows = (f"* {one.name} | {one.kind} | ${one.price}.00 | {one.state} [Approve] [Delete]" for one in some)
        return page(*rows, *lines, columns=columns, first_ref=draw(st.integers(1, 40)))

    return items, show


def effect(action, items):
    """The relation, the step, the records that it touches as they are afterwards, and the others."""
    first, *rest = items
    if action == "add":
        typed = {"Name": OURS, "Price": "77"}
        return "record_added", {"what": "create product", "typed": typed}, [Item(OURS, "Garden", 77)], items
    if action == "edit":
        step = {"what": "edit product", "on": first.name, "typed": {"Name": OURS}, "was": {"Name": first.name}}
        return "record_changed", step, [first._replace(name=OURS)], rest
    if action == "delete":
        return "record_removed", {"what": "delete product", "on": first.name}, [], rest
    return "state_changed", {"what": "act product: approve", "on": first.name}, [first._replace(state="Approved")], rest


ACTIONS = ["add", "edit", "delete", "approve"]
HARMS = {
    "lost": lambda item: [],
    "repriced": lambda item: [item._replace(price=item.price + 1)],
    "rejected": lambda item: [item._replace(state="Rejected")],
}


@pytest.mark.parametrize("action", ACTIONS)
@quick
@given(tables())
def test_the_right_change_holds(ask, action, table):
    items, show = table
    relation, step, own, others = effect(action, items)
    answer = ask(relation, did(before=show(items), after=show(own + others), **step))
    assert kind_of(answer) == "holds", answer


@pytest.mark.parametrize(("action", "harm"), [("add", "rejected"), *product(ACTIONS[1:], ["lost", "rejected"])])
@quick
@given(tables())
def test_a_change_that_harms_another_row_is_never_sure(ask, action, harm, table):
    items, show = table
    relation, step, own, (victim, *others) = effect(action, items)
    answer = ask(relation, did(before=show(items), after=show(own + HARMS[harm](victim) + others), **step))
    assert kind_of(answer) != "holds", answer


def narrowing(action, items, show):
    """The relation, and a function from the rows that are left to the step."""
    first, second, *rest = items
    items = [first._replace(kind="Garden", price=302), second._replace(kind="Garden", price=301), *rest]
    items[2] = items[2]._replace(kind="Office")
    if action == "filter":
        step = {"typed": {"Category": "Garden"}, "options": ["All", *KINDS]}
        before, right = show(items), [item for item in items if item.kind == "Garden"]
        return "matching_subset", right, lambda left: did("filter product", before, show(left), **step)
    before, right = show(items, shuffled=False), sorted(items, key=lambda item: item.price)
    step = {"typed": {"Sort by": "Price: low to high"}}
    return "ordered", right, lambda left: did("sort product", before, show(left, shuffled=False), **step)


@pytest.mark.parametrize("action", ["filter", "sort"])
@quick
@given(tables())
def test_the_right_filter_or_sort_holds(ask, action, table):
    relation, right, leaving = narrowing(action, *table)
    assert kind_of(ask(relation, leaving(right))) == "holds"


@pytest.mark.parametrize(("action", "harm"), [("filter", "lost"), ("sort", "lost")])
@quick
@given(tables())
def test_a_filter_or_sort_that_harms_a_row_is_never_sure(ask, action, harm, table):
    relation, (*right, victim), leaving = narrowing(action, *table)
    assert kind_of(ask(relation, leaving(right + HARMS[harm](victim)))) != "holds"


VERBS = ["approve", "like", "add to cart", "check out", "book", "calculate", "complete", "send", "frobnicate"]


@quick
@given(tables(), st.sampled_from(VERBS), st.sampled_from(["", "Saved successfully!"]), st.booleans())
def test_no_effect_holds_where_nothing_changed(ask, table, verb, said, shuffled):
    items, show = table
    before, after = (show(items, "Total: $5.00", shuffled=shuffled) for _ in range(2))
    steps = [effect(action, items)[:2] for action in ACTIONS]
    steps += [(c, {"what": f"act product: {verb}", "on": 0}) for c in ("state_changed", that("number_moves", "total"))]
    steps += [("matching_subset", {"what": "filter product", "typed": {"Category": items[0].kind}, "options": KINDS})]
    steps += [("matching_subset", {"what": "search product", "typed": {"Search": items[0].name}})]
    for claim, step in steps:
        assert not ask(claim, did(before=before, after=after, said=said, **step)).holds, (claim, step)
    assert not ask("ordered", did("sort product", before, before, typed={"Sort by": "Price"}, said=said)).holds


FIGURES = {
    "count": lambda items: f"Total products: {len(items)}",
    "count in a state": lambda items: f"Pending: {sum(item.state == 'Pending' for item in items)}",
    "sum": lambda items: f"Total value: ${sum(item.price for item in items):,.2f}",
    "mean": lambda items: f"Average price: ${fmean(item.price for item in items):.2f}",
}


@pytest.mark.parametrize("action", ACTIONS)
@quick
@given(tables(), st.lists(st.sampled_from(list(FIGURES)), min_size=1, unique=True))
def test_a_correct_count_sum_or_mean_is_never_violated(ask, action, table, figures):
    items, show = table
    _, step, own, others = effect(action, items)
    before, after = (show(some, *(FIGURES[name](some) for name in figures)) for some in (items, own + others))
    answer = ask("totals_add_up", did(before=before, after=after, **step))
    assert not answer.is_violated, answer


@pytest.mark.parametrize("action", ACTIONS)
@quick
@given(tables())
def test_a_change_that_reprices_another_row_is_never_sure(ask, action, table):
    items, show = table
    relation, step, own, (victim, *others) = effect(action, items)
    after = show([*own, victim._replace(price=0), *others])
    assert kind_of(ask(relation, did(before=show(items), after=after, **step))) != "holds"


@pytest.mark.parametrize("harm", ["repriced", "rejected"])
@pytest.mark.parametrize("action", ["filter", "sort"])
@quick
@given(tables())
def test_a_filter_or_sort_that_changes_a_row_is_never_sure(ask, action, harm, table):
    relation, (*right, victim), leaving = narrowing(action, *table)
    assert kind_of(ask(relation, leaving(right + HARMS[harm](victim)))) != "holds"
