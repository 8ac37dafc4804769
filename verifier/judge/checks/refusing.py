"""Bad input was put to the site, and no record or figure took it."""

import re

from verifier.contracts.evidence import Entered
from verifier.judge.answer import Answer, all_of, holds, unknown, violated
from verifier.judge.checks.nothing import is_log_line
from verifier.judge.question import Question
from verifier.language.messages import is_complaint, is_success
from verifier.state.difference import Difference
from verifier.state.forms import label_of
from verifier.state.rows import Row
from verifier.state.session import is_signed_in
from verifier.state.text import quote
from verifier.state.transition import Transition
from verifier.state.values import values_in

# The obstacles that the grounder reports when it could not submit, as opposed to being turned away.
_OUR_FAILURE = re.compile(
    r"no click|no way to submit|nothing to edit|cannot be taken hold|asks for a sign-in|was found"
)


def refused(question: Question) -> Answer:
    answers = [_refused(step) for step in question.attempts]
    return all_of(answers, answers[0])


def _refused(step: Transition) -> Answer:
    attempt = step.attempt
    bad = next((entry for entry in attempt.entered if entry.bad), None)
    what = f"{quote(bad.value) if bad.value else 'nothing'} in {quote(bad.field)}" if bad else "the step"
    expected = f"{what} to be refused"
    if _OUR_FAILURE.search(attempt.obstacle):
        return unknown(f"{what} was never submitted: {attempt.obstacle}", step.ids)
    if step.step.do in ("sign_in", "register"):
        if is_signed_in(step.after.page) or any(map(is_success, step.messages)):
            return violated(expected, "the site let it in", step.ids)
        return holds(f"{what} was refused, and the site still asks for a sign-in", step.ids)
    if bad and _was_corrected(step, bad):
        return holds(f"the site did not take {what} as typed", step.ids)
    told = (line for line in step.here.fresh_lines if line not in step.before.lines)
    said = [text for text in (*step.messages, *told) if is_complaint(text, step.words)]
    notices = (text for text in step.messages if text in step.after.page.notices and not is_success(text))
    said += notices if attempt.form_stayed else []  # in whatever words
    complaint = attempt.obstacle or (f"the site said {quote(said[0])}" if said else "")
    doubt = "the plan's values may be fine on this site" * bool(step.step.values or not bad)
    for difference in step.differences:
        if taken := _taken(step, difference, bool(complaint)):
            return violated(
                expected, f"{taken} {difference.where}", difference.ids, doubt or "it may be misread" * bool(complaint)
            )
    if complaint:
        return holds(f"{what} was refused: {complaint}", step.ids)
    claim = next(filter(is_success, (*step.messages, *step.here.fresh_lines)), "")
    if claim and not attempt.form_stayed:
        return violated(expected, f"the site said {quote(claim)}", step.ids, "the message may be about something else")
    if step.changes and (step.step.values or not step.here.is_comparable):
        return unknown(f"{what} changed the page, and no message refuses it", step.ids)
    if step.filled and step.filled.observation.storage != step.after.observation.storage and not attempt.form_stayed:
        return violated(
            expected, "the site stored something, and said nothing", step.ids, "it may have stored no record"
        )
    return holds(f"{what} changed no record and no figure", step.ids, doubt)


def _taken(step: Transition, difference: Difference, has_complained: bool) -> str:
    """What shows that the input was accepted. A form that merely opened is nothing."""
    if difference.new is step.after and step.filled:
        is_in_place = Difference(step.filled, step.after)
        rows = [row for row in is_in_place.added if row in difference.added]
    else:
        known = {row.text for row in step.filled.rows} if step.filled else set()
        is_in_place, rows = difference, [row for row in difference.added if row.text not in known]
    for row in (row for row in rows if not _is_a_complaint(step, row) and not is_log_line(step, row)):
        is_longer = len(difference.new.table_of(row)) > len(difference.old.table_of(row))
        is_listed = bool(row.controls or row.headers) or len(difference.new.table_of(row)) > 1
        if step.is_ours(row) or (
            difference.is_comparable and is_longer and is_listed and not (row.floating or has_complained)
        ):
            return f"{quote(row.text)} is listed"
    if not difference.is_comparable:
        return ""
    edited = [edit for edit in difference.edits if step.is_ours(edit.new) and not step.is_ours(edit.old)]
    if has_complained:
        return str(edited[0]) if edited and difference.new is not step.after else ""
    own = [edit for one, row in step.homes if one is difference and (edit := one.edit_of(row))]
    for edit in (*edited, *(edit for edit in own if edit.numbers or edit.lost)):
        if any(other.new.facts == edit.new.facts for other in is_in_place.edits):
            return str(edit)
    for old, new in difference.moved:
        if any(other.name == new.name for _, other in is_in_place.moved) and not step.attempt.form_stayed:
            return f"{quote(new.name)} went from {old.value.text} to {new.value.text}"
    return _blank_record(step, difference)


def _blank_record(step: Transition, difference: Difference) -> str:
    """It has no text to be read by, but it has the buttons that every record has."""
    old, new = (
        [c.name or c.hint for c in view.page.controls if not c.floating] for view in (difference.old, difference.new)
    )
    own = {control.name or control.hint for row in difference.old.rows for control in row.controls}
    name = next((name for name in sorted(own) if name and new.count(name) == old.count(name) + 1), "")
    return f"one more record has a {quote(name)} button" if name and step.step.do == "create" else ""


def _is_a_complaint(step: Transition, row: Row) -> bool:
    """A preview may list our row in order to say what is wrong with it."""
    return any(" " in cell and is_complaint(cell, step.words) for cell in row.cells)


def _was_corrected(step: Transition, bad: Entered) -> bool:
    """A field may drop a minus sign or clamp a number, and so may the handler."""
    typed = [value.number for value in values_in(bad.value) if value.kind == "number" and value.text == bad.value]
    if not (step.filled and typed):
        return False
    fields = [c for c in step.filled.page.controls if c.role == "textbox" and label_of(c) == bad.field]
    if fields and not any([value.number for value in values_in(field.value)] == typed for field in fields):
        return True
    rows = [row for difference in step.differences for row in difference.added if step.is_ours(row)]
    numbers = {abs(field.value.number) for row in rows for field in row.fields.values()}
    stored = " ".join(step.after.observation.storage.values())
    is_stored = re.search(rf"(?<![\d.]){re.escape(bad.value.lstrip('-'))}(?!\d)", stored)
    return typed[0] < 0 and 0 in numbers and -typed[0] not in numbers and not is_stored
