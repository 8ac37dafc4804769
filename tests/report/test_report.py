"""The demo, and its report opened from disk in a real browser."""

import io
import json
import shutil
from contextlib import redirect_stdout
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect, sync_playwright

from reward_server.cli.main import main
from verifier import Result, load_settings
from verifier.batch.store import load_results
from verifier.browser.chromium import find_chromium
from verifier.contracts.evidence import Evidence
from verifier.contracts.result import FlowResult

MARKUP = """"'></script></title><img src=x onerror="window.ran=1"><script>window.ran=1</script>{{ 7*7 }}"""
PATIENCE = 120_000


@pytest.fixture(scope="module")
def demo(tmp_path_factory):
    """One run of `webgrader demo`. Copy its folder before changing it."""
    folder = tmp_path_factory.mktemp("demo") / "my run #1"
    with redirect_stdout(io.StringIO()) as output:
        status = main(["demo", "--workers=1", "--out-dir", str(folder)])
    return SimpleNamespace(folder=folder, status=status, output=output.getvalue())


@pytest.fixture(scope="module")
def browser():
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=find_chromium(load_settings()))


@pytest.fixture
def page(browser):
    page = browser.new_page()
    page.set_default_timeout(PATIENCE)
    errors = []
    page.on("pageerror", lambda error: errors.append(error.message))
    page.on("console", lambda message: message.type == "error" and errors.append(message.text))
    yield page
    page.close()
    assert errors == []


@pytest.fixture
def run(demo, tmp_path, page):
    """A copy of the demo's run. `show` reports on it as it then stands."""
    folder = shutil.copytree(demo.folder, tmp_path / "100% my run #2")
    results = load_results(folder / "results.jsonl")

    def show(*more):
        (folder / "results.jsonl").write_text("".join(one.model_dump_json() + "\n" for one in (*results, *more)))
        assert main(["report", str(folder)]) == 0
        page.goto((folder / "report" / "index.html").as_uri())

    return SimpleNamespace(folder=folder, honest=results[0], pretender=results[1], show=show)


def listed(page):
    return page.locator("#rollouts tbody tr:visible .page a")


def test_the_twin_that_only_says_added_fails_with_the_unchanged_list_cited(demo):
    assert demo.status == 0
    honest, pretender = load_results(demo.folder / "results.jsonl")
    assert honest.functional == 1
    assert 0 < pretender.reward < honest.reward
    flows = {flow.id: flow for flow in pretender.flows}
    assert [flows[name].verdict for name in ("add-book", "delete-book", "search-book")] == ["FAIL", "PASS", "PASS"]

    path = demo.folder / pretender.evidence / "flows" / "add-book" / "evidence.json"
    evidence = Evidence.model_validate_json(path.read_bytes())
    lists = [
        [record.title for record in evidence.seen(name).page.collections[0].records] for name in flows["add-book"].cites
    ]
    assert len(lists) >= 2
    assert all(titles == lists[0] and "Middlemarch" in titles for titles in lists)
    assert "FAIL  Add book" in demo.output
    assert (demo.folder / "report" / "index.html").exists()


def test_one_click_shows_why_a_flow_failed(run, page):
    run.show()
    page.locator("tr", has_text="pretender").get_by_title("FAIL: Add book", exact=True).click()
    expect(page.locator(".sum")).to_contain_text(f"Reward {run.pretender.reward:.2f} = 0.7 × 5 ×")
    flow = page.locator("details.flow[open]")
    expect(flow.locator("> summary")).to_contain_text(run.pretender.flows[0].reason)
    expect(flow.locator(".cited")).to_contain_text("Middlemarch")
    expect(flow.locator(".changes").first).to_contain_text("No text changed")
    expect(flow.locator(".changes").first).to_contain_text("Added")
    expect(flow.locator(".cited img").first).not_to_have_js_property("naturalWidth", 0)


def test_a_passed_flow_shows_what_changed_on_the_page_and_in_storage(run, page):
    run.show()
    page.get_by_role("link", name="honest", exact=True).last.click()
    page.locator("#flow-add-book > summary").click()
    entered = page.locator("#flow-add-book .facts q").first.inner_text()
    added = page.locator("#flow-add-book .changes").first.locator(".added:visible", has_text=entered)
    expect(added).to_have_count(2)


def test_the_list_filters_and_sorts(run, page):
    run.show(Result(page_id="lost", status="incomplete", error="the endpoint is down"))
    page.get_by_role("button", name="reward").click()
    expect(listed(page)).to_have_text(["lost", "pretender", "honest"])
    page.get_by_role("button", name="postcondition_false").click()
    expect(listed(page)).to_have_text(["pretender"])
    page.get_by_label("Show").select_option("")
    page.get_by_label("Filter").fill("READING hon")
    expect(listed(page)).to_have_text(["honest"])
    page.get_by_label("Filter").fill("")
    page.get_by_label("Show").select_option("incomplete")
    listed(page).click()
    expect(page.locator("main")).to_contain_text("the endpoint is down")


def test_two_rollouts_stand_side_by_side(run, page):
    run.show()
    for name in ("honest", "pretender"):
        page.get_by_label(f"Pick {name}").check()
    page.get_by_role("button", name="Compare two").click()
    page.get_by_label("Only flows whose verdicts differ").check()
    differing = [a.title for a, b in zip(run.honest.flows, run.pretender.flows, strict=True) if a.verdict != b.verdict]
    expect(page.locator("#pair tbody tr:visible th")).to_have_text(differing)
    page.get_by_role("link", name="FAIL").first.click()
    expect(page.locator("details.flow[open] > summary")).to_contain_text(differing[0])


def made_up(folder, *flows):
    """Reports on one result with these flows, each as (id, feature, weight, verdict, code). Returns the first page."""
    keys = ("id", "feature", "weight", "verdict", "code")
    flows = [FlowResult(**dict(zip(keys, flow, strict=True)), reason="") for flow in flows]
    result = Result(page_id="shop", status="complete", flows=flows, evidence=".")
    result.add_up(0.7, 0.3)
    (folder / "results.jsonl").write_text(result.model_dump_json() + "\n")
    assert main(["report", str(folder)]) == 0
    return (folder / "report" / "index.html").as_uri()


def test_flows_stand_under_their_feature_and_what_is_unverified_says_so(tmp_path, page):
    index = made_up(
        tmp_path,
        ("search", "", 1, "PASS", "passed"),
        ("kept", "add", 0.5, "PASS", "unverified"),
        ("add", "", 2, "PASS", "passed"),
        ("blank", "add", 1, "FAIL", "postcondition_false"),
        ("counted", "kept", 0.25, "FAIL", "page_unreadable"),
        ("polite", "add", 4, "INCONCLUSIVE", "needs_model"),
    )
    page.goto(index)
    expect(page.locator(".mark.unverified")).to_have_count(2)
    page.get_by_role("button", name="unverified PASS").click()
    page.get_by_title("unverified PASS: kept").click()
    add, search = page.locator(".feature").all()
    expect(add.locator("header")).to_contain_text("2.5 of 3.75 earned, 0.5 of it unverified; 0.25 lost unverified")
    expect(add.locator("summary b")).to_have_text(["add", "kept", "blank", "counted", "polite"])
    expect(add.locator(".badge")).to_have_text(["PASS", "unverified PASS", "FAIL", "unverified FAIL", "INCONCLUSIVE"])
    expect(search).to_contain_text("weight 1 of 1")
    page.goto(index.replace("index.html", "compare.html?a=shop&b=shop"))
    expect(page.locator("tr", has_text="kept").get_by_role("link")).to_have_text(["unverified PASS"] * 2)


def test_a_flow_shows_though_its_feature_is_missing_or_follows_it(tmp_path, page):
    features = {"a": "gone", "b": "c", "c": "b", "d": "d", "e": "b"}
    page.goto(made_up(tmp_path, *((name, feature, 1, "PASS", "passed") for name, feature in features.items())))
    listed(page).click()
    expect(page.locator("details.flow")).to_have_count(len(features))
    assert sorted(page.locator("summary b").all_text_contents()) == list(features)


def test_a_plans_subjects_and_consequences_are_shown(tmp_path, page):
    consequences = [{"kind": "listed", "words": ["cart", "basket"]}, {"kind": "recorded"}]
    buy = {"id": "buy", "title": "Buy", "steps": [{"do": "act", "verb": "buy", "subject": "product"}]}
    buy["postconditions"] = [{"relation": "state_changed", "consequences": consequences}]
    product = {"name": "product", "fields": [{"name": "price", "kind": "money", "aliases": ["cost"]}]}
    plan = {"version": 2, "requirement": "A shop.", "subjects": [product], "flows": [buy]}
    (tmp_path / "plan.json").write_text(json.dumps(plan))
    page.goto(made_up(tmp_path, ("buy", "", 1, "PASS", "passed")))
    listed(page).click()
    expect(page.locator("#flow-buy")).to_contain_text("with the consequence listed cart, basket or recorded")
    expect(page.locator("#subjects + section")).to_have_text("product price or cost (money)")


def test_a_sites_words_and_files_stay_inert(run, page):
    folder = run.folder / run.pretender.evidence
    (folder / "shots" / "page.html").write_text(MARKUP)
    (run.folder.parent / "outside.jpg").write_text("")
    for path in (folder / "flows" / "add-book" / "evidence.json", folder / "plan.json"):
        path.write_text(path.read_text().replace("Middlemarch", json.dumps(MARKUP)[1:-1]))
    run.pretender.appearance_detail.screenshots += ["shots/page.html", "../../../outside.jpg"]
    run.pretender.page_id = run.pretender.flows[0].reason = run.pretender.flows[0].title = MARKUP
    run.show()

    def assert_inert():
        expect(page.locator("main")).to_contain_text(MARKUP)
        assert page.evaluate("window.ran") is None
        assert not page.locator("[onerror], main script, [href$='page.html'], [src$='outside.jpg']").count()

    assert_inert()
    listed(page).last.click()
    expect(page.locator("#flow-add-book .cited")).to_contain_text(MARKUP[:40])
    assert_inert()
    page.get_by_role("link", name="honest").click()
    assert_inert()


def test_damaged_or_missing_evidence_is_named(run, page):
    shutil.rmtree(run.folder / run.honest.evidence)
    (run.folder / run.pretender.evidence / "flows" / "add-book" / "evidence.json").write_text("{")
    run.show()
    for name, problem in (("honest", "evidence/honest is missing"), ("pretender", "add-book/evidence.json")):
        listed(page).filter(has_text=name).click()
        expect(page.locator("main")).to_contain_text(problem)
        expect(page.locator("details.flow")).to_have_count(len(run.honest.flows))
        page.go_back()


def test_a_folder_with_no_run_is_refused(tmp_path, capsys):
    assert main(["report", str(tmp_path)]) == 2
    assert "results.jsonl" in capsys.readouterr().err
