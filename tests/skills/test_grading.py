"""Skills at work in a real browser."""

import json
from pathlib import Path

import pytest

import verifier.skills
from tests.skills.desk import POINTER, WIZARD, graph, job, page, skill
from verifier import Grader, Job, load_settings
from verifier.skills.graph import load_graph, require_frozen

EVOLVED = Path(verifier.skills.__file__).with_name("evolved.json")
STALL = Path(__file__).with_name("stall.html")


@pytest.fixture(scope="module")
def grade():
    with Grader(load_settings()) as grader:

        def grade(job, *skills, folder=None):
            grader.settings.skill_graph = graph(*skills)
            return {flow.id: flow for flow in grader.grade(job, folder).flows}

        yield grade


def verdicts(flows):
    return {name: flow.verdict for name, flow in flows.items()}


def test_a_procedure_finds_what_code_cannot_and_no_model_is_wanted(grade):
    site = job("add", "empty", opener="Assign ticket")
    assert grade(site)["add"].code == "control_not_found"
    flows = grade(site, skill("assign", POINTER))
    assert [(flow.verdict, flow.skills, flow.model_steps) for flow in flows.values()] == [("PASS", ["assign"], 0)] * 2


def test_a_procedure_is_adapted_to_a_near_label_and_skipped_on_another(grade, tmp_path):
    assert grade(job("add", opener="Assign ticket quickly"), skill("assign", POINTER), folder=tmp_path)["add"].skills
    [step] = json.loads((tmp_path / "flows/add/evidence.json").read_text())["steps"]
    assert step["recoveries"] == [{"wanted": "Assign {subject}", "found": "Assign ticket quickly"}]
    assert grade(job("add", opener="Like"), skill("assign", POINTER))["add"].skills == []
    assert grade(job("add"), skill("assign", POINTER))["add"].skills == []


@pytest.mark.parametrize(
    ("fault", "failing"), [("", []), ("pretends", ["add", "empty"]), ("takes-empty", ["empty"])], ids=str
)
def test_a_wizard_is_played_with_good_and_bad_input_and_hides_no_fault(grade, fault, failing):
    flows = grade(job("add", "empty", wizard=True, fault=fault), skill("wizard", WIZARD))
    assert [name for name, flow in flows.items() if flow.verdict != "PASS"] == failing
    assert flows["add"].skills == ["wizard"]


def test_moves_that_prepare_are_not_the_step(grade):
    moves = [{"do": "click", "labels": ["Assign {subject}"], "prepares": True}, {"do": "use", "labels": ["Save"]}]
    flow = grade(job("add", opener="Assign ticket"), skill("open-first", POINTER | {"moves": moves}))["add"]
    assert (flow.verdict, flow.skills) == ("PASS", ["open-first"])


def test_a_set_up_runs_first_where_the_step_finds_nothing(grade):
    locked = page().replace("  show();\n</script>", "</script>")
    locked = locked.replace("<main>", '<main><h1>Tickets</h1><p>The desk is shut.</p><button onclick="show()">Unlock')
    site = job("add").model_copy(update={"response": locked.replace(">Unlock", ">Approve</button>")})
    assert grade(site)["add"].verdict == "FAIL"
    flow = grade(site, skill("first", {"kind": "setup", "step": {"do": "act", "verb": "approve"}}))["add"]
    assert (flow.verdict, flow.skills) == ("PASS", ["first"])


def test_a_follow_up_and_an_obligation_each_catch_a_site_that_forgets(grade):
    follow_up = skill("keeps", {"kind": "follow_up", "check": "survives_reload"}, "plan")
    stores = skill("stores", None, "judge", obligations=["stored"])
    assert [flow.code for flow in grade(job("add"), follow_up, stores).values()] == ["passed"] * 2
    flows = grade(job("add", fault="forgets"), follow_up, stores).values()
    assert [(flow.code, flow.skills) for flow in flows] == [
        ("obligation_unmet", ["stores"]),
        ("postcondition_false", ["keeps", "stores"]),
    ]


@pytest.mark.parametrize(("works", "verdict"), [("true", "PASS"), ("false", "FAIL")])
def test_the_shipped_graph_is_frozen_finds_a_basket_and_hides_no_fault(grade, works, verdict):
    evolved = load_graph(EVOLVED)
    require_frozen(evolved)
    site = Job(requirement="Users can add products to the cart.", response=STALL.read_text().replace("%WORKS%", works))
    flow = grade(site, *evolved.skills)["add-to-cart"]
    assert (flow.verdict, flow.skills) == (verdict, ["add-to-cart-by-other-wording"])
