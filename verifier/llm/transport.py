"""Getting one reply from an endpoint: retry what may pass, and change what cannot pass as it is."""

import logging
import random
from dataclasses import replace
from pathlib import Path

from verifier.contracts.base import digest
from verifier.deadline import Deadline
from verifier.errors import Unavailable
from verifier.llm.dialect import Dialect, SettingRefused, budget_is_in_the_way, context_is_small
from verifier.llm.locks import holding_one_of
from verifier.llm.reply import DECLINED, Reply
from verifier.llm.request import Request
from verifier.llm.responses import Kind, Outcome
from verifier.llm.settings import Endpoint

LONGEST_WAIT_SECONDS = 60
MOST_PATIENCE = 4  # times the default limit on a try
LONGEST_DETAIL = 300

_log = logging.getLogger(__name__)


class Transport:
    """Remembers the dialect of each model for as long as it lives, so that a restart notices a changed server."""

    def __init__(self, slots_folder: Path, *, offline: bool) -> None:
        self._slots_folder = slots_folder
        self._offline = offline
        self._dialects: dict[str, Dialect] = {}

    def dialect(self, endpoint: Endpoint) -> Dialect:
        return self._dialects.get(str(endpoint), Dialect())

    def fetch(self, request: Request, deadline: Deadline) -> Reply:
        """Whatever the request's content may have caused is a Reply. The rest raises Unavailable."""
        endpoint = request.endpoint
        if self._offline:
            raise Unavailable(f"offline, and the cache has no reply of {endpoint.model} to this request")
        slots = [self._slots_folder / f"{digest(endpoint.api_base)}-{n}.lock" for n in range(endpoint.concurrency)]
        known = self.dialect(endpoint)
        call = _Call(request, known, slots, deadline)
        reply = call.reply()
        if call.dialect not in (known, self.dialect(endpoint)) and reply.fault != "model_declined":
            self._dialects[str(endpoint)] = call.dialect
            _log.info("requests to %s are adapted to it: %s", endpoint, call.dialect)
        return reply


class _Call:
    """The tries at one request."""

    def __init__(self, request: Request, dialect: Dialect, slots: list[Path], deadline: Deadline) -> None:
        self.dialect = dialect
        self._request, self._endpoint = request, request.endpoint
        self._slots, self._deadline = slots, deadline
        self._omits_budget = False  # for this request alone
        self._patience = request.stretch
        self._failures = 0

    def reply(self) -> Reply:
        outcome = self._send()
        while self._prepare_another_try(outcome):
            outcome = self._send()
        request, detail = self._request, outcome.text[:LONGEST_DETAIL]
        reply = Reply(model=self._endpoint.model, tokens=outcome.prompt_tokens + outcome.reply_tokens)
        if outcome.kind in (Kind.TEXT, Kind.EMPTY):
            tokens = reply.tokens or (len(request.system) + len(request.user) + len(outcome.text)) // 4
            return reply.model_copy(update={"text": outcome.text, "tokens": tokens})
        if outcome.kind is Kind.CUT_OFF:
            return reply.model_copy(update={"fault": "model_out_of_tokens", "detail": detail})
        # Filters and firewalls have more wordings than we can know. The control will show if the site set one off.
        if outcome.kind is Kind.DECLINED or (outcome.kind is Kind.REJECTED and request.from_site):
            return reply.model_copy(update={"fault": "model_declined", "text": DECLINED, "detail": detail})
        if outcome.kind is Kind.TOO_LONG:
            lower = ", or lower `max_tokens`" * self._endpoint.sets("max_tokens")
            raise self._unavailable(outcome, f"; give the model a larger context{lower}")
        raise self._unavailable(outcome, f" ({self._failures} tries)" * (self._failures > 1))

    def _send(self) -> Outcome:
        from verifier.llm.connection import post

        self._deadline.check()
        endpoint = self._endpoint
        body = (replace(self.dialect, omits_budget=True) if self._omits_budget else self.dialect).body(self._request)
        seconds = endpoint.timeout_seconds * (1 if endpoint.sets("timeout_seconds") else self._patience)
        with holding_one_of(self._slots, self._deadline):
            if outcome := post(endpoint, body, seconds, self._deadline):
                return outcome
        # Time cannot tell endless thinking from a busy server. A model that is left to reach its limit can.
        self._patience = min(2 * self._patience, MOST_PATIENCE)
        return Outcome(Kind.PASSING, f"no answer in {seconds:g} s")

    def _prepare_another_try(self, outcome: Outcome) -> bool:
        match outcome.kind:
            case Kind.PASSING:
                return self._wait(outcome)
            case Kind.EMPTY:  # DeepSeek sends one now and then. A second one is the model's answer.
                return not self._failures and self._wait(outcome)
            case Kind.TOO_LONG:
                return self._omit_budget(outcome) or self._shorten()
            case Kind.CUT_OFF:  # A server with a fixed context cuts the reply when the prompt has nearly filled it.
                room = min(self.dialect.budget(self._request) // 2, outcome.prompt_tokens)
                return 0 < outcome.reply_tokens < room and self._shorten()
            case Kind.REJECTED:  # Before a site is blamed, rule out an overflow in words that we do not know.
                is_last_chance = self._request.from_site and bool(self._request.problem)
                return self._adapt(outcome) or (is_last_chance and self._shorten())
        return False

    def _wait(self, outcome: Outcome) -> bool:
        self._failures += 1
        if self._failures > self._endpoint.retries:
            return False
        backoff = self._endpoint.backoff_seconds * 2 ** (self._failures - 1) * random.uniform(0.75, 1.25)
        self._deadline.sleep(min(max(backoff, outcome.wait), LONGEST_WAIT_SECONDS))
        return True

    def _adapt(self, outcome: Outcome) -> bool:
        before = self.dialect
        try:
            self.dialect = before.mended(self._request, outcome.text)
        except SettingRefused as remedy:
            raise self._unavailable(outcome, f"; {remedy}") from None
        return self.dialect.body(self._request) != before.body(self._request)

    def _omit_budget(self, outcome: Outcome) -> bool:
        if self._omits_budget or self.dialect.omits_budget or not budget_is_in_the_way(self._endpoint, outcome.text):
            return False
        self._omits_budget = True
        self.dialect = replace(self.dialect, omits_budget=context_is_small(self._endpoint, outcome.text))
        return True

    def _shorten(self) -> bool:
        longer, self._request = self._request, self._request.shortened()
        self._omits_budget = False
        return self._request != longer

    def _unavailable(self, outcome: Outcome, note: str) -> Unavailable:
        return Unavailable(f"{self._endpoint}: {outcome.text[:LONGEST_DETAIL]}{note}")
