"""What an embedded plan demands beyond its steps: fields, consequences, figures and stated weight."""

import pytest

from verifier.planner import EmbeddedPlanner


def plan(text, checklist=()):
    return EmbeddedPlanner().plan(f"A site for us. {text}", checklist)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Users can add an item with a name and a quantity.", {"item": ["quantity:number"]}),
        ("I add plants with a family and a price, and delete them.", {"plant": ["family:text", "price:money"]}),
        ("Users can add films. Each film has a title, a studio and a year.", {"film": ["studio:text", "year:number"]}),
        ("I add and edit loans (name, due date).", {"loan": ["due date:date"]}),
        ("Users can post gigs, including a fee, photos and contact details.", {"gig": ["fee:money"]}),
        ("Users can add products to the cart.", {"product": ["price:money"]}),
        ("Users can browse products.", {}),
        ("Users can add notes with a title.", {}),
        ("Users can add notes with ease.", {}),
        ("Users can add plants with details such as a price and a family.", {}),
        ("Users can add plants (e.g. price, family).", {}),
        ("Users can add plants with a name and an optional price.", {}),
        ("Users can create albums, including adding tags and deleting content.", {}),
        ("Users can create forms, including date and text fields.", {}),
        ("Users can book rooms. Each room has a name and a capacity.", {}),
        ("Users can add credit notes with an amount. Users can add delivery notes.", {}),
    ],
)
def test_subjects_hold_only_sure_fields(text, expected):
    made = plan(text)
    assert made.version == 2
    assert {s.name: [f"{field.name}:{field.kind}" for field in s.fields] for s in made.subjects} == expected
    assert set(expected) <= {step.subject for flow in made.flows for step in flow.steps}


def consequences(flow):
    return [{one.kind: one.words for one in p.consequences} for p in flow.postconditions if p.consequences]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Users can mark tasks as done.", [{"becomes": ["done", "complete", "completed", "finished"]}]),
        ("Users can mark lamps as out of order.", [{"becomes": ["out of order"]}]),
        ("Users can move cards between To do, In review and Done.", [{"becomes": ["to do", "in review", "done"]}]),
        ("A board with Open and Won columns. Users can move deals.", [{"becomes": ["open", "won"]}]),
        ("Users can move cards.", []),
        ("Users can approve claims.", []),
    ],
)
def test_consequences_that_the_verb_does_not_give(text, expected):
    assert consequences(plan(text).flows[0]) == expected


@pytest.mark.parametrize("checklist", [[], ["Users can add products to the cart and check out."]])
def test_checking_out_places_an_order_and_empties_the_cart(checklist):
    flows = plan("Users can add products to the cart and check out.", checklist).flows
    flow = next(flow for flow in flows if flow.steps[-1].verb == "check out")
    assert consequences(flow) == [{"recorded": ["order"], "accepted": []}, {"emptied": ["cart", "basket", "bag"]}]
    assert {flow.step_of(p) for p in flow.postconditions if p.consequences} == {1}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("I add clubs. I add a test with its score. The page shows the average score.", [("test", "average score")]),
        ("I add an entry with a task and hours, and see the total hours.", [("entry", "total hours")]),
        ("Users can add tasks. The page shows how many are left.", [("task", "left")]),
        ("I add tasks and notes. Show the number of notes at the top.", [("note", "number of notes")]),
        ("I add tasks and notes. The page shows how many are left.", []),
        ("I add tasks. The page shows the number of visitors.", []),
        ("I add tasks with hours. The page shows the total hours for each client.", []),
        ("I add tasks with hours. Do not show the total hours.", []),
    ],
)
def test_a_stated_figure_is_checked_after_its_data_changes(text, expected):
    made = plan(text)
    figures = [(flow, p) for flow in made.flows for p in flow.postconditions if p.subject]
    assert [(flow.steps[-1].subject, p.subject) for flow, p in figures] == expected
    assert all((f.weight, f.steps[-1].do, p.relation) == (2, "create", "totals_add_up") for f, p in figures)
    assert bool(made.uncovered) != bool(expected)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Users can search books and filter them by genre.", [[("search", ""), ("filter", "genre")]]),
        ("Users can filter books by genre, price and year.", [[("filter", "price"), ("filter", "genre")]]),
        ("Users can search books and filter orders by status.", []),
        ("Users can filter books by unread or borrowed.", []),
        ("Users can search books by title or author, and sort them.", []),
    ],
)
def test_two_narrowings_are_combined_only_where_both_are_stated(text, expected):
    flows = [flow for flow in plan(text).flows if sum(s.do in ("search", "filter") for s in flow.steps) > 1]
    assert [[(step.do, step.by) for step in flow.steps] for flow in flows] == expected
    assert all((flow.weight, flow.target) == (1, 1) for flow in flows)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Users can add expenses. Negative amounts are rejected.", {"negative_number"}),
        ("Users can transfer money. Negative amounts are not accepted.", {"negative_number"}),
        ("Users can add expenses. Empty names and negative amounts are refused.", {"empty", "negative_number"}),
        ("Users can add expenses.", set()),
    ],
)
def test_a_stated_refusal_has_stated_weight(text, expected):
    assert {flow.steps[flow.target].input for flow in plan(text).flows if flow.weight > 1} - {"valid"} == expected
