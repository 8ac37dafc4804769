"""What code proposes from traces, on a site that says 'parcel' for 'ticket' and has a silent twin."""

from dataclasses import replace

import pytest

from tests.evolution.desks import write_site
from tests.skills.desk import POINTER, graph, skill
from verifier.contracts.evidence import Evidence, StepTrace
from verifier.contracts.flow import Postcondition
from verifier.evolution.candidates import Candidate
from verifier.evolution.gate import Finding, compare, graded, tally
from verifier.evolution.lab import Run, Setting
from verifier.evolution.mutations import mutations, repairs
from verifier.evolution.practice import Practice
from verifier.evolution.residuals import collect, trace_text
from verifier.evolution.splits import load_splits
from verifier.evolution.state import State, Trial
from verifier.skills.graph import SkillGraph

BARE = SkillGraph()
ALIAS = {"kind": "alias", "names": ["parcels"]}


@pytest.fixture(scope="module")
def train(bench):
    asked = "A parcel depot. Users can add tickets."  # A site that is about something else would pass nothing.
    write_site(bench.sites / "train", "ticket", ["silent"], asked, noun="Parcel", opener="Add", talks=True)
    write_site(bench.sites / "eval", "crate")
    train = load_splits(bench.sites, "train", "eval")[0]
    bench.lab.grade(train.cases, Setting(BARE))
    return train


def with_flows(one, **changes):
    return replace(one, flows={name: flow.model_copy(update=changes) for name, flow in one.flows.items()})


def test_each_residual_is_attributed_and_prompts_a_skill_of_its_stage(bench, train):
    residuals = collect(bench.lab, train, BARE)
    assert {(one.kind, one.stage) for one in residuals} == {("unsure", "ground"), ("missed", "judge")}
    assert [one.skill.change.names for one in mutations(residuals, BARE, ["ground"])] == [["parcels"]]

    demand, jobs = mutations(residuals, BARE, ["judge"])[0], len(bench.jobs)
    assert demand.skill.obligations == ["message"]
    bench.lab.grade(train.cases, Setting(demand.applied_to(BARE)))
    assert [tally(graded(bench.lab, train, one)).wrong for one in (BARE, demand.applied_to(BARE))] == [1, 0]
    assert len(bench.jobs) == jobs


def test_a_skill_is_widened_and_edges_are_drawn_from_what_fired(bench, train):
    elsewhere = skill("elsewhere", ALIAS, trigger={"intents": ["create"], "words": ["order"]})
    known = graph(elsewhere, skill("fired", POINTER))
    residuals = [
        replace(one, graded=with_flows(one.graded, skills=["fired"])) for one in collect(bench.lab, train, BARE)
    ]
    found = {one.name: one.skill for one in mutations(residuals, known, ["ground", "judge"])}
    assert found.pop("elsewhere").trigger.words == ["order", "ticket"]
    assert found.pop("fired").composes == ["elsewhere"]
    assert found and all(one.requires == ["fired"] for one in found.values())


def test_no_follow_up_is_drawn_that_the_plan_has_already(bench, train):
    missed = next(one for one in collect(bench.lab, train, BARE) if one.kind == "missed")
    site = missed.graded.case.site
    lasting = site.spec.flows[0].model_copy(update={"postconditions": [Postcondition(relation="survives_reload")]})
    case = replace(missed.graded.case, site=replace(site, spec=site.spec.model_copy(update={"flows": [lasting]})))

    def checks(*flows):
        plan = missed.graded.plan.model_copy(update={"flows": list(flows)})
        residual = replace(missed, graded=replace(missed.graded, case=case, plan=plan))
        return {one.skill.change.check for one in mutations([residual], BARE, ["plan"])}

    assert checks(missed.flow) == {"survives_reload"}
    assert not checks(missed.flow, lasting.model_copy(update={"id": "lasts", "steps": missed.flow.steps}))


def test_a_harmful_candidate_gives_way_or_keeps_clear(bench, train):
    clean = with_flows(graded(bench.lab, train, BARE)[train.cleans[0].id], skills=["rival", "new"])
    finding = Finding(tally({}), None, [(clean, clean.plan.flows[0].id)])
    candidate = Candidate.of("code", graph(skill("new", ALIAS)).skills[0])
    yielding, avoiding = (one.skill for one in repairs(candidate, finding, graph(skill("rival", ALIAS))))
    assert (yielding.conflicts, yielding.priority, avoiding.avoid[0].words) == (["rival"], -1, ["ticket"])


def test_passing_everything_is_no_gain(bench, train):
    lenient = graded(bench.lab, train, BARE)
    failing = {
        name: replace(with_flows(one, verdict="FAIL"), outcome=one.outcome.model_copy(update={"correct": False}))
        for name, one in lenient.items()
    }
    finding = compare(failing, lenient)
    assert tally(lenient).wrong < finding.before.wrong and not finding.is_gain


@pytest.mark.parametrize(("outcome", "labels"), [("recovered", ["Assign {subject}", "Assign one"]), ("failed", None)])
def test_practice_teaches_a_recovered_name_or_retires_a_procedure(bench, train, tmp_path, outcome, labels):
    recoveries = [("Assign {subject}", "Assign one")]
    trial = Trial(round=1, site="ticket", task="add", procedure="assign", outcome=outcome, recoveries=recoveries)
    state = State(grader="", train="", eval="", start=BARE, graph=graph(skill("assign", POINTER)), trials=[trial])
    [candidate] = Practice(bench.lab, train, state, tmp_path, 0, can_teach=False).upkeep()
    assert (candidate.skill and candidate.skill.change.moves[0].labels) == labels


def test_a_step_that_found_no_control_is_traced_with_the_views_of_its_rollout(bench, train, monkeypatch):
    unsure = next(one for one in collect(bench.lab, train, BARE) if one.kind == "unsure")
    absent = Evidence(flow=unsure.flow.id, steps=[StepTrace(index=0, status="absent")])
    monkeypatch.setattr(Run, "evidence", lambda run: absent)
    assert "controls: Add" in trace_text(unsure).partition("the site's view")[2]
