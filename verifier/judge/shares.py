"""Figures that must follow from others beside them: a remainder, a percentage, a tax."""

import re
from collections.abc import Iterator

from verifier.contracts.page import Figure, Snapshot
from verifier.judge.sights import Pair
from verifier.state.text import MONEY, close, quote, squash

Check = Iterator[tuple[bool, str]]

_WHOLE = re.compile(r"(?<!remaining )\b(budget|fee|target|goal)$")
_USED = re.compile(r"\b(spent|paid|raised|used)( so far)?$")
_LEFT = re.compile(r"\b(remaining|left)( budget| to \w+)?$")
_FRACTION = re.compile(r"(?<![\d./$€£])(\d+) ?(?:of|out of|/) ?(\d+)(?![\d./%])")
_PERCENT = re.compile(r"(?<![\d.+−-])(\d+(?:\.\d+)?) ?%")
_PLACE_IN_A_ROW = re.compile(r"\b(question|step|page|lesson|day|week|slide|card|round|level|showing) \d")
_ANOTHER_RATE = re.compile(r"\b(pass\w*|need\w*|requir\w*|target|goal|off|discount|best|average|last)\b")
_OF_THE_REST = re.compile(r"\b(left|remaining|free|available|open|wrong|incorrect|to go)\b")
_GARBLED = re.compile(r"\bNaN\b|(?<![\w-])undefined\b|\[object Object\]|\bInvalid Date\b")


def remainder(page: Snapshot) -> Check:
    sums = [figure for figure in page.figures if MONEY.search(figure.text)]
    whole, used, left = (_only(sums, pattern) for pattern in (_WHOLE, _USED, _LEFT))
    others = {abs(figure.value) for figure in sums} | {0}
    if whole and used and left:
        due = whole.value - used.value
        # Another sum on show, such as what is committed, may be taken off too.
        is_right = any(abs(abs(left.value) - abs(due - other)) <= 1 for other in others) or (due < 0 == left.value)
        yield is_right, f'{whole.text} less {used.text} is shown as "{left.label}" {left.text}'


def percentage(pair: Pair) -> Check:
    """Only where the step brought both about, as the two may else be unrelated."""
    lines, known = pair.new.lines, set(pair.old.lines)
    for index, line in enumerate(lines):
        near = [other for other in lines[max(0, index - 1) : index + 2] if _PERCENT.search(other)]
        near = [line] if line in near else near
        fractions, text = _FRACTION.findall(line), squash(" ".join([line, *near]))
        if line in known or len(fractions) != 1 or len(near) != 1 or near[0] in known:
            continue
        (part, whole), rates = map(int, fractions[0]), _PERCENT.findall(near[0])
        is_moved = pair.before is None or rates[0] not in _PERCENT.findall(" ".join(known))
        if 0 < whole >= part and len(rates) == 1 and is_moved:
            shares = [part, whole - part] if _OF_THE_REST.search(text) else [part]
            if not (_PLACE_IN_A_ROW.search(text) or _ANOTHER_RATE.search(text)):
                is_right = any(abs(100 * share / whole - float(rates[0])) <= 1 for share in shares)
                yield is_right, f"{part} of {whole} is shown as {rates[0]}%"


def garbled(pair: Pair) -> Check:
    """What a script prints for a value that it has lost."""
    if not any(map(_GARBLED.search, pair.old.lines)):
        for line in filter(_GARBLED.search, pair.new.lines):
            if len(line) < 80:
                yield False, f"{quote(line)} is shown"


def tax(page: Snapshot, base: Figure, parts: list[Figure]) -> Check:
    """A stated rate, of the subtotal with or without any one other line, on top or included."""
    stated = re.findall(r"\b(?:vat|tax)\b\W{0,3}(\d+(?:\.\d+)?) ?%", squash(" ".join(page.lines)))
    charged = _only(parts, re.compile(r"\b(vat|tax)\b"))
    if charged and len(set(stated)) == 1:
        rate, rest = float(stated[0]) / 100, [abs(part.value) for part in parts if part is not charged]
        bases = {base.value + more - less for more in (0, *rest) for less in (0, *rest)}
        dues = [value * share for value in bases for share in (rate, rate / (1 + rate))]
        yield any(close(charged.value, due) for due in dues), f"{stated[0]}% of {base.text} is shown as {charged.text}"


def _only(figures: list[Figure], pattern: re.Pattern[str]) -> Figure | None:
    named = [figure for figure in figures if pattern.search(squash(figure.label))]
    return named[0] if len(named) == 1 else None
