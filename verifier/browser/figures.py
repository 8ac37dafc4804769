"""Turns the lines in which a page shows digits into labelled figures."""

import re
from collections import Counter
from collections.abc import Iterator

from verifier.contracts.base import Model
from verifier.contracts.page import Figure
from verifier.state.values import Value, placed_values

MOST_FIGURES = 300
MOST_IN_A_LINE = 4


class FigureLine(Model):
    """As records.js finds it. `holders` are the refs of the elements around the line, the nearest first."""

    text: str
    caption: str
    record: int = 0
    holders: list[int]


def figures_in(lines: list[FigureLine]) -> list[Figure]:
    found = [(line, label, value) for line in lines for label, value in _labelled(line)][:MOST_FIGURES]
    held = Counter(ref for line, _, _ in found for ref in line.holders)
    return [
        Figure(
            label=label,
            value=value.number,
            text=value.text,
            record=line.record,
            panel=next((ref for ref in line.holders if held[ref] > 2), line.holders[-1]),
        )
        for line, label, value in found
    ]


def _labelled(line: FigureLine) -> Iterator[tuple[str, Value]]:
    placed = [(start, value) for start, value in placed_values(line.text) if _is_quantity(value)][:MOST_IN_A_LINE]
    starts = [*(start for start, _ in placed), len(line.text)]
    ends = [0, *(start + len(value.text) for start, value in placed)]
    words: list[str] = []
    for i, (start, value) in enumerate(placed):
        # The unit of "3 days" also says what is counted.
        unit = value.text if value.kind == "duration" and value.readings else ""
        around = f"{line.text[ends[i] : start]} {unit} {line.text[ends[i + 1] : starts[i + 1]]}"
        follows_a_rate = i > 0 and placed[i - 1][1].kind == "percent"  # "Tax (10%): $12" names both.
        words = re.findall(r"[^\W\d_]+", around) or words * follows_a_rate
        needs_caption = len(placed) == 1 and len(words) <= 2 and ":" not in around
        needs_caption = needs_caption and not (words and line.caption[-1:].isdigit())  # That is another figure.
        yield " ".join([line.caption, *words] if needs_caption else words).strip(), value


def _is_quantity(value: Value) -> bool:
    """Dates and whatever is written like a clock are not."""
    return value.kind not in ("date", "time") and ":" not in value.text
