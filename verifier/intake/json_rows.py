"""Rows from JSONL, or from one JSON array."""

import io
import json
from collections.abc import Iterator
from typing import IO, Any

from verifier.errors import BadInput
from verifier.intake.rows import MAX_ROW_CHARS, Row, is_utf_8


def read_lines(file: IO[str]) -> Iterator[Row]:
    """One row for each line that is not blank."""
    for number, line in enumerate(_lines(file), start=1):
        if line.strip():
            try:
                yield Row("line", number, _object(line))
            except BadInput as error:
                yield Row("line", number, fault=str(error))


def read_document(text: str, or_lines: bool) -> Iterator[Row]:
    """An array's items, or one object. With `or_lines`, what is neither is JSONL whose first line is bad."""
    try:
        document = parse_json(text)
    except BadInput:
        if or_lines:
            return read_lines(io.StringIO(text, newline=""))
        raise
    return (
        Row("item", number, item) if isinstance(item, dict) else Row("item", number, fault="not a JSON object")
        for number, item in enumerate(document if isinstance(document, list) else [document], start=1)
    )


def parse_json(text: str) -> Any:
    if not is_utf_8(text):
        raise BadInput("not UTF-8 text: save the file as UTF-8")
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        line = f"line {error.lineno}, " if "\n" in text else ""
        raise BadInput(f"not JSON ({error.msg}, {line}column {error.colno})") from None
    except (ValueError, RecursionError):
        raise BadInput("the JSON is nested too deeply or holds too long a number") from None


def _lines(file: IO[str]) -> Iterator[str]:
    while line := file.readline(MAX_ROW_CHARS + 2):
        rest = line
        while rest and not rest.endswith(("\n", "\r")):
            rest = file.readline(1 << 20)
        yield line.rstrip("\r\n").removeprefix("\ufeff")  # on any line, as joined files each bring their own BOM


def _object(line: str) -> dict[str, Any]:
    if len(line) > MAX_ROW_CHARS:
        raise BadInput(f"the line is longer than {MAX_ROW_CHARS} characters")
    try:
        values = parse_json(line)
    except BadInput as error:
        raise BadInput(f"{error}: write one object on each line" if is_utf_8(line) else str(error)) from None
    if not isinstance(values, dict):
        raise BadInput("not a JSON object: write one object on each line")
    return values
