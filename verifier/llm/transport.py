"""Getting one reply from an endpoint. The only module that imports `openai`, which is slow to load."""

import asyncio
import concurrent.futures
import functools
import os
import random
import re
import threading
import time
from dataclasses import replace
from pathlib import Path

import openai
from pydantic import BaseModel, Field, ValidationError

from verifier.contracts.base import digest
from verifier.deadline import Deadline
from verifier.errors import Unavailable
from verifier.llm.cache import Reply
from verifier.llm.locks import POLL_SECONDS, holding_one_of
from verifier.llm.prompts import shrink
from verifier.llm.request import Request
from verifier.llm.settings import Endpoint

LONGEST_WAIT_SECONDS = 60
SHORTEST_SECRET = 8  # Shorter keys are placeholders such as "EMPTY", and hiding them would garble replies.
NO_KEY = "none"  # Given no key, the SDK would send OPENAI_API_KEY to whatever the address is.
DECLINED = "The model declined to answer."
_TOO_LONG = re.compile(r"context[ _](length|size|window)|maximum model length|too (long|large)", re.IGNORECASE)
_FILTERED = re.compile(r"content[ _](filter|policy|exists risk)", re.IGNORECASE)


class _Message(BaseModel):
    content: str | None = None
    refusal: str | None = None


class _Choice(BaseModel):
    message: _Message
    finish_reason: str | None = None


class _Usage(BaseModel):
    total_tokens: int = 0
    completion_tokens: int = 0


class _Completion(BaseModel):
    choices: list[_Choice] = Field(min_length=1)
    usage: _Usage | None = None


class _Failure(Exception):
    """One try came to nothing."""

    def __init__(self, why: str, *, lasting: bool = False, too_long: bool = False, wait: float = 0) -> None:
        super().__init__(why)
        self.lasting = lasting
        self.too_long = too_long
        self.wait = wait


def fetch(request: Request, slots_folder: Path, deadline: Deadline) -> Reply:
    """Retry what may pass, shorten what does not fit, and raise Unavailable for the rest."""
    endpoint = request.endpoint
    slots = [slots_folder / f"{digest(endpoint.api_base)}-{n}.lock" for n in range(endpoint.concurrency)]
    failures = 0
    while True:
        deadline.check()
        try:
            with holding_one_of(slots, deadline):
                return _try_once(request, deadline)
        except _Failure as caught:
            failure = caught
        if failure.too_long and (shorter := shrink(request.user)) != request.user:
            request = replace(request, user=shorter)
            continue
        failures += 1
        if failure.lasting or failures > endpoint.retries:
            tries = f" ({failures} tries)" if failures > 1 else ""
            raise Unavailable(f"{endpoint.model} at {endpoint.api_base}: {failure}{tries}")
        backoff = endpoint.backoff_seconds * 2 ** (failures - 1) * random.uniform(0.75, 1.25)
        deadline.sleep(min(max(backoff, failure.wait), LONGEST_WAIT_SECONDS))


def _try_once(request: Request, deadline: Deadline) -> Reply:
    endpoint = request.endpoint
    try:
        completion = _Completion.model_validate_json(_post(request, deadline))
    except openai.APIStatusError as error:
        if error.status_code == 400 and _FILTERED.search(error.response.text):
            return Reply(model=endpoint.model, text=DECLINED, tokens=0)
        raise _failure_of(error, endpoint) from None
    except openai.APIConnectionError as error:
        raise _Failure(f"the connection failed ({type(error.__cause__).__name__})") from None
    except ValidationError:
        raise _Failure("the answer is not a chat completion; check api_base") from None
    choice, usage = completion.choices[0], completion.usage or _Usage()
    text = (choice.message.content or "").strip()
    if choice.message.refusal or choice.finish_reason == "content_filter":
        text = DECLINED  # A page can provoke this, so it must not leave the job incomplete.
    elif choice.finish_reason == "length":
        # A server with a fixed window cuts the reply when the prompt has nearly filled it.
        crowded = 0 < usage.completion_tokens < endpoint.max_tokens // 2
        raise _Failure("the reply was cut off; raise max_tokens or the server's context", too_long=crowded)
    elif not text:
        raise _Failure("the reply was empty")
    tokens = usage.total_tokens or (len(request.system) + len(request.user) + len(text)) // 4
    return Reply(model=endpoint.model, text=_without_key(text, endpoint), tokens=tokens)


def _failure_of(error: openai.APIStatusError, endpoint: Endpoint) -> _Failure:
    status = error.status_code
    if status in (401, 403):  # These answers often repeat part of the key.
        return _Failure(f"HTTP {status}: the API key is missing or was refused", lasting=True)
    detail = " ".join(_without_key(error.response.text, endpoint).split())[:300]
    retry_after = error.response.headers.get("retry-after", "")
    return _Failure(
        f"HTTP {status}: {detail}",
        lasting=status < 500 and status not in (408, 409, 429),
        too_long=status == 413 or (status != 504 and _TOO_LONG.search(detail) is not None),
        wait=int(retry_after) if retry_after.isdecimal() else 0,
    )


def _without_key(text: str, endpoint: Endpoint) -> str:
    key = endpoint.api_key.get_secret_value()
    return text.replace(key, "[key]") if len(key) >= SHORTEST_SECRET else text


def _post(request: Request, deadline: Deadline) -> bytes:
    """Only an async call can be hung up on, as a deadline, a cancelled job and Ctrl-C all demand."""
    endpoint = request.endpoint
    loop, shared = _loop_and_client(os.getpid())
    client = shared.with_options(base_url=endpoint.api_base, api_key=endpoint.api_key.get_secret_value() or NO_KEY)
    create, body = client.chat.completions.with_raw_response.create, request.body()

    async def send() -> bytes:
        content: bytes = (await create(**body, extra_body=endpoint.extra_body)).content
        return content

    call = asyncio.run_coroutine_threadsafe(send(), loop)
    gives_up = time.monotonic() + endpoint.timeout_seconds
    try:
        while not concurrent.futures.wait([call], POLL_SECONDS).done:
            deadline.check()
            if time.monotonic() > gives_up:
                raise _Failure(f"no answer in {endpoint.timeout_seconds:g} s")
    finally:
        call.cancel()
    return call.result()


@functools.cache
def _loop_and_client(process_id: int) -> tuple[asyncio.AbstractEventLoop, openai.AsyncOpenAI]:
    """One pair a process, since loading certificates is slow and a forked child has lost the thread."""
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="model-requests", daemon=True).start()
    return loop, openai.AsyncOpenAI(api_key=NO_KEY, max_retries=0, timeout=None)
