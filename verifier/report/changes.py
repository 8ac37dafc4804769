"""What differs between two observations."""

from collections import Counter
from dataclasses import dataclass

from verifier.contracts.evidence import Observation

CONTEXT_CHARS = 40
EXCERPT_CHARS = 240


@dataclass(frozen=True)
class Changes:
    removed: list[str]
    added: list[str]
    reordered: bool
    storage: list[tuple[str, str, str]]
    """A key, and its value before and after, from near where they part."""


def changes(before: Observation, after: Observation) -> Changes:
    old, new = _content(before), _content(after)
    removed, added = list((Counter(old) - Counter(new)).elements()), list((Counter(new) - Counter(old)).elements())
    values = {key: (before.storage.get(key, ""), after.storage.get(key, "")) for key in before.storage | after.storage}
    storage = [(key, *_excerpts(*pair)) for key, pair in values.items() if pair[0] != pair[1]]
    return Changes(removed, added, old != new and not (removed or added), storage)


def _content(observation: Observation) -> list[str]:
    """Leaves out notices, which prove nothing, and lines that change by themselves."""
    page = observation.page
    return [line for line in (*page.frame, *page.lines, *page.dialog) if line not in page.restless]


def _excerpts(old: str, new: str) -> tuple[str, str]:
    shared = min(len(old), len(new))
    start = max(0, next((index for index in range(shared) if old[index] != new[index]), shared) - CONTEXT_CHARS)
    end = start + EXCERPT_CHARS

    def excerpt(text: str) -> str:
        return ("…" if start else "") + text[start:end] + ("…" if len(text) > end else "")

    return excerpt(old), excerpt(new)
