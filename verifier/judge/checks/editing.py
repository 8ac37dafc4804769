"""One record takes the new value, keeps its other values, and the others stay."""

from collections.abc import Iterator

from verifier.judge.answer import Answer, all_of, holds, unknown, violated
from verifier.judge.checks.fields import is_same
from verifier.judge.checks.nothing import nothing_came
from verifier.judge.checks.others import MISREAD, others_stay
from verifier.judge.question import Question
from verifier.language.messages import is_success
from verifier.state.difference import Difference, Edit
from verifier.state.forms import label_of
from verifier.state.lists import is_announcement
from verifier.state.rows import Row, is_control
from verifier.state.text import has_phrase, mark_of, quote, squash
from verifier.state.transition import Transition


def record_changed(question: Question) -> Answer:
    step = question.first
    if wrong := form_of_another(step, step):
        return wrong
    for difference, row in step.homes[:1]:
        if answers := list(_in_its_list(step, difference, row)):
            return all_of(answers, answers[0])
    return _anywhere(step) or nothing_came(step, "the new value to be shown")


def form_of_another(step: Transition, first: Transition) -> Answer | None:
    """`first` is the same step on the list as it stood, which shows all its records."""
    record = step.attempt.record
    views = (first.before, *(difference.old for difference, _ in first.homes))
    found = ((view, view.find(record.title, record.cells)) for view in views if record)
    view, row = next(((view, row) for view, row in found if row and len(view.table_of(row)) > 1), (None, None))
    if not (view and row and step.opened):
        return None
    standing = {control.value for control in step.before.page.controls}
    fields = (field for field in step.opened.page.controls if field.role == "textbox" and field.value not in standing)
    held = [field.value[:40] for field in fields if len(field.value) > 2]

    def overlap(other: Row) -> int:
        return sum(map(other.says, held))

    rival = max(view.table_of(row), key=overlap)
    if overlap(rival) <= overlap(row) or rival.name == row.name:
        return None
    return violated(
        f"the form for {quote(row.title)}", f"it held {quote(rival.title)}", (step.before.id, step.opened.id)
    )


def _in_its_list(step: Transition, difference: Difference, row: Row) -> Iterator[Answer]:
    """Nothing, if the list does not show the value that was changed."""
    cites, expected = difference.ids, f"{quote(row.title)} to take the new value"
    sources = difference.origins
    rows = (new for new in difference.new.table_of(row) if _takes_our_value(step, sources.get(new), new))
    taking = sorted(rows, key=lambda new: sources.get(new) is not row)
    own = difference.edit_of(row)
    if not taking:
        was = [entry.was for entry in step.attempt.entered if entry.was != entry.value and len(entry.was) > 2]
        if own is not None and any(own.new.says(text[:40]) for text in was) and not step.attempt.form_stayed:
            is_elsewhere = any(other.new.shows(step.marks) for other in step.differences)
            yield violated(expected, f"it is as it was {difference.where}", cites, MISREAD * is_elsewhere)
        elif own is not None and not own and any(step.is_ours(new) and not new.floating for new in difference.added):
            yield violated(expected, "it is as it was, and our words are listed apart", cites, MISREAD)
        return
    source = sources.get(taking[0])
    if source is not row and own is not None:
        gone = source or next((other for other in difference.removed if other.shape == row.shape), None)
        got = f"{quote(gone.title)} took it" if gone else "the old record is still listed beside a new one"
        yield violated(expected, got, cites, MISREAD)
        return
    edit = Edit(row, taking[0])
    is_only_added = all(any(fact in other for other in edit.gained) for fact in edit.lost if not is_control(fact))
    if (
        step.marks
        and is_only_added
        and not any(entry.probe and not entry.was and step.opened for entry in step.attempt.entered)
    ):
        yield violated(
            "the new value in place of the old", f"{edit}, and lost nothing", cites, "the field may have been empty"
        )
        return
    yield holds(f"{edit} {difference.where}", cites)
    if len(taking) > 1 and sum(other.says(row.title) for other in difference.old.table_of(row)) == 1:
        yield violated("one record to change", f"{len(taking)} took the new value", cites, MISREAD)
    yield from (answer for answer in others_stay(difference, row) if len(taking) == 1)
    yield from _rest_is_kept(step, edit, cites)


def _takes_our_value(step: Transition, old: Row | None, new: Row) -> bool:
    if step.marks:
        return step.is_ours(new) and not (old and step.is_ours(old))
    edit = Edit(old or Row("", ()), new)
    has_number = any(is_same(now.value, value) for _, now in edit.numbers.values() for _, value in step.typed)
    values = [entry.value for entry in step.attempt.entered if entry.value != entry.was]
    return has_number or any(has_phrase(fact, value) for fact in new.facts - edit.old.facts for value in values)


def _rest_is_kept(step: Transition, edit: Edit, cites: tuple[str, ...]) -> Iterator[Answer]:
    """A field that was not loaded into the form is overwritten when the form is saved."""
    entered = step.attempt.entered
    fields = (
        [field for field in step.opened.page.controls if field.is_field and not field.covered] if step.opened else []
    )
    untouched = [field for field in fields if label_of(field) not in {entry.field for entry in entered}]
    expected = "the fields that we left alone to stay"
    for field in (field for field in untouched if field.options):
        was = next((option for option in field.options if squash(option) in edit.lost), "")
        if was and squash(field.value) in edit.gained:
            yield violated(expected, f"{quote(was)} became {quote(field.value)}", cites)
    is_words_only = all(entry.probe for entry in entered)
    for old, new in edit.numbers.values() if is_words_only else ():
        if old.value.kind in ("number", "money") and not any(old.value.text in entry.was for entry in entered):
            yield violated(expected, f"{old.value.text} became {new.value.text}", cites, "it may be a count of edits")
    replaced = " ".join(squash(entry.was) for entry in entered)
    lost = [fact for fact in edit.lost if not is_control(fact) and len(fact) > 3 and fact[:12] not in replaced]
    if lost and any(lost[0] == squash(field.value) for field in untouched if field.role == "textbox"):
        yield violated(expected, f"{quote(lost[0])} was lost", cites, "the list may show only the changed field")
    elif lost and not any(mark_of(entry.was) in lost[0] for entry in entered if entry.was):
        yield unknown(f"the record also lost {quote(lost[0])}", cites)


def _anywhere(step: Transition) -> Answer | None:
    """On a page of details, in a header, or in a form of settings that was left and entered again."""
    values = step.marks or [mark_of(entry.value) for entry in step.attempt.entered if entry.value != entry.was]
    doubt = "" if step.marks else "the value is not one of ours alone"
    for difference in step.differences:
        old, new = difference.old, difference.new
        shown = [text for text in (*difference.fresh_lines, *new.page.frame) if text not in old.page.frame]
        shown += [c.name for c in new.page.controls if not c.is_field and squash(c.name) not in old.text]
        if new is not step.after:
            held = {control.value for control in old.page.controls}
            shown += [control.value for control in new.page.controls if control.value not in held]
        for text in (text for text in shown if not is_announcement(text)):
            if any(has_phrase(text, value) for value in values):
                return holds(f"{quote(text)} is shown {difference.where}", difference.ids, doubt)
        for _, figure in difference.moved:
            if any(is_same(figure.value, value) for _, value in step.typed):
                return holds(f"{quote(figure.name)} is now {figure.value.text}", difference.ids, doubt)
    said = next(filter(is_success, [*step.messages, *step.here.fresh_lines]), "")
    if said and step.attempt.form_stayed and len(step.differences) == 1:
        return unknown(f"the site said {quote(said)}, and only its form shows the new value", step.ids)
    return None
