"""Installs the toolchain. Each stage works in a draft folder and is renamed when whole."""

import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from filelock import FileLock

from verifier.build.toolchain import PINS, SCRIPTS, SHORT_RUN_FLAGS, Toolchain, find_program, prepared_folder
from verifier.errors import Unavailable

if TYPE_CHECKING:
    from verifier.settings import Settings

OLDEST_NODE = 20
# Peer ranges cannot all hold, as some packages are installed in two major versions.
NPM_FLAGS = ("--ignore-scripts", "--legacy-peer-deps", "--include=optional", "--no-audit", "--no-fund")


def install_toolchain(settings: "Settings") -> Toolchain:
    """Does nothing if it is installed. Several processes may call this at once."""
    prepared = prepared_folder(settings)
    if not prepared.is_dir():
        root = prepared.parent
        root.parent.mkdir(parents=True, exist_ok=True)
        node = find_program("node")
        version = _run(root.parent, node, "--print", "process.versions.node").strip()
        if int(version.partition(".")[0]) < OLDEST_NODE:
            raise Unavailable(f"{node} is version {version}: install Node.js {OLDEST_NODE} or later")
        with FileLock(root.with_suffix(".lock")):
            if not root.is_dir():
                with _draft_of(root) as draft:
                    _install_packages(draft, settings.build.extra_packages)
            if not prepared.is_dir():
                with _draft_of(prepared) as draft:
                    _run(draft, node, *SHORT_RUN_FLAGS, SCRIPTS / "setup" / "main.cjs", draft)
    return Toolchain.open(settings)


def _install_packages(folder: Path, extras: list[str]) -> None:
    npm = find_program("npm")
    for name in ("package.json", "package-lock.json"):
        shutil.copyfile(PINS / name, folder / name)
    _run(folder, npm, "ci", *NPM_FLAGS)
    if extras:
        _run(folder, npm, "install", *NPM_FLAGS, "--save-exact", "--install-links", "--", *extras)


@contextmanager
def _draft_of(folder: Path) -> Iterator[Path]:
    draft = folder.with_suffix(".draft")
    shutil.rmtree(draft, ignore_errors=True)
    draft.mkdir()
    try:
        yield draft
        draft.rename(folder)
    finally:
        shutil.rmtree(draft, ignore_errors=True)


def _run(folder: Path, program: Path, *arguments: str | Path) -> str:
    done = subprocess.run([program, *arguments], cwd=folder, capture_output=True, text=True, errors="replace")
    if done.returncode:
        raise Unavailable(f"could not install the toolchain; {program.name} said:\n{done.stderr[-2000:].strip()}")
    return done.stdout
