"""The values that a list shows for each of its records, column by column."""

import re
from collections.abc import Sequence
from datetime import datetime

from dateutil import parser

from verifier.contracts.page import Record
from verifier.state.text import MONEY, numbers_in, squash

_DATE = re.compile(
    r"\d{4}-\d\d-\d\d|\d{1,2}/\d{1,2}/\d{2,4}|(\d{1,2} )?\b(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.? "
    r"(\d{1,2}(st|nd|rd|th)?,? )?\d{4}",
    re.IGNORECASE,
)
_AMOUNT = re.compile(r"([-−]?\s?[$€£¥₹]\s?[-−]?[\d,.]*\d)\s?([kKM]\b)?|([\d,.]*\d)\s?[€₹]")


def amounts_in(text: str) -> list[float]:
    """Sums of money, without those that are struck out."""
    found = _AMOUNT.findall(re.sub(r"~[^~]*~", " ", text))
    scales = {"k": 1e3, "K": 1e3, "M": 1e6, "": 1}
    return [n * scales[unit] for led, unit, trailed in found for n in numbers_in((led or trailed).replace(" ", ""))[:1]]


def day_in(text: str) -> float | None:
    found = _DATE.search(text)
    try:
        return float(parser.parse(found[0], default=datetime(2000, 1, 1)).toordinal()) if found else None
    except (ValueError, OverflowError):
        return None


def series_of(records: Sequence[Record], columns: Sequence[str] = ()) -> dict[str, list[float]]:
    """By name: 'money', 'date', a table's header, or the words that stand with a card's number. None has gaps."""
    rows = [_values(record, columns) for record in records]
    return {name: [row[name] for row in rows] for name in (rows[0] if rows else {}) if all(name in row for row in rows)}


def _values(record: Record, columns: Sequence[str]) -> dict[str, float]:
    values: dict[str, float] = {}
    if amounts := amounts_in(record.text):
        values |= {"money": amounts[0], "last money": amounts[-1]}
    elif any(squash(cell) == "free" for cell in record.cells):
        values |= {"money": 0, "last money": 0}
    for index, cell in enumerate(record.cells):
        header = squash(columns[index]) if len(columns) == len(record.cells) else ""
        day = day_in(cell)
        if day is not None:
            values.setdefault("date", day)
        numbers = [day] if day is not None else amounts_in(cell) if MONEY.search(cell) else numbers_in(cell)
        pattern = re.sub(r"s\b", "", re.sub(r"[\d.,]*\d", "#", squash(cell))) if len(cell) < 30 else ""
        name = header or ("" if cell == record.title or day is not None else pattern)
        for place, number in enumerate(numbers[:3] if name else []):
            key = f"{name} {place}" if place else name
            while key in values and not header:
                key += "'"
            values[key] = number
    return values
