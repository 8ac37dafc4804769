import pytest

from verifier.planner import EmbeddedPlanner

REQUIREMENT = "I want a library page where I can add, edit and delete books."


def flow_for(sentence):
    (flow,) = EmbeddedPlanner().plan(REQUIREMENT, [sentence]).flows
    return flow


def test_each_sentence_is_one_flow_in_order():
    checklist = ["Users can add books.", "The page feels calm.", "Users can add books."]
    made = EmbeddedPlanner().plan(REQUIREMENT, checklist)
    assert [(flow.id, flow.title, bool(flow.steps)) for flow in made.flows] == [
        ("check-1", checklist[0], True),
        ("check-2", checklist[1], False),
        ("check-3", checklist[2], True),
    ]
    assert (made.checklist, made.uncovered, made.coverage) == (checklist, [checklist[1]], 0.667)


def test_every_action_of_a_sentence_is_checked():
    flow = flow_for("Users can delete, add and edit books.")
    assert [step.do for step in flow.steps] == ["create", "edit", "delete"]
    assert [(p.relation, flow.step_of(p)) for p in flow.postconditions] == [
        ("record_added", 0),
        ("record_changed", 1),
        ("record_removed", 2),
    ]


@pytest.mark.parametrize(
    ("sentence", "subject", "inputs"),
    [
        ("Users cannot send blank messages.", "message", ["empty", "valid"]),
        ("The form cannot be submitted while required fields are missing.", "book", ["empty", "valid"]),
        ("The page count must not be negative.", "book", ["negative_number", "valid"]),
        ("Two books cannot have the same title.", "book", ["valid", "duplicate"]),
    ],
)
def test_a_constraint_is_a_refusal(sentence, subject, inputs):
    flow = flow_for(sentence)
    assert [(step.subject, step.input) for step in flow.steps] == [(subject, name) for name in inputs]
    assert flow.postconditions[0].relation == "refused"
    assert flow.steps[flow.step_of(flow.postconditions[0])].input != "valid"


def test_persistence():
    flow = flow_for("Books remain after the page is refreshed.")
    assert (flow.steps[0].do, flow.postconditions[0].relation) == ("create", "survives_reload")


@pytest.mark.parametrize(
    "sentence",
    [
        "Users can only delete their own books.",
        "Users cannot edit a book that is on loan.",
        "Users can add books and print labels.",
        "Each book displays its cover and its author.",
        "Search results match the keyword.",
    ],
)
def test_a_sentence_that_would_be_tested_only_in_part_has_no_steps(sentence):
    assert flow_for(sentence).steps == []
