"""The details on show are those of the record that was picked."""

from verifier.judge.answer import Answer, all_of, holds, unknown, violated
from verifier.judge.checks.fields import is_same
from verifier.judge.checks.nothing import is_log_line
from verifier.judge.question import Question
from verifier.language.filler import is_filler
from verifier.language.messages import is_empty_state, is_unbuilt
from verifier.state.difference import Difference
from verifier.state.rows import Row
from verifier.state.text import quote, squash
from verifier.state.transition import Transition
from verifier.state.values import values_in


def detail_matches(question: Question) -> Answer:
    # One record may be that whose details were on show already.
    attempts = [step for step in question.attempts if Difference(step.before, step.after)] or question.attempts[:1]
    if attempts[0] is not question.first and not _is_on_show(question.first):
        attempts = question.attempts[:1]
    first, *others = map(_of_its_record, attempts)
    if not first.holds or not others:
        return first
    told = [_beyond_its_name(step) for step in question.attempts]
    if told[0] == told[1]:
        got = f"two records both show only {quote(max(told[0], key=len, default='their names'))}"
        return violated("details of each record's own", got, (*first.cites, *others[0].cites), "they may be alike")
    return all_of([first, *others], first)


def _is_on_show(step: Transition) -> bool:
    record = step.attempt.record
    return bool(record and any(record.title in line for line in step.before.loose_lines))


def _beyond_its_name(step: Transition) -> set[str]:
    title = step.attempt.record.title if step.attempt.record else ""
    lines = step.after.page.dialog or (step.here.fresh_lines if step.here.old is step.before else step.after.lines)
    return {line.replace(title, "") for line in lines} - {""}


def _of_its_record(step: Transition) -> Answer:
    record = step.attempt.record
    if record is None:
        return unknown("no record was picked", step.ids)
    before, after = step.before, step.after
    row = before.find(record.title, record.cells) if record.ref else None
    # With no row, it was picked from a row of names.
    peers = before.table_of(row) if row else [Row(control.name, (control.name,)) for control in before.page.controls]
    row = row or Row(record.title, tuple(record.cells))
    peers = [peer for peer in peers if peer.name != row.name]
    is_in_place = step.here.is_comparable and step.here.old is before and not after.page.dialog
    lines = step.here.fresh_lines if is_in_place else after.page.dialog or after.lines
    expected = f"the details of {quote(row.title)}"
    if not lines or is_log_line(step, Row("", tuple(lines))):
        return violated(expected, "opening it showed nothing", step.ids, "code may not see them" * bool(step.here))
    text, title = squash(" ".join(lines)), row.name.rstrip(".…")
    headings = [squash(line) for line in after.page.headings if line in lines][:2]
    rival = next((peer for peer in peers if peer.name in headings), None)
    if rival and not any(title in heading for heading in headings):
        return violated(expected, f"those of {quote(rival.title)} are shown", step.ids)
    is_empty = len(lines) < 6 and any(map(is_empty_state, lines)) and title not in text
    if is_empty or any(map(is_unbuilt, lines[:4])) or is_filler(text.replace(title, "")):
        return violated(expected, f"{quote(max(lines[:4], key=len))} is shown", step.ids, "they may be real")
    prices = [field.value for field in row.fields.values() if field.value.kind == "money"]
    shown = [value for line in lines for value in values_in(line) if value.kind == "money"]
    if (
        len(prices) == 1
        and shown
        and not any(is_same(prices[0], value) or is_same(value, prices[0]) for value in shown)
    ):
        return violated(
            f"the listed {prices[0].text}", f"its details say {shown[0].text}", step.ids, "it may be another sum"
        )
    own = [part for part in row.parts if len(part) > 3 and not any(part in peer.parts for peer in peers)]
    more = [line for line in lines if not row.says(line)]
    is_named = title in text or any(part[:40] in text for part in own)
    is_within = is_in_place and any(edit.old is row and edit.gained for edit in step.here.edits)
    if (is_named and (more or len(lines) > 1)) or (is_within and more):
        return holds(
            f"the details are those of {quote(row.title)}", step.ids, "only its name was checked" * (len(own) < 2)
        )
    return unknown(f"expected {expected}, and what came up does not name it", step.ids)
