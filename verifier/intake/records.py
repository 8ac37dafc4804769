"""Reads the JSONL file of a batch."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import IO, Any

from pydantic import BaseModel, ConfigDict, Field, ValidationError, field_validator

from verifier.contracts.base import explain
from verifier.contracts.job import Job
from verifier.errors import BadInput
from verifier.intake.reply import SURROGATE
from verifier.intake.stored import check_path

MAX_LINE_CHARS = 64_000_000


@dataclass(frozen=True)
class BadRecord:
    line: int
    page_id: str | None
    message: str


class _Record(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    page_id: str = Field(min_length=1, max_length=500)
    instruction: str = ""
    query: str = ""
    generated_project_dir: str = ""
    response: str | None = None
    checklist: list[str] = []
    now: datetime | None = None
    salt: str = ""

    @field_validator("now", mode="before")
    @classmethod
    def _is_written_out(cls, value: object) -> object:
        """Else 2025 and 20250301 would be read as seconds since 1970."""
        if value != "" and not re.match(r"\d{4}-", str(value)):
            raise ValueError("write it as 2025-03-01 or 2025-03-01T09:30:00Z")
        return value or None


def read_records(path: Path, root: Path) -> Iterator[Job | BadRecord]:
    """One item for each line that is not blank. Relative project paths start at `root`."""
    first_lines: dict[str, int] = {}
    for number, line in enumerate(_lines(path), start=1):
        if not line.strip():
            continue
        page_id = None
        try:
            values = _parse(line)
            if type(values.get("page_id")) in (str, int):
                page_id = str(values["page_id"])
            record = _Record.model_validate(values)
            if first_lines.setdefault(record.page_id, number) != number:
                raise BadInput(f"page_id {record.page_id!r} is already used on line {first_lines[record.page_id]}")
            yield _job(record, root)
        except ValidationError as error:
            yield BadRecord(number, page_id, explain(error))
        except (BadInput, OSError) as error:
            yield BadRecord(number, page_id, str(error))


def _lines(path: Path) -> Iterator[str]:
    try:
        with path.open(encoding="utf-8", errors="surrogateescape") as file:
            while line := file.readline(MAX_LINE_CHARS + 1):
                _skip_rest(file, line)
                yield line.removeprefix("\ufeff")  # on any line, as joined files each bring their own BOM
    except OSError as error:
        raise BadInput(f"cannot read {path}: {error.strerror}") from None


def _skip_rest(file: IO[str], part: str) -> None:
    while part and not part.endswith("\n"):
        part = file.readline(1 << 20)


def _parse(line: str) -> dict[str, Any]:
    if len(line) > MAX_LINE_CHARS:
        raise BadInput(f"the line is longer than {MAX_LINE_CHARS} characters")
    if SURROGATE.search(line) or "\0" in line:
        raise BadInput("the line is not UTF-8 text: save the file as UTF-8")
    try:
        values = json.loads(line)
    except json.JSONDecodeError as error:
        raise BadInput(f"not JSON ({error.msg}, column {error.pos + 1}): write one object on each line") from None
    except (ValueError, RecursionError):
        raise BadInput("the JSON is nested too deeply or holds too long a number") from None
    if not isinstance(values, dict):
        raise BadInput("not a JSON object: write one object on each line")
    return {key: _mended(value) for key, value in values.items() if value is not None}


def _mended(value: object) -> object:
    """Output that was cut inside an emoji ends in half a surrogate pair, which nothing later could store."""
    return SURROGATE.sub("\ufffd", value) if isinstance(value, str) else value


def _job(record: _Record, root: Path) -> Job:
    requirement = record.instruction.strip() or record.query.strip()
    if not requirement:
        raise BadInput("give the requirement as `instruction` or `query`")
    path = None
    if record.generated_project_dir:
        if record.response:
            raise BadInput("give `generated_project_dir` or `response`, not both")
        path = (root / record.generated_project_dir).absolute()
        check_path(path)
    elif record.response is None:
        raise BadInput("give the project as `generated_project_dir` or `response`")
    return Job(
        page_id=record.page_id,
        requirement=requirement,
        response=None if path else record.response,
        path=path,
        checklist=[sentence.strip() for sentence in record.checklist if sentence.strip()],
        now=record.now,
        salt=record.salt,
    )
