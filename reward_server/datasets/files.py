"""Reads records that may be trained on, and writes Parquet."""

from collections.abc import Collection
from pathlib import Path
from typing import Any

from verifier.benchmark.splits import held_out_from
from verifier.errors import BadInput
from verifier.intake.record_model import Record
from verifier.intake.records import read_all


def read_trainable(path: Path, keys: Collection[str]) -> list[tuple[str, Record]]:
    """One from a test set stops everything, since its file is suspect."""
    records = read_all(path, (*keys, "split"))
    for place, record in records:
        marked = "a Test split, as its `split` says," if record.split.strip().lower() == "test" else ""
        if source := held_out_from(record.requirement) or marked:
            raise BadInput(f"{path}, {place}: this requirement is from {source} and must not be trained on")
    return records


def write_parquet(rows: list[dict[str, Any]], path: Path) -> None:
    import pyarrow.parquet  # Slow to import, and `dataset prompt` does not need it.

    path.parent.mkdir(parents=True, exist_ok=True)
    pyarrow.parquet.write_table(pyarrow.Table.from_pylist(rows, metadata={"webgrader_version": "1"}), path)
