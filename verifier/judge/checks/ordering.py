"""A sort puts the same records in the order that its name says."""

import re
from collections.abc import Sequence
from itertools import groupby, pairwise
from typing import Any

from verifier.judge.answer import Answer, all_of, holds, unknown, violated
from verifier.judge.checks.listing import altered, listing_of
from verifier.judge.checks.others import MISREAD
from verifier.judge.lexicon import has_word
from verifier.judge.question import Question
from verifier.state.rows import Row, columns_of
from verifier.state.text import letters, quote
from verifier.state.transition import Transition

STEM = 4
Key = tuple[list[Any], list[str]]  # a value for each row, and how it is written


def ordered(question: Question) -> Answer:
    if not all(step.attempt.entered for step in question.attempts):
        return unknown("code does not know which order was chosen", question.first.ids)
    answers = [_ordered(question, step) for step in question.attempts]
    listings = [listing_of(step) for step in question.attempts]
    orders = {tuple(row.text for row in rows) for one in listings for rows in (one.old, one.new)}
    if len(orders) == 1 and not any(answer.is_violated for answer in answers):
        got = "no choice of order moved any record"
        return violated("the records to be reordered", got, question.attempts[-1].ids, "they may have been in order")
    return all_of([*answers, *altered(question.attempts)], answers[0])


def _ordered(question: Question, step: Transition) -> Answer:
    entry, (old, new, _, _) = step.attempt.entered[0], listing_of(step)
    name = f"sorting by {quote(entry.value)}"
    if len(new) < len(old):
        return violated(f"{name} to keep {len(old)} records", f"it left {len(new)}", step.ids, MISREAD)
    rows = max((list(group) for _, group in groupby(new, key=lambda row: row.group)), key=len, default=[])
    # A button that flips the order may name either the order that it gives or the next.
    is_named = entry.field not in ("column", "toggle")
    rising, falling = (is_named and has_word(entry.value, way) for way in ("rising", "falling"))
    ways = [way for way, is_open in ((1, rising or not falling), (-1, falling or not rising)) if is_open]
    keys, is_sure = _keys(question, entry.value, rows)
    for values, texts in keys:
        if len(set(values)) > 1 and any(_runs(values, way) for way in ways):
            doubt = "" if is_sure else "code could not tell which value the order goes by"
            return holds(f"{name} gives {', '.join(texts[:4])}", step.ids, doubt)
    if keys and is_sure and len(set(keys[0][0])) > 1:
        return violated(f"{name} to put them in that order", f"they run {', '.join(keys[0][1][:6])}", step.ids, MISREAD)
    return unknown(f"the records do not show what {name} goes by", step.ids)


def _runs(values: Sequence[Any], way: int) -> bool:
    return all(a <= b for a, b in pairwise(values[::way]))


def _keys(question: Question, label: str, rows: Sequence[Row]) -> tuple[list[Key], bool]:
    """The values that the label may mean, and whether it must mean one of them."""
    columns = columns_of(rows)
    named = [key for key, field in columns.items() if field.label and question.is_alike(field.label, letters(label))]
    starts = {word[:STEM] for word in letters(label).split() if len(word) >= STEM}  # "Hourly" goes by "per hour".
    named += [key for key, field in columns.items() if named and starts & {word[:STEM] for word in field.label.split()}]
    headers = [letters(header) for header in rows[0].headers] if len({row.headers for row in rows}) == 1 else []
    if letters(label) in headers:
        cells = [row.cells[headers.index(letters(label))] for row in rows]
        own = [key for key in named if letters(columns[key].label) == letters(label)]
        if own and (columns[own[0]].value.kind != "number" or any(len(letters(cell)) <= 4 for cell in cells)):
            return _typed(own, rows), True
        is_ranked = len(set(cells)) < len(cells)  # Statuses and priorities have orders of their own.
        return [*_alphabets(cells), *[_blocks(cells)] * is_ranked], True
    for kind in ("money", "duration", "date"):
        if has_word(label, kind) and (keys := [key for key, field in columns.items() if field.value.kind == kind]):
            # "Newest" may go by when a record was made, and not by the date that it shows.
            return _typed(keys, rows), kind != "date" or bool(named) or question.is_alike(question.step.by, "date")
    if named:
        return _typed(named, rows), True
    if has_word(label, "title"):
        texts = [[row.title for row in rows], *map(list, zip(*(row.cells for row in rows), strict=False))]
        return [key for column in texts for key in _alphabets(column)], True
    return _typed(list(columns), rows), False


def _typed(keys: Sequence[str], rows: Sequence[Row]) -> list[Key]:
    """Dates such as 03/04 are tried both ways round."""
    found: list[Key] = []
    for values in ([row.fields[key].value for row in rows if key in row.fields] for key in keys):
        other = [value.readings[0] if value.kind == "date" and value.readings else value.number for value in values]
        found += [(numbers, [value.text for value in values]) for numbers in ([v.number for v in values], other)]
    return found


def _alphabets(texts: Sequence[str]) -> list[Key]:
    folded = [text.casefold() for text in texts]
    orders = [
        folded,
        list(texts),
        [re.sub(r"\W", "", text) for text in folded],
        [text.partition(" ")[2] for text in folded],
    ]
    return [(order, [quote(text, 20) for text in texts]) for order in orders]


def _blocks(texts: Sequence[str]) -> Key:
    """In any order, as long as equal values stand together."""
    return [texts.index(text) for text in texts], [quote(text, 20) for text in texts]
