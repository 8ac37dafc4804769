"""The programs and fonts that come from the operating system, and installing them where it has apt."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from verifier.browser.launcher.fonts import PINNED, SYSTEM_FONTS
from verifier.browser.launcher.locate import find_chromium
from verifier.errors import Unavailable
from verifier.settings import Settings

BROWSER = "chromium-headless-shell"


def missing_packages(settings: Settings) -> list[str]:
    """By their Debian names. With containers, the browser and its fonts are the image's."""
    programs = {"node": "nodejs", "npm": "npm"}
    if settings.sandbox.backend == "bubblewrap":
        programs["bwrap"] = "bubblewrap"
    missing = {package for program, package in programs.items() if not shutil.which(program)}
    if settings.sandbox.backend != "oci":
        missing |= {package for files, package in PINNED.values() if not any(Path(SYSTEM_FONTS).rglob(files))}
        if not settings.chromium and not _has_chromium(settings):
            missing.add(BROWSER)
    return sorted(missing)


def can_install(sudo: bool) -> bool:
    return bool(shutil.which("apt-get")) and (os.geteuid() == 0 or (sudo and bool(shutil.which("sudo"))))


def install_packages(packages: list[str]) -> None:
    _apt("update")
    if BROWSER in packages and not _is_offered(BROWSER):
        # Ubuntu's Chromium is a snap, so Playwright's build will be used, and that needs its libraries.
        packages = [package for package in packages if package != BROWSER]
        _as_root(sys.executable, "-m", "playwright", "install-deps", BROWSER)
    _apt("install", "--yes", "--no-install-recommends", *packages)


def _has_chromium(settings: Settings) -> bool:
    try:
        find_chromium(settings)
    except Unavailable:
        return False
    return True


def _is_offered(package: str) -> bool:
    return bool(subprocess.run(["apt-cache", "madison", package], capture_output=True).stdout.strip())


def _apt(*arguments: str) -> None:
    _as_root("apt-get", "-o", "DPkg::Lock::Timeout=120", *arguments)


def _as_root(*command: str) -> None:
    prefix = [*(["sudo"] if os.geteuid() else []), "env", "DEBIAN_FRONTEND=noninteractive"]
    done = subprocess.run([*prefix, *command], stdout=subprocess.PIPE, stderr=subprocess.STDOUT, errors="replace")
    if done.returncode:
        raise Unavailable(f"`{' '.join(command)}` failed:\n{done.stdout[-1500:].strip()}")
