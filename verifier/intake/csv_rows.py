"""Rows from CSV. Every cell stays text, and rows are numbered as a spreadsheet shows them."""

import csv
import io
import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from itertools import islice
from typing import IO, NamedTuple

from verifier.errors import BadInput
from verifier.intake.rows import MAX_ROW_CHARS, Row, is_utf_8

DELIMITERS = ",;\t|"
# A lone column has no delimiter, so its commas are text.
NO_DELIMITER = "\x1f"
REQUIREMENT_COLUMNS = frozenset({"instruction", "query", "messages", "prompt"})
MOST_TITLE_ROWS = 20


class Header(NamedTuple):
    row: int
    delimiter: str
    names: list[str]


def find_header(head: str) -> Header | None:
    """The first row that names a column for the requirement."""
    found = []
    for delimiter in NO_DELIMITER + DELIMITERS:
        rows = csv.reader(io.StringIO(head, newline=""), delimiter=delimiter, skipinitialspace=True)
        with suppress(csv.Error):
            for number, cells in enumerate(islice(rows, MOST_TITLE_ROWS + 1), start=1):
                if REQUIREMENT_COLUMNS.intersection(names := _names(cells)):
                    found.append(Header(number, delimiter, names))
                    break
    return min(found, key=lambda header: (header.row, -len(header.names)), default=None)


def read_csv(file: IO[str], header: Header, columns: Collection[str]) -> Iterator[Row]:
    places = {name: place for place, name in enumerate(header.names) if name in columns}
    if twice := [name for name in places if header.names.count(name) > 1]:
        raise BadInput(f"row {header.row}: two columns are named `{twice[0]}`")
    # A model may say nothing. But beside another source of the project, an empty cell says that this is not the one.
    may_be_empty = "" if {"generated_project_dir", "messages"} & set(header.names) else "response"
    for number, cells in _cells(file, header.delimiter):
        if number <= header.row or not any(map(str.strip, cells)) or _is_header(cells, header):
            continue
        if fault := _fault(cells, header):
            yield Row("row", number, fault=fault)
        else:
            values = {name: cells[at] if name == "response" else cells[at].strip() for name, at in places.items()}
            yield Row("row", number, {name: cell for name, cell in values.items() if cell or name == may_be_empty})


def _cells(file: IO[str], delimiter: str) -> Iterator[tuple[int, list[str]]]:
    csv.field_size_limit(MAX_ROW_CHARS)
    number = 0
    try:
        for number, cells in enumerate(csv.reader(file, delimiter=delimiter, skipinitialspace=True, strict=True), 1):
            yield number, cells
    except csv.Error as error:
        raise BadInput(
            f"row {number + 1}: not CSV ({error}), so the rows after it cannot be told apart: "
            "put each cell in quotes, and double the quotes inside it"
        ) from None


def _names(cells: list[str]) -> list[str]:
    return [re.sub(r"[\s-]+", "_", cell.strip().strip('\ufeff"').lower()) for cell in cells]


def _is_header(cells: list[str], header: Header) -> bool:
    """Joined files each bring their own."""
    return sum(map(len, cells)) < 100 * len(cells) and _names(cells) == header.names


def _fault(cells: list[str], header: Header) -> str:
    if not all(map(is_utf_8, cells)):
        return "a cell holds a NUL or is not UTF-8 text: save the file as CSV UTF-8"
    if len(cells) != len(header.names):
        return (
            f"the header has {len(header.names)} cells and this row has {len(cells)}: give it one for each column, "
            f"and put quotes around a cell that holds {header.delimiter!r} or a line break"
        )
    return ""
