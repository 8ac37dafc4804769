"""Signs that a step reached another record, or took another choice, than ours."""

import re

from verifier.contracts.page import Collection, Record, Snapshot
from verifier.judge.sights import Sights
from verifier.language.words import says
from verifier.state.forms import is_unset, label_of
from verifier.state.lists import alike, collection_at, controls_in
from verifier.state.text import has_phrase, letters, quote, squash


def misfiled(sights: Sights, collection: Collection, record: Record, page: Snapshot) -> str:
    """What is wrong with a new record that names a rival of what we chose. Empty if nothing is."""
    peers = [other for other in alike(collection, page) if other != record]
    for ours, rivals in (*_choices(sights), *_parents(sights)):
        if has_phrase(f"{record.text} {collection.heading}", ours):
            continue
        for place, rival in enumerate(_named(cell, rivals) for cell in record.cells):
            # The same cell of other records must show such choices too, or it may be about something else.
            column = {_named(other.cells[place], [ours, *rivals]) for other in peers if place < len(other.cells)}
            if rival and len(column - {""}) > 1 and not has_phrase(" ".join(page.frame), rival):
                return f"it names {quote(rival)}, and we chose {quote(ours)}"
    return ""


def _choices(sights: Sights) -> list[tuple[str, list[str]]]:
    fields = sights.filled.page.controls if sights.filled else []
    chosen = {entry.value for entry in sights.attempt.entered}
    return [
        (_name_in(field.value), [name for option in field.options if (name := _name_in(option)) not in taken])
        for field in fields
        for taken in [{_name_in(other.value) for other in fields}]
        if field.value in chosen and field.options and not field.covered and not is_unset(field.value)
        if label_of(field) in {entry.field for entry in sights.attempt.entered} and len(letters(field.value)) > 2
    ]


def _parents(sights: Sights) -> list[tuple[str, list[str]]]:
    """The record that the step was done on, and the others of its list."""
    record = sights.attempt.record
    lists = [c.records for pair in sights.pairs for c in pair.old.collections]
    home = next((records for records in lists if record and record.cells in (other.cells for other in records)), [])
    return [(record.title, [other.title for other in home if other.title != record.title])] if record and home else []


def _name_in(option: str) -> str:
    """Without the price or count that an option adds to a name."""
    return re.split(r"\s+[-–—·(]", option)[0].strip()


def _named(cell: str, names: list[str]) -> str:
    parts = {squash(part) for part in re.split(r"\s*[·•|,:×]\s*", cell)}
    return next((name for name in names if letters(name) and squash(name) in parts), "")


def struck_another(sights: Sights) -> str:
    """Our record is just as it was, while one other of its list has gone or changed."""
    record, before, after = sights.attempt.record, sights.before.page, sights.after.page
    collection = collection_at(before, sights.attempt.collection)
    if not (record and collection and sights.pairs[0].before) or sights.attempt.entered or after.dialog:
        return ""
    old, new = ([_looks(other, page) for other in alike(collection, page)] for page in (before, after))
    lost = [looks for looks in old if looks not in new]
    is_intact = _looks(record, before) in new
    if len(old) == 2 and not is_intact and says(sights.step.verb, "remove", "delete"):
        # A list that is down to one record may be read at another level.
        lost, is_intact = [looks for looks in old if looks[0] not in after.lines], record.title in after.lines
    if len(lost) == 1 and len(new) <= len(old) and is_intact:
        return f"the step was for {quote(record.title)}, but it was {quote(lost[0][0])} that changed"
    return ""


def _looks(record: Record, page: Snapshot) -> tuple[str, ...]:
    controls = (f"{c.name} {c.value} {c.on} {c.disabled} {c.hint}" for c in controls_in(page, record))
    return record.title, *record.cells, *controls
