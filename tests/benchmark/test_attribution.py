"""Each stage, from evidence written by hand."""

import pytest

from tests.benchmark.larder import write_group
from verifier.batch.rollout import Rollout
from verifier.benchmark.attribution import missed_checks, missed_fault, wrong_fails
from verifier.benchmark.cases import Case
from verifier.benchmark.finding import load_any
from verifier.benchmark.qualify import qualify_site
from verifier.benchmark.record import Proof, Record, load_record, project_digests, run_digest, save_record
from verifier.benchmark.stage import Stage
from verifier.contracts.evidence import Attempt, Entered, Evidence, Observation, StepTrace
from verifier.contracts.flow import Contract, Plan
from verifier.contracts.page import Snapshot
from verifier.contracts.result import FlowResult, Result
from verifier.settings import Settings


def plan(do="create", relation="survives_reload"):
    steps, postconditions = [{"do": do, "subject": "item"}], [{"relation": relation}]
    return Plan(requirement="x", flows=[Contract(id="own", title="", steps=steps, postconditions=postconditions)])


@pytest.fixture
def rollout(tmp_path):
    def make(name, code="passed", text="Rice", moment="after", storage=""):
        seen = Observation(id="o1", step=0, moment=moment, page=Snapshot(lines=[text]), storage={"items": storage})
        attempt = Attempt(after="o1", entered=[Entered(field="Item", value="Quince", probe=True)])
        evidence = Evidence(
            flow="own", steps=[StepTrace(index=0, status="done", attempts=[attempt])], observations=[seen]
        )
        (tmp_path / name / "flows" / "own").mkdir(parents=True)
        (tmp_path / name / "flows" / "own" / "evidence.json").write_text(evidence.model_dump_json())
        flow = FlowResult(id="own", weight=1, verdict="PASS" if code == "passed" else "FAIL", code=code, reason="")
        return Rollout(Result(page_id=name, status="complete", flows=[flow], evidence=name), tmp_path)

    return make


@pytest.mark.parametrize(
    ("own", "on_clean", "on_twin", "stage"),
    [
        ([], {}, {"text": "Beans"}, "not_planned"),
        (["own"], {"code": "control_not_found"}, {"code": "control_not_found"}, "not_reached"),
        (["own"], {}, {"storage": "changed"}, "not_observed"),
        (["own"], {}, {"text": "Beans"}, "misjudged"),
    ],
)
def test_a_missed_fault(folder, rollout, own, on_clean, on_twin, stage):
    case = Case("case", load_any(folder), "faults/forgets", 2)
    error = missed_fault(case, own, rollout("twin", **on_twin), rollout("clean", **on_clean))
    assert (error.about, error.stage) == ("add", stage)


@pytest.mark.parametrize(
    ("do", "seen", "stage"),
    [
        ("download", {"code": "control_not_found"}, "not_planned"),
        ("create", {"code": "sign_in_failed"}, "not_reached"),
        ("create", {"code": "postcondition_false", "storage": "Quince"}, "not_observed"),
        ("create", {"code": "postcondition_false", "storage": "Quince", "text": "Quince"}, "misjudged"),
    ],
)
def test_a_wrong_fail_counts_once_for_a_site_and_its_equivalent(folder, rollout, do, seen, stage):
    site, clean = load_any(folder), rollout("clean", **seen)
    assert [one.stage for one in wrong_fails(Case("case", site, "clean", None), clean, clean, plan(do))] == [stage]
    assert not list(wrong_fails(Case("case", site, "equivalents/slow", None), clean, clean, plan(do)))


@pytest.mark.parametrize(
    ("relation", "seen", "view", "stages"),
    [
        ("survives_reload", {"code": "postcondition_false"}, "", []),
        ("record_added", {}, "", ["not_planned"]),
        ("survives_reload", {}, "", ["not_observed"]),
        ("survives_reload", {"moment": "reloaded"}, "", ["misjudged"]),
        ("survives_reload", {"moment": "reloaded"}, "top shelf", ["not_observed"]),
        ("survives_reload", {"moment": "reloaded", "text": "Top shelf"}, "top shelf", ["misjudged"]),
    ],
)
def test_a_missed_check(tmp_path, rollout, relation, seen, view, stages):
    site = load_any(write_group(tmp_path / "train" / "larder", members={"a": ("persist",)}) / "a")
    run = run_digest(project_digests(site)["clean"], site.traces("clean")["persist"])
    save_record(site, Record(variants={"clean": Proof(digest="", views={run: view})}))
    errors = missed_checks(Case("case", site, "clean", None), rollout("site", **seen), plan(relation=relation))
    assert [error.stage for error in errors] == stages


def test_a_proof_keeps_the_words_of_the_view_in_which_a_check_fails(tmp_path, replace):
    member = write_group(tmp_path / "train" / "larder", members={"a": ("persist",)}) / "a"
    (member / "app" / "shelf.html").write_text("<h1>Top shelf</h1><li>Rice</li><li>Lentils</li>")
    replace(member / "member.toml", "reload", "goto /shelf.html")
    with Stage(Settings()) as stage:
        for _ in range(2):  # The second time, no trace is played.
            qualify_site(load_any(member), stage)
            assert list(load_record(load_any(member)).variants["clean"].views.values()) == ["top shelf"]
