"""Reads the records of an input file, for every command that takes one."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from pathlib import Path

from verifier.contracts.job import Job
from verifier.errors import BadInput
from verifier.intake.formats import read_rows
from verifier.intake.record_model import JOB, Record, plain_names, to_record
from verifier.intake.rows import Row, Unit
from verifier.intake.stored import check_path


@dataclass(frozen=True)
class BadRecord:
    """`line` is the number of its line, row or item, as `unit` says."""

    line: int
    page_id: str | None
    message: str
    unit: Unit = "line"

    @property
    def place(self) -> str:
        return f"{self.unit} {self.line}"


def read_records(path: Path, root: Path) -> Iterator[Job | BadRecord]:
    """One item for each record. Relative project paths start at `root`."""
    first_places: dict[str, str] = {}
    for row in read_rows(path, JOB):
        values = plain_names(row.values, JOB)
        page_id = str(values["page_id"]) if type(values.get("page_id")) in (str, int) else None
        try:
            record = _record(row, values)
            if record.page_id and first_places.setdefault(record.page_id, row.place) != row.place:
                raise BadInput(f"page_id {record.page_id!r} is already used on {first_places[record.page_id]}")
            yield to_job(record, root)
        except (BadInput, OSError) as error:
            yield BadRecord(row.number, page_id, str(error), row.unit)


def read_all(path: Path, keys: Collection[str]) -> list[tuple[str, Record]]:
    """Each record with its place, such as "row 3". Raises BadInput for the first that is bad."""
    records = []
    for row in read_rows(path, keys):
        try:
            records.append((row.place, _record(row, plain_names(row.values, keys))))
        except BadInput as error:
            raise BadInput(f"{path}, {row.place}: {error}") from None
    if not records:
        raise BadInput(f"{path}: no records")
    return records


def distinct(records: list[tuple[str, Record]]) -> list[tuple[str, Record]]:
    """The first record of each requirement and checklist. As in saved plans, whitespace makes no difference."""
    found: dict[tuple[str, ...], tuple[str, Record]] = {}
    for place, record in records:
        key = tuple("".join(text.split()) for text in (record.requirement, *record.checklist))
        found.setdefault(key, (place, record))
    return list(found.values())


def to_job(record: Record, root: Path) -> Job:
    if record.page_id is None:
        raise BadInput("give the record a `page_id` or an `id`")
    path = None
    if record.generated_project_dir:
        if record.response:
            raise BadInput("give `generated_project_dir` or `response`, not both")
        path = (root / record.generated_project_dir).absolute()
        check_path(path)
    elif record.reply is None:
        raise BadInput(
            "give the project as `generated_project_dir` or `response`, or end `messages` with the assistant's reply"
        )
    return Job(
        page_id=record.page_id,
        requirement=record.requirement,
        response=None if path else record.reply,
        path=path,
        checklist=record.checklist,
        now=record.now,
        salt=record.salt,
    )


def _record(row: Row, values: dict[str, object]) -> Record:
    if row.fault:
        raise BadInput(row.fault)
    return to_record(values)
