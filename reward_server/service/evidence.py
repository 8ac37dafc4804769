"""Keeps each request's evidence as REQUEST_ID.zip, dropping the oldest to stay under a cap."""

import logging
import re
import tempfile
import threading
from collections import deque
from contextlib import suppress
from pathlib import Path

from verifier.errors import BadInput

_OURS = re.compile(r"[0-9a-f]{32}\.zip")

_log = logging.getLogger(__name__)


class EvidenceStore:
    def __init__(self, folder: Path, max_bytes: int) -> None:
        self._folder = folder
        self._max_bytes = max_bytes
        self._lock = threading.Lock()
        try:
            folder.mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=folder).close()  # A volume may be read-only, or another user's.
            found = [(path.stat(), path.name) for path in folder.iterdir() if _OURS.fullmatch(path.name)]
        except OSError as error:
            raise BadInput(f"cannot keep evidence in {folder}: {error.strerror}") from None
        found.sort(key=lambda entry: (entry[0].st_mtime_ns, entry[1]))
        self._kept = deque((name, stat.st_size) for stat, name in found)
        self._bytes = sum(size for _, size in self._kept)

    def keep(self, request_id: str, archive: bytes) -> None:
        """A full disk costs the evidence, not the reward."""
        if len(archive) > self._max_bytes:
            _log.warning("evidence_lost", extra={"request_id": request_id, "error": "it is larger than --evidence-mb"})
            return
        path = self._folder / f"{request_id}.zip"
        with self._lock:
            try:
                while self._bytes + len(archive) > self._max_bytes:
                    name, size = self._kept.popleft()
                    self._bytes -= size
                    (self._folder / name).unlink(missing_ok=True)
                path.write_bytes(archive)
            except OSError as error:
                _log.warning("evidence_lost", extra={"request_id": request_id, "error": str(error)})
                with suppress(OSError):
                    path.unlink()
            else:
                self._kept.append((path.name, len(archive)))
                self._bytes += len(archive)
