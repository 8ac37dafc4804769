"""Temporary folders, which the next of their kind removes if their owner was killed."""

import fcntl
import os
import shutil
import socket
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

_WORKER = "wg-worker-"
_MACHINE = "made-on-"


@contextmanager
def scratch_folder(prefix: str = _WORKER, parent: str | None = None) -> Iterator[Path]:
    """Its owner holds a lock on it, which the kernel drops however the owner ends."""
    sweep(prefix, parent)
    # Named so that `sweep` sees it only once it is locked.
    with tempfile.TemporaryDirectory(prefix="wg-", dir=parent) as name, ExitStack() as stack:
        unlocked = Path(name).absolute()
        stack.enter_context(_locked(unlocked))
        (unlocked / _this_machine()).touch()
        folder = unlocked.rename(unlocked.with_name(prefix + unlocked.name.removeprefix("wg-")))
        stack.callback(shutil.rmtree, folder, ignore_errors=True)
        yield folder


def sweep(prefix: str = _WORKER, parent: str | None = None) -> None:
    for folder in Path(parent or tempfile.gettempdir()).glob(f"{prefix}*"):
        with suppress(OSError), _locked(folder):
            # On a shared disk, another machine's lock may not show here.
            if all(mark.name == _this_machine() for mark in folder.glob(f"{_MACHINE}*")):
                shutil.rmtree(folder, ignore_errors=True)


def _this_machine() -> str:
    return _MACHINE + socket.gethostname()


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    descriptor = os.open(folder, os.O_RDONLY | os.O_DIRECTORY | os.O_NOFOLLOW)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        yield
    finally:
        os.close(descriptor)
