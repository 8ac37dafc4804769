"""The one gate that every project's files pass: safe paths, and limits on their number and size."""

import re
from typing import IO

from verifier.errors import SiteFault
from verifier.intake.settings import IntakeSettings

SKIPPED = frozenset({"node_modules", ".git", "__MACOSX", ".DS_Store"})
MAX_PATH_BYTES = 1024
MAX_NAME_BYTES = 255
MAX_DEPTH = 32
UNWRITABLE = re.compile("[\x00-\x1f\x7f\ud800-\udfff]")
DRIVE = re.compile(r"[A-Za-z]:")


def refusal(detail: str) -> SiteFault:
    return SiteFault("project_refused", detail)


def shown(path: str) -> str:
    return repr(path if len(path) <= 200 else path[:200] + "…")


def clean_path(given: str) -> str | None:
    """The relative POSIX form, or None for what is no part of a project."""
    path = given.replace("\\", "/")
    parts = [part for part in path.split("/") if part not in ("", ".")]
    if path.startswith("/") or DRIVE.match(path) or ".." in parts:
        raise refusal(f"the path {shown(given)} leads outside the project")
    if not parts or SKIPPED.intersection(parts):
        return None
    if UNWRITABLE.search(path):
        raise refusal(f"the path {shown(given)} holds a control character or is not UTF-8")
    if len(parts) > MAX_DEPTH:
        raise refusal(f"the path {shown(given)} is more than {MAX_DEPTH} folders deep")
    if len(path.encode()) > MAX_PATH_BYTES or any(len(part.encode()) > MAX_NAME_BYTES for part in parts):
        raise refusal(f"the path {shown(given)} is too long ({MAX_PATH_BYTES} bytes, and {MAX_NAME_BYTES} a name)")
    return "/".join(parts)


class FileSet:
    """Collects files, and refuses the project as soon as it passes a limit."""

    def __init__(self, settings: IntakeSettings) -> None:
        self.files: dict[str, bytes] = {}
        self._settings = settings
        self._room = settings.max_project_mb << 20
        self._folders: set[str] = set()

    def add(self, path: str, content: bytes) -> None:
        """`path` comes from `clean_path`. A later file replaces an earlier one."""
        folders = {path[: slash.start()] for slash in re.finditer("/", path)}
        if path in self._folders or not self.files.keys().isdisjoint(folders):
            raise refusal(f"the path {shown(path)} uses one name for both a file and a folder")
        self._folders |= folders
        self._room += len(self.files.get(path, b"")) - len(content)
        self.files[path] = content
        if len(self.files) > self._settings.max_files:
            raise refusal(f"the project has more than {self._settings.max_files} files (intake.max_files)")
        if self._room < 0:
            size = self._settings.max_project_mb
            raise refusal(f"the project passes {size} MB at {shown(path)} (intake.max_project_mb)")

    def read(self, path: str, source: IO[bytes]) -> None:
        """Reads no more than it takes to see that a file is too large."""
        content = bytearray()
        while len(content) <= self._room and (chunk := source.read(1 << 20)):
            content += chunk
        self.add(path, bytes(content))
