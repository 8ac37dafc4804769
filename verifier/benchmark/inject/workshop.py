"""Tries twins on a copy of a site, so that the site's own folder only ever gets proved ones."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from verifier.benchmark.inject.probes import Probe, instrumentation
from verifier.benchmark.inject.scene import Camera, Run
from verifier.benchmark.inject.source.edits import Edit, edited
from verifier.benchmark.inject.source.project import Source
from verifier.benchmark.patches import copy_app, patch_between
from verifier.benchmark.player import TraceError
from verifier.benchmark.qualify import prove
from verifier.benchmark.record import Proof
from verifier.benchmark.site import CLEAN, Equivalent, Fault, Injected, Site, extended
from verifier.benchmark.stage import Stage
from verifier.benchmark.trace import Trace
from verifier.errors import SiteFault

TRIED = "tried"


@dataclass(frozen=True)
class Twin:
    label: Fault | Equivalent
    patch: bytes
    proof: Proof
    way: str = ""  # Of a fault: names the line that fails and what the page shows there.


class Workshop:
    def __init__(self, site: Site, source: Source, stage: Stage, scratch: Path) -> None:
        self.source = source
        self.site = Site(scratch, site.spec)
        self.traces = site.traces(CLEAN)
        self.tries = 0
        self._stage = stage
        self._patch = b""
        self._builds = True
        copy_app(site.app, self.site.app)
        for variant in site.variants[1:]:
            self._write(variant, site.patch(variant).read_bytes())

    def survey(self, probes: Sequence[Probe]) -> dict[str, Run]:
        """A run of each trace that passes. Where probes upset one, it runs without them and counts as hitting all."""
        self.load(instrumentation(probes))
        runs = {name: self.play(trace) for name, trace in self.traces.items()}
        self.load([])
        for name, run in runs.items():
            if not run or run.failure:
                runs[name] = run = self.play(self.traces[name])
                if run and not run.failure:
                    run.scenes[run.target + 1].hits = {number: [] for number in range(len(probes))}
        self.tries = 0
        return {name: run for name, run in runs.items() if run and not run.failure}

    def load(self, edits: Iterable[Edit]) -> None:
        """Makes this the twin that `play` and `prove` are about."""
        changed = edited(self.source.files, edits)
        self._patch = patch_between(self.source.files, changed) if changed else b""
        self._builds = True
        self.tries += 1
        for kind in ("faults", "equivalents"):
            self._write(f"{kind}/{TRIED}", self._patch)

    def play(self, trace: Trace, should_fail: bool = False) -> Run | None:
        """None if the twin does not build, or hangs."""
        site, variant = self._labelled(Equivalent(change=TRIED)) if self._patch else (self.site, CLEAN)
        camera = Camera(trace)
        try:
            if self._builds:
                return camera.finish(self._stage.play(site, variant, trace, should_fail, camera.watch))
        except SiteFault:
            self._builds = False
        except TraceError:
            pass
        return None

    def prove(self, label: Fault | Equivalent, played: dict[str, int | None], way: str = "") -> Twin | None:
        proof = prove(*self._labelled(label), self._stage, played)
        return None if proof.problems else Twin(label, self._patch, proof, way)

    def _labelled(self, label: Fault | Equivalent) -> tuple[Site, str]:
        if isinstance(label, Fault):
            return extended(self.site, Injected(faults={TRIED: label})), f"faults/{TRIED}"
        return extended(self.site, Injected(equivalents={TRIED: label})), f"equivalents/{TRIED}"

    def _write(self, variant: str, patch: bytes) -> None:
        self.site.patch(variant).parent.mkdir(exist_ok=True)
        self.site.patch(variant).write_bytes(patch)
