"""Waiting for a file lock within a deadline. The system frees the lock of a process that dies."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from verifier.deadline import Deadline

POLL_SECONDS = 0.1


@contextmanager
def holding_one_of(paths: Sequence[Path], deadline: Deadline) -> Iterator[None]:
    """Excludes other threads as well as other processes."""
    lock = _acquire(paths, deadline)
    try:
        yield
    finally:
        lock.release()


def _acquire(paths: Sequence[Path], deadline: Deadline) -> FileLock:
    for folder in {path.parent for path in paths}:
        folder.mkdir(parents=True, exist_ok=True)
    locks = [FileLock(path) for path in paths]
    while True:
        for lock in locks:
            try:
                lock.acquire(blocking=False)
            except Timeout:
                continue
            return lock
        deadline.sleep(POLL_SECONDS)
