"""What an endpoint's HTTP response means, in the shapes and words of each provider."""

import json
import re
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

from pydantic import BaseModel, ValidationError


class Kind(Enum):
    TEXT = auto()
    EMPTY = auto()
    DECLINED = auto()
    CUT_OFF = auto()
    TOO_LONG = auto()  # for the model's context
    REJECTED = auto()  # as a bad request: for a parameter, or for a reason that we cannot read
    PASSING = auto()  # trouble that another try may not meet
    LASTING = auto()


@dataclass(frozen=True)
class Outcome:
    kind: Kind
    text: str = ""  # the model's reply, or else what went wrong
    prompt_tokens: int = 0
    reply_tokens: int = 0  # with any reasoning
    wait: float = 0  # before the next try, as the endpoint asks


def _any_of(*patterns: str) -> re.Pattern[str]:
    return re.compile("|".join(patterns), re.IGNORECASE)


# Finish reasons. Gemini appends its own ("content_filter: RECITATION"), and proxies pass native ones through.
_ENDS_DECLINED = _any_of(
    "content_filter|refusal|safety|recitation|prohibited|blocklist|spii|guardrail|sensitive|^other$"
)
_ENDS_CUT_OFF = _any_of("length|max_tokens|context_window|repetition")
_ENDS_GARBLED = _any_of("malformed|unexpected_tool_call")
_ENDS_BROKEN = _any_of("abort|error|insufficient|interrupt|cancel|timeout|overload")

# Error messages.
_BAD_KEY = _any_of("api.key.(is )?(not valid|invalid|expired)", "valid api key")  # Gemini sends these with a 400.
_NO_CREDIT = _any_of("insufficient_quota", "credit balance")
_RATE_LIMIT = _any_of("rate.?limit", "tokens per min")
_BLOCKED = _any_of("content_policy_violation|prohibited_content")
_FILTERED = _any_of(
    "content.(filter|policy|management policy)|ResponsibleAIPolicy",  # Azure, Anthropic
    "invalid prompt|usage polic|safety system|(bio|cyber)_policy",  # OpenAI
    r"requires moderation|was flagged|\brefusal\b",  # OpenRouter
    "content exists risk",  # DeepSeek
)
_OUT_OF_TOKENS = _any_of("output limit was reached")  # OpenAI
_OVERFLOW = _any_of(
    "maximum (context|model|prompt|input) length|context_length_exceeded",  # OpenAI, DeepSeek, OpenRouter, vLLM
    r"(exceed\w*|longer than) [\w' ]{0,30}context.(length|size|window|limit)",  # SGLang, llama.cpp, Anthropic
    r"context.(length|size|window|limit) [\w ]{0,12}exceeded",
    "(prompt|input) (is )?too long",  # Anthropic, SGLang
    r"input (token count|length|tokens) [\w() ]{0,20}exceed",  # Gemini, SGLang, OpenAI
    r"(input|prompt)s?\W+(tokens|length).{0,40}max_\w*tokens",  # A sum of the two is no cap on replies.
    "reduce the length of the (messages|input|prompt)",
)


class _Message(BaseModel):
    content: str | None = None
    refusal: str | None = None


class _Choice(BaseModel):
    message: _Message | None = None  # Gemini sends none with a refusal.
    finish_reason: str | None = None
    native_finish_reason: str | None = None
    error: Any = None


class _Usage(BaseModel):
    prompt_tokens: int | None = None
    completion_tokens: int | None = None
    total_tokens: int | None = None


class _Completion(BaseModel):
    choices: list[_Choice] | None = None
    usage: _Usage | None = None


_NO_COMPLETION = Outcome(Kind.PASSING, "the answer is not a chat completion; check api_base")


def read_response(status: int, body: str, retry_after: str = "") -> Outcome:
    try:
        # A model can write half a surrogate pair, which could be neither saved nor sent back.
        data = json.loads(json.dumps(json.loads(body), ensure_ascii=False).encode("utf-8", "replace"))
    except ValueError:
        data = body
    if isinstance(data, list) and data:  # Gemini wraps its errors.
        data = data[0]
    error = data.get("error") if isinstance(data, dict) else None
    if status >= 300:
        return _read_error(status, error or data, int(retry_after) if retry_after.isdecimal() else 0)
    if error:
        return _read_error(_status_within(error), error)
    try:
        return _read_completion(_Completion.model_validate(data))
    except ValidationError:
        return _NO_COMPLETION


def _read_completion(completion: _Completion) -> Outcome:
    usage = completion.usage or _Usage()
    prompt = usage.prompt_tokens or 0
    written = max(
        usage.completion_tokens or 0, (usage.total_tokens or 0) - prompt
    )  # Gemini's thinking is in the total.
    if not completion.choices:  # The prompt was read, so this is a model's silence and no stranger's page.
        return Outcome(Kind.EMPTY, "", prompt, written) if prompt else _NO_COMPLETION
    choice = completion.choices[0]
    message = choice.message or _Message()
    reasons = [reason for reason in (choice.finish_reason, choice.native_finish_reason) if reason]
    ending = f"the reply ended with {' / '.join(reasons)}"

    def ends(pattern: re.Pattern[str]) -> bool:
        return any(map(pattern.search, reasons))

    if message.refusal or ends(_ENDS_DECLINED):
        return Outcome(Kind.DECLINED, message.refusal or ending, prompt, written)
    if ends(_ENDS_GARBLED):
        return Outcome(Kind.EMPTY, "", prompt, written)
    if choice.error:
        return _read_error(_status_within(choice.error), choice.error)
    if ends(_ENDS_BROKEN):
        return Outcome(Kind.PASSING, ending)
    if ends(_ENDS_CUT_OFF):
        return Outcome(Kind.CUT_OFF, ending, prompt, written)
    text = (message.content or "").strip()
    return Outcome(Kind.TEXT if text else Kind.EMPTY, text, prompt, written)


def _read_error(status: int, error: object, wait: float = 0) -> Outcome:
    words = _words_of(error)
    if status == 401 or (status < 500 and _BAD_KEY.search(words)):  # These answers often repeat part of the key.
        return Outcome(Kind.LASTING, f"HTTP {status}: the API key is missing or was refused")
    kind = _kind_of(status, words)
    if status == 403 and kind is Kind.REJECTED:
        words = "access was refused; check the API key and what it may use"
    return Outcome(kind, f"HTTP {status}: {words}", wait=wait)


def _kind_of(status: int, words: str) -> Kind:
    if status == 402 or _NO_CREDIT.search(words):
        return Kind.LASTING
    if status in (408, 409, 429, 504) or _RATE_LIMIT.search(words):
        return Kind.PASSING
    if _BLOCKED.search(words) or (status < 500 and _FILTERED.search(words)):
        return Kind.DECLINED
    if _OUT_OF_TOKENS.search(words):
        return Kind.CUT_OFF
    if status == 413 or _OVERFLOW.search(words):
        return Kind.TOO_LONG
    if status in (400, 403, 422):
        return Kind.REJECTED
    return Kind.PASSING if status >= 500 else Kind.LASTING


def _status_within(error: object) -> int:
    """OpenRouter has sent its 200 by the time that a provider fails, and gives the status in the error."""
    code = str(error.get("code")) if isinstance(error, dict) else ""
    return int(code) if re.fullmatch(r"[45]\d\d", code) else 502


def _words_of(error: object) -> str:
    """The provider's own words. Other fields, such as `flagged_input`, repeat the site's and must decide nothing."""
    if isinstance(error, list):
        return " ".join(map(_words_of, error))
    if not isinstance(error, dict):
        return " ".join(error.split()) if isinstance(error, str) else ""
    fields = ("message", "msg", "detail", "loc", "param", "code", "error_type", "metadata", "raw", "innererror")
    return " ".join(filter(None, (_words_of(error.get(name)) for name in fields)))
