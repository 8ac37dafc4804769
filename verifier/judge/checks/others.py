"""The second half of every expectation: nothing else changed."""

from collections.abc import Iterator

from verifier.judge.answer import Answer, unknown, violated
from verifier.judge.lexicon import has_word
from verifier.state.difference import Difference, Edit
from verifier.state.rows import Row, is_control
from verifier.state.text import quote
from verifier.state.view import View

MISREAD = "the list may have been misread"


def others_stay(difference: Difference, ours: Row, own: Edit | None = None) -> Iterator[Answer]:
    """`ours` is the row that was to come, go or change, and `own` what became of it."""
    peers = [row for row in difference.old.table_of(ours) if row is not ours and row.shape == ours.shape]
    if not peers and len(difference.new.table_of(ours)) == 1 and not ours.floating:
        # A list that is down to one record may be read at another level.
        emptied = (t.rows for t in difference.old.tables if all(row in difference.removed for row in t.rows))
        peers = next((list(rows) for rows in emptied if len(rows) > 1 and rows[0].controls), [])
    expected = "the other records to stay as they were"
    gone = [row for row in peers if row in difference.removed and not _is_elsewhere(difference, row)]
    if gone and not (_is_new(difference, ours) and is_partial(difference.new, ours)):
        went = f"{quote(gone[0].title)}{f' and {len(gone) - 1} more' * (len(gone) > 1)} went {difference.where}"
        has_switched = len(gone) == len(peers) and sum(row.shape == ours.shape for row in difference.added) > 1
        is_open = has_switched or _made_room(difference, ours, gone)
        yield unknown(went, difference.ids) if is_open else violated(expected, went, difference.ids, MISREAD)
    edits = [edit for edit in difference.edits if edit.old in peers]
    for edit in edits:
        is_recounted = amounts_moved(edit, len(peers) + 1)
        if own and _is_same_change(own, edit):
            yield violated(expected, f"{edit} too", difference.ids, "the site may mean the change to spread")
        elif is_recounted and len(edits) == 1 and edit.old not in (peers[0], peers[-1]):  # So it is no running total.
            yield violated(expected, str(edit), difference.ids, "its figure may depend on ours")
        elif is_recounted or not all(map(is_control, (*edit.gained, *edit.lost))):
            yield unknown(f"another record changed too: {edit}", difference.ids)


def amounts_moved(edit: Edit, rows: int) -> bool:
    """Shares and row numbers move with the other rows, and are left out."""
    values = ((old.value, new.value) for old, new in edit.numbers.values() if new.value.kind != "percent")
    return any(
        new.kind != "number" or new.precision != 1 or max(old.number, new.number) > rows + 1 for old, new in values
    )


def struck_instead(difference: Difference, ours: Row) -> Answer | None:
    """Our record is as it was, while another of its list has gone or changed."""
    own = difference.edit_of(ours)
    if own is None or own:
        return None
    peers = difference.old.table_of(ours)
    changed = [str(edit) for edit in difference.edits if edit.old in peers]
    changed += [f"{quote(row.title)} went" for row in difference.removed if row in peers]
    if len(changed) != 1:
        return None
    return violated(f"{quote(ours.title)} to change", f"{changed[0]} instead", difference.ids, MISREAD)


def is_partial(view: View, row: Row) -> bool:
    """The row's list may show only some of its records."""
    listed = {row.ref for table in view.tables if len(table.rows) > 1 for row in table.rows}
    leads_on = any(has_word(control.name, "pager") for control in view.page.controls if control.record not in listed)
    return leads_on or has_word(row.group, "selection")


def _is_elsewhere(difference: Difference, row: Row) -> bool:
    """A panel that shows one record at a time has moved on to ours."""
    return len(difference.old.table_of(row)) == 1 and row.title in difference.new.lines


def _is_new(difference: Difference, ours: Row) -> bool:
    return ours in difference.new.rows and ours not in difference.origins


def _made_room(difference: Difference, ours: Row, gone: list[Row]) -> bool:
    """A list of the latest few drops a record from the far end for a new one."""
    old, new = difference.old.table_of(gone[0]), difference.new.table_of(ours)
    if not _is_new(difference, ours):
        return False
    is_far = gone[0] is (old[0] if ours is new[-1] else old[-1])
    return len(gone) == 1 and len(old) == len(new) > 3 and is_far


def _is_same_change(own: Edit, other: Edit) -> bool:
    """Shares and ranks move with a neighbour's number, but not by the same amount."""
    if own.has_moved:
        return other.has_moved and own.new.group == other.new.group
    for key, (old, new) in own.numbers.items():
        was, now = other.numbers.get(key, (old, old))
        if now.value.number - was.value.number == new.value.number - old.value.number:
            return True
    told = [fact for fact in own.gained if not is_control(fact)] or own.gained
    return bool(told) and set(told) <= set(other.gained) and not all("(disabled)" in fact for fact in told)
