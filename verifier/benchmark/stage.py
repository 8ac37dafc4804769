"""Builds variants and puts them before one sandboxed browser, each only once a trace needs it."""

import tempfile
from contextlib import ExitStack
from functools import cached_property
from pathlib import Path

from verifier.benchmark.patches import write_variant
from verifier.benchmark.player import Failure, Player, TraceError, Watcher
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
    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self._settings = settings
        self._served: tuple[Site, str] | None = None
        self._player: Player | None = None

    def play(
        self, site: Site, variant: str, trace: Trace, should_fail: bool, watch: Watcher | None = None
    ) -> Failure | None:
        """Raises BadInput or SiteFault if the variant does not build."""
        if not self._served or self._served[0] is not site:
            self._close_player()
        if not self._served or self._served[0] is not site or self._served[1] != variant:
            self._serve(site, variant)
        self._player = self._player or Player(self._chromium.browser, ORIGIN, site.spec.now)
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
        self._served = (site, variant)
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
