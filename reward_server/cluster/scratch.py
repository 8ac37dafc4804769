"""A worker's temporary folder, which the next worker removes if its owner was killed."""

import fcntl
import os
import shutil
import tempfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

_PREFIX = "wg-worker-"


@contextmanager
def scratch_folder() -> Iterator[Path]:
    """Its owner holds a lock on it, which the kernel drops however the owner ends."""
    sweep()
    with ExitStack() as stack:
        # Named so that `sweep` sees it only once it is locked.
        unlocked = Path(tempfile.mkdtemp(prefix="wg-"))
        stack.enter_context(_locked(unlocked))
        folder = unlocked.rename(unlocked.with_name(_PREFIX + unlocked.name.removeprefix("wg-")))
        stack.callback(shutil.rmtree, folder, ignore_errors=True)
        yield folder


def sweep() -> None:
    for folder in Path(tempfile.gettempdir()).glob(f"{_PREFIX}*"):
        with suppress(OSError), _locked(folder):
            shutil.rmtree(folder, ignore_errors=True)


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    descriptor = os.open(folder, os.O_RDONLY | os.O_DIRECTORY | os.O_NOFOLLOW)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        yield
    finally:
        os.close(descriptor)
