"""What the verifier still gets wrong or must ask about, by the stage that is to blame."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from verifier.benchmark.site import CLEAN
from verifier.contracts.evidence import Evidence
from verifier.contracts.flow import Contract, Step
from verifier.evolution.gate import Graded, graded
from verifier.evolution.lab import Lab, Run, Setting
from verifier.evolution.splits import Split
from verifier.judge.dossier import Dossier
from verifier.skills.graph import SkillGraph
from verifier.skills.skill import Stage
from verifier.state.outline import page_text, step_text
from verifier.state.transition import Transition, views_of

Kind = Literal["unplanned", "missed", "false_alarm", "inconclusive", "unsure", "right"]
PAGE_SIZE = 900
MOST_VIEWS = 10
LONGEST_TRACE = 15_000


@dataclass(frozen=True)
class Residual:
    """`flow` is the reference contract if the verifier planned none. `clean` is its run on the clean app."""

    kind: Kind
    stage: Stage
    graded: Graded
    flow: Contract
    index: int
    run: Run | None = None
    clean: Run | None = None

    @property
    def site(self) -> str:
        return self.graded.case.site.name

    @property
    def step(self) -> Step | None:
        return self.flow.steps[self.index] if self.flow.steps else None

    @property
    def name(self) -> str:
        return f"{self.site}.{self.graded.case.variant.replace('/', '-')}.{self.flow.id}.{self.kind}"

    @property
    def cluster(self) -> str:
        relation = next((p.relation for p in self.flow.postconditions if self.flow.step_of(p) == self.index), "")
        parts = [self.stage, self.kind, self.step.do if self.step else "", relation * (self.stage != "ground")]
        return "-".join(filter(None, parts)).replace("_", "-")


def collect(lab: Lab, train: Split, graph: SkillGraph) -> list[Residual]:
    """An equivalent's error counts only if its clean app lacks it. One flow of each clean app is kept as `right`."""
    setting, cases = Setting(graph), graded(lab, train, graph)
    cleans = {one.case.site.folder: one for one in cases.values() if one.case.variant == CLEAN}
    found: list[Residual] = []
    for one in cases.values():
        clean = cleans[one.case.site.folder]
        runs = {
            name: (lab.run_of(one.case, setting, name), lab.run_of(clean.case, setting, name)) for name in one.flows
        }
        if one.outcome.family and not one.outcome.correct:
            found += _of_fault(one, clean, runs)
        elif not one.outcome.family:
            found += _of_good_app(one, clean, runs)
    return sorted(found, key=lambda residual: residual.name)


def clusters(residuals: list[Residual]) -> dict[str, list[Residual]]:
    """Those that span the most sites come first."""
    groups = defaultdict(list)
    for residual in residuals:
        if residual.kind != "right":
            groups[residual.cluster].append(residual)
    return dict(sorted(groups.items(), key=lambda item: (-len({one.site for one in item[1]}), -len(item[1]), item[0])))


def trace_text(residual: Residual) -> str:
    case, flow = residual.graded.case, residual.flow
    fault = case.site.fault(case.variant)
    rows = [
        f"# {residual.name}",
        f"format 1; {residual.kind}" + f", attributed to {residual.stage}" * (residual.kind != "right"),
        f"requirement: {case.site.spec.requirement}",
        f"truth: {f'a {fault.family} fault: {fault.symptom}' if fault else 'the app is right'}",
        f"{'flow' if residual.run else 'the flow that was not planned'}: {_flow_text(flow)}",
    ]
    if residual.run:
        result, evidence = residual.graded.flows[flow.id], residual.run.evidence()
        rows.append(f"verdict: {result.verdict} ({result.code}): {result.reason}; skills fired: {result.skills}")
        rows += [f"step {t.index + 1} was {t.status}, and code was unsure of it" for t in evidence.steps if t.unsure]
        rows += [_told(flow, evidence, residual.index)] if evidence.steps else []
        if evidence.steps and not evidence.steps[residual.index].attempts:
            # A step that found no control has no evidence of its own.
            views = list(residual.run.views().items())[:MOST_VIEWS]
            rows += [f"the site's view {name}:\n{page_text(page, PAGE_SIZE)}" for name, page in views]
    else:
        rows += ["planned flows:", *(f"- {_flow_text(one)}" for one in residual.graded.plan.flows)]
    return "\n".join(rows)[:LONGEST_TRACE] + "\n"


def _of_fault(one: Graded, clean: Graded, runs: dict[str, tuple[Run | None, Run | None]]) -> Iterator[Residual]:
    """If its own flows all fail on the clean app, the error is that false alarm."""
    if not one.outcome.own_flows:
        fault = one.case.site.fault(one.case.variant)
        reference = next(flow for flow in one.case.site.spec.plan.flows if fault and flow.id == fault.flow)
        yield Residual("unplanned", "plan", one, reference, reference.target)
    for flow in one.plan.flows:
        run, on_clean = runs[flow.id]
        if flow.id in one.outcome.own_flows and clean.flows[flow.id].verdict == "PASS" and run and on_clean:
            is_seen = _sights(run.evidence()) != _sights(on_clean.evidence())
            yield Residual("missed", "judge" if is_seen else "evidence", one, flow, flow.target, run, on_clean)


def _of_good_app(one: Graded, clean: Graded, runs: dict[str, tuple[Run | None, Run | None]]) -> Iterator[Residual]:
    steps_met: set[str] = set()
    has_right = one is not clean
    for flow in one.plan.flows:
        result, run = one.flows[flow.id], runs[flow.id][0]
        if run is None or (one is not clean and result.verdict == clean.flows[flow.id].verdict):
            continue
        if result.verdict != "PASS":
            stage, index = _blame(flow, result.code, run.evidence())
            yield Residual("false_alarm" if result.verdict == "FAIL" else "inconclusive", stage, one, flow, index, run)
        elif result.model_steps and one is clean:
            for trace in run.evidence().steps:
                step = flow.steps[trace.index].model_dump_json(exclude={"input"})
                if trace.unsure and step not in steps_met:
                    steps_met.add(step)
                    yield Residual("unsure", "ground", one, flow, trace.index, run)
        elif not has_right:
            has_right = True
            yield Residual("right", "judge", one, flow, flow.target, run)


def _blame(flow: Contract, code: str, evidence: Evidence) -> tuple[Stage, int]:
    if not evidence.steps:
        return "plan" if code == "not_planned" else "ground", flow.target
    stuck = [trace for trace in evidence.steps if trace.status != "done"]
    if astray := stuck or [trace for trace in evidence.steps if trace.unsure]:
        return "ground", astray[0].index
    attempts, step = evidence.steps[flow.target].attempts, flow.steps[flow.target]
    is_blank = (
        step.do != "open" and attempts and not Transition(step, attempts[0], views_of(evidence.observations)).changes
    )
    return "evidence" if is_blank and code == "postcondition_false" else "judge", flow.target


def _told(flow: Contract, evidence: Evidence, index: int) -> str:
    """The steps up to this one, as the judge's model reads them."""
    view, dossier = views_of(evidence.observations), Dossier()
    steps = [[Transition(flow.steps[t.index], attempt, view) for attempt in t.attempts] for t in evidence.steps]
    dossier.add([step for attempts in steps[:index] for step in attempts[:1]], steps[index], "semantic")
    return dossier.text


def _sights(evidence: Evidence) -> list[object]:
    return [(seen.page.lines, seen.page.notices, seen.events.messages, seen.storage) for seen in evidence.observations]


def _flow_text(flow: Contract) -> str:
    checks = (f"{one.relation} of step {flow.step_of(one) + 1}" for one in flow.postconditions)
    return f"{'; '.join(map(step_text, flow.steps))} => {', '.join(checks)}"
