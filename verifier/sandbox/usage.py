"""What the processes of one PID namespace use. Standard library only: it also runs inside containers."""

# The hot path runs many times a second, where pathlib's overhead shows.
# ruff: noqa: PTH110, PTH208

import os
from contextlib import suppress
from typing import NamedTuple

TICKS = os.sysconf("SC_CLK_TCK")
PAGE = os.sysconf("SC_PAGE_SIZE")
NEARLY_ALL = 0.9
SCRATCH = ("/tmp", "/dev/shm")


class Usage(NamedTuple):
    cpu_seconds: float = 0.0
    memory_bytes: int = 0
    threads: int = 0
    scratch_bytes: int = 0
    asleep: bool = False
    """No thread is running, waiting for a core or waiting for the disk."""
    out_of_memory: bool = False
    fork_refused: bool = False
    starved: bool = False
    """The kernel killed a process for want of memory, although the tree was within its limit."""


def measure(root: str, check_sleep: bool) -> Usage:
    """`root` is the sandbox's file system root. Process 1 is ours, so only what it has reaped counts."""
    ticks = pages = threads = 0
    asleep = check_sleep
    # Parents come first, so a child reaped during the scan is missed once rather than counted twice.
    for pid in filter(str.isdigit, os.listdir(f"{root}/proc")):
        folder = f"{root}/proc/{pid}"
        with suppress(OSError, IndexError, ValueError):  # it has just exited
            stat = _stat(folder)
            ticks += int(stat[13]) + int(stat[14])
            if pid == "1":
                continue
            ticks += int(stat[11]) + int(stat[12])
            threads += int(stat[17])
            _, resident, shared, *_ = _read(f"{folder}/statm").split()
            pages += int(resident) - int(shared)
            asleep = asleep and not any(
                _stat(f"{folder}/task/{thread}")[0] in b"RD" for thread in os.listdir(f"{folder}/task")
            )
    disks = [os.statvfs(root + folder) for folder in SCRATCH]
    scratch = sum((disk.f_blocks - disk.f_bfree) * disk.f_frsize for disk in disks)
    return Usage(ticks / TICKS, pages * PAGE, threads, scratch, asleep and threads > 0)


def with_events(usage: Usage, memory: str, pids: str) -> Usage:
    """Adds what the kernel has done in a cgroup of either version, given as its folder for each controller."""
    if os.path.exists(f"{memory}/memory.events"):
        was_killed, met_limit = (_counted(f"{memory}/memory.events", event) for event in ("oom_kill", "oom"))
    else:
        was_killed = _counted(f"{memory}/memory.oom_control", "oom_kill")
        # Version 1 has no such event, and its failcnt stays 0 where swap is limited too.
        peak, limit = (int(_read(f"{memory}/memory.{name}_in_bytes")) for name in ("max_usage", "limit"))
        met_limit = peak > NEARLY_ALL * limit
    return usage._replace(
        out_of_memory=was_killed and met_limit,
        starved=was_killed and not met_limit,
        fork_refused=_counted(f"{pids}/pids.events", "max"),
    )


def _counted(path: str, event: str) -> bool:
    """Whether a cgroup's events file has counted `event`."""
    words = _read(path).decode().split()
    return event in words and words[words.index(event) + 1] != "0"


def _stat(folder: str) -> list[bytes]:
    return _read(f"{folder}/stat").rpartition(b")")[2].split()


def _read(path: str) -> bytes:
    descriptor = os.open(path, os.O_RDONLY)
    try:
        return os.read(descriptor, 4096)
    finally:
        os.close(descriptor)
