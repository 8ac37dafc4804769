import json
import re
from typing import get_args

import pytest

from tests.fake_endpoint import TOKENS
from verifier.contracts.flow import Consequence, Input, Intent, Relation
from verifier.errors import BadInput, Unavailable
from verifier.planner.model import PROMPT, ModelPlanner
from verifier.settings import Settings

REQUIREMENT = "Users add notes. It must be fast. Set the background to ivory."
CREATE = {"do": "create", "subject": "note"}


def flow(name="add", relation="record_added", **changes):
    basic = {"id": name, "title": "A note is added.", "source": "Users add notes", "steps": [CREATE]}
    return basic | {"postconditions": [{"relation": relation}]} | changes


def subject(name, *fields):
    return {"name": name, "fields": [{"name": field} for field in fields]}


def test_a_draft_becomes_a_plan(serve):
    parent = flow("Add note", weight=3, fixtures=[{"kind": "signed_in"}])
    child = flow("kept", "survives_reload", steps=[], same_steps_as="Add note")
    endpoint, settings = serve([{"flows": [parent, child], "uncovered": ["It must be fast"]}])
    plan, tokens = ModelPlanner(settings).plan_with_tokens(REQUIREMENT)
    added, kept = plan.flows
    assert (added.id, added.weight, kept.weight) == ("add-note", 3, 1)
    assert (kept.fixtures, kept.steps) == (added.fixtures, added.steps)
    assert (plan.planner, plan.coverage, tokens) == ("fake", 0.5, TOKENS)
    assert [colour.name for colour in plan.colours] == ["ivory"]
    assert json.loads(endpoint.requests[0].user) == {"requirement": REQUIREMENT}


@pytest.mark.parametrize(
    ("flows", "problem"),
    [
        ([], "between 1 and 32"),
        ([flow(f"f{n}") for n in range(33)], "between 1 and 32"),
        ([flow(), flow()], "an earlier flow has this id"),
        ([flow(steps=[])], "needs 'steps'"),
        ([flow(steps=[], same_steps_as="add")], "id of an earlier flow"),
        ([flow(target=3)], "no step 3"),
        ([flow(relation="refused", steps=[CREATE | {"input": "empty"}])], "dead page"),
        ([flow(postconditions=[{"relation": "refused"}, {"relation": "shown"}])], "needs a bad 'input'"),
        ([flow(steps=[CREATE | {"input": "empty"}, CREATE])], "which has bad input"),
        ([flow(steps=[CREATE | {"input": "duplicate"}, CREATE], target=1)], "must follow the valid step"),
        ([flow(postconditions=[{"relation": "shown", "consequences": [{"kind": "leaves"}]}])], "only 'state_changed'"),
        (
            [flow(postconditions=[{"relation": "state_changed", "consequences": [{"kind": "becomes"}]}])],
            "needs 'words'",
        ),
    ],
)
def test_an_untestable_draft_is_repaired(serve, flows, problem):
    endpoint, settings = serve([{"flows": flows}, {"flows": [flow("mended")]}])
    assert [contract.id for contract in ModelPlanner(settings).plan(REQUIREMENT).flows] == ["mended"]
    assert problem in endpoint.requests[1].body["messages"][-1]["content"]


@pytest.mark.parametrize("checklist", [[], ["Users add notes."]])
def test_subjects_keep_only_the_fields_and_kinds_that_a_step_can_be_held_to(serve, checklist):
    subjects = [subject("Notes", "Title", "topic"), subject("folder", "owner")]
    plan = ModelPlanner(serve([{"subjects": subjects, "flows": [flow("check-1")]}])[1]).plan(REQUIREMENT, checklist)
    assert plan.version == 2
    assert [(one.name, [field.name for field in one.fields]) for one in plan.subjects] == [("Notes", ["topic"])]


def test_subjects_that_the_judge_could_not_tell_apart_are_repaired(serve):
    subjects = [subject("credit note", "amount"), subject("delivery note", "address")]
    endpoint, settings = serve([{"subjects": subjects, "flows": [flow()]}, {"flows": [flow()]}])
    assert ModelPlanner(settings).plan(REQUIREMENT).subjects == []
    assert "several subjects end in 'note'" in endpoint.requests[1].body["messages"][-1]["content"]


def test_a_plan_that_stays_malformed_is_unavailable_and_asked_for_afresh(serve):
    _, settings = serve(["no", "still no", {"flows": [flow()]}])
    with pytest.raises(Unavailable, match="no plan"):
        ModelPlanner(settings).plan(REQUIREMENT)
    assert len(ModelPlanner(settings).plan(REQUIREMENT).flows) == 1


def test_a_checklist_gets_one_flow_a_sentence_in_order(serve):
    def reply(request):
        flows = [flow(name, weight=3) for name in json.loads(request.user)["checklist"]]
        repaired = len(request.body["messages"]) > 2
        return {"flows": flows if repaired else flows[::-1]}

    checklist = [f"Sentence {number}." for number in range(1, 31)]
    plan = ModelPlanner(serve(reply)[1]).plan(REQUIREMENT, checklist)
    assert [(contract.id, contract.source, contract.weight) for contract in plan.flows] == [
        (f"check-{number}", sentence, 1) for number, sentence in enumerate(checklist, 1)
    ]
    assert (plan.checklist, plan.coverage) == (checklist, 1)


def test_the_prompt_example_is_a_valid_draft(serve):
    example = PROMPT.read_text(encoding="utf-8").rpartition("\n\n")[2]
    endpoint, settings = serve([example])
    plan = ModelPlanner(settings).plan(REQUIREMENT)
    assert (len(plan.flows), [one.name for one in plan.subjects]) == (4, ["reservation"])
    assert plan.flows[-1].postconditions[0].consequences[0].kind == "becomes"
    assert len(endpoint.requests) == 1


def test_the_prompt_teaches_the_whole_vocabulary():
    kinds = get_args(Consequence.model_fields["kind"].annotation)
    words = set(re.findall(r"\w+", PROMPT.read_text(encoding="utf-8")))
    assert {*get_args(Intent), *get_args(Input), *get_args(Relation), *kinds} <= words


def test_no_endpoint_names_the_variable():
    with pytest.raises(BadInput, match="WEBGRADER_PLANNER_MODEL"):
        ModelPlanner(Settings(mode="hybrid"))
