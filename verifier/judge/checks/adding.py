"""A record appears with the values that were entered, and the others stay."""

from collections import Counter
from collections.abc import Iterator

from verifier.judge.answer import Answer, all_of, holds, unknown, violated
from verifier.judge.checks.fields import fields_are_ours, is_same
from verifier.judge.checks.nothing import is_log_line, nothing_came
from verifier.judge.checks.others import MISREAD, is_partial, others_stay
from verifier.judge.question import Question
from verifier.language.messages import is_empty_state
from verifier.state.difference import Difference
from verifier.state.lists import is_announcement
from verifier.state.rows import Row, is_control
from verifier.state.text import has_phrase, quote, squash
from verifier.state.transition import Transition


def record_added(question: Question) -> Answer:
    step = question.first
    found = list(new_records(step))
    if not found:
        return _outside_a_list(question) or nothing_came(step, "a new record with our values")
    difference, row = found[0]
    doubt = "" if step.is_ours(row) else "it shows none of the words that we typed"
    answers = [holds(f"{quote(row.text)} is listed {difference.where}", difference.ids, doubt)]
    if _is_astray(step, difference, row):
        return unknown(f"{quote(row.text)} is listed apart from the record that it was added to", difference.ids)
    answers += [answer for one, copy in found for answer in fields_are_ours(question, copy, one.new, one.ids)]
    if difference.is_comparable:
        answers += [
            *others_stay(difference, row),
            *_once(step, difference, row),
            *_earlier_stay(question, difference, row),
        ]
    return all_of(answers, answers[0])


def new_records(step: Transition) -> Iterator[tuple[Difference, Row]]:
    """Those that hold our words or, if none does, something else that we chose: a booking lists the room."""
    fresh = [(one, row) for one in step.differences for row in _fresh(step, one) if not is_log_line(step, row)]
    fresh.sort(key=lambda found: not found[0].is_comparable)
    ours = [(one, row) for one, row in fresh if step.is_ours(row) and not _is_an_echo(step, one, row)]
    grown = ((one, row) for one, row in fresh if one.is_comparable and _has_grown(one, row))
    yield from ours or (found for found in grown if _bears_our_choice(step, found[1]))


def _fresh(step: Transition, difference: Difference) -> list[Row]:
    """A new row that is much like one that it pushed off the page is no edit of that one."""
    renamed = [edit.new for edit in difference.edits if edit.old.name != edit.new.name and step.is_ours(edit.new)]
    rows = [*difference.added, *(row for row in renamed if row.floating or is_partial(difference.new, row))]
    rows += [
        edit.new
        for edit in difference.edits
        if edit.old.shape != edit.new.shape and edit.old.group != edit.new.group and edit.gained
    ]
    if step.filled and difference.new is step.after:  # What was there before the submit is not its result.
        earlier, later = (Counter(row.text for row in view.rows) for view in (step.filled, step.after))
        rows = [row for row in rows if later[row.text] > earlier[row.text]]
    return rows


def _has_grown(difference: Difference, row: Row) -> bool:
    old, new = (sum(other.shape == row.shape for other in view.rows) for view in (difference.old, difference.new))
    return new > old and len(row.parts) > 1 and not row.floating


def _bears_our_choice(step: Transition, row: Row) -> bool:
    record, entered = step.attempt.record, step.attempt.entered
    is_named = any(has_phrase(row.text, entry.value) for entry in entered if len(entry.value) > 2)
    has_number = any(is_same(field.value, value) for field in row.fields.values() for _, value in step.typed)
    totals = [figure.value for figure in step.filled.figures.values() if not figure.row] if step.filled else []
    is_billed = any(f.value.kind == "money" and is_same(f.value, v) for f in row.fields.values() for v in totals)
    return is_named or has_number or is_billed or bool(record and row.says(record.title)) or not step.marks


def _is_an_echo(step: Transition, difference: Difference, row: Row) -> bool:
    """A box of its own that repeats what was typed, beside a list that ought to have taken it."""
    is_alone = len(difference.new.table_of(row)) == 1 and not (row.controls or row.headers)
    is_bare = all(map(any, ([mark in part for mark in step.marks] for part in row.parts)))
    return is_alone and is_bare and _has_list(difference)


def _is_astray(step: Transition, difference: Difference, row: Row) -> bool:
    """A comment that was typed in a post's own card must show with that post."""
    parents = (parent for one, parent in step.homes if one is difference and parent.name not in squash(row.group))
    parent = next((one for one in parents if any(c.role == "textbox" for c in one.controls)), None)
    own = difference.edit_of(parent) if parent else None
    return own is not None and own.old.cells == own.new.cells and not row.says(own.old.title)


def _has_list(difference: Difference) -> bool:
    return any(len(table.rows) > 1 and table.rows[0].controls for table in difference.old.tables)


def _once(step: Transition, difference: Difference, row: Row) -> Iterator[Answer]:
    twins = [other for other in difference.added if other.text == row.text and other.group == row.group]
    if len(twins) > 1 and step.is_ours(row) and row.shape == twins[1].shape == twins[0].shape:
        yield violated("one new record", f"{quote(row.title)} is listed {len(twins)} times", difference.ids, MISREAD)


def _earlier_stay(question: Question, difference: Difference, row: Row) -> Iterator[Answer]:
    """A list that makes room drops its oldest record, and not its newest."""
    for earlier in (one for one in question.earlier if one.step.subject == question.step.subject):
        is_lost = difference.old.shows(earlier.marks) and not difference.new.shows(earlier.marks)
        if is_lost and not is_partial(difference.new, row):
            yield violated("the earlier record to stay", "the new one took its place", difference.ids)


def _in_another_record(step: Transition, difference: Difference) -> Answer | None:
    """What is typed in one record's own box belongs to that record alone."""
    homes = (row for one, row in step.homes if one is difference)
    for parent in (row for row in homes if any(control.role == "textbox" for control in row.controls)):
        peers = [row for row in difference.old.table_of(parent) if row is not parent]
        for edit in (edit for edit in difference.edits if edit.old in peers and step.is_ours(edit.new)):
            return violated(f"only {quote(parent.title)} to take our words", str(edit), difference.ids)
    return None


def _outside_a_list(question: Question) -> Answer | None:
    """A comment joins its post, a first message is no list yet, and a delivery only moves a number."""
    step = question.first
    for difference in step.differences:
        for edit in difference.edits:
            if step.is_ours(edit.new) and not step.is_ours(edit.old):
                if edit.old.name != edit.new.name and len(difference.old.table_of(edit.old)) > 1:
                    got = f"it took the place of {quote(edit.old.title)}"
                    return violated("a new record", got, difference.ids, MISREAD)
                if wrong := _in_another_record(step, difference):
                    return wrong
                lost = [fact for fact in edit.lost if len(fact) > 8 and not (is_control(fact) or is_empty_state(fact))]
                if lost and len(difference.old.table_of(edit.old)) > 1 and "#" not in lost[0]:
                    return violated("a new record", f"it replaced {quote(lost[0])}", difference.ids, MISREAD)
                return holds(f"{edit} {difference.where}", difference.ids, "it stands inside another record")
    for difference in step.differences:
        line = next((line for line in difference.fresh_lines if any(m in line.casefold() for m in step.marks)), "")
        is_revisit = difference.new is not step.after and difference.is_comparable
        is_page = not difference.is_comparable and len(difference.fresh_lines) > 2
        is_told = is_announcement(line) or is_log_line(step, difference.new.row_of(line))
        if line and (is_revisit or is_page) and not (is_told or _has_list(difference)):
            return holds(f"{quote(line)} is shown {difference.where}", difference.ids, "no list was read there")
    for difference, row in step.homes:
        own = difference.edit_of(row)
        for old, new in own.numbers.values() if own else ():
            moved = new.value._replace(number=new.value.number - old.value.number)
            if any(is_same(moved, value) for _, value in step.typed):
                return holds(f"{own} {difference.where}", difference.ids, "only a number tells of it")
    shown = (difference for difference in step.differences if difference.new.shows(step.marks))
    return next((unknown(f"our words are shown {one.where}, but in no list", one.ids) for one in shown), None)
