"""Moves files between memory and folders that a project may have tampered with."""

import errno
import os
import shutil
import stat
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from verifier.build.layout import Files
from verifier.errors import SiteFault, Unavailable, UnclearFault

MOST_OUTPUT_MB = 256
MOST_OUTPUT_FILES = 20_000
MOST_OUTPUT_DEPTH = 64
_BAD_PATH = (errno.ENAMETOOLONG, errno.EEXIST, errno.ENOTDIR, errno.EISDIR)


@contextmanager
def scratch_folder() -> Iterator[Path]:
    folder = Path(tempfile.mkdtemp(prefix="webgrader-build-")).resolve()
    try:
        yield folder
    finally:
        # Unlike shutil.rmtree, these cope with any depth of folders. Neither follows links.
        if subprocess.run(["rm", "-rf", folder], capture_output=True).returncode:
            subprocess.run(["chmod", "-R", "u+rwx", folder], capture_output=True)
            subprocess.run(["rm", "-rf", folder], capture_output=True)


def empty(folder: Path) -> None:
    """Keeps the folder itself, which may be mounted in a running sandbox."""
    folder.mkdir(parents=True, exist_ok=True)
    for path in folder.iterdir():
        if path.is_dir() and not path.is_symlink():
            shutil.rmtree(path)
        else:
            path.unlink()


def write_files(folder: Path, files: Files) -> None:
    for name, data in files.items():
        try:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(data)
        except OSError as error:
            if error.errno in _BAD_PATH:
                raise SiteFault("build_failed", f"cannot write {name[:200]}: {error.strerror}") from None
            raise Unavailable(f"cannot write in {folder}: {error.strerror}") from None


def read_plain_files(folder: Path) -> Files:
    """Leaves out links, pipes and the like."""
    files: Files = {}
    room = MOST_OUTPUT_MB << 20
    waiting = [folder]
    while waiting:
        path = waiting.pop()
        name = path.relative_to(folder)
        try:
            status = os.lstat(path)
            room -= status.st_size
            if room < 0 or len(files) + len(waiting) > MOST_OUTPUT_FILES or len(name.parts) > MOST_OUTPUT_DEPTH:
                raise SiteFault(
                    "limit_exceeded",
                    f"the built site exceeds {MOST_OUTPUT_MB} MB, {MOST_OUTPUT_FILES} files "
                    f"or {MOST_OUTPUT_DEPTH} levels of folders",
                )
            if stat.S_ISDIR(status.st_mode):
                waiting += path.iterdir()
            elif stat.S_ISREG(status.st_mode):
                files[name.as_posix()] = path.read_bytes()
        except OSError as error:
            raise UnclearFault(f"cannot read the build's output: {error.strerror}", "build_failed") from None
    return files
