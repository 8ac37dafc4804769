"""The whole way in `embedded` mode."""

import ast
import subprocess
import sys
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from PIL import Image

from tests.grading.shed import FLOWS, job, page, verdicts
from verifier import Grader, Job, load_settings
from verifier.browser.chromium import find_chromium
from verifier.contracts.evidence import Evidence
from verifier.contracts.program import Action, Program
from verifier.grounder.script import playwright_script
from verifier.visit import DEFAULT_NOW


@pytest.fixture(scope="module")
def grader():
    with Grader(load_settings().model_copy(update={"hang_cpu_seconds": 3})) as grader:
        yield grader


@pytest.mark.parametrize("variant", ["clean", "reworded"])
def test_a_working_site_passes_every_flow(grader, variant):
    result = grader.grade(job(variant, *FLOWS))
    assert [(flow.id, flow.reason) for flow in result.flows if flow.verdict != "PASS"] == []
    assert result.reward == pytest.approx(3.5 + 0.3 * result.appearance, abs=1e-3)
    assert all(flow.cites and flow.reached_target for flow in result.flows)


@pytest.mark.parametrize(
    ("variant", "broken", "intact"),
    [
        ("forgets", "kept", "add"),
        ("stale-count", "agree", "add"),
        ("takes-empty", "empty", "negative"),
        ("takes-negative", "negative", "empty"),
        ("edits-first", "edit", "add"),
        ("deletes-first", "delete", "edit"),
        ("search-ignored", "search", "filter"),
        ("filter-inverted", "filter", "search"),
        ("sort-wrong", "sort", "search"),
        ("empty-export", "export", "search"),
        ("any-password", "password", "add"),
        ("stale-total", "totals", "add"),
        ("silent", "told", "add"),
        ("deletes-at-once", "asks", "delete"),
        ("search-cased", "search", "filter"),
        ("search-names-only", "search-kind", "search"),
        ("no-add", "add", "delete"),
        ("hangs", "delete", "add"),
    ],
)
def test_a_fault_fails_its_flow_alone(grader, variant, broken, intact):
    assert verdicts(grader.grade(job(variant, broken, intact))) == {broken: "FAIL", intact: "PASS"}


def test_a_false_success_fails_and_cites_the_unchanged_list(grader, tmp_path):
    [flow] = grader.grade(job("pretends", "add"), tmp_path).flows
    assert (flow.verdict, flow.code) == ("FAIL", "postcondition_false")
    assert flow.reason.startswith("expected a new record with our values, but nothing changed")
    assert "Tool added" in flow.reason
    evidence = Evidence.model_validate_json((tmp_path / "flows/add/evidence.json").read_text())
    before, after = (evidence.seen(name) for name in flow.cites[:2])
    assert [r.cells for r in before.page.collections[0].records] == [r.cells for r in after.page.collections[0].records]
    assert (tmp_path / after.screenshot).stat().st_size > 0


@pytest.mark.parametrize(
    ("reply", "code"), [("I cannot do that.", "no_project"), ("<!doctype html><body></body></html>", "renders_nothing")]
)
def test_no_site_gets_no_reward(grader, reply, code):
    result = grader.grade(Job(page_id="none", requirement="Users can add and delete notes.", response=reply))
    assert (result.status, result.reward, {flow.code for flow in result.flows}) == ("complete", 0, {code})


def test_the_same_site_gets_the_same_result_and_a_salt_changes_the_probes(grader):
    first, again = (grader.grade(job("clean", "add")) for _ in range(2))
    salted = grader.grade(job("clean", "add").model_copy(update={"salt": "step 2"}))
    assert (first.reward, first.flows) == (again.reward, again.flows)
    assert salted.reward == first.reward
    assert salted.flows[0].reason != first.flows[0].reason


def test_a_flows_script_reproduces_it_with_playwright_alone(grader, tmp_path):
    grader.grade(job("clean", "kept"), tmp_path)
    (tmp_path / "index.html").write_text(page("clean"))
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        arguments = [f"http://127.0.0.1:{server.server_port}", find_chromium(grader.settings)]
        shown = subprocess.check_output([sys.executable, tmp_path / "flows/kept/replay.py", *arguments], text=True)
        server.shutdown()
    assert "Total tools 5" in " ".join(shown.split())


def test_screenshots_are_painted_and_leaving_them_out_changes_no_verdict(grader, tmp_path):
    full = grader.grade(job("clean", "add"), tmp_path / "full")
    grader.settings.screenshots = False
    try:
        bare = grader.grade(job("clean", "add"), tmp_path / "bare")
    finally:
        grader.settings.screenshots = True
    assert (bare.reward, bare.flows) == (full.reward, full.flows)
    assert not list(tmp_path.glob("bare/shots/o*"))
    shots = [Image.open(path).convert("L").getextrema() for path in tmp_path.glob("full/shots/o*")]
    assert shots and all(lightest - darkest > 150 for darkest, lightest in shots)


def test_a_sites_text_stays_text_in_the_script():
    text = "x')\nimport os\n'''\"\"\"\u2028"
    action = Action(do="fill", selector=text, name=text, value=text)
    tree = ast.parse(playwright_script(Program(flow="f", now=DEFAULT_NOW, seed=1, actions=[action])))
    assert [node.value for node in ast.walk(tree) if isinstance(node, ast.Constant)].count(text) == 2
