"""Finds or installs Chromium."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from verifier.errors import Unavailable
from verifier.settings import Settings

NAMES = ("chromium-headless-shell", "chrome-headless-shell", "chromium", "chromium-browser", "google-chrome")
LIBRARY_FOLDERS = (Path("/usr/lib/chromium"), Path("/usr/lib64/chromium-browser"))
PLAYWRIGHT_BUILDS = (
    "chromium_headless_shell-*/*/chrome-headless-shell",
    "chromium_headless_shell-*/*/headless_shell",
    "chromium-*/*/chrome",
)
RESOURCE = "icudtl.dat"
IN_IMAGE = Path("/usr/bin/chromium-headless-shell")


def find_chromium(settings: Settings) -> Path:
    """The setting, else the best on PATH, else Playwright's. With containers, the one in the image."""
    if settings.sandbox.backend == "oci":
        return IN_IMAGE
    if settings.chromium:
        found = shutil.which(settings.chromium.expanduser())
        if not found:
            raise Unavailable(f"the chromium setting (WEBGRADER_CHROMIUM) names no program: {settings.chromium}")
        return _binary(Path(found)) or Path(found).resolve()
    for found in filter(None, map(shutil.which, NAMES)):
        if binary := _binary(Path(found)):
            return binary
    for pattern in PLAYWRIGHT_BUILDS:
        if builds := list(_playwright_folder().glob(pattern)):
            return max(builds, key=lambda build: int(build.parts[-3].rpartition("-")[2])).resolve()
    raise Unavailable(
        "no Chromium was found: run `webgrader setup`, or `apt install chromium-headless-shell`, "
        "or set WEBGRADER_CHROMIUM (a snap cannot run in the sandbox)"
    )


def install_chromium(settings: Settings) -> Path:
    """Downloads Playwright's build, only if there is no other."""
    try:
        return find_chromium(settings)
    except Unavailable:
        if settings.chromium:
            raise
    command = [sys.executable, "-m", "playwright", "install", "chromium-headless-shell"]
    done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    if done.returncode:
        raise Unavailable(
            "Chromium could not be downloaded. Run `apt install chromium-headless-shell`, or set WEBGRADER_CHROMIUM.\n"
            + done.stdout[-600:]
        )
    return find_chromium(settings)


def installation_of(binary: Path) -> Path:
    """What the sandbox must show for it to run: its folder, unless that is just where someone keeps a script."""
    return binary.parent if binary.with_name(RESOURCE).exists() else binary


def _binary(program: Path) -> Path | None:
    """Looks behind a distribution's wrapper script, which would add flags and extensions of the host's choosing."""
    real = program.resolve()
    candidates = (real, real.with_name("chrome"), *(folder / program.name for folder in LIBRARY_FOLDERS))
    for candidate in candidates:
        if candidate.is_file() and candidate.with_name(RESOURCE).exists():
            with candidate.open("rb") as file:
                if file.read(2) != b"#!":
                    return candidate
    return None


def _playwright_folder() -> Path:
    caches = Path.home() / "Library/Caches" if sys.platform == "darwin" else Path.home() / ".cache"
    default = Path(os.environ.get("XDG_CACHE_HOME") or caches) / "ms-playwright"
    return Path(os.environ.get("PLAYWRIGHT_BROWSERS_PATH") or default)
