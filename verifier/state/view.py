"""One observation as typed state: tables of rows, figures, and the text that neither holds."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

from verifier.contracts.evidence import Observation
from verifier.contracts.page import Collection, Control, Record, Snapshot
from verifier.language.words import stems
from verifier.state.lists import is_announcement, real_records
from verifier.state.rows import Row, Table, masked
from verifier.state.text import letters, squash
from verifier.state.values import Value, values_in

MOST_CELLS_OF_A_TILE = 4
FLOATING = "^"  # A list in a drawer is another list than the one behind it, however it is built.


@dataclass(frozen=True, eq=False)
class Figure:
    label: str
    value: Value
    row: Row | None = None  # the record that it belongs to; a tile is no record
    box: int = 0  # the ref of the row or tile that holds it

    @property
    def number(self) -> float:
        return self.value.number

    @property
    def name(self) -> str:
        return f"{self.row.title}: {self.label}".rstrip(": ") if self.row else self.label


class View:
    def __init__(self, observation: Observation) -> None:
        self.observation = observation
        self.id, self.name, self.page = observation.id, observation.view, observation.page

    @classmethod
    def of(cls, page: Snapshot) -> "View":
        return cls(Observation(id="", step=0, moment="before", page=page))

    @cached_property
    def tables(self) -> list[Table]:
        controls: dict[int, list[Control]] = {}
        for control in self.page.controls:
            if control.ref != control.record:  # A card that takes a click is no control of itself.
                controls.setdefault(control.record, []).append(control)
        lists = [
            {cell for record in c.records for cell in record.cells} for c in self.page.collections if len(c.records) > 1
        ]
        alike: dict[str, list[Row]] = {}
        for collection in self.page.collections:
            for record in (
                one for one in real_records(collection) if one.ref in controls or not _holds_a_list(one, lists)
            ):
                row = self._row(collection, record, controls.get(record.ref, []))
                alike.setdefault(row.shape, []).append(row)
        return [Table(tuple(rows)) for rows in alike.values() if not _is_receipt(rows)]

    @cached_property
    def rows(self) -> list[Row]:
        return [row for table in self.tables for row in table.rows]

    @cached_property
    def whole(self) -> Row:
        """The view as one record, for a page of details or of settings."""
        controls = (c for c in self.page.controls if c.zone == "main" and not c.href and c.role != "textbox")
        lines = (line for line in self.lines if not is_announcement(line))
        return Row("", tuple(lines), controls=tuple(c for c in controls if not (c.floating or c.role == "tab")))

    @cached_property
    def lines(self) -> list[str]:
        return [line for line in self.page.lines if line not in self.page.restless]

    @cached_property
    def counts(self) -> Counter[str]:
        return Counter(self.lines)

    @cached_property
    def patterns(self) -> set[str]:
        return set(map(masked, self.counts))

    @cached_property
    def loose_lines(self) -> list[str]:
        """The text that no row holds."""
        held = "\n".join(text for row in self.rows for text in (*row.cells, *row.headers))
        cells = set(held.split("\n"))
        has_table = any(row.headers for row in self.rows)  # whose cells may join several lines
        return [line for line in self.lines if line not in cells and not (has_table and len(line) > 3 and line in held)]

    @cached_property
    def figures(self) -> dict[tuple[str, ...], Figure]:
        """In reading order. A key is equal for the same figure before and after a step."""
        owners = {row.ref: row for table in self.tables if not _are_tiles(table) for row in table.rows}
        found = [
            Figure(figure.label, value, owners.get(figure.record), figure.record)
            for figure in self.page.figures
            if not any(figure.text in line for line in self.page.restless)
            for value in values_in(figure.text)[:1]
        ]
        tabled = (row for row in owners.values() if row.headers)
        found += [Figure(field.label, field.value, row) for row in tabled for field in row.fields.values()]
        figures: dict[tuple[str, ...], Figure] = {}
        seen: Counter[tuple[str, ...]] = Counter()
        for figure in (figure for figure in found if figure.value.kind not in ("date", "time")):
            key = (masked(figure.row.name) if figure.row else "", " ".join(stems(figure.label)), figure.value.kind)
            seen[key] += 1
            figures[(*key, str(seen[key]))] = figure
        return figures

    @cached_property
    def text(self) -> str:
        """All that is readable, but for messages and what fields hold."""
        labels = (control.name for control in self.page.controls if not control.is_field)
        return squash("\n".join([*self.lines, *self.page.frame, *labels]))

    @cached_property
    def titles(self) -> list[str]:
        """What the view calls itself and its parts."""
        return [self.name.rpartition(">")[2], *self.page.headings, *self.page.dialog[:1]]

    def shows(self, marks: Iterable[str]) -> bool:
        return any(mark in self.text for mark in marks)

    def table_of(self, row: Row) -> Sequence[Row]:
        """Its rows here, for a row of this or another sight of the view."""
        own = next((table for table in self.tables if table.shape == row.shape), None)
        # A list that is down to one record may be read at another level.
        return own.rows if own else [other for other in self.rows if other.name == row.name]

    def footer_of(self, rows: Sequence[Row]) -> list[str]:
        """The lines right after a table that has headers, as many as it has columns."""
        last = [cell for cell in rows[-1].cells if cell] if len(rows) > 1 and rows[-1].headers else []
        ends = (n + len(last) for n in range(len(self.lines)) if last and self.lines[n : n + len(last)] == last)
        return next((self.lines[end : end + len(last)] for end in ends), [])

    def row_at(self, ref: int) -> Row | None:
        return next((row for row in self.rows if row.ref == ref), None)

    def row_of(self, line: str) -> Row:
        """The row that holds a line, or else the line as a row."""
        return next((row for row in self.rows if line in row.cells), Row("", (line,)))

    def find(self, title: str, cells: Sequence[str] = ()) -> Row | None:
        """The row of a record, which this view may show with other cells."""
        name, known = squash(title).strip("~"), set(cells)
        named = [row for row in self.rows if row.name == name or (letters(name) and name in row.parts)]
        return max(named, key=lambda row: (len(known & set(row.cells)), row.name == name), default=None)

    def _row(self, collection: Collection, record: Record, controls: Sequence[Control]) -> Row:
        headers = collection.columns if len(collection.columns) == len(record.cells) else []
        cells = tuple("" if cell in self.page.restless else cell for cell in record.cells)
        shape, group = collection.shape + FLOATING * collection.floating, collection.heading
        return Row(record.title, cells, tuple(headers), tuple(controls), group, record.ref, shape, collection.floating)


def _holds_a_list(record: Record, lists: Sequence[set[str]]) -> bool:
    """A board's column or a day's box, whose cards are rows of their own. `lists` has the cells of each list."""
    return len(record.cells) > 2 and any(map(set(record.cells).__gt__, lists))


def _is_receipt(rows: Sequence[Row]) -> bool:
    return len(rows) == 1 and not rows[0].headers and any(map(is_announcement, rows[0].cells))


def _are_tiles(table: Table) -> bool:
    """Boxes that each hold a figure and its caption, or one box around a whole part of the page."""
    if len(table.rows) == 1:
        return not table.rows[0].headers
    is_small = (len(row.cells) <= (MOST_CELLS_OF_A_TILE if len(row.fields) < 3 else 2) for row in table.rows)
    captions = {field.label for row in table.rows for field in row.fields.values() if letters(field.label)}
    is_one_caption = (
        len(captions) < len(table.rows) and all(len(row.cells) > 2 for row in table.rows) and bool(captions)
    )
    return all(is_small) and not is_one_caption and not any(row.controls or row.headers for row in table.rows)
