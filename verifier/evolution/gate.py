"""Compares two graphs on some cases: strict gain, and no regression."""

from collections.abc import Iterator
from dataclasses import dataclass

from verifier.benchmark.cases import Case
from verifier.benchmark.metrics import twin_metrics
from verifier.benchmark.outcomes import Outcome
from verifier.benchmark.scoring import outcome_of
from verifier.benchmark.site import CLEAN
from verifier.contracts.flow import Plan
from verifier.contracts.result import FlowResult, Result
from verifier.evolution.lab import Lab, Setting
from verifier.evolution.splits import Split
from verifier.evolution.state import Score, Tally
from verifier.skills.graph import SkillGraph

REPORTED = ("recall", "specificity", "macro_f1")
CLEANS_AT_ONCE = 4


@dataclass(frozen=True)
class Graded:
    case: Case
    plan: Plan
    flows: dict[str, FlowResult]
    outcome: Outcome


@dataclass(frozen=True)
class Finding:
    """`lapses` are the flows that regressed. `after` is None if one did so before the rest were run."""

    before: Tally
    after: Tally | None
    lapses: list[tuple[Graded, str]]
    blind: int = 0

    @property
    def is_gain(self) -> bool:
        return not self.lapses and self.after is not None and self.after.objective < self.before.objective


def graded(lab: Lab, split: Split, graph: SkillGraph) -> dict[str, Graded]:
    """By case, from the flows that are not pending. Aliases play no part in naming a fault's own flows."""
    setting = Setting(graph)
    flows = {case.id: lab.results(case, setting) for case in split.cases}
    results = {name: Result(page_id=name, status="complete", flows=list(one.values())) for name, one in flows.items()}
    cleans = {case.site.folder: results[case.id] for case in split.cleans}
    found = {}
    for case in split.cases:
        plan = lab.routing(case, setting).plan
        outcome = outcome_of(case, results[case.id], cleans[case.site.folder], plan)
        found[case.id] = Graded(case, plan, flows[case.id], outcome)
    return found


def tally(cases: dict[str, Graded]) -> Tally:
    flows = [(one.outcome, flow) for one in cases.values() for flow in one.flows.values()]
    return Tally(
        wrong=sum(not one.outcome.correct for one in cases.values()),
        false_alarms=sum(flow.verdict == "FAIL" for outcome, flow in flows if not outcome.family),
        inconclusive=sum(flow.verdict == "INCONCLUSIVE" for _, flow in flows),
        model_steps=sum(flow.model_steps for outcome, flow in flows if outcome.variant == CLEAN),
    )


def measure(lab: Lab, split: Split, graph: SkillGraph, label: str) -> Score:
    lab.grade(split.cases, Setting(graph))
    cases = graded(lab, split, graph)
    metrics = twin_metrics([one.outcome for one in cases.values()])
    figures = {name: round(metrics[name].value, 4) for name in REPORTED if name in metrics}
    return Score(label=label, skills=len(graph.skills), tally=tally(cases), metrics=figures)


def try_on(lab: Lab, split: Split, old: SkillGraph, new: SkillGraph, needs_gain: bool, confirms: bool) -> Finding:
    """Spends as little as it can on a loser: clean apps first, then cases that may turn right, then the rest.

    With `confirms`, a winner's changed cases are graded whole, as they would be in use, and judged again.
    """
    lab.grade(split.cases, Setting(old))
    setting, before = Setting(new), graded(lab, split, old)

    def so_far() -> Finding:
        after = graded(lab, split, new)
        return compare(before, {n: before[n] if lab.pending(one.case, setting) else one for n, one in after.items()})

    for start in range(0, len(split.cleans), CLEANS_AT_ONCE):
        some = Split(split.cleans[start : start + CLEANS_AT_ONCE])
        lab.grade(some.cases, setting)
        if lapses := [lapse for n, one in graded(lab, some, new).items() for lapse in _lapses(before[n], one)]:
            return Finding(tally(before), None, lapses)
    now = graded(lab, split, new)
    passing = {one.case.site.folder: _passing(one) for one in now.values() if one.case.variant == CLEAN}
    hopeful = [
        one.case
        for name, one in now.items()
        if not before[name].outcome.correct
        and (not one.outcome.family or passing[one.case.site.folder] & set(one.outcome.own_flows))
    ]
    lab.grade(hopeful, setting)
    finding = so_far()
    if finding.lapses or (needs_gain and not finding.is_gain):
        return finding
    lab.grade(split.cases, setting)
    finding = so_far()
    if confirms and finding.is_gain:
        after = graded(lab, split, new)
        lab.grade([one.case for n, one in after.items() if _gist(one) != _gist(before[n])], setting, whole=True)
        before = graded(lab, split, old)
        lab.grade(split.cases, setting)
        finding = so_far()
    return finding


def compare(before: dict[str, Graded], after: dict[str, Graded]) -> Finding:
    """A flow that now passes, and passes on every fault that it is there to catch, has not been mended."""
    faults = [one for one in after.values() if one.outcome.family]
    counts, blind = tally(after), 0
    for name, one in after.items():
        if one.outcome.family:
            continue
        failed = {flow.id for flow in before[name].flows.values() if flow.verdict == "FAIL"}
        own = [fault.outcome for fault in faults if fault.case.site.folder == one.case.site.folder]
        mended = failed & _passing(one)
        tested = [outcome for outcome in own if mended & set(outcome.own_flows)]
        if tested and not any(outcome.correct for outcome in tested):
            blind += len(mended)
            counts.wrong += one.outcome.correct
    counts.false_alarms += blind
    if blind:
        counts.model_steps = max(counts.model_steps, tally(before).model_steps)
    lapses = [lapse for name, one in after.items() for lapse in _lapses(before[name], one)]
    return Finding(tally(before), counts, lapses, blind)


def _lapses(before: Graded, after: Graded) -> Iterator[tuple[Graded, str]]:
    if after.outcome.family:
        if before.outcome.correct and not after.outcome.correct:
            yield after, next(name for name in before.outcome.newly_failed if name in before.outcome.own_flows)
        return
    passed = _passing(before)
    for flow in after.plan.flows:
        # A new flow that fails because the one that it follows up fails is the old error again.
        was_right = flow.id in passed or (flow.id not in before.flows and (not flow.follows or flow.follows in passed))
        if was_right and after.flows[flow.id].verdict != "PASS":
            yield after, flow.id


def _passing(one: Graded) -> set[str]:
    return {flow.id for flow in one.flows.values() if flow.verdict == "PASS"}


def _gist(one: Graded) -> object:
    """What a gain can rest on."""
    is_clean = one.case.variant == CLEAN
    return one.outcome.correct, [(flow.verdict, flow.model_steps) for flow in one.flows.values() if is_clean]
