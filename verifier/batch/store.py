"""The files of a run: its results, and an evidence folder for each."""

import re
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout
from pydantic import ValidationError

from verifier.contracts.base import digest, explain
from verifier.contracts.result import Result
from verifier.errors import BadInput

RESULTS = "results.jsonl"
EARLIER = "earlier.jsonl"
EVIDENCE = "evidence"
DRAFTS = ".drafts"


def folder_name(page_id: str) -> str:
    """Differs for different ids, even where file names ignore case."""
    safe = re.sub(r"[^A-Za-z0-9_-]+", "-", page_id).strip("-")[:80] or "page"
    return safe if safe.lower() == page_id else f"{safe}.{digest(page_id)[:10]}"


def empty_folder(folder: Path) -> Path:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def load_results(path: Path) -> list[Result]:
    """Leaves out a last line that was cut short, as a killed run may leave one."""
    try:
        lines = path.read_bytes().removeprefix(b"\xef\xbb\xbf").splitlines(keepends=True)
    except OSError as error:
        raise BadInput(f"cannot read {path}: {error.strerror}") from None
    results = []
    for number, line in enumerate(lines, start=1):
        try:
            if line.strip():
                results.append(Result.model_validate_json(line))
        except ValidationError as error:
            if line.endswith(b"\n") or error.errors()[0]["type"] != "json_invalid":
                raise BadInput(f"{path}, line {number}, is not a result: {explain(error)}") from None
    return results


class Store:
    """A complete result is lost only when its page is graded again: until then it waits in `earlier.jsonl`."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self.current: dict[str, Result] = {}
        found = [result for name in (EARLIER, RESULTS) for result in self._load(name)]
        latest = {result.page_id: result for result in found if result.evidence}
        self.earlier = {page_id: result for page_id, result in latest.items() if result.status == "complete"}

    def reuse(self, page_id: str) -> Result:
        self.current[page_id] = self.earlier.pop(page_id)
        return self.current[page_id]

    def draft(self, page_id: str) -> Path:
        """Where evidence is written, so that an interrupted job leaves the page's last evidence whole."""
        return empty_folder(self._folder / DRAFTS / folder_name(page_id))

    def keep_evidence(self, page_id: str) -> str:
        name = folder_name(page_id)
        kept = self._folder / EVIDENCE / name
        kept.parent.mkdir(exist_ok=True)
        shutil.rmtree(kept, ignore_errors=True)
        (self._folder / DRAFTS / name).rename(kept)
        self.earlier.pop(page_id, None)
        return f"{EVIDENCE}/{name}"

    def add(self, result: Result) -> None:
        self.current[result.page_id] = result
        with (self._folder / RESULTS).open("a", encoding="utf-8") as file:
            file.write(result.model_dump_json() + "\n")

    def save(self, order: Iterable[str]) -> list[Result]:
        results = [self.current[page_id] for page_id in order if page_id in self.current]
        if self.earlier:
            self._write(EARLIER, self.earlier.values())
        self._write(RESULTS, results)
        if not self.earlier:
            (self._folder / EARLIER).unlink(missing_ok=True)
        return results

    def _load(self, name: str) -> list[Result]:
        try:
            return load_results(self._folder / name) if (self._folder / name).exists() else []
        except BadInput as error:
            raise BadInput(f"{error}; delete that file, or choose another folder") from None

    def _write(self, name: str, results: Iterable[Result]) -> None:
        draft = self._folder / f".{name}"
        with draft.open("w", encoding="utf-8") as file:
            file.writelines(result.model_dump_json() + "\n" for result in results)
        draft.replace(self._folder / name)


@contextmanager
def open_store(folder: Path) -> Iterator[Store]:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with FileLock(folder / ".lock", timeout=0):
            yield Store(folder)
            shutil.rmtree(folder / DRAFTS, ignore_errors=True)
    except Timeout:
        raise BadInput(f"another run is writing to {folder}") from None
    except OSError as error:
        raise BadInput(f"cannot write to {folder}: {error}") from None
