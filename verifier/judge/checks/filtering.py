"""A filter leaves the records that have the value chosen, and no others."""

import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial

from verifier.judge.answer import Answer, all_of, holds, not_applicable, unknown, violated
from verifier.judge.checks.listing import Listing, altered, listing_of
from verifier.judge.checks.others import MISREAD, is_partial
from verifier.judge.checks.searching import searched
from verifier.judge.lexicon import has_word
from verifier.judge.question import Question
from verifier.language.messages import is_empty_state
from verifier.language.words import stems
from verifier.state.forms import means_everything
from verifier.state.rows import TICKED, Row, columns_of
from verifier.state.text import has_phrase, letters, quote, squash
from verifier.state.transition import Transition
from verifier.state.values import values_in

Test = Callable[[Row], bool]
HIDDEN = "the records do not show what the filter goes by"


def matching_subset(question: Question) -> Answer:
    if not all(step.attempt.entered for step in question.attempts):
        return unknown("code does not know what was searched for or chosen", question.first.ids)
    own = searched(question) if question.step.do == "search" else _filtered(question)
    own = all_of([own, *altered(question.attempts)], own)
    narrowing = next((one for one in question.earlier[-1:] if one.step.do in ("search", "filter")), None)
    if narrowing is None:
        return own
    together = all_of(_together(narrowing, question), not_applicable("one control serves both", question.first.ids))
    return together if not own.is_violated or together.is_violated or len(listing_of(question.first).old) < 2 else own


def _together(first: Transition, question: Question) -> Iterator[Answer]:
    """The second narrowing must not bring back what the first one dropped."""
    old, _, kept, _ = listing_of(first)
    dropped = {row.name for row in old} - {row.name for row in kept}
    for step in question.attempts if first.attempt.entered and dropped else ():
        if step.attempt.control == first.attempt.control or dropped & {row.name for row in listing_of(step).old}:
            continue
        both = " and ".join(quote(one.attempt.entered[0].value) for one in (first, step))
        if back := [row for row in listing_of(step).new if row.name in dropped]:
            yield violated(f"{both} to apply together", f"{quote(back[0].title)} came back", step.ids, MISREAD)
        else:
            yield holds(f"{both} apply together", step.ids)


def _filtered(question: Question) -> Answer:
    answers = [answer for step in question.attempts if (answer := _by_its_value(question, step))]
    if answers:
        return all_of(answers, answers[0])
    listings = [listing_of(step) for step in question.attempts]
    cites = tuple(step.after.id for step in question.attempts)
    if all(len(one.kept) == len(one.old) and not one.fresh for one in listings):
        tried = ", ".join(quote(step.attempt.entered[0].value, 24) for step in question.attempts)
        return violated(
            "the filter to narrow the list", f"{tried} changed nothing in it", cites, "all records may match"
        )
    telling = [(step, one) for step, one in zip(question.attempts, listings, strict=True) if one.new]
    telling = [(step, one) for step, one in telling if one.fresh or len(one.kept) < len(one.old)]
    results = {frozenset(row.text for row in one.new) for _, one in telling}
    if telling and len(results) == len(telling) and all(_stand_apart(one) for _, one in telling):
        step, one = telling[0]
        chosen = quote(step.attempt.entered[0].value)
        return holds(f"{chosen} leaves {len(one.new)} of {len(one.old)} records, of one kind", step.ids, HIDDEN)
    return unknown(f"{HIDDEN}, and those that it leaves have nothing in common", cites)


def _stand_apart(listing: Listing) -> bool:
    """Some state or bound tells the records that are left from those that went."""
    left, gone = listing.new, [row for row in listing.old if row not in listing.kept]
    own, others = (
        [{fact for fact in row.states if fact != row.name and len(fact) < 26} for row in rows] for rows in (left, gone)
    )
    if not gone or set.intersection(*own) - set.union(*others) or set.intersection(*others) - set.union(*own):
        return True
    for key in (key for key in columns_of(left) if all(key in row.fields for row in (*left, *gone))):
        kept, lost = ([row.fields[key].value.number for row in rows] for rows in (left, gone))
        if not any(min(kept) <= number <= max(kept) for number in lost):
            return True
    return False


def _by_its_value(question: Question, step: Transition) -> Answer | None:
    """None if the records do not show whether they match. Of several columns, it may go by any one."""
    rows = listing_of(step).old
    tests = [found] if (found := _bounded(question, step, rows)) else [_named(step, rows), *_mentioned(step, rows)]
    if not listing_of(step).new and any(is_sure and not any(map(test, rows)) for test, is_sure in tests):
        return None
    answers = [answer for test, is_sure in tests if any(map(test, rows)) and (answer := _by(test, is_sure, step))]
    return min(answers, key=lambda answer: (not answer.holds, bool(answer.doubt)), default=None)


def _by(test: Test, is_sure: bool, step: Transition) -> Answer | None:
    entry, (old, new, kept, _) = step.attempt.entered[0], listing_of(step)
    name, doubt = f"the filter {quote(f'{entry.field} {entry.value}'.strip())}", "" if is_sure else HIDDEN
    missing = [row for row in old if test(row) and row not in kept]
    if missing and not (new and is_partial(step.after, new[0]) and all(map(test, new))):
        return violated(f"{name} to keep {quote(missing[0].text)}", "it drops it", step.ids, doubt or MISREAD)
    strays = [row for row in new if not test(row) and (row.controls or not any(map(is_empty_state, row.cells)))]
    if strays and (is_sure or len(kept) == len(old)):
        return violated(f"{name} to drop {quote(strays[0].text)}", "it keeps it", step.ids, doubt or MISREAD)
    if all(map(test, old)):
        return None
    return holds(f"{name} leaves the {len(new)} of {len(old)} records that match", step.ids, HIDDEN * bool(strays))


def _named(step: Transition, rows: Sequence[Row]) -> tuple[Test, bool]:
    """It is sure if every record shows one of the filter's options."""
    option = _bare(step.attempt.entered[0].value)
    options = [_bare(other) for other in step.attempt.options if not means_everything(other)] or [option]
    if has_word(option, "done") and not any(_has(row, option) for row in rows) and any(map(_is_done, rows)):
        return _is_done, True
    if has_word(option, "not_done") and not any(_has(row, option) for row in rows) and any(map(_is_done, rows)):
        return (lambda row: not _is_done(row)), False
    is_sure = all(any(_has(row, other) for other in options) for row in rows)
    return (lambda row: _has(row, option)), is_sure


def _mentioned(step: Transition, rows: Sequence[Row]) -> Iterator[tuple[Test, bool]]:
    """Each column in which every record names an option among a few words, as in 'Speaks French'."""
    option = _bare(step.attempt.entered[0].value)
    options = [_bare(other) for other in step.attempt.options if letters(other) and not means_everything(other)]

    def mentions(index: int, names: Sequence[str], row: Row) -> bool:
        return any(has_phrase(part, name) for part in row.parts[index : index + 1] if len(part) < 40 for name in names)

    for index in range(max((len(row.parts) for row in rows), default=0)):
        if all(mentions(index, options, row) for row in rows):
            yield partial(mentions, index, [option]), True


def _is_done(row: Row) -> bool:
    return TICKED in row.facts or row.title.startswith("~")


def _bare(option: str) -> str:
    """Without its icon, its count and the word 'only'."""
    return re.sub(r"(?i)\s*\(\d+\)$|^\W+|^(show )?only | only$", "", option) if letters(option) else option


def _has(row: Row, option: str) -> bool:
    """As a value of its own, and not as a word in a sentence."""
    chosen = [control.value for control in row.controls if control.options]
    values = [value for text in (*row.parts, *chosen, row.group) for value in re.split(r"\s*[,:/]\s+", text)]
    wanted = re.sub(r"\s+\d+$", "", option) if not any(squash(option) == squash(v) for v in values) else option
    digits = re.findall(r"\d+", wanted)
    return any(stems(v) == stems(wanted) != () and re.findall(r"\d+", v)[: len(digits) or 9] == digits for v in values)


def _bounded(question: Question, step: Transition, rows: Sequence[Row]) -> tuple[Test, bool] | None:
    entry = step.attempt.entered[0]
    values = [value for value in values_in(entry.value) if value.kind in ("money", "number", "duration")]
    text = f"{entry.field} {entry.value}"
    numbers = [value.number for value in values]
    if len(numbers) == 1 and (has_word(text, "at_most") or "<" in text):
        numbers = [0, *numbers]
    elif len(numbers) == 1 and (has_word(text, "at_least") or re.search(r"[+>]", entry.value)):
        numbers = [*numbers, float("inf")]
    if len(numbers) != 2:
        return None
    kind = "money" if has_word(text, "money") else values[-1].kind
    columns = columns_of(rows)
    keys = [
        key for key, field in columns.items() if field.label and question.is_alike(letters(entry.field), field.label)
    ]
    keys = keys or [key for key, field in columns.items() if field.value.kind == kind != "number"]
    if len(keys) != 1 or not all(keys[0] in row.fields for row in rows):
        return None
    low, high = numbers
    if any(row.fields[keys[0]].value.number in (low, high) for row in rows):  # Either side of a bound is right.
        return None
    return (lambda row: keys[0] in row.fields and low <= row.fields[keys[0]].value.number <= high), True
