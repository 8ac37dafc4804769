"""An address, a key and a model name are enough."""

from functools import partial

import pytest

from tests.fake_endpoint import Finish
from tests.llm import providers
from tests.llm.asking import Answer, ask, offline
from tests.llm.providers import GOOD, NO_OVERFLOWS, OVERFLOWS
from verifier.errors import Unavailable
from verifier.llm import Models, quoted
from verifier.settings import load_settings

USUAL = {"max_tokens": 8192, "temperature": 0, "response_format": {"type": "json_object"}}
LONG_PAGE = f"Flow\n{quoted('short page')}\n{quoted('漢' * 50_000, 50_000)}\nQuestion"


def parameters(request):
    return {name: value for name, value in request.body.items() if name not in ("model", "messages")}


@pytest.mark.parametrize(
    ("provider", "changes"),
    [
        (providers.openai_reasoning, {"max_tokens": None, "max_completion_tokens": 8192, "temperature": None}),
        (providers.openai_capped, {"max_tokens": 4096}),
        (providers.anthropic, {"max_tokens": 4096, "temperature": None, "response_format": None}),
        (providers.gemini, {}),
        (providers.deepseek, {}),
        (providers.openrouter, {"max_tokens": None, "response_format": None}),
        (providers.vllm, {"max_tokens": 4096}),
        (providers.vllm_0_11, {"max_tokens": None}),
        (providers.sglang, {"max_tokens": None}),
    ],
)
def test_three_variables_are_enough_and_the_lesson_is_learnt_once(serve, provider, changes, monkeypatch, tmp_path):
    endpoint, _ = serve(provider)
    for name, value in {"API_BASE": endpoint.url, "API_KEY": "key", "MODEL": "fake", "HOME": tmp_path}.items():
        monkeypatch.setenv(f"WEBGRADER_{name}", str(value))
    settings = load_settings()
    models, page = Models(settings), quoted("word " * 1000)
    assert ask(models, page) == "PASS"
    assert {request.user for request in endpoint.requests} == {page}
    endpoint.requests.clear()
    assert ask(models, "Another question", "grounder") == "PASS"
    (request,) = endpoint.requests
    assert parameters(request) == {name: value for name, value in (USUAL | changes).items() if value is not None}
    assert ask(offline(settings), page) == ask(offline(settings), "Another question") == "PASS"


@pytest.mark.parametrize(
    ("provider", "chosen", "remedy"),
    [
        (providers.openai_reasoning, {"temperature": 0}, "`temperature`"),
        (providers.openai_reasoning, {"extra_body": {"temperature": 0.2}}, "`temperature`"),
        (providers.openai_reasoning, {"max_tokens_field": "max_tokens"}, "`max_tokens_field`"),
        (providers.anthropic, {"format": "json_object"}, "`format`"),
        (providers.openai_capped, {"max_tokens": 8192}, "`max_tokens`"),
        (providers.vllm_0_11, {"max_tokens": 8192}, "lower `max_tokens`"),
    ],
)
def test_a_chosen_setting_is_reported_and_never_overridden(serve, provider, chosen, remedy):
    with pytest.raises(Unavailable, match=f"HTTP 400: .*{remedy}"):
        ask(serve(provider, **chosen)[1])


def test_one_role_s_lesson_does_not_override_another_s_choice(serve):
    _, settings = serve(providers.openai_reasoning)
    settings.models.judge = settings.models.judge.model_copy(update={"temperature": 0})
    models = Models(settings)
    assert ask(models, "Question", "grounder") == "PASS"
    with pytest.raises(Unavailable, match="`temperature`"):
        ask(models)


def test_a_chosen_budget_moves_to_the_field_that_the_model_takes(serve):
    endpoint, settings = serve(providers.openai_reasoning, max_tokens=999)
    ask(settings)
    assert endpoint.requests[-1].body["max_completion_tokens"] == 999


def test_doctor_says_what_was_adapted(serve):
    _, settings = serve(lambda r: {"ok": True} if (reply := providers.openai_reasoning(r)) is GOOD else reply)
    assert Models(settings).probe("judge").endswith("(adapted to it: max_completion_tokens, no temperature)")


@pytest.mark.parametrize("overflow", OVERFLOWS.values(), ids=OVERFLOWS)
def test_a_page_too_long_for_the_model_is_shortened(serve, overflow):
    endpoint, settings = serve(lambda request: overflow if len(request.user) > 20_000 else GOOD, retries=0)
    assert ask(settings, LONG_PAGE) == "PASS"
    last = endpoint.requests[-1]
    assert last.user.startswith(f"Flow\n{quoted('short page')}")
    assert last.user.endswith("漢\n</untrusted>\nQuestion")
    assert (len(last.user) > 10_000, last.is_repair, parameters(last)) == (True, False, USUAL)


@pytest.mark.parametrize("trouble", NO_OVERFLOWS.values(), ids=NO_OVERFLOWS)
def test_other_errors_cost_a_page_none_of_its_text(serve, trouble):
    endpoint, settings = serve([trouble, GOOD])
    assert ask(settings, LONG_PAGE) == "PASS"
    assert [(request.user, request.is_repair) for request in endpoint.requests] == [(LONG_PAGE, False)] * 2


@pytest.mark.parametrize("provider", [providers.vllm, providers.vllm_0_11, providers.sglang, providers.openrouter])
def test_a_long_page_fits_a_small_context(serve, provider):
    assert ask(serve(provider)[1], LONG_PAGE) == "PASS"


def test_an_outsize_page_does_not_change_how_others_are_asked(serve):
    endpoint, settings = serve(partial(providers.vllm_0_11, context=20_000))
    models = Models(settings)
    ask(models, LONG_PAGE)
    assert (endpoint.requests[-1].user, endpoint.requests[-1].budget) == (LONG_PAGE, None)
    ask(models)
    assert parameters(endpoint.requests[-1]) == USUAL


def test_more_room_stays_within_the_model_s_cap(serve):
    endpoint, settings = serve(lambda request: providers.deepseek(request) if request.is_repair else Finish("length"))
    assert ask(settings) == "PASS"
    assert [request.budget for request in endpoint.requests] == [8192, 16384, 8192]


def test_gemini_s_thinking_counts_and_is_no_sign_of_a_full_context(serve):
    cut = providers.completion("length", usage={"prompt_tokens": 9000, "completion_tokens": 2, "total_tokens": 17192})
    endpoint, settings = serve(lambda request: providers.gemini(request) if request.is_repair else cut)
    session = Models(settings).session()
    session.ask("judge", "Judge it.", LONG_PAGE, Answer)
    assert [request.user for request in endpoint.requests] == [LONG_PAGE] * 2
    assert session.tokens == {"judge": 17192 + 400}


@pytest.mark.parametrize(
    ("error", "message"),
    [
        (
            providers.gemini_error("API key not valid. Please pass a valid API key."),
            "API key is missing or was refused",
        ),
        (providers.openai_error("You exceeded your current quota.", 429, code="insufficient_quota"), "quota"),
        (providers.openrouter_error(402, "This request requires more credits, or fewer max_tokens."), "credits"),
    ],
)
def test_trouble_with_the_account_is_reported_at_once(serve, error, message):
    endpoint, settings = serve([error, GOOD])
    with pytest.raises(Unavailable, match=message):
        ask(settings)
    assert len(endpoint.requests) == 1
