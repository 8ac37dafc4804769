"""Names the stage behind each of a verifier's errors, from its plan and its evidence."""

from collections.abc import Iterable, Iterator
from typing import get_args

from verifier.batch.rollout import Rollout
from verifier.benchmark.cases import Case
from verifier.benchmark.matching import is_asked_for, own_flows
from verifier.benchmark.outcomes import Error, Stage
from verifier.benchmark.record import load_record, project_digests, run_digest
from verifier.benchmark.sighting import words_of
from verifier.benchmark.site import CLEAN
from verifier.benchmark.trace import Trace, target_of
from verifier.contracts.evidence import Evidence, Observation
from verifier.contracts.flow import Plan
from verifier.contracts.result import FlowResult

SHARE_OF_A_VIEW = 0.5


def wrong_fails(case: Case, rollout: Rollout, clean: Rollout, plan: Plan) -> Iterator[Error]:
    """On a working site. An equivalent does not repeat the errors of its clean app."""
    known = {flow.id for flow in clean.result.flows if flow.verdict == "FAIL" and case.variant != CLEAN}
    contracts = {flow.id: flow for flow in plan.flows}
    for flow in rollout.result.flows:
        if flow.verdict == "FAIL" and flow.id not in known:
            is_invented = flow.id in contracts and not is_asked_for(contracts[flow.id], case.site.spec.flows)
            stage: Stage = "not_planned" if is_invented else _why_no_pass(flow, rollout)
            yield Error(case=case.id, mistake="wrong_fail", about=flow.id, stage=stage)


def missed_fault(case: Case, own: list[str], twin: Rollout, clean: Rollout) -> Error:
    def stage(flow: FlowResult) -> Stage:
        if flow.verdict != "PASS":  # It has no PASS to lose.
            return _why_no_pass(flow, clean)
        seen = [[_visible(one) for one in _evidence(rollout, flow).observations] for rollout in (clean, twin)]
        return "not_observed" if seen[0] == seen[1] else "misjudged"

    fault = case.site.fault(case.variant)
    assert fault
    stages = (stage(flow) for flow in clean.result.flows if flow.id in own)
    return Error(case=case.id, mistake="missed_fault", about=fault.flow, stage=_furthest(stages))


def missed_checks(case: Case, rollout: Rollout, plan: Plan) -> Iterator[Error]:
    """The checks that a site of a group fails, and on which none of the verifier's flows FAILs."""
    site = case.site
    views, project = load_record(site).variants[CLEAN].views or {}, project_digests(site)[CLEAN]
    traces = site.traces(CLEAN)
    for check in (check for check in site.spec.flows if check.id in site.fails):
        names, trace = own_flows(check, None, plan), traces[check.id]
        own = [flow for flow in rollout.result.flows if flow.id in names]
        if all(flow.verdict != "FAIL" for flow in own):
            view = views.get(run_digest(project, trace), "").split()
            stage = _furthest(_why_no_fail(flow, rollout, trace, view) for flow in own)
            yield Error(case=case.id, mistake="missed_check", about=check.id, stage=stage)


def _furthest(stages: Iterable[Stage]) -> Stage:
    """Of several flows, the one that came nearest to the right verdict counts."""
    return max(stages, key=get_args(Stage).index, default="not_planned")


def _why_no_pass(flow: FlowResult, rollout: Rollout) -> Stage:
    if flow.code == "not_planned":
        return "not_planned"
    if flow.code in ("page_unreadable", "obligation_unmet"):
        return "not_observed"
    if flow.code not in ("postcondition_false", "unverified", "needs_model"):
        return "not_reached"
    plan = rollout.plan()
    steps = [step for contract in (plan.flows if plan else ()) if contract.id == flow.id for step in contract.steps]
    is_of_account = any(step.do in ("register", "sign_in") for step in steps)  # An account is stored, and never shown.
    return "not_observed" if not is_of_account and _stored_unseen(_evidence(rollout, flow)) else "misjudged"


def _stored_unseen(evidence: Evidence) -> bool:
    """The site kept what we typed, and no view that we looked at afterwards shows any of it."""
    for attempt in (attempt for step in evidence.steps for attempt in step.attempts if attempt.input == "valid"):
        later = [attempt.after, *(after for _, after in attempt.elsewhere)]
        seen = [one for one in evidence.observations if one.id in later]
        stored = " ".join(value for one in seen for value in one.storage.values())
        kept = [one.value for one in attempt.entered if one.probe and one.value in stored]
        if kept and not any(value in _visible(one) for value in kept for one in seen):
            return True
    return False


def _why_no_fail(flow: FlowResult, rollout: Rollout, trace: Trace, view: list[str]) -> Stage:
    """`view` has the words of the other view in which the reference trace saw the failure, if it had to go to one."""
    if flow.verdict != "PASS":
        return _why_no_pass(flow, rollout)
    later = [one for one in _evidence(rollout, flow).observations if one.moment in ("after", "elsewhere", "reloaded")]
    unmet = next(index for index, line in enumerate(trace) if line.is_unmet)
    if any(line.verb == "reload" for line in trace[target_of(trace) : unmet]):
        later = [one for one in later if one.moment == "reloaded"]
    shown = (set(words_of(_visible(one))) for one in later)
    has_seen = any(len(words.intersection(view)) >= SHARE_OF_A_VIEW * len(view) for words in shown)
    return "misjudged" if has_seen else "not_observed"


def _evidence(rollout: Rollout, flow: FlowResult) -> Evidence:
    return rollout.evidence(flow.id) or Evidence(flow=flow.id)


def _visible(observation: Observation) -> str:
    """What a user could see. Storage is left out, and so is text that changes by itself."""
    page, events = observation.page, observation.events
    lines = [line for line in (*page.frame, *page.lines, *page.notices, *page.dialog) if line not in page.restless]
    controls = [f"{one.name} {one.value} {one.on:d}{one.disabled:d}" for one in page.controls]
    return "\n".join([*lines, *controls, *page.charts, *events.messages, *(one.text for one in events.downloads)])
