import asyncio
import json
import logging
import threading
import traceback
from concurrent.futures import ThreadPoolExecutor
from typing import Literal

import pytest
from pydantic import BaseModel, Field

from tests.fake_endpoint import TOKENS, FakeEndpoint, Finish, Stall, Status
from verifier.deadline import Deadline
from verifier.errors import Unavailable, UnusableReply
from verifier.llm import Models, quoted
from verifier.settings import Settings

KEY = "sk-test-0123456789abcdef"
GOOD = {"verdict": "PASS"}


class Answer(BaseModel):
    verdict: Literal["PASS", "FAIL"]
    cites: list[str] = Field([], description="Observation ids.")


def ask(settings, user="Question", deadline=None, **options):
    return Models(settings).session(deadline).ask("judge", "Judge it.", user, Answer, **options)


BROKEN_ENDINGS = ["abort", "aborted", "error", "insufficient_system_resource", "server_interrupted"]
PASSING_TROUBLE = [
    (Status(429), "HTTP 429"),
    (Status(500), "HTTP 500"),
    (Status(200, "<html>a proxy's page</html>"), "not a chat completion"),
    (Status(200, '{"choices": []}'), "not a chat completion"),
    (Status(200, '{"error": {"code": 502, "message": "Provider returned error"}}'), "HTTP 502"),
    *((Finish(reason, json.dumps(GOOD)), reason) for reason in BROKEN_ENDINGS),
]


@pytest.mark.parametrize(("trouble", "message"), PASSING_TROUBLE)
def test_trouble_is_retried_then_unavailable_and_never_cached(serve, trouble, message):
    endpoint, settings = serve([trouble, trouble, trouble, GOOD], retries=1)
    with pytest.raises(Unavailable, match=message):
        ask(settings)
    assert len(endpoint.requests) == 2
    assert ask(settings).verdict == "PASS"


@pytest.mark.parametrize("code", [400, 401, 402, 403, 404])
def test_a_lasting_error_is_not_retried(serve, code):
    endpoint, settings = serve([Status(code), GOOD])
    with pytest.raises(Unavailable, match=f"HTTP {code}"):
        ask(settings)
    assert len(endpoint.requests) == 1


def test_a_stopped_endpoint_is_unavailable(tmp_path):
    with FakeEndpoint([GOOD]) as endpoint:
        settings = Settings(home=tmp_path, models=endpoint.models(retries=0))
    with pytest.raises(Unavailable, match="connection failed"):
        ask(settings)


def test_waits_double_and_follow_retry_after(serve):
    waits = []

    class Recording(Deadline):
        def sleep(self, seconds):
            waits.append(seconds)

    _, settings = serve([Status(500), Status(500), Status(429, headers={"Retry-After": "30"}), GOOD], backoff_seconds=1)
    ask(settings, deadline=Recording())
    assert waits == [pytest.approx(1, rel=0.25), pytest.approx(2, rel=0.25), 30]


def test_a_stall_times_out(serve):
    _, settings = serve([Stall()], timeout_seconds=0.3, retries=1)
    with pytest.raises(Unavailable, match=r"no answer in 0.3 s \(2 tries\)"):
        ask(settings)


def test_only_the_default_time_limit_grows_after_a_stall(serve):
    _, settings = serve([Stall()], timeout_seconds=0.05, retries=3)
    settings.models.default.model_fields_set.remove("timeout_seconds")
    with pytest.raises(Unavailable, match=r"no answer in 0.2 s \(4 tries\)"):
        ask(settings)


def test_the_deadline_ends_a_stall(serve):
    _, settings = serve([Stall()])
    with pytest.raises(Unavailable, match="deadline passed"):
        ask(settings, deadline=Deadline(0.3))


def test_cancelling_hangs_up(serve):
    endpoint, settings = serve([Stall()])
    deadline = Deadline()
    with ThreadPoolExecutor() as pool:
        call = pool.submit(ask, settings, deadline=deadline)
        assert endpoint.stalled.wait(60)
        deadline.cancel()
        with pytest.raises(Unavailable, match="cancelled"):
            call.result()
    assert endpoint.hung_up.wait(60)


def test_works_in_a_thread_with_a_running_loop(serve):
    async def inside():
        return ask(serve([GOOD])[1])

    with ThreadPoolExecutor() as pool:
        assert pool.submit(asyncio.run, inside()).result().verdict == "PASS"


def test_a_malformed_reply_is_repaired_and_both_are_paid_for(serve):
    endpoint, settings = serve([{"verdict": "maybe"}, GOOD])
    session = Models(settings).session()
    assert session.ask("judge", "Judge it.", "Question", Answer).verdict == "PASS"
    *_, rejected, repair = endpoint.requests[1].body["messages"]
    assert "maybe" in rejected["content"]
    assert "verdict: Input should be 'PASS' or 'FAIL'" in repair["content"]
    assert session.tokens == {"judge": 2 * TOKENS}


def test_check_gets_one_repair(serve):
    def check(answer):
        raise ValueError("cite an observation")

    endpoint, settings = serve([GOOD])
    with pytest.raises(UnusableReply, match="cite an observation"):
        ask(settings, check=check)
    assert len(endpoint.requests) == 2


def test_the_answer_is_read_after_thinking_and_inside_a_fence(serve):
    _, settings = serve(['<think>{"verdict": "PASS"}</think>\n```json\n{"verdict": "FAIL"}\n```'])
    assert ask(settings).verdict == "FAIL"


def test_our_own_text_is_never_shortened(serve):
    endpoint, settings = serve([Status(413, "")])
    with pytest.raises(Unavailable, match="413"):
        ask(settings, "ours " * 1000)
    assert len(endpoint.requests) == 1


def test_half_a_surrogate_pair_is_sent(serve):
    endpoint, settings = serve([GOOD])
    ask(settings, quoted("a\ud83db"))
    assert "a?b" in endpoint.requests[0].user


def test_half_a_surrogate_pair_is_received(serve):
    endpoint, settings = serve(["a\ud83db", GOOD])
    assert ask(settings).verdict == "PASS"
    assert endpoint.requests[1].body["messages"][2]["content"] == "a?b"


def test_endpoint_settings_shape_the_request(serve):
    endpoint, settings = serve(
        [GOOD],
        format="json_schema",
        temperature="default",
        max_tokens=99,
        max_tokens_field="max_completion_tokens",
        extra_body={"thinking": {"type": "disabled"}},
        images=True,
    )
    ask(settings, images=[b"\x89PNG..", b"\xff\xd8.."])
    (request,) = endpoint.requests
    assert set(request.body) == {"model", "messages", "max_completion_tokens", "response_format", "thinking"}
    assert request.body["response_format"]["json_schema"]["schema"]["required"] == ["verdict", "cites"]
    assert request.system.endswith('{verdict: "PASS"|"FAIL", cites?: Array<string> /* Observation ids. */}')
    assert [url.partition(";")[0] for url in request.images] == ["data:image/png", "data:image/jpeg"]


def test_a_blind_model_is_sent_no_images(serve):
    endpoint, settings = serve([GOOD])
    ask(settings, images=[b"\xff\xd8.."])
    assert endpoint.requests[0].images == []


def test_the_cap_holds_across_clients(serve):
    pair = threading.Barrier(2)
    running, peaks = set(), []

    def reply(request):
        running.add(request.user)
        pair.wait(60)
        threading.Event().wait(0.2)
        peaks.append(len(running))
        running.remove(request.user)
        return GOOD

    _, settings = serve(reply, concurrency=2)
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(lambda user: ask(settings, user), "abcdef"))
    assert max(peaks) == 2


@pytest.mark.parametrize("code", [400, 401, 403, 500])
def test_an_echoed_key_reaches_no_error_log_or_file(serve, code, caplog, tmp_path):
    caplog.set_level(logging.DEBUG)
    echo = [Status(code, json.dumps({"error": {"message": f"bad key {KEY}"}})), {"verdict": "PASS", "cites": [KEY]}]
    endpoint, settings = serve(echo, api_key=KEY, retries=0)
    with pytest.raises(Unavailable) as caught:
        ask(settings)
    answer = ask(settings)
    assert endpoint.requests[0].headers["authorization"] == f"Bearer {KEY}"
    shown = [*traceback.format_exception(caught.value), caplog.text, repr(answer), repr(settings)]
    shown += [settings.model_dump_json(), str(Models(settings).fingerprint_parts())]
    shown += [path.read_text() for path in tmp_path.rglob("*") if path.is_file()]
    assert KEY not in "".join(shown)


def test_an_unrelated_key_is_not_sent(serve, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    endpoint, settings = serve([GOOD])
    ask(settings)
    assert KEY not in str(endpoint.requests[0].headers)


def test_probe_names_a_silent_endpoint(serve, monkeypatch):
    monkeypatch.setattr("verifier.llm.models.PROBE_SECONDS", 0.2)
    monkeypatch.setattr("verifier.llm.models.Deadline", lambda seconds: Deadline())
    with pytest.raises(Unavailable, match=r"fake at http.*no answer in 0.2 s"):
        Models(serve([Stall()])[1]).probe("judge")


def test_probe_goes_past_the_cache_and_sends_appearance_an_image(serve):
    endpoint, settings = serve([{"ok": True}, "hello"], vision=True)
    assert Models(settings).probe("appearance") == f"fake-vision at {endpoint.url}"
    assert len(endpoint.requests[0].images) == 1
    with pytest.raises(Unavailable, match="not as asked"):
        Models(settings).probe("appearance")
