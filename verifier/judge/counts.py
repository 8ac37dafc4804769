"""Counts that an action on one record should have moved."""

import re
from collections.abc import Iterator

from verifier.contracts.page import Collection, Figure, Record, Snapshot
from verifier.judge.effects import homes_of
from verifier.judge.sights import Pair, Sights
from verifier.language.words import FILLER, actions_for, content_stems, says, stems
from verifier.state.lists import alike, controls_in, record_at
from verifier.state.series import day_in
from verifier.state.text import letters, squash

COUNTING = frozenset(stems("total count number showing found result saved tracked")) | FILLER
_OF_A_STATE = frozenset(stems("open pending waiting awaiting left remaining active done completed due still"))
_PLACES_LEFT = re.compile(r"\b(seat|spot|place|space|slot|ticket)s? (left|remaining|available|free)\b")

Disagreement = tuple[str, tuple[str, ...]]


def figures_of(pair: Pair) -> Iterator[tuple[str, Figure, Figure]]:
    """Each figure that can be told from the others of its view, before and after."""

    def named(page: Snapshot) -> dict[str, list[Figure]]:
        names: dict[str, list[Figure]] = {}
        for figure in page.figures:
            held = record_at(page, figure.record)
            title = held[1].title if held and squash(held[1].title) not in squash(figure.label) else ""
            is_worded = any(letter.isalpha() for letter in title)
            names.setdefault(" ".join(stems(f"{title * is_worded} {figure.label}")), []).append(figure)
        return names

    old, new = named(pair.old), named(pair.new)
    return (
        (name, old[name][0], new[name][0]) for name in old if name and len(old[name]) == len(new.get(name, [])) == 1
    )


def stale_state_counts(sights: Sights) -> Iterator[Disagreement]:
    """A figure that counted the records in some state must follow a record into or out of it."""
    record = sights.attempt.record
    if sights.step.do not in ("act", "drag") or not record:
        return
    for home, collection, _ in homes_of(sights, record):
        old, new = ([_states(r, page) for r in alike(collection, page)] for page in (home.old, home.new))
        names = (sights.step.subject, collection.heading, home.after.view.rpartition(">")[2])
        own = {stem for name in names for stem in content_stems(name)} - COUNTING
        for state in sorted({state for states in (*old, *new) for state in states}):
            was, now = (sum(state in states for states in side) for side in (old, new))
            # A count that is also the length of the list may be of all records.
            if abs(was - now) != 1 or was in (0, len(old)) or sum(map(bool, new)) < len(new):
                continue
            told = set(stems(state)) if not state.startswith("#") else set()
            for pair in (pair for pair in sights.pairs if not _is_a_siblings(pair, collection, home.old.url)):
                for name, before, after in figures_of(pair):
                    words = set(name.split())
                    is_unnamed = not told and bool(words & own) and words <= own | COUNTING | _OF_A_STATE
                    is_count = is_unnamed or (bool(told) and told <= words <= told | own | COUNTING)
                    if is_count and before.text.isdigit() and before.value == after.value == was:
                        reason = f'{was} records became {now}, but "{before.label}" {pair.where} stays {was}'
                        yield reason, (*home.ids, *pair.ids)


def _is_a_siblings(pair: Pair, collection: Collection, url: str) -> bool:
    """The same kind of list with other records, or of address with another number, is another project's."""
    titles = {record.title for record in alike(collection, pair.old)}
    is_renumbered = pair.old.url != url and re.sub(r"\d+", "", pair.old.url) == re.sub(r"\d+", "", url)
    return is_renumbered or (bool(titles) and not titles & {record.title for record in collection.records})


def _states(record: Record, page: Snapshot) -> set[str]:
    """Its short words, the values of its drop-downs, and whether it is ticked."""
    controls = controls_in(page, record)
    words = [cell for cell in record.cells if cell != record.title and letters(cell) == squash(cell) and len(cell) < 24]
    chosen = [control.value for control in controls if control.role in ("select", "combobox")]
    ticks = [f"#{control.on}" for control in controls if control.role == "checkbox"][:1]
    return {*map(squash, (*words, *chosen)), *ticks} - {""}


def stale_places(sights: Sights) -> Iterator[Disagreement]:
    """Taking a place leaves fewer, unless it was for another day than the list shows."""
    record, entered = sights.attempt.record, sights.attempt.entered
    is_taken = {"book", "join"} & set(actions_for(sights.step.verb)) or says(sights.step.subject, "booking")
    if not (record and is_taken) or says(sights.step.verb, "cancel") or any(day_in(entry.value) for entry in entered):
        return
    for home, collection, mine in homes_of(sights, record):
        old, new = alike(collection, home.old), alike(collection, home.new)
        left = _PLACES_LEFT.search(squash(" ".join(mine.cells)))
        counts = [[re.findall(r"\d+", other.text) for other in side] for side in (old, new)]
        if left and counts[0] == counts[1]:
            yield f'"{record.title}" has as many {left[0]} as before {home.where}', home.ids
