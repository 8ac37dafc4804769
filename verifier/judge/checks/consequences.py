"""The observation that proves each kind of consequence. None where there is no such observation."""

from collections.abc import Callable, Iterator, Sequence

from verifier.contracts.flow import Consequence
from verifier.judge.answer import Answer, all_of, holds, unknown, violated
from verifier.judge.checks.adding import new_records
from verifier.judge.checks.fields import fields_are_ours, is_same
from verifier.judge.checks.nothing import is_log_line, repeats_the_control
from verifier.judge.checks.others import MISREAD
from verifier.judge.checks.removing import went_alone
from verifier.judge.ledger import fits
from verifier.judge.question import Question
from verifier.language.messages import is_complaint, is_success
from verifier.language.words import says
from verifier.state.changes import same_place
from verifier.state.difference import Difference, Edit
from verifier.state.forms import label_of
from verifier.state.rows import TICKED, Row, is_control
from verifier.state.substance import substance_of
from verifier.state.text import letters, quote, squash
from verifier.state.transition import Transition
from verifier.state.values import values_in
from verifier.state.view import View

# The last argument says that the contract or the verb names this consequence, so that its opposite is a fault.
Proof = Callable[[Question, Consequence, bool], Answer | None]


def own_changes(step: Transition) -> Iterator[tuple[Difference, Edit]]:
    """The step's record in each view that still shows it. A view that lists no such record is the record."""
    for difference, row in step.homes:
        if (edit := difference.edit_of(row)) is not None:
            yield difference, edit
    record = step.attempt.record
    listed = [row for row in step.before.rows if record and list(row.cells) == record.cells]
    if not listed or len(step.before.table_of(listed[0])) == 1:
        for difference in step.differences:
            if difference.is_comparable and same_place(difference.old.page, step.before.page):
                yield difference, Edit(difference.old.whole, difference.new.whole)


def is_named(view: View, words: Sequence[str]) -> bool:
    return any(says(title, *words) for title in view.titles[:3])


def _becomes(question: Question, wanted: Consequence, is_due: bool) -> Answer | None:
    step, found = question.first, []
    chosen = [entry.value for entry in step.attempt.entered if letters(entry.value)]
    for difference, edit in own_changes(step):
        told = [fact for fact in edit.gained if not repeats_the_control(step, fact) or is_control(fact) or edit.lost]
        told += [edit.new.group] * edit.has_moved
        is_ticked = TICKED in edit.gained or any(fact.startswith("~") for fact in edit.gained)
        is_said = any(says(fact, *wanted.words, *chosen) for fact in told if len(fact) < 60)
        is_switched = any(map(is_control, edit.lost)) or (bool(edit.old.title) and bool(told) and bool(edit.lost))
        proof = f"{edit} {difference.where}"
        if not edit.old.title and not (edit.lost or is_ticked):
            continue  # A line that is only added to a page is a message.
        if is_said or is_ticked:
            is_sure = edit.old.title and (edit.lost or edit.has_moved)
            found.append(holds(proof, difference.ids, "" if is_sure else "it may be a label and no state"))
        elif is_switched or edit.has_moved:
            found.append(holds(proof, difference.ids, "the new state has another name than expected"))
        elif (
            edit.old.paint != edit.new.paint
            and _is_painted_for_good(step)
            and len(edit.old.paint) == len(edit.new.paint)
        ):
            found.append(
                holds(f"the control is painted otherwise {difference.where}", difference.ids, "only its paint changed")
            )
        elif question.step.do == "drag" and _place(difference.old, edit.old) != _place(difference.new, edit.new):
            found.append(holds(f"{quote(edit.old.title)} changed its place in the list", difference.ids))
    return min([*found, *_kept_by_its_form(step)], key=lambda answer: bool(answer.doubt), default=None)


def _kept_by_its_form(step: Transition) -> Iterator[Answer]:
    """A setting may show nowhere but in its own field, once the view has been left and entered again."""
    for again in (one for one in step.differences if one.is_comparable and one.new is not step.after):
        old, new = ({(label_of(c), c.value) for c in view.page.controls} for view in (again.old, again.new))
        for entry in (entry for entry in step.attempt.entered if entry.was and (entry.field, entry.value) in new - old):
            kept = f"{quote(entry.field)} still holds {quote(entry.value)} {again.where}"
            yield holds(kept, again.ids, "only its form shows it")


def _is_painted_for_good(step: Transition) -> bool:
    """Paint that is gone when the view is entered again was a selection."""
    again = [edit for one, edit in own_changes(step) if one.new is not step.after and one.new.name == step.after.name]
    return all(edit.old.paint != edit.new.paint for edit in again[:1])


def _place(view: View, row: Row) -> int:
    return next((index for index, other in enumerate(view.rows) if other is row), -1)


def _moves(sign: int) -> Proof:
    def proof(question: Question, wanted: Consequence, is_due: bool) -> Answer | None:
        step, wrong = question.first, None
        for difference, edit in own_changes(step):
            moves = [(o, n) for o, n in edit.numbers.values() if n.value.kind not in ("date", "time")]
            moves = [(o, n) for o, n in moves if edit.old.title or says(n.label, *wanted.words) or len(n.label) < 2]
            if any(sign * (new.value.number - old.value.number) > 0 for old, new in moves):
                return holds(f"{edit} {difference.where}", difference.ids)
            is_undone = edit.old.paint != edit.new.paint or bool(edit.lost)  # It had been done already.
            if (
                moves
                and is_due
                and not (is_undone and all(abs(n.value.number - o.value.number) == 1 for o, n in moves))
            ):
                expected = f"the record's figure to {'rise' if sign > 0 else 'fall'}"
                wrong = wrong or violated(expected, str(edit), difference.ids, "another figure may be meant")
        for difference in step.changes:
            for old, new in difference.moved:
                if says(new.label, *wanted.words) and not new.row and sign * (new.number - old.number) > 0:
                    moved = f"{quote(new.label)} went from {old.value.text} to {new.value.text} {difference.where}"
                    return holds(moved, difference.ids, "no record shows the change")
        return wrong

    return proof


def _listed(question: Question, wanted: Consequence, is_due: bool) -> Answer | None:
    step, record = question.first, question.first.attempt.record
    title = squash(record.title if record else next(iter(step.before.page.headings), ""))
    if not title:
        return None
    home = step.homes[0][1].shape if step.homes else None
    found = []
    for difference in step.differences:
        is_place = is_named(difference.new, wanted.words)
        grown = [edit.new for edit in difference.edits if edit.numbers and (is_place or edit.new.shape != home)]
        for row in (*difference.added, *(row for row in grown if is_place or says(row.group, *wanted.words))):
            is_there = is_place or says(f"{row.group} {row.title}", *wanted.words)
            is_lasting = difference.is_comparable and not row.floating
            if row.says(title) and (is_there or is_lasting) and not is_log_line(step, row):
                doubt = "" if is_there else "the list has another name than expected"
                proof = holds(f"{quote(row.text)} is listed {difference.where}", difference.ids, doubt)
                fields = fields_are_ours(question, row, difference.new, difference.ids)
                found.append(all_of([proof, *fields, *_same_price(step, row, difference)], proof))
        lines = [line for line in difference.fresh_lines if title in squash(line) and not is_success(line)]
        if is_place and lines and not is_log_line(step, difference.new.row_of(lines[0])):
            found.append(holds(f"{quote(lines[0])} is shown {difference.where}", difference.ids, "no list was read"))
    if found:
        return min(found, key=lambda answer: (not answer.is_violated, bool(answer.doubt)))
    for difference in (one for one in step.differences if is_due and is_named(one.new, wanted.words)):
        for row in (row for row in difference.added if difference.is_comparable and step.homes):
            peers = step.homes[0][0].old.table_of(step.homes[0][1])
            if other := next((peer for peer in peers if row.says(peer.title)), None):
                got = f"{quote(other.title)} was"
                return violated(
                    f"{quote(title)} to be listed {difference.where}", got, difference.ids, "it may be misread"
                )
    return None


def _same_price(step: Transition, row: Row, difference: Difference) -> Iterator[Answer]:
    """A copy of the record shows its price, or that of several."""
    prices, shown = (
        [field.value for field in one.fields.values() if field.value.kind == "money"]
        for one in (step.homes[0][1] if step.homes else row, row)
    )
    due = [price.number * count for price in prices for count in (1, *(v.number for _, v in step.typed))]
    if len(prices) == 1 and shown and row in difference.added and not any(fits(v, n) for v in shown for n in due):
        expected = f"{quote(row.title)} to cost {prices[0].text} {difference.where}"
        yield violated(expected, f"it shows {shown[0].text}", difference.ids, "it may be another sum")


def _leaves(question: Question, wanted: Consequence, is_due: bool) -> Answer | None:
    for difference, row in question.first.homes:
        if row in difference.removed:
            answer = went_alone(difference, row)
            is_all = len(question.postcondition.consequences) == 1 or says(question.step.verb, "remove", "delete")
            return answer if answer.doubt or is_all else answer._replace(doubt="its new state was not seen")
    return None


def _recorded(question: Question, wanted: Consequence, is_due: bool) -> Answer | None:
    step = question.first
    earlier = [one.attempt.record.title for one in (*question.earlier, step) if one.attempt.record]
    for difference, row in new_records(step):
        is_linked = step.is_ours(row) or any(map(row.says, earlier))
        if is_linked or ((step.attempt.entered or earlier) and row.fields):
            doubt = "" if is_linked else "the record shows nothing that we chose"
            proof = holds(f"{quote(row.text)} is listed {difference.where}", difference.ids, doubt)
            return all_of([proof, *fields_are_ours(question, row, difference.new, difference.ids)], proof)
    for difference in step.changes:
        line = next((line for line in difference.fresh_lines if any(mark in squash(line) for mark in step.marks)), "")
        if line and not (is_success(line) or is_log_line(step, difference.new.row_of(line))):
            return holds(f"{quote(line)} is shown {difference.where}", difference.ids, "no list was read there")
    if question.step.do == "upload" and step.after.page.media > step.before.page.media:
        return holds("one more picture is shown", step.ids, "it may not be ours")
    return None


def _emptied(question: Question, wanted: Consequence, is_due: bool) -> Answer | None:
    step = question.first
    titles = [squash(one.attempt.record.title) for one in question.earlier if one.attempt.record]
    for difference in (one for one in reversed(step.differences) if one.is_comparable):
        old, new, name = difference.old, difference.new, quote(next(iter(wanted.words), "the list"))
        under = [row for row in old.rows if says(f"{row.group} {row.title}", *wanted.words)]
        held = [row for row in under or old.rows * is_named(old, wanted.words) if any(map(row.says, titles or [""]))]
        # An order or a receipt may list it in the same view.
        left = [row for row in held if row in difference.partners and not difference.edit_of(row)]
        if held and not left:
            return holds(f"{quote(held[0].title)} is no longer listed {difference.where}", difference.ids)
        if left:
            got = f"it still lists {quote(left[0].title)}"
            return violated(f"{name} to be emptied", got, difference.ids, MISREAD * bool(difference))
        if is_named(old, wanted.words) and old.shows(titles) and not new.shows(titles):
            return holds(f"{quote(titles[0])} is no longer shown {difference.where}", difference.ids)
    for difference in step.differences:
        for old_figure, figure in ((old, difference.new.figures.get(key)) for key, old in step.before.figures.items()):
            if says(old_figure.label, *wanted.words) and old_figure.number and figure and not figure.number:
                return holds(f"{quote(figure.label)} went to 0", (step.before.id, difference.new.id))
    return None


def _result(question: Question, wanted: Consequence, is_due: bool) -> Answer | None:
    step = question.first
    outputs = [_output(attempt) for attempt in question.attempts]
    inputs = {tuple(entry.value for entry in attempt.attempt.entered) for attempt in question.attempts}
    cites = tuple(attempt.after.id for attempt in question.attempts)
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


def _accepted(question: Question, wanted: Consequence, is_due: bool) -> Answer | None:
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


PROOFS: dict[str, Proof] = {
    "becomes": _becomes,
    "rises": _moves(1),
    "falls": _moves(-1),
    "listed": _listed,
    "leaves": _leaves,
    "recorded": _recorded,
    "emptied": _emptied,
    "result": _result,
    "accepted": _accepted,
}
