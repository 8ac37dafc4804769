"""Finding records and lists again in a later snapshot."""

import math
from collections.abc import Iterable, Sequence

from verifier.contracts.evidence import Entered
from verifier.contracts.page import Collection, Control, Record, Snapshot
from verifier.language.messages import is_empty_state, is_success
from verifier.state.text import letters, mark_of, squash


def marks_of(entered: Iterable[Entered]) -> list[str]:
    return [mark_of(entry.value) for entry in entered if entry.probe]


def holds_mark(text: str, marks: Sequence[str]) -> bool:
    text = squash(text)
    return any(mark in text for mark in marks)


def real_records(collection: Collection) -> list[Record]:
    """Without the card that says that there is nothing to list."""
    lone = len(collection.records) == 1
    return [record for record in collection.records if not (lone and any(map(is_empty_state, record.cells[:2])))]


def listed(page: Snapshot, marks: Sequence[str]) -> list[tuple[Collection, Record]]:
    """The records that show one of our values. A lone box that announces success is a receipt, and no record."""
    return [
        (collection, record)
        for collection in page.collections
        for record in collection.records
        if holds_mark(record.text, marks)
        and (len(collection.records) > 1 or collection.columns or not any(map(is_announcement, record.cells)))
    ]


def is_announcement(text: str) -> bool:
    """A sentence of success, and not a status or a date such as 'Added 3 May'."""
    words = letters(text).split()
    is_dated = words[:1] in (["added"], ["created"], ["posted"], ["updated"], ["submitted"], ["booked"], ["published"])
    return is_success(text) and (text.rstrip().endswith("!") or (len(words) > 1 and not is_dated and text[-1] != "%"))


def record_at(page: Snapshot, ref: int) -> tuple[Collection, Record] | None:
    return next(((c, r) for c in page.collections for r in c.records if r.ref == ref), None)


def controls_in(page: Snapshot, record: Record) -> list[Control]:
    return [control for control in page.controls if control.record == record.ref and not control.covered]


def is_whole_record(control: Control) -> bool:
    """A card that takes a click: its words are its content, and name no action."""
    return control.ref == control.record and control.role in ("link", "clickable") and len(control.name.split()) > 2


def weight_of(collection: Collection) -> float:
    """How much it looks like a view's main list, as opposed to a row of figures or of selling points."""
    records = real_records(collection)
    if not records:
        return 0.0
    cells = sum(len(record.cells) for record in records) / len(records)
    return min(len(records), 12) * math.pow(min(cells, 6), 1.5) * (1.5 if collection.columns else 1)


def main_list(page: Snapshot) -> Collection | None:
    open_lists = [collection for collection in page.collections if not collection.covered and real_records(collection)]
    return max(open_lists, key=weight_of, default=None)


def alike(collection: Collection, page: Snapshot) -> list[Record]:
    """The records of every list on `page` that is built like this one: groups and columns count as one list."""
    titles = {record.title for record in collection.records}
    same = [other for other in page.collections if other.shape == collection.shape]
    # A list that is down to one record may be read at another level.
    same = same or [other for other in page.collections if titles & {record.title for record in other.records}]
    return [record for other in same for record in real_records(other)]
