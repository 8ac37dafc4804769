"""Builds variants and puts them before one sandboxed browser, each only once a trace needs it."""

import tempfile
from contextlib import ExitStack
from datetime import datetime
from functools import cached_property
from pathlib import Path

from verifier.benchmark.patches import write_variant
from verifier.benchmark.player import Failure, Player, TraceError, Watcher
from verifier.benchmark.record import project_digests
from verifier.benchmark.site import Site
from verifier.benchmark.trace import Trace
from verifier.browser.chromium import ORIGIN, Chromium
from verifier.build import Toolchain, build_site
from verifier.contracts.job import Job
from verifier.deadline import Deadline
from verifier.intake import read_project
from verifier.sandbox import Sandbox, open_sandbox
from verifier.settings import Settings


class Stage(ExitStack):
    def __init__(self, settings: Settings, script: str = "") -> None:
        """`script` runs in every page, before the page's own."""
        super().__init__()
        self._settings = settings
        self._script = script
        self._visited: tuple[Path, datetime] | None = None
        self._served = ""
        self._player: Player | None = None

    def play(
        self, site: Site, variant: str, trace: Trace, should_fail: bool, watch: Watcher | None = None
    ) -> Failure | None:
        """Raises BadInput or SiteFault if the variant does not build."""
        if self._visited != (site.folder, site.spec.now):
            self._close_player()
            self._visited = (site.folder, site.spec.now)
        if self._served != (project := project_digests(site)[variant]):
            self._serve(site, variant)
            self._served = project
        self._player = self._player or Player(self._chromium.browser, ORIGIN, site.spec.now, self._script)
        try:
            return self._player.play(trace, should_fail, watch)
        except TraceError:
            self._player = None
            self._chromium.restart()
            raise

    def _close_player(self) -> None:
        if self._player:
            self._player.close()
            self._player = None

    def _serve(self, site: Site, variant: str) -> None:
        with tempfile.TemporaryDirectory(prefix="webgrader-") as scratch:
            source, built = Path(scratch, "source"), Path(scratch, "built")
            write_variant(site, variant, source)
            project = read_project(Job(requirement=site.spec.requirement, path=source), self._settings.intake)
            build_site(project, built, self._toolchain, self._sandbox, Deadline())
            self._chromium.serve(built)
        if self._player:
            self._player.forget_files()

    @cached_property
    def _sandbox(self) -> Sandbox:
        return open_sandbox(self._settings.sandbox)

    @cached_property
    def _toolchain(self) -> Toolchain:
        return Toolchain.open(self._settings)

    @cached_property
    def _chromium(self) -> Chromium:
        return self.enter_context(Chromium(self._settings, self._sandbox, self._toolchain))
