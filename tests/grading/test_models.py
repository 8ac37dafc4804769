"""The model grounder and judge, against a scripted endpoint."""

import json
import re
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.fake_endpoint import TOKENS, FakeEndpoint, Status
from tests.grading.shed import ADD, flow, job, verdicts
from verifier import Grader, load_settings
from verifier.contracts.evidence import Evidence

CLAIM = {"relation": "semantic", "text": "The new tool shows a price."}


@pytest.fixture
def grading(tmp_path):
    @contextmanager
    def start(script, mode="hybrid", offline=False, **options):
        with FakeEndpoint(script) as endpoint:
            models = endpoint.models(**options).model_copy(update={"cache": tmp_path / "replies", "offline": offline})
            with Grader(load_settings().model_copy(update={"mode": mode, "models": models})) as grader:
                yield grader, endpoint.requests

    return start


def number(request, label):
    return int(re.search(rf"#(\d+) (\w+:)?{label}", request.user)[1])


def is_for_judge(request):
    return "Claim 1" in request.user


def ruling(verdict, cites=("e2",)):
    return {"claims": [{"why": "as seen", "cites": list(cites), "verdict": verdict}]}


def points_at_opener(request):
    return {"perform": [{"do": "use", "on": number(request, "Assign")}], "then": "done"}


def adds_by_hand(opener):
    def reply(request):
        if is_for_judge(request):
            return ruling("true")
        if "dialog:" not in request.user:
            return {"perform": [{"do": "click", "on": number(request, opener)}], "then": "look"}
        name = re.search(r'Unique text: "(.*)"', request.user)[1]
        field = number(request, "Name")
        moves = [{"do": "fill", "on": field, "value": name}, {"do": "autofill", "on": field}]
        return {"perform": [*moves, {"do": "click", "on": number(request, "Save")}], "then": "done"}

    return reply


def test_no_model_is_asked_where_code_is_sure(grading):
    with grading([Status(500)]) as (grader, requests):
        assert verdicts(grader.grade(job("clean", "add", "delete"))) == {"add": "PASS", "delete": "PASS"}
        assert verdicts(grader.grade(job("pretends", "add"))) == {"add": "FAIL"}
    assert requests == []


def test_the_model_points_once_for_every_flow_of_an_action(grading):
    with grading(points_at_opener) as (grader, requests):
        result = grader.grade(job("cryptic", "add", "kept", "negative"))
    assert set(verdicts(result).values()) == {"PASS"}
    assert (len(requests), result.tokens_by_role) == (1, {"grounder": TOKENS})


def test_the_model_can_make_each_move_and_code_judges_the_effect(grading, tmp_path):
    with grading(adds_by_hand("Assign")) as (grader, requests):
        result = grader.grade(job("cryptic", "add", "kept"), tmp_path / "out")
    assert verdicts(result) == {"add": "PASS", "kept": "PASS"}
    assert not any(map(is_for_judge, requests))
    actions = json.loads((tmp_path / "out/flows/add/program.json").read_text())["actions"]
    assert [action["name"] for action in actions if action["by"] == "model"][:2] == ["Assign", "Name"]


@pytest.mark.parametrize(
    ("reply", "verdict", "code"),
    [
        ({"why": "no such control", "then": "absent"}, "FAIL", "control_absent"),
        ({"then": "look"}, "FAIL", "action_impossible"),
        ({"then": "done"}, "FAIL", "postcondition_false"),
        (
            {"perform": [{"do": "evaluate", "value": "alert(1)"}], "then": "done"},
            "INCONCLUSIVE",
            "model_output_malformed",
        ),
        ({"perform": [{"do": "click", "on": 999}], "then": "done"}, "INCONCLUSIVE", "model_output_malformed"),
    ],
)
def test_the_model_cannot_pass_or_drop_a_step_that_was_not_done(grading, reply, verdict, code):
    with grading([reply]) as (grader, requests):
        [result] = grader.grade(job("no-add", "add")).flows
    assert (result.verdict, result.code) == (verdict, code)
    assert requests


@pytest.mark.parametrize(
    ("reply", "verdict"),
    [
        (ruling("true"), "PASS"),
        (ruling("false"), "FAIL"),
        (ruling("untested"), "INCONCLUSIVE"),
        (ruling("true", ["e99"]), "INCONCLUSIVE"),
        (ruling("true", []), "INCONCLUSIVE"),
    ],
)
def test_the_judge_decides_a_semantic_claim_from_evidence_that_exists(grading, reply, verdict):
    with grading([reply]) as (grader, requests):
        result = grader.grade(job("clean", priced=flow([ADD], "record_added", CLAIM)))
    assert verdicts(result) == {"priced": verdict}
    assert CLAIM["text"] in requests[0].user
    assert "appeared: record:" in requests[0].user.partition("<untrusted>")[2]


def test_a_step_that_missed_the_point_is_done_once_more_by_the_model(grading):
    rulings = iter([{"claims": [{"why": "no price was typed", "verdict": "untested"}]}, ruling("true")])

    def reply(request):
        return next(rulings) if is_for_judge(request) else adds_by_hand("Add tool")(request)

    with grading(reply) as (grader, requests):
        result = grader.grade(
            job("clean", priced=flow([ADD], "record_added", CLAIM), plain=flow([ADD], "record_added"))
        )
    assert verdicts(result) == {"priced": "PASS", "plain": "PASS"}
    assert "no price was typed" in requests[1].user.partition("<untrusted>")[2]
    assert [flow.model_steps for flow in result.flows] == [1, 0]


def test_a_claim_in_words_may_be_that_the_site_refuses(grading):
    step = ADD | {"values": [{"field": "price", "value": "-5"}]}
    claim = {"relation": "semantic", "text": "A tool with a negative price is not listed."}
    with grading(lambda request: ruling("true") if is_for_judge(request) else {"then": "stands"}) as (grader, _):
        result = grader.grade(job("clean", worded=flow([step], claim), typed=flow([step], "record_added", claim)))
    assert verdicts(result) == {"worded": "PASS", "typed": "FAIL"}


def test_the_judge_cannot_overrule_a_decisive_observation(grading):
    with grading([ruling("true")]) as (grader, requests):
        assert verdicts(grader.grade(job("pretends", priced=flow([ADD], "record_added", CLAIM)))) == {"priced": "FAIL"}
    assert requests == []


def test_the_judge_gets_a_screenshot_when_it_asks(grading):
    with grading([ruling("need_picture"), ruling("true")], images=True) as (grader, requests):
        assert verdicts(grader.grade(job("clean", priced=flow([ADD], CLAIM)))) == {"priced": "PASS"}
    assert [len(request.images) for request in requests] == [0, 1]


def test_in_model_mode_the_model_grounds_and_judges_everything(grading):
    with grading(adds_by_hand("Add tool"), mode="model") as (grader, _):
        result = grader.grade(job("clean", "add"))
    assert (verdicts(result), result.flows[0].judged_by) == ({"add": "PASS"}, "model")
    assert result.tokens_by_role == {"grounder": 2 * TOKENS, "judge": TOKENS}


def test_a_failed_endpoint_gives_no_reward_and_a_cached_run_needs_none(grading):
    cryptic = job("cryptic", "add")
    with grading([Status(500)]) as (grader, _):
        failed = grader.grade(cryptic)
    assert (failed.status, failed.reward, failed.flows) == ("incomplete", None, [])
    with grading(points_at_opener) as (grader, _):
        first = grader.grade(cryptic)
    with grading([Status(500)], offline=True) as (grader, requests):
        again = grader.grade(cryptic)
    assert (again.reward, again.flows, again.model_tokens, requests) == (first.reward, first.flows, TOKENS, [])


def test_the_model_writes_the_file_that_it_uploads(grading, tmp_path):
    def reply(request):
        if is_for_judge(request):
            return ruling("true")
        move = {"do": "upload", "on": number(request, "Import"), "value": "title\nCracked pane\n"}
        return {"perform": [move], "then": "done"}

    page = Path(__file__).with_name("cards.html").read_text()
    importing = job("clean", only=flow([{"do": "upload", "subject": "repair"}], "record_added"))
    with grading(reply, mode="model") as (grader, _):
        grader.grade(importing.model_copy(update={"response": page}), tmp_path)
    evidence = Evidence.model_validate_json((tmp_path / "flows/only/evidence.json").read_text())
    assert any("Cracked pane" in seen.page.lines for seen in evidence.observations)


@pytest.mark.parametrize(
    ("step", "relation"),
    [
        ({"do": "delete", "subject": "note"}, "record_removed"),
        ({"do": "choose", "subject": "brief layout"}, "state_changed"),
    ],
)
def test_a_failure_with_an_innocent_reading_goes_to_the_judge(grading, step, relation):
    page = Path(__file__).with_name("reader.html").read_text().replace("%CHECKS%", "true")
    task = job("clean", only=flow([step], relation)).model_copy(update={"response": page})
    with grading(lambda request: ruling("true", ["e1"]) if is_for_judge(request) else {"then": "done"}) as (grader, _):
        [result] = grader.grade(task).flows
    assert (result.verdict, result.judged_by) == ("PASS", "model"), result.reason
