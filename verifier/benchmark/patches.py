"""Variants of a clean app: making their patches from edits, and applying them."""

import os
import re
import shutil
import subprocess
import tempfile
from collections.abc import Mapping
from pathlib import Path

from verifier.benchmark.site import CLEAN, Site
from verifier.errors import BadInput, Unavailable

HEADER = re.compile(r"^=== +((?:faults|equivalents)/[a-z0-9_-]+) +(.+?)( +all)? *\n", re.MULTILINE)
DIVIDER = re.compile(r"(?:^|\n)--->(?:\n|$)")
LEFT_BY_TOOLS = ("node_modules", ".git", ".DS_Store")


def app_files(app: Path) -> list[Path]:
    """Relative to the app's folder."""
    found = (path.relative_to(app) for path in app.rglob("*") if path.is_file())
    return sorted(path for path in found if not set(path.parts) & set(LEFT_BY_TOOLS))


def write_variant(site: Site, variant: str, to: Path) -> None:
    """Writes the variant's project as the new folder `to`. Not even a file's date shows where it was patched."""
    copy_app(site.app, to)
    if variant != CLEAN:
        applied = _git(to, "apply", "--whitespace=nowarn", str(site.patch(variant).resolve()))
        if applied.returncode:
            raise BadInput(f"{variant}.patch does not apply to the app: {applied.stderr.decode(errors='replace')}")
    for path in to.rglob("*"):
        os.utime(path, (site.spec.now.timestamp(),) * 2, follow_symlinks=False)


def write_patches(folder: Path, edits: str) -> list[Path]:
    """Turns search-and-replace edits into a patch for each variant that they name; all of them or none."""
    preamble, *parts = HEADER.split(edits)
    if preamble.strip() or not parts:
        raise BadInput("edits start with a line such as '=== faults/NAME src/App.jsx'")
    if not (folder / CLEAN).is_dir():
        raise BadInput(f"{folder} has no clean/ folder")
    blocks = [parts[start : start + 4] for start in range(0, len(parts), 4)]
    patches, problems = {}, []
    for variant in dict.fromkeys(block[0] for block in blocks):
        with tempfile.TemporaryDirectory() as name:
            scratch = Path(name).resolve()
            copy_app(folder / CLEAN, scratch / "a")
            copy_app(folder / CLEAN, scratch / "b")
            for _, file, everywhere, body in (block for block in blocks if block[0] == variant):
                try:
                    _edit(scratch / "b", file, body.rstrip("\n"), bool(everywhere))
                except (OSError, ValueError) as error:
                    problems.append(f"{variant} {file}: {error}")
            patches[folder / f"{variant}.patch"] = _difference(scratch)
    if problems:
        raise BadInput("no patch was written:\n" + "\n".join(problems))
    for path, patch in patches.items():
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(patch)
    return list(patches)


def patch_between(old: Mapping[str, bytes], new: Mapping[str, bytes]) -> bytes:
    """The patch that gives each file of `new` that content."""
    with tempfile.TemporaryDirectory() as name:
        for side, files in (("a", old), ("b", new)):
            for file in new:
                Path(name, side, file).parent.mkdir(parents=True, exist_ok=True)
                Path(name, side, file).write_bytes(files[file])
        return _difference(Path(name))


def _difference(scratch: Path) -> bytes:
    diff = _git(scratch, "diff", "--no-index", "--no-prefix", "--no-renames", "-U1", "a", "b").stdout
    return re.sub(rb"(?m)^(diff --git|index|new file mode) .*\n", b"", diff)


def _edit(project: Path, file: str, body: str, everywhere: bool) -> None:
    path = (project / file).resolve()
    if not path.is_relative_to(project):
        raise ValueError("the file is outside clean/")
    old, *new = DIVIDER.split(body)
    if len(new) != 1 or old == new[0]:
        raise ValueError("write the old text, one line '--->', and a different new text")
    if not old:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(new[0] + "\n", encoding="utf-8")
        return
    text = path.read_text(encoding="utf-8")
    if not text.count(old) or (text.count(old) > 1 and not everywhere):
        raise ValueError(f"{old[:80]!r} occurs {text.count(old)} times")
    path.write_text(text.replace(old, new[0]), encoding="utf-8")


def copy_app(app: Path, to: Path) -> None:
    for file in app_files(app):
        (to / file).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(app / file, to / file)


def _git(inside: Path, *arguments: str) -> subprocess.CompletedProcess[bytes]:
    # A repository around `inside`, or the user's configuration, would change what git does.
    environment = {"PATH": os.environ["PATH"], "GIT_DIR": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}
    try:
        return subprocess.run(["git", *arguments], cwd=inside, env=environment, capture_output=True, check=False)
    except FileNotFoundError:
        raise Unavailable("the benchmark needs git for its patches") from None
