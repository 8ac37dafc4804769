"""A record as typed state: what it says, what its controls show, and its numbers by column."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from verifier.contracts.page import Control
from verifier.state.text import letters, squash, steady
from verifier.state.values import Value, values_in

TICKED, UNTICKED = "[ticked]", "[unticked]"
_BETWEEN_PARTS = re.compile(r"(?<!\d)\s+[–-]\s+|\s+[–-]\s+(?!\W?\d)|\s*[·•|—]\s*")


class Field(NamedTuple):
    label: str  # its column's header, or the words that stand with it
    value: Value


@dataclass(frozen=True, eq=False)
class Row:
    title: str
    cells: tuple[str, ...]
    headers: tuple[str, ...] = ()  # one for each cell, or none
    controls: tuple[Control, ...] = ()
    group: str = ""  # the heading that it stands under
    ref: int = 0
    shape: str = ""
    floating: bool = False

    @cached_property
    def text(self) -> str:
        return " | ".join(filter(None, self.cells))

    @cached_property
    def name(self) -> str:
        return squash(self.title).strip("~")

    @cached_property
    def parts(self) -> list[str]:
        """Its values one by one, without the times that move by themselves."""
        return [part for cell in self.cells for part in split_parts(steady(cell)) if part]

    @cached_property
    def facts(self) -> Counter[str]:
        """Its parts, and the state of each control in square brackets."""
        return Counter([*self.parts, *filter(None, map(self._state_of, self.controls))])

    @cached_property
    def states(self) -> Counter[str]:
        """The facts that are more than numbers."""
        return Counter(masked(fact) for fact in self.facts.elements() if letters(fact) or not re.search(r"\d", fact))

    @cached_property
    def paint(self) -> list[str]:
        return [control.look for control in self.controls]

    @cached_property
    def fields(self) -> dict[str, Field]:
        """Keys are equal for the same column in other rows."""
        fields: dict[str, Field] = {}
        for column, label, value in self._values():
            nth = next(n for n in range(len(fields) + 1) if f"{column} {n}" not in fields)
            fields[f"{column} {nth}"] = Field(label, value)
        return fields

    def says(self, text: str) -> bool:
        """What stands in a text box is not yet part of the record."""
        shown = (f"{control.name} {control.value}" for control in self.controls if control.role != "textbox")
        return squash(text) in squash(" ".join([self.text, *shown]))

    def _values(self) -> Iterator[tuple[str, str, Value]]:
        for index, cell in enumerate(self.cells):
            header = self.headers[index] if self.headers else ""
            earlier = self.cells[index - 1] if index and self.cells[index - 1] != self.title else ""
            for part in (part for part in split_parts(cell) if len(part) < 90):
                label = header or letters(part) or (letters(earlier) if len(earlier) < 24 else "")
                for value in values_in(part):
                    pattern = masked(squash(part)) if value.kind == "number" else value.kind
                    yield letters(header) or pattern, label, value
        for control in self.controls:
            shown = control.value if control.is_field else control.name.replace(self.title, "")
            for value in values_in(shown) if len(shown) < 30 else ():
                yield f"[{control.role}]", f"{letters(control.name.replace(self.title, ''))} {control.hint}", value

    def _state_of(self, control: Control) -> str:
        if control.role in ("checkbox", "switch", "radio"):
            return TICKED if control.on else UNTICKED
        if control.is_field:
            return (
                f"[{squash(control.value)}]"
                if control.value and (control.role != "textbox" or not letters(control.value))
                else ""
            )
        name = steady(control.name).replace(self.name, "").strip() if letters(self.name) else steady(control.name)
        marks = [name or control.hint, "(on)" * (control.on and not control.popup), "(disabled)" * control.disabled]
        return f"[{' '.join(filter(None, marks))}]"


@dataclass(frozen=True, eq=False)
class Table:
    """All the rows of a view that are built alike, so a board's columns are one table."""

    rows: tuple[Row, ...]

    @property
    def shape(self) -> str:
        return self.rows[0].shape

    @property
    def heading(self) -> str:
        return self.rows[0].group

    @cached_property
    def weight(self) -> int:
        """How much it looks like a view's main list, as opposed to a row of figures."""
        return sum(min(len(row.cells) + len(row.controls), 6) ** 2 for row in self.rows[:12])


def split_parts(cell: str) -> list[str]:
    return _BETWEEN_PARTS.split(cell)


def masked(text: str) -> str:
    """Equal for '1 like' and '12 likes'."""
    return re.sub(r"s\b", "", re.sub(r"[-−+]?\d[\d.,]*", "#", text)) if re.search(r"\d", text) else text


def is_control(fact: str) -> bool:
    return fact.startswith("[")


def columns_of(rows: Sequence[Row]) -> dict[str, Field]:
    """The typed columns that most rows have, each with a sample."""
    counts = Counter(key for row in rows for key in row.fields)
    return {key: field for row in rows for key, field in row.fields.items() if 2 * counts[key] > len(rows)}
