"""Finds the benchmark, which the installed package does not hold: in a folder, or in a git repository."""

import json
import os
import re
import subprocess
from importlib.metadata import distribution
from pathlib import Path

from filelock import FileLock

from verifier.contracts.base import digest
from verifier.errors import BadInput, Unavailable

FOLDER = "benchmark"
GIT_URL = re.compile(r"(?:git\+)?((?:(?:https?|ssh|git|file)://|\w[\w.-]*@[\w.-]+:)[^#]+)(?:#(\w[\w./-]*))?")


def locate(where: str, home: Path) -> Path:
    """`where` is a folder or a git URL, with '#REVISION' if wanted. Either may hold the splits in benchmark/."""
    url = GIT_URL.fullmatch(where)
    folder = _fetched(url[1], url[2] or "HEAD", home / "benchmarks") if url else Path(where).expanduser()
    if not folder.is_dir():
        raise BadInput(
            f"there is no folder {folder}. The benchmark is not in the installed package: it is the folder {FOLDER}/ "
            f"of webgrader's repository. Give --sites that folder, or the repository's git URL{_origin()}"
        )
    return folder / FOLDER if (folder / FOLDER).is_dir() else folder


def _fetched(url: str, revision: str, cache: Path) -> Path:
    folder = cache / digest(url, revision)
    folder.mkdir(parents=True, exist_ok=True)
    with FileLock(folder.with_suffix(".lock")):
        _git(folder, "init", "--quiet")
        _git(folder, "fetch", "--quiet", "--depth=1", url, revision)
        # A link would hand a file of this machine to a site, and new line ends would make every proof stale.
        _git(folder, "-c", "core.symlinks=false", "-c", "core.autocrlf=false", "checkout", "-qf", "FETCH_HEAD")
    return folder


def _git(folder: Path, *arguments: str) -> None:
    environment = os.environ | {"GIT_DIR": str(folder / ".git"), "GIT_WORK_TREE": str(folder)}
    try:
        done = subprocess.run(["git", *arguments], cwd=folder, env=environment, capture_output=True, check=False)
    except FileNotFoundError:
        raise Unavailable("fetching the benchmark needs git") from None
    if done.returncode:
        raise BadInput(f"cannot fetch the benchmark: {' '.join(done.stderr.decode(errors='replace').split())}")


def _origin() -> str:
    """The flag that fits this installation, if its installer noted where it came from."""
    noted = json.loads(distribution("webgrader").read_text("direct_url.json") or "{}")
    return f", as in --sites {noted['url']}#{noted['vcs_info']['commit_id']}" if "vcs_info" in noted else ""
