"""An edit or a deletion still reaches the right record once the list has been searched, filtered or sorted."""

from verifier.judge.answer import Answer, holds, not_applicable, unknown, violated
from verifier.judge.checks.editing import form_of_another
from verifier.judge.question import Question
from verifier.language.messages import is_complaint
from verifier.state.text import quote
from verifier.state.transition import Transition


def keeps_its_record(question: Question) -> Answer:
    first, again = question.first, question.rearranged
    if again is None:
        return not_applicable("nothing on the page moves the list's records", first.ids)
    if again.step.do == "edit" and (wrong := form_of_another(again, first)):
        return wrong._replace(reason=f"once the list was rearranged, {wrong.reason}")
    if said := next(filter(is_complaint, again.messages), ""):
        return not_applicable(f"the second go was refused with {quote(said)}", again.ids)
    if not again.homes or again.after.page.dialog or again.attempt.form_stayed:
        return unknown("the rearranged list was not seen after the step", again.ids)
    difference, row = again.homes[0]
    edit = difference.edit_of(row)
    if edit is None or edit:
        return holds(f"once the list was rearranged, {edit or f'{quote(row.title)} went'}", again.ids)
    edits = (first.here.edit_of(own) for one, own in first.homes if one is first.here)
    if not any(one is None or one for one in edits) or _fields(first) != _fields(again):
        return unknown("the list does not show the step's effect at once", again.ids)
    return violated(f"{quote(row.title)} to change once the list was rearranged", "it stayed as it was", again.ids)


def _fields(step: Transition) -> set[str]:
    return {entry.field for entry in step.attempt.entered if entry.probe}
