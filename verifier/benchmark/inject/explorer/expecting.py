"""Turns what a page showed into the expectations of a trace."""

import re

from verifier.benchmark.inject.explorer.inventory import Inventory, Lines
from verifier.benchmark.player import contains

MOST_GAINED = 4
MOST_LOST = 2


def changes(before: Inventory, after: Inventory, typed: Lines = ()) -> Lines:
    """What came and went. The visitor's own words go first, then figures, and how many rows there are."""
    values = [line.partition(" => ")[2] for line in typed if line.startswith("fill")]
    gained = [fact for fact in after.facts if not contains(before.text, fact) and contains(after.text, fact)]
    gained.sort(key=lambda fact: not any(len(value) > 3 and value in fact for value in values))
    figures = [fact for fact in gained[2:] if re.search(r"\d", fact)]
    lost = [fact for fact in before.facts if not contains(after.text, fact)]
    is_same_view = len(lost) < len(before.facts) or not lost
    rows = [one for one in before.rows | after.rows if before.rows.get(one) != after.rows.get(one)]
    return (
        *(f"see body => {fact}" for fact in (gained[:2] + (figures or gained[2:]))[:MOST_GAINED]),
        *(f"absent body => {fact}" for fact in lost[:MOST_LOST] if is_same_view or not gained),
        *(f"count {row} => {after.rows.get(row, 0)}" for row in rows[:1] if row in after.rows or is_same_view),
    )


def refusal(before: Inventory, taken: Inventory, refused: Inventory) -> Lines:
    """What valid input changed and empty input must leave alone. Empty if this page took the empty input too."""
    undone = holding(changes(taken, before), refused)
    is_refused = refused.stored == before.stored and any(not line.startswith("absent") for line in undone)
    return (*undone, *changes(before, refused)[:1]) if is_refused else ()


def holding(expectations: Lines, page: Inventory) -> Lines:
    return tuple(line for line in expectations if _holds(line, page))


def _holds(line: str, page: Inventory) -> bool:
    verb, _, rest = line.partition(" ")
    selector, _, value = rest.partition(" => ")
    if verb == "count":
        return page.rows.get(selector, 0) == int(value)
    return contains(page.text, value) == (verb == "see")
