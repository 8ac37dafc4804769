"""Whether an edit or a deletion still reaches the right record once the list has been rearranged."""

from verifier.judge.effects import other_record_in_form, record_changed, record_removed
from verifier.judge.sights import Finding, Sights
from verifier.language.messages import is_complaint
from verifier.state.changes import same_place
from verifier.state.lists import listed
from verifier.state.text import quote


def keeps_its_record(first: Sights, again: Sights | None) -> Finding:
    """`again` is None if nothing on the page moves the list's records."""
    found = record_removed(first) if first.step.do == "delete" else record_changed(first)
    return (found.holds and again and _wrong_record(first, again)) or found


def _wrong_record(first: Sights, again: Sights) -> Finding | None:
    """`first` went well on the list as it stood. Only what plainly went otherwise in `again` counts."""
    record, page = again.attempt.record, again.after.page
    if not record or any(map(is_complaint, again.messages)):
        return None
    if again.step.do == "edit" and (rival := other_record_in_form(again, record, first.before.page)):
        reason = f"once the list was rearranged, the form for {quote(record.title)} held {quote(rival)}"
        return Finding(False, reason, (again.before.id, again.attempt.opened))
    is_intact = any(other.cells == record.cells for c in page.collections for other in c.records)
    if not is_intact or page.dialog or again.attempt.form_stayed or not same_place(again.before.page, page):
        return None
    if again.step.do == "delete":
        was_at_once = first.attempt.record and first.attempt.record.title not in first.after.page.lines
    else:
        was_at_once = bool(listed(first.after.page, first.marks)) and _fields(first) == _fields(again)
    reason = f"once the list was rearranged, {quote(record.title)} stayed as it was"
    return Finding(False, reason, again.ids) if was_at_once else None


def _fields(sights: Sights) -> set[str]:
    return {entry.field for entry in sights.attempt.entered if entry.probe}
