"""The usual way: `npm install`, `vite build`, a new Chromium, and a new context for each flow's script."""

import runpy
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from playwright.sync_api import Error as PlaywrightError
from playwright.sync_api import TimeoutError as PlaywrightTimeout

from verifier.browser.chromium import ORIGIN, Chromium
from verifier.build import Toolchain
from verifier.build.bundle import LIMITS
from verifier.build.folders import scratch_folder, write_files
from verifier.build.layout import Files
from verifier.build.toolchain import find_program
from verifier.errors import BadInput
from verifier.sandbox import Mount, Sandbox, open_sandbox
from verifier.settings import Settings

PATIENCE_SECONDS = 3


class Baseline:
    """`seconds` is by stage. A script that stops early is counted in `unfinished`, and is timed up to there."""

    def __init__(self, settings: Settings) -> None:
        self.seconds: dict[str, float] = {}
        self.unfinished = 0
        self._settings = settings
        self._sandbox: Sandbox = open_sandbox(settings.sandbox)
        self._toolchain = Toolchain.open(settings)

    def run(self, files: Files, scripts: list[Path]) -> None:
        with scratch_folder() as project:
            write_files(project, files)
            with self._timed("install"):
                self._install(project)
            with self._timed("build"):
                self._build(project)
            began = time.monotonic()
            with Chromium(self._settings, self._sandbox, self._toolchain) as chromium:
                chromium.serve(project / "dist")
                self.seconds["browser"] = time.monotonic() - began
                with self._timed("flows"):
                    waited = sum(self._replay(chromium, script) for script in scripts)
                self.seconds["flows"] -= waited

    @staticmethod
    def _install(project: Path) -> None:
        """It needs the network, so it is outside the sandbox; hence no scripts, no git and no settings of its own."""
        for name in (".npmrc", "package-lock.json", "npm-shrinkwrap.json"):
            (project / name).unlink(missing_ok=True)
        flags = ["--ignore-scripts", "--git=false", "--no-audit", "--no-fund", "--prefer-offline", "--legacy-peer-deps"]
        done = subprocess.run([find_program("npm"), "install", *flags], cwd=project, capture_output=True, text=True)
        if done.returncode:
            raise BadInput(f"npm install failed: {done.stderr[-400:].strip()}")

    def _build(self, project: Path) -> None:
        node = self._toolchain.node
        outcome = self._sandbox.run(
            [node, project / "node_modules/vite/bin/vite.js", "build"],
            mounts=[Mount(node), Mount(project, writable=True)],
            cwd=project,
            limits=LIMITS,
        )
        if outcome.returncode:
            raise BadInput(f"vite build failed: {outcome.output[-400:].strip()}")

    def _replay(self, chromium: Chromium, script: Path) -> float:
        """Returns the time spent waiting for a control that never came."""
        exported: dict[str, Any] = runpy.run_path(str(script))
        replay = exported["Replay"](chromium.browser, f"{ORIGIN}/", PATIENCE_SECONDS * 1000)
        try:
            exported["play"](replay)
        except PlaywrightError as error:
            self.unfinished += 1
            return PATIENCE_SECONDS * isinstance(error, PlaywrightTimeout)
        finally:
            if replay.page:
                replay.page.context.close()
        return 0

    @contextmanager
    def _timed(self, stage: str) -> Iterator[None]:
        began = time.monotonic()
        yield
        self.seconds[stage] = time.monotonic() - began
