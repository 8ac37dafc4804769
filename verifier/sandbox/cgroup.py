"""Hard limits on memory and processes, where the host lets us make a cgroup."""

import os
import time
import uuid
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from verifier.sandbox.spec import MB, Limits
from verifier.sandbox.usage import Usage, with_events

ROOT = Path("/sys/fs/cgroup")
PREFIX = "webgrader-"
STALE_SECONDS = 60


@dataclass(frozen=True)
class Parents:
    """The folders to make cgroups in: one for each controller in version 1, the same for both in version 2."""

    memory: Path
    pids: Path

    @classmethod
    def own(cls) -> "Parents":
        """Our own cgroup, so that whatever limits us also limits the sandboxes."""
        lines = (line.split(":", 2) for line in Path("/proc/self/cgroup").read_text().splitlines())
        paths = {controller: path.lstrip("/") for _, controller, path in lines}
        if "memory" in paths and "pids" in paths:
            return cls(ROOT / "memory" / paths["memory"], ROOT / "pids" / paths["pids"])
        return cls(ROOT / paths.get("", ""), ROOT / paths.get("", ""))

    def sweep(self) -> None:
        """Removes the empty cgroups of owners that were killed. The kernel refuses to remove one in use."""
        for parent in {self.memory, self.pids}:
            for folder in parent.glob(f"{PREFIX}*"):
                with suppress(OSError):
                    if time.time() - folder.stat().st_mtime > STALE_SECONDS:
                        folder.rmdir()


class Cgroup:
    def __init__(self, parents: Parents, limits: Limits) -> None:
        name = f"{PREFIX}{os.getpid()}-{uuid.uuid4().hex[:8]}"
        self._memory, self._pids = parents.memory / name, parents.pids / name
        self._folders = {self._memory, self._pids}
        unified = len(self._folders) == 1
        size = limits.memory_mb * MB
        try:
            for folder in self._folders:
                folder.mkdir()
            _set(self._pids / "pids.max", limits.processes + 1)  # and the sandbox's init
            _set(self._memory / ("memory.max" if unified else "memory.limit_in_bytes"), size)
            with suppress(FileNotFoundError):  # swap is not accounted
                _set(self._memory / ("memory.swap.max" if unified else "memory.swappiness"), 0)
        except OSError:
            self.remove()
            raise

    def add(self, pid: int) -> None:
        for folder in self._folders:
            _set(folder / "cgroup.procs", pid)

    def with_events(self, usage: Usage) -> Usage:
        return with_events(usage, str(self._memory), str(self._pids))

    def remove(self) -> None:
        for folder in self._folders:
            with suppress(OSError):
                folder.rmdir()


def _set(path: Path, value: int) -> None:
    with path.open("r+") as file:
        file.write(str(value))
