"""Tells an input file's format by its content, and reads its rows."""

import io
import re
from collections.abc import Collection, Iterator
from pathlib import Path
from typing import IO

from verifier.errors import BadInput
from verifier.intake.csv_rows import find_header, read_csv
from verifier.intake.json_rows import read_document, read_lines
from verifier.intake.rows import Row

HEAD_BYTES = 1 << 16
NOT_READ = {
    rb"PK\x03\x04": "an Excel workbook (xlsx) or another zip archive: save the sheet as CSV UTF-8, or unpack it",
    rb"\xd0\xcf\x11\xe0": "an Excel workbook (xls): save the sheet as CSV UTF-8",
    rb"\x1f\x8b": "compressed with gzip: unpack it first",
    rb"\x28\xb5\x2f\xfd": "compressed with zstd: unpack it first",
    rb"BZh\d1AY": "compressed with bzip2: unpack it first",
    rb"\xfd7zXZ": "compressed with xz: unpack it first",
    rb"ARROW1|\xff{4}": "an Arrow file: save it as Parquet",
    rb"\xff\xfe|\xfe\xff|\0\0\xfe\xff|\0{0,3}(?:[^\0]\0{1,3}){4}": "UTF-16 or UTF-32 text: save it as UTF-8",
    rb"version https://git-lfs": "a Git LFS pointer: fetch the file itself with `git lfs pull`",
}
# An array, or an object that is spread over several lines.
DOCUMENT = re.compile(r"\[|\{[ \t]*[\r\n]")
ARRAY_LINE = re.compile(r"^\[[ \t]*[{\r\n]", re.MULTILINE)
OBJECT_LINE = re.compile(r"^[ \t]*\{", re.MULTILINE)


def read_rows(path: Path, columns: Collection[str]) -> Iterator[Row]:
    """A table gives only `columns`. Raises BadInput where a fault hides which rows there are."""
    try:
        with path.open("rb") as file:
            yield from _rows(file if file.seekable() else io.BytesIO(file.read()), path.suffix.lower(), columns)
    except OSError as error:
        raise BadInput(f"cannot read {path}: {error.strerror or error}") from None
    except BadInput as error:
        raise BadInput(f"{path}: {error}") from None


def _rows(file: IO[bytes], suffix: str, columns: Collection[str]) -> Iterator[Row]:
    start = file.read(HEAD_BYTES)
    file.seek(0)
    for signature, cause in NOT_READ.items():
        if re.match(signature, start):
            raise BadInput(f"the file is {cause}")
    if start.startswith(b"PAR1"):
        return _read_parquet(file, columns)
    text = io.TextIOWrapper(file, encoding="utf-8-sig", errors="surrogateescape", newline="")
    head = start.decode("utf-8-sig", "replace")
    above_any_object = OBJECT_LINE.split(head, maxsplit=1)[0]
    if suffix == ".json" and ARRAY_LINE.search(above_any_object):  # Also below a comment, which the message then names.
        return read_document(text.read(), or_lines=False)
    if DOCUMENT.match(head.lstrip()) and suffix != ".csv":
        return read_document(text.read(), or_lines=suffix != ".json")
    if header := find_header(above_any_object):
        return read_csv(text, header, columns)
    if suffix in (".csv", ".tsv") and above_any_object.strip():
        raise BadInput("no header row names the requirement's column: call it `instruction`, `query` or `messages`")
    return read_lines(text)


def _read_parquet(file: IO[bytes], columns: Collection[str]) -> Iterator[Row]:
    import pyarrow.parquet  # Slow to import, and only this format needs it.

    try:
        table = pyarrow.parquet.ParquetFile(file)
        batches = table.iter_batches(256, columns=[name for name in table.schema_arrow.names if name in columns])
        rows = (values for batch in batches for values in batch.to_pylist())
        for number, values in enumerate(rows, start=1):
            yield Row("row", number, values)
    except (pyarrow.ArrowException, OSError, ValueError, OverflowError) as error:
        raise BadInput(f"the Parquet file is damaged or cut short ({str(error).strip()})") from None
