"""Consequences in lists: a record is listed elsewhere, leaves, or is made, or a list is emptied."""

from collections.abc import Iterator

from verifier.contracts.flow import Consequence
from verifier.judge.answer import Answer, all_of, holds, violated
from verifier.judge.checks.adding import new_records
from verifier.judge.checks.fields import fields_are_ours
from verifier.judge.checks.nothing import is_log_line
from verifier.judge.checks.others import MISREAD
from verifier.judge.checks.own_record import is_named
from verifier.judge.checks.removing import went_alone
from verifier.judge.ledger import fits
from verifier.judge.question import Question
from verifier.language.messages import is_complaint, is_success
from verifier.language.words import says, stems
from verifier.state.difference import Difference
from verifier.state.rows import Row
from verifier.state.text import letters, quote, squash
from verifier.state.transition import Transition


def listed(question: Question, wanted: Consequence, is_due: bool) -> Answer | None:
    step, record = question.first, question.first.attempt.record
    title = squash(record.title if record else next(iter(step.before.page.headings), ""))
    if not title:
        return None
    home = step.homes[0][1].shape if step.homes else None
    has_its_place = any(stems(title) == stems(word) for title in step.after.titles[1:] for word in wanted.words)
    found = []
    for difference in step.differences:
        is_place = is_named(difference.new, wanted.words)
        grown = [edit.new for edit in difference.edits if edit.numbers and (is_place or edit.new.shape != home)]
        grown += [edit.new for edit in difference.edits if edit.has_moved and says(edit.new.group, *wanted.words)]
        for row in (*difference.added, *(row for row in grown if is_place or says(row.group, *wanted.words))):
            is_there = is_place or says(f"{row.group} {row.title}", *wanted.words)
            is_lasting = difference.is_comparable and not (row.floating or has_its_place)
            if row.says(title) and (is_there or is_lasting) and not is_log_line(step, row):
                doubt = "" if is_there else "the list has another name than expected"
                proof = holds(f"{quote(row.text)} is listed {difference.where}", difference.ids, doubt)
                fields = fields_are_ours(question, row, difference.new, difference.ids)
                found.append(all_of([proof, *fields, *_same_price(step, row, difference)], proof))
                found += _earlier_stay(question, row, difference)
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


def _earlier_stay(question: Question, row: Row, difference: Difference) -> Iterator[Answer]:
    """What an earlier step put in the same list must still be there."""
    records = (one.attempt.record for one in question.earlier if one.step == question.step)
    for title in (record.title for record in records if record and not row.says(record.title)):
        old, new = (view.text.count(squash(title)) for view in (difference.old, difference.new))
        if new < old:
            yield violated(f"{quote(title)} to stay", f"{quote(row.title)} took its place", difference.ids, MISREAD)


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


def leaves(question: Question, wanted: Consequence, is_due: bool) -> Answer | None:
    for difference, row in question.first.homes:
        if row in difference.removed:
            answer = went_alone(difference, row)
            is_all = len(question.postcondition.consequences) == 1 or says(question.step.verb, "remove", "delete")
            return answer if answer.doubt or is_all else answer._replace(doubt="its new state was not seen")
    return None


def recorded(question: Question, wanted: Consequence, is_due: bool) -> Answer | None:
    step = question.first
    earlier = [one.attempt.record.title for one in (*question.earlier, step) if one.attempt.record]
    for difference, row in new_records(step):
        is_copied = not step.attempt.record and any(
            len(p) > 5 and p in step.before.text for p in row.parts if letters(p)
        )
        is_linked = step.is_ours(row) or any(map(row.says, earlier))
        is_linked = is_linked or (is_copied and bool(row.fields) and says(row.group, *wanted.words))
        is_a_line = len(row.parts) == 1 and not row.controls and len(difference.new.table_of(row)) == 1
        if (is_a_line and not row.fields and step.filled) or any(is_complaint(cell, step.words) for cell in row.cells):
            continue
        if is_linked or ((step.attempt.entered or earlier) and row.fields):
            doubt = "" if is_linked else "the record shows nothing that we chose"
            proof = holds(f"{quote(row.text)} is listed {difference.where}", difference.ids, doubt)
            return all_of([proof, *fields_are_ours(question, row, difference.new, difference.ids)], proof)
    # A line on the page that the form led to may be a greeting, or a refusal.
    for difference in (one for one in step.changes if one.new is not step.after or not step.filled):
        line = next((line for line in difference.fresh_lines if any(mark in squash(line) for mark in step.marks)), "")
        if line and not (
            is_success(line) or is_complaint(line, step.words) or is_log_line(step, difference.new.row_of(line))
        ):
            return holds(f"{quote(line)} is shown {difference.where}", difference.ids, "no list was read there")
    if question.step.do == "upload" and step.after.page.media > step.before.page.media:
        return holds("one more picture is shown", step.ids, "it may not be ours")
    return None


def emptied(question: Question, wanted: Consequence, is_due: bool) -> Answer | None:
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
