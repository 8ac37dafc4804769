"""What to run, within which limits, and what came of it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

MB = 1 << 20
# Not all of /usr: /usr/local and /usr/src often hold the operator's own code and keys.
SYSTEM = (
    *("/usr/bin", "/usr/lib", "/usr/lib64", "/usr/libexec", "/usr/share", "/bin", "/lib", "/lib64"),
    *("/etc/alternatives", "/etc/ld.so.cache"),
)
NOBODY = "65534"

Exceeded = Literal["cpu", "memory", "processes", "output", "disk", "stalled", "host_memory"]
STARVED = "the machine, or webgrader's own cgroup, ran out of memory: give it more, or use fewer workers"


@dataclass(frozen=True)
class Mount:
    """A host file or folder, which appears at the same path inside."""

    path: Path
    writable: bool = False


@dataclass(frozen=True)
class Limits:
    """For a whole process tree. None of them is wall-clock time, so a busy host cannot use one up."""

    cpu_seconds: float = 60
    memory_mb: int = 2048
    processes: int = 512
    """Threads count too."""
    output_bytes: int = MB
    disk_mb: int = 512
    """What may be added to /tmp and the writable mounts."""
    idle_seconds: float = 20
    """Total time with every thread asleep. Waiting for a core or the disk is not idling."""


@dataclass(frozen=True)
class Command:
    argv: Sequence[str]
    mounts: Sequence[Mount]
    cwd: Path
    env: Mapping[str, str]
    limits: Limits
    merge_errors: bool
    """Whether standard error joins standard output."""


@dataclass(frozen=True)
class Outcome:
    returncode: int
    """128 + N after signal N. Never 0 if a limit was exceeded."""
    output: str
    """Standard output and standard error, interleaved."""
    exceeded: Exceeded | None = None
    cpu_seconds: float = 0.0


def is_system(path: Path) -> bool:
    """Whether every sandbox has this path already."""
    return all(any(name.is_relative_to(folder) for folder in SYSTEM) for name in (path, path.resolve()))
