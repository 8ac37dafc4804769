"""One HTTP request to an endpoint. The only module that imports `openai`, which is slow to load."""

import asyncio
import concurrent.futures
import functools
import os
import threading
import time
from dataclasses import replace
from typing import Any

import openai

from verifier.deadline import Deadline
from verifier.llm.locks import POLL_SECONDS
from verifier.llm.responses import Kind, Outcome, read_response
from verifier.llm.settings import Endpoint

SHORTEST_SECRET = 8  # Shorter keys are placeholders such as "EMPTY", and hiding them would garble replies.
NO_KEY = "none"  # Given no key, the SDK would send OPENAI_API_KEY to whatever the address is.


def post(endpoint: Endpoint, body: dict[str, Any], seconds: float, deadline: Deadline) -> Outcome | None:
    """None if there was no answer in `seconds`.

    Only an async call can be hung up on, as a deadline, a cancelled job and Ctrl-C all demand.
    """
    key = endpoint.api_key.get_secret_value()
    loop, shared = _loop_and_client(os.getpid())
    client = shared.with_options(base_url=endpoint.api_base, api_key=key or NO_KEY)
    create = client.chat.completions.with_raw_response.create

    async def send() -> Outcome:
        try:
            response = (await create(**body, extra_body=endpoint.extra_body)).http_response
        except openai.APIStatusError as error:
            response = error.response
        except openai.APIConnectionError as error:
            return Outcome(Kind.PASSING, f"the connection failed ({type(error.__cause__).__name__})")
        outcome = read_response(response.status_code, response.text, response.headers.get("retry-after", ""))
        return replace(outcome, text=outcome.text.replace(key, "[key]")) if len(key) >= SHORTEST_SECRET else outcome

    call = asyncio.run_coroutine_threadsafe(send(), loop)
    gives_up = time.monotonic() + seconds
    try:
        while not concurrent.futures.wait([call], POLL_SECONDS).done:
            deadline.check()
            if time.monotonic() > gives_up:
                return None
    finally:
        call.cancel()
    return call.result()


@functools.cache
def _loop_and_client(process_id: int) -> tuple[asyncio.AbstractEventLoop, openai.AsyncOpenAI]:
    """One pair a process, since loading certificates is slow and a forked child has lost the thread."""
    loop = asyncio.new_event_loop()
    threading.Thread(target=loop.run_forever, name="model-requests", daemon=True).start()
    return loop, openai.AsyncOpenAI(api_key=NO_KEY, max_retries=0, timeout=None)
