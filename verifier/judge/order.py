"""Whether a list was put in the order that was asked for."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import Any

from verifier.contracts.page import Record
from verifier.judge.sights import Finding, Question, Sights
from verifier.judge.subsets import lists_of
from verifier.state.lists import collection_at
from verifier.state.series import series_of
from verifier.state.text import letters, quote, squash

_RISING = re.compile(
    r"low\w*\W+(to\W+)?high|\ba\W+(to\W+)?z\b|\basc|lowest|cheapest|oldest|earliest|soonest|shortest|↑"
)
_FALLING = re.compile(
    r"high\w*\W+(to\W+)?low|\bz\W+(to\W+)?a\b|\bdesc\b|descending|highest|top|best|most|newest|latest|↓"
)


def ordered(question: Question) -> Finding:
    findings = [_ordered(sights) for sights in question.attempts]
    orders = {tuple(record.title for record in records) for sights in question.attempts for records in lists_of(sights)}
    if wrong := next((finding for finding in findings if not finding.holds), None):
        return wrong
    if len(orders) == 1:
        return Finding(False, "no choice of order moved any record", question.attempts[-1].ids, decisive=False)
    return max(findings, key=lambda finding: finding.decisive)


def _ordered(sights: Sights) -> Finding:
    entry = sights.attempt.entered[0]
    label = squash(entry.value)
    old, new = lists_of(sights)
    if len(new) < len(old):
        return Finding(False, f"sorting by {quote(label)} left {len(new)} of {len(old)} records", sights.ids)
    collection = collection_at(sights.before.page, sights.attempt.collection)
    groups = [c.records for c in sights.after.page.collections if collection and c.shape == collection.shape] or [new]
    records = max(groups, key=len)
    keys, is_sure = _keys(label, records, collection.columns if collection else [])
    is_named = entry.field not in ("column", "toggle")
    rising, falling = (is_named and bool(pattern.search(label)) for pattern in (_RISING, _FALLING))
    for key in keys:
        steps = list(pairwise(key))
        if ((not falling or rising) and all(a <= b for a, b in steps)) or (
            not rising and all(a >= b for a, b in steps)
        ):
            return Finding(True, f"the {len(records)} records are in order of {quote(label)}", sights.ids)
    if keys and is_sure:
        return Finding(False, f"sorted by {quote(label)}, the records run {list(keys[0][:6])}", sights.ids)
    return Finding(True, f"sorting by {quote(label)} reordered the records", sights.ids, decisive=False)


def _keys(label: str, records: Sequence[Record], columns: Sequence[str]) -> tuple[list[Sequence[Any]], bool]:
    """The values that the label may mean, and whether it must mean one of them."""
    series = series_of(records, columns)
    headers = [letters(column) for column in columns]
    if letters(label) in headers and all(len(record.cells) == len(columns) for record in records):
        cells = [record.cells[headers.index(letters(label))] for record in records]
        numbers = [values for name, values in series.items() if letters(name) == letters(label)]
        is_numeric = bool(numbers) and not all(len(letters(cell)) > 4 for cell in cells) and numbers[0] is not None
        is_rank = len(set(cells)) < len(cells) or not all(cells)  # Statuses and priorities have orders of their own.
        return [*numbers, *([] if is_numeric else _alphabets(cells))], is_numeric or not is_rank
    if re.search(r"price|cost|cheap|amount|expensive|salary|\b(budget|fare|fee|pay|wage|rent)s?\b", label):
        return [series[name] for name in ("money", "last money") if name in series], True
    if re.search(r"name|title|alphab|\ba\W+(to\W+)?z\b|\bz\W+(to\W+)?a\b", label):
        return _alphabets([record.title for record in records]), not re.search(r"author|company|artist|last", label)
    if re.search(r"date|newest|oldest|recent|latest", label):
        return [series["date"]] if "date" in series else [], False
    if re.search(r"rat(ing|ed)|score|stars", label):
        marks = [v for name, v in series.items() if "money" not in name and max(v) <= 10 and any(n % 1 for n in v)]
        return list(marks), True
    return list(series.values()), False


def _alphabets(texts: Sequence[str]) -> list[Sequence[Any]]:
    folded = [text.casefold() for text in texts]
    return [
        folded,
        list(texts),
        [re.sub(r"\W", "", text) for text in folded],
        [text.partition(" ")[2] for text in folded],
    ]
