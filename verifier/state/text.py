"""Text and numbers as a user would compare them."""

import re
from functools import lru_cache

from verifier.contracts.evidence import Observation
from verifier.contracts.page import Snapshot
from verifier.state.values import values_in

_TIME = re.compile(
    r"\b\d{1,2}:\d{2}(:\d{2})?(\s*[ap]m)?|\bjust now|\b(less than |about )?(\d+|an?|a few) ?[a-z]+ ago", re.IGNORECASE
)


def squash(text: str) -> str:
    return " ".join(text.casefold().split())


@lru_cache(maxsize=50_000)
def steady(text: str) -> str:
    """Without the times of day and ages that move by themselves."""
    return squash(_TIME.sub("", text))


def letters(text: str) -> str:
    """Without counts and symbols: 'cart' for 'Cart (2)'."""
    return " ".join(re.findall(r"[^\W\d_]+", text.casefold()))


def mark_of(value: str) -> str:
    """The start of a typed value, which is still there when a list cuts it short."""
    return " ".join(squash(value).split()[:2]).rstrip(".,")


def has_phrase(text: str, phrase: str) -> bool:
    return bool(phrase.strip()) and bool(re.search(rf"(?<!\w){re.escape(squash(phrase))}(?!\w)", squash(text)))


def numbers_in(text: str) -> list[float]:
    """As they are written: 3 for "3 days"."""
    found = (value for value in values_in(text) if value.kind not in ("date", "time"))
    return [value.readings[0] if value.kind == "duration" and value.readings else value.number for value in found]


def all_text(page: Snapshot) -> str:
    """All that is readable, but not what fields hold."""
    labels = (control.name for control in page.controls if not control.is_field)
    return squash("\n".join([*page.lines, *page.frame, *page.notices, *labels]))


def said_since(earlier: Snapshot, observation: Observation) -> list[str]:
    """Messages that came with an action, whether or not they are still on show."""
    fresh = [notice for notice in observation.page.notices if notice not in earlier.notices]
    return list(dict.fromkeys([*observation.events.messages, *fresh]))


def quote(text: str, limit: int = 70) -> str:
    return f'"{text if len(text) <= limit else text[: limit - 1] + "…"}"'
