"""How an endpoint wants its requests, as learnt from its errors.

A model's name says nothing behind a proxy, and lists of names go stale. A refused request costs no tokens.
"""

import re
from dataclasses import dataclass, replace
from typing import Any

from verifier.llm.request import Request
from verifier.llm.settings import Endpoint

SMALLEST_CAP = 512  # Also above every HTTP status that a message may repeat.

_OTHER_FIELD = re.compile(r"use\W+max_completion_tokens|unsupported parameter\W+max_tokens", re.IGNORECASE)
_BUDGET = re.compile(r"max_?(completion_|new_|output_?)?tokens", re.IGNORECASE)
_TEMPERATURE = re.compile("temperature", re.IGNORECASE)
_FORMAT = re.compile("response.?format|json.(object|mode)", re.IGNORECASE)
_COUNTS_BUDGET = re.compile(r"completion|output|max_\w*tokens", re.IGNORECASE)
_CONTEXT = re.compile(r"context (?:length|limit) (?:is|of) (\d+)", re.IGNORECASE)


class SettingRefused(Exception):
    """The endpoint refuses something that the user chose. The message is the remedy."""


@dataclass(frozen=True)
class Dialect:
    """It changes only what the user left at its default, and never a request's key in the cache."""

    renames_budget: bool = False
    omits_temperature: bool = False
    omits_format: bool = False
    omits_budget: bool = False  # The server then gives what its context has left.
    output_cap: int | None = None

    def __str__(self) -> str:
        changes = {
            "max_completion_tokens": self.renames_budget,
            "no temperature": self.omits_temperature,
            "no response_format": self.omits_format,
            "replies as long as the context allows": self.omits_budget,
            f"replies of at most {self.output_cap} tokens": self.output_cap and not self.omits_budget,
        }
        return ", ".join(change for change, is_made in changes.items() if is_made)

    def body(self, request: Request) -> dict[str, Any]:
        endpoint = request.endpoint
        # A page can talk a model into spelling a control token, on which a server may choke when it is sent back.
        body = replace(request, rejected=request.rejected.replace("<", "‹")).body()
        del body[endpoint.max_tokens_field]
        if not self.omits_budget or endpoint.sets("max_tokens"):
            is_renamed = self.renames_budget and not endpoint.sets("max_tokens_field")
            body["max_completion_tokens" if is_renamed else endpoint.max_tokens_field] = self.budget(request)
        if self.omits_temperature and not endpoint.sets("temperature"):
            del body["temperature"]
        if self.omits_format and not endpoint.sets("format"):
            del body["response_format"]
        return body

    def budget(self, request: Request) -> int:
        if self.output_cap and not request.endpoint.sets("max_tokens"):
            return min(request.budget, self.output_cap)
        return request.budget

    def is_greedy(self, endpoint: Endpoint) -> bool:
        return endpoint.temperature == 0 and (endpoint.sets("temperature") or not self.omits_temperature)

    def mended(self, request: Request, complaint: str) -> "Dialect":
        """The dialect that meets `complaint`; this one, if it is about no parameter. Raises SettingRefused."""
        endpoint = request.endpoint
        if _OTHER_FIELD.search(complaint):
            _must_be_free(endpoint, "max_tokens_field")
            return replace(self, renames_budget=True)
        if _TEMPERATURE.search(complaint):
            _must_be_free(endpoint, "temperature")
            return replace(self, omits_temperature=True)
        if _FORMAT.search(complaint):
            _must_be_free(endpoint, "format")
            return replace(self, omits_format=True)
        if _BUDGET.search(complaint):
            _must_be_free(endpoint, "max_tokens")
            sent = self.budget(request)
            named = [n for n in map(int, re.findall(r"\b\d{3,9}\b", complaint)) if SMALLEST_CAP <= n < sent]
            return replace(self, output_cap=max(named, default=max(sent // 2, SMALLEST_CAP)))
        return self


def budget_is_in_the_way(endpoint: Endpoint, overflow: str) -> bool:
    """Whether the server counted our default for the reply's length against its context."""
    return not endpoint.sets("max_tokens") and _COUNTS_BUDGET.search(overflow) is not None


def context_is_small(endpoint: Endpoint, overflow: str) -> bool:
    """Whether ordinary requests would overflow too. One outsize page must not change how other sites are asked."""
    context = _CONTEXT.search(overflow)
    return context is not None and int(context[1]) <= 2 * endpoint.max_tokens


def _must_be_free(endpoint: Endpoint, setting: str) -> None:
    if endpoint.sets(setting):
        raise SettingRefused(f"change or remove `{setting}` in this model's settings")
