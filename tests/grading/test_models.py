"""The model grounder and judge, against a scripted endpoint."""

import json
import re
from base64 import b64decode
from contextlib import contextmanager
from dataclasses import replace
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image

from tests.fake_endpoint import TOKENS, FakeEndpoint, Finish, Status
from tests.fake_judge import claims, is_for_judge, judging, rulings
from tests.grading.shed import ADD, flow, job, verdicts
from verifier import Grader, load_settings
from verifier.contracts.evidence import Evidence
from verifier.grounder.guide import guide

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


def points_at_opener(request):
    return {"perform": [{"do": "use", "on": number(request, "Assign")}], "then": "done"}


def adds_by_hand(opener):
    def reply(request):
        if is_for_judge(request):
            return rulings("true")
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


def only_on_the_site(reply, otherwise):
    """As a model does whose trouble comes from the site's text."""
    return lambda request: reply if "Shed" in request.user or "rake" in request.user else otherwise


@pytest.mark.parametrize(
    ("reply", "code"),
    [
        ({"why": "no such control", "then": "absent"}, "control_absent"),
        ({"then": "look"}, "model_out_of_turns"),
        ({"then": "done"}, "postcondition_false"),
        ({"perform": [{"do": "evaluate", "value": "alert(1)"}], "then": "done"}, "model_output_malformed"),
        ({"perform": [{"do": "click", "on": 999}], "then": "done"}, "model_output_malformed"),
        (Finish("content_filter"), "model_declined"),
        (Finish("length"), "model_out_of_tokens"),
    ],
)
def test_the_model_cannot_pass_or_drop_a_step_that_was_not_done(grading, reply, code):
    with grading(only_on_the_site(reply, {"then": "look"})) as (grader, _):
        result = grader.grade(job("no-add", "add"))
    assert [(flow.verdict, flow.code) for flow in result.flows] == [("FAIL", code)]
    assert result.unverified == code.startswith("model_")


def test_a_model_that_fails_on_any_site_gives_no_reward(grading):
    with grading([Finish("content_filter")]) as (grader, _):
        assert grader.grade(job("no-add", "add")).status == "incomplete"


def test_one_wrong_absent_fails_no_flow(grading):
    def reply(request):
        return points_at_opener(request) if "more of the site is shown" in request.user else {"then": "absent"}

    with grading(reply) as (grader, requests):
        assert set(verdicts(grader.grade(job("cryptic", "add", "kept", "negative"))).values()) == {"PASS"}
    assert len(requests) == 2


def test_an_absent_in_one_flow_does_not_answer_for_another(grading):
    priced = flow([ADD | {"values": [{"field": "price", "value": "7"}]}], "record_added")
    with grading(lambda r: points_at_opener(r) if "Flow: priced" in r.user else {"then": "absent"}) as (grader, _):
        assert verdicts(grader.grade(job("cryptic", "add", priced=priced))) == {"add": "FAIL", "priced": "PASS"}


def test_a_model_that_gives_up_on_bad_input_has_not_seen_it_refused(grading):
    def reply(request):
        return {"then": "look"} if "should refuse" in request.user else points_at_opener(request)

    with grading(reply) as (grader, _):
        [result] = grader.grade(job("cryptic", "negative")).flows
    assert (result.verdict, result.code) == ("FAIL", "model_out_of_turns")


def test_a_site_has_only_so_many_turns(grading, monkeypatch):
    monkeypatch.setattr(guide, "BESIDE_CODE", replace(guide.BESIDE_CODE, site_turns=12))
    flows = {verb: flow([{"do": "act", "verb": verb}], "state_changed") for verb in ("polish", "sharpen", "oil")}
    with grading([{"prepare": [{"do": "reload"}], "then": "look"}]) as (grader, requests):
        result = grader.grade(job("clean", **flows))
    assert ({flow.code for flow in result.flows}, len(requests)) == ({"model_out_of_turns"}, 12)


@pytest.mark.parametrize(
    ("reply", "verdict", "code"),
    [
        (rulings("true"), "PASS", "passed"),
        (rulings("untested"), "FAIL", "unverified"),
        (rulings("true", cites=["s99"]), "FAIL", "model_output_malformed"),
        (Finish("content_filter"), "FAIL", "model_declined"),
    ],
)
def test_the_judge_decides_a_semantic_claim_from_evidence_that_exists(grading, reply, verdict, code):
    judge = only_on_the_site(reply, rulings("false"))
    with grading(lambda request: judge(request) if is_for_judge(request) else {"then": "blocked"}) as (grader, asked):
        [result] = grader.grade(job("clean", priced=flow([ADD], "record_added", CLAIM))).flows
    assert (result.verdict, result.code) == (verdict, code)
    assert CLAIM["text"] in asked[0].user
    assert re.search(r"\+ .*Total tools \| 5", asked[0].user.partition("<untrusted>")[2])


def test_the_open_claims_of_a_site_cost_one_call_and_each_gets_its_own_ruling(grading):
    said = {"The new tool shows a price.": "true", "The list is sorted.": "false", "The owner is told.": "unknown"}
    priced, ordered, told = ({"relation": "semantic", "text": text} for text in said)
    delete = {"do": "delete", "subject": "tool"}
    flows = {"priced": flow([ADD], priced), "ordered": flow([ADD], ordered), "told": flow([delete], told)}

    def reply(request):
        return rulings(*(said[text] for claim in claims(request) for text in said if text in claim))

    with grading(reply) as (grader, requests):
        result = grader.grade(job("clean", **flows))
    assert [flow.code for flow in result.flows] == ["passed", "postcondition_false", "unverified"]
    assert (len(requests), result.tokens_by_role) == (1, {"judge": TOKENS})


def test_a_page_that_the_vision_model_refuses_gets_no_marks_for_appearance(grading):
    marks = {"note": "", "layout": 4, "typography": 4, "colour": 4, "components": 4, "content": 4}

    def reply(request):
        picture = Image.open(BytesIO(b64decode(request.images[0].partition(",")[2])))
        darkest, lightest = picture.convert("L").getextrema()
        return marks if darkest == lightest else Finish("content_filter")

    with grading(reply, vision=True) as (grader, _):
        result = grader.grade(job("clean", "add"))
    assert (result.status, result.functional, result.appearance) == ("complete", 1, 0)
    assert "model_declined" in result.notes[0]


def test_a_step_that_missed_the_point_is_done_once_more_by_the_model(grading):
    replies = iter([rulings("untested", why="no price was typed"), rulings("true")])

    def reply(request):
        return next(replies) if is_for_judge(request) else adds_by_hand("Add tool")(request)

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
    with grading(judging("true", {"then": "stands"})) as (grader, _):
        result = grader.grade(job("clean", worded=flow([step], claim), typed=flow([step], "record_added", claim)))
    assert verdicts(result) == {"worded": "PASS", "typed": "FAIL"}


def test_the_judge_cannot_overrule_a_decisive_observation(grading):
    with grading([rulings("true")]) as (grader, requests):
        assert verdicts(grader.grade(job("pretends", priced=flow([ADD], "record_added", CLAIM)))) == {"priced": "FAIL"}
    assert requests == []


def test_the_judge_gets_a_screenshot_when_it_asks(grading):
    with grading([rulings("need_picture"), rulings("true")], images=True) as (grader, requests):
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
            return rulings("true")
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
    with grading(judging("true", {"then": "done"})) as (grader, _):
        [result] = grader.grade(task).flows
    assert (result.verdict, result.judged_by) == ("PASS", "model"), result.reason
