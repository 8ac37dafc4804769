"""Consequences that no list holds: a result, or a form that is taken."""

from verifier.contracts.flow import Consequence
from verifier.judge.answer import Answer, holds, unknown, violated
from verifier.judge.checks.fields import is_same
from verifier.judge.checks.nothing import repeats_the_control
from verifier.judge.lexicon import has_word
from verifier.judge.question import Question
from verifier.language.messages import is_complaint, is_success
from verifier.language.words import says
from verifier.state.difference import Difference
from verifier.state.substance import substance_of
from verifier.state.text import quote, squash
from verifier.state.transition import Transition
from verifier.state.values import values_in


def result(question: Question, wanted: Consequence, is_due: bool) -> Answer | None:
    step = question.first
    outputs = [_output(attempt) for attempt in question.attempts]
    inputs = {tuple(entry.value for entry in attempt.attempt.entered) for attempt in question.attempts}
    cites = tuple(attempt.after.id for attempt in question.attempts)
    if has_word(question.step.verb, "mirroring") and step.after.shows(step.marks):
        return holds("our words are shown back", step.ids, "they may not be laid out as asked")
    if not outputs[0]:
        is_drawn = step.after.page.charts not in ([], step.before.page.charts)
        return unknown("only a drawing changed", step.ids) if is_drawn else None
    if len(inputs) > 1:
        if differing := [line for line in outputs[0] if line not in outputs[-1]]:
            return holds(f"{quote(differing[0])} came for one input only", cites, "the result was not worked out again")
        return violated(
            "another result for other input", f"{quote(outputs[0][0])} came for both", cites, "both may be right"
        )
    record = step.attempt.record
    is_of_record = bool(record and step.after.shows([squash(record.title)])) and (
        not step.here.is_comparable or bool(step.after.page.dialog)
    )
    if (step.attempt.entered and any(map(values_in, outputs[0]))) or (is_of_record and substance_of(step.after.page)):
        return holds(f"it brought up {quote(outputs[0][0])}", step.ids, "one result shows no rule")
    return None


def _output(step: Transition) -> list[str]:
    """The lines that came, but for those that only repeat the input or the control."""
    lines = []
    notices = [text for text in step.after.page.notices if text not in step.before.page.notices and values_in(text)]
    for line in (*Difference(step.before, step.after).fresh_lines, *notices):
        rest = [value for value in values_in(line) if not any(is_same(value, typed) for _, typed in step.typed)]
        is_echo = any(mark in squash(line) for mark in step.marks) or bool(values_in(line))
        is_worked = any(value.kind != "time" for value in rest)
        if (is_worked or not is_echo) and not (
            is_complaint(line) or (repeats_the_control(step, line) and not is_worked)
        ):
            lines.append(line)
    return lines


def accepted(question: Question, wanted: Consequence, is_due: bool) -> Answer | None:
    step = question.first
    said = next(filter(is_success, [*step.messages, *Difference(step.filled, step.after).fresh_lines]), "")
    is_taken = step.filled and len(step.attempt.entered) > 1 and not step.attempt.form_stayed
    is_handed_out = says(question.step.verb, "share", "copy") and (
        step.after.observation.events.opened or step.messages
    )
    if is_handed_out:
        return holds("a link was handed out", step.ids, "it may be any link")
    if said and is_taken and not repeats_the_control(step, said):
        return holds(f"the form was taken, and the site said {quote(said)}", step.ids, "nothing lists it")
    return None
