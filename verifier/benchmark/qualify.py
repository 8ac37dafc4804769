"""Proves each label of a site by paired runs of its reference traces."""

from verifier.benchmark.markers import markers_in
from verifier.benchmark.patches import app_files
from verifier.benchmark.player import Failure, TraceError
from verifier.benchmark.record import Proof, Record, load_record, project_digests, proof_digest, run_digest, save_record
from verifier.benchmark.sighting import Sighting
from verifier.benchmark.site import CLEAN, Site
from verifier.benchmark.stage import Stage
from verifier.benchmark.trace import Trace, depth_of, target_of
from verifier.errors import BadInput, SiteFault

WAITS_FOR_CLEAN = "its traces must pass on the clean app first"


def qualify_site(site: Site, stage: Stage, again: bool = False) -> Record:
    """Updates the site's record. A run that went as its label says is not repeated unless `again`."""
    earlier = load_record(site)
    known = {} if again else {key: line for proof in earlier.variants.values() for key, line in proof.runs.items()}
    views = {key: words for proof in earlier.variants.values() for key, words in (proof.views or {}).items()}
    kept = {name: proof for name, proof in earlier.variants.items() if name in site.variants}
    record = Record(variants=kept, injection=earlier.injection)
    sound: set[str] = set()
    for variant, project in project_digests(site).items():
        trial = _Trial(site, variant, project, stage, known, views)
        try:
            if variant == CLEAN:
                sound = trial.pass_all(set(trial.traces))
            elif site.fault(variant):
                trial.show_fault(sound)
            else:
                trial.pass_all(sound)
        except (BadInput, SiteFault) as error:
            trial.proof.problems.append(f"does not build: {error}")
        record.variants[variant] = trial.proof
        save_record(site, record)
    return record


def prove(site: Site, variant: str, stage: Stage, played: dict[str, int | None]) -> Proof:
    """For a variant of an app that passes every trace. `played` says, by trace, where the runs made so far stopped."""
    project, traces = project_digests(site)[variant], site.traces(variant)
    known = {run_digest(project, traces[name]): line for name, line in played.items()}
    trial = _Trial(site, variant, project, stage, known, {})
    if site.fault(variant):
        trial.show_fault(set(traces))
    else:
        trial.pass_all(set(traces))
    return trial.proof


class _Trial:
    """Gathers the proof of one variant. `sound` names the traces that pass on the clean app."""

    def __init__(
        self, site: Site, variant: str, project: str, stage: Stage, known: dict[str, int | None], views: dict[str, str]
    ) -> None:
        self._site, self._variant, self._project, self._stage = site, variant, project, stage
        self._known, self._views = known, views
        self.traces = site.traces(variant)
        self.proof = Proof(digest=proof_digest(site, variant, project))

    def pass_all(self, sound: set[str]) -> set[str]:
        passed = set()
        for name in (name for name in self.traces if name in sound):
            if problem := self._must_pass(name):
                self.proof.problems.append(problem)
            else:
                passed.add(name)
        if len(sound) < len(self.traces):
            self.proof.problems.append(WAITS_FOR_CLEAN)
        return passed

    def show_fault(self, sound: set[str]) -> None:
        fault = self._site.fault(self._variant)
        assert fault
        own = self._variant if fault.trace else fault.flow
        others = [flow.id for flow in self._site.spec.flows if flow.id != fault.flow and flow.id in sound]
        if markers := self._markers():
            problem = f"the patch adds {' and '.join(markers)}, which gives the fault away"
        elif own not in sound or not others:
            problem = WAITS_FOR_CLEAN
        else:
            problem = self._must_fail(own) or self._one_must_pass(others)
        if problem:
            self.proof.problems.append(problem)

    def _one_must_pass(self, names: list[str]) -> str:
        for name in sorted(names, key=lambda name: (self._key(name) not in self._known, len(self.traces[name]))):
            if not (problem := self._must_pass(name)):
                return ""
        return f"not isolated: every other flow fails too, such as {problem}"

    def _must_pass(self, name: str) -> str:
        key, trace = self._key(name), self.traces[name]
        if key not in self._known or self._known[key] is not None:
            sighting = Sighting(trace)
            try:
                if failure := self._stage.play(self._site, self._variant, trace, False, sighting.watch):
                    return _describe(name, trace, failure)
            except TraceError as error:
                return _describe(name, trace, Failure(error.line, str(error)))
            self._views[key] = sighting.words
        if words := self._views.get(key):
            self.proof.views = (self.proof.views or {}) | {key: words}
        self.proof.runs[key] = None
        return ""

    def _must_fail(self, name: str) -> str:
        key, trace = self._key(name), self.traces[name]
        line = self._known.get(key)
        if line is None:
            try:
                failure = self._stage.play(self._site, self._variant, trace, should_fail=True)
            except TraceError as error:
                return _describe(name, trace, Failure(error.line, str(error)))
            if failure is None:
                return f"trace {name} passes: add an expectation that this fault breaks, or give it a trace of its own"
            line = failure.line
            if line <= target_of(trace):
                return f"the target is not reached: {_describe(name, trace, failure)}"
            if not trace[line].is_expectation:
                return f"an action fails, not an expectation (put a 'see' before it): {_describe(name, trace, failure)}"
        self.proof.runs[key] = line
        self.proof.depth = depth_of(trace, line)
        return ""

    def _key(self, name: str) -> str:
        return run_digest(self._project, self.traces[name])

    def _markers(self) -> list[str]:
        app = self._site.app
        source = b"\n".join((app / file).read_bytes() for file in app_files(app))
        patch = self._site.patch(self._variant).read_bytes()
        return markers_in(patch.decode(errors="replace"), source.decode(errors="replace"))


def _describe(name: str, trace: Trace, failure: Failure) -> str:
    return f"trace {name}, line {failure.line + 1} `{trace[failure.line].text}`: {failure.why}"
