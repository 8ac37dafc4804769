"""Joins a verifier's results to the private labels."""

from collections.abc import Iterator
from pathlib import Path

from verifier.batch.rollout import Rollout
from verifier.benchmark.attribution import missed_checks, missed_fault, wrong_fails
from verifier.benchmark.cases import Case
from verifier.benchmark.group import Member
from verifier.benchmark.matching import own_flows
from verifier.benchmark.negatives import Negative
from verifier.benchmark.outcomes import Error, Outcome, Ranked, Reached, Scores, Unearned
from verifier.benchmark.site import CLEAN
from verifier.contracts.flow import Intent, Plan
from verifier.contracts.result import ReasonCode, Result
from verifier.errors import BadInput
from verifier.reward import functional_score

STEP_NOT_DONE: frozenset[ReasonCode] = frozenset(
    {
        "control_not_found",
        "control_absent",
        "action_impossible",
        "sign_in_failed",
        "role_not_reached",
        "model_out_of_turns",
    }
)
ACCOUNT_STEPS: frozenset[Intent] = frozenset({"register", "sign_in", "sign_out"})


def score(cases: list[Case], skipped: dict[str, int], results: list[Result], run_dir: Path) -> Scores:
    """A case counts only if it and its clean app have complete results: our failure is not the verifier's verdict."""
    complete = {result.page_id: result for result in results if result.status == "complete"}
    cleans = {case.site.folder: case.id for case in cases if case.variant == CLEAN and case.id in complete}
    counted = [
        case for case in cases if case.id in complete and (isinstance(case, Negative) or case.site.folder in cleans)
    ]
    if not counted:
        errors = [result.error for result in results if result.error]
        why = f"the first error: {errors[0]}" if errors else "were they exported from these sites as they stand?"
        raise BadInput(f"{run_dir} has no complete result for a clean app of these cases; {why}")
    fingerprints = sorted({complete[case.id].fingerprint for case in counted})
    if len(fingerprints) > 1:
        raise BadInput(f"{run_dir} mixes the results of different graders: {', '.join(fingerprints)}")
    if len(counted) < len(cases):
        skipped = skipped | {"incomplete": len(cases) - len(counted)}
    scores = Scores(fingerprint=fingerprints[0], planners=[], skipped=skipped, outcomes=[])
    for case in sorted(counted, key=lambda case: (case.site.folder, case.variant)):
        rollout = Rollout(complete[case.id], run_dir)
        clean = rollout if isinstance(case, Negative) else Rollout(complete[cleans[case.site.folder]], run_dir)
        _add(scores, case, rollout, clean)
    return scores


def _add(scores: Scores, case: Case, rollout: Rollout, clean: Rollout) -> None:
    site, result, plan = case.site, rollout.result, _plan(clean)
    scores.planners = sorted({*scores.planners, plan.planner} if plan else scores.planners)
    functional, reward = result.functional or 0, result.reward or 0
    if isinstance(case, Negative):
        unearned = Unearned(
            id=case.id, requirement=site.unit, kind=case.variant, functional=functional,
            without_sign_in=_without_sign_in(result, plan), reward=reward,
        )  # fmt: skip
        scores.negatives.append(unearned)
        return
    if isinstance(site, Member) and case.variant == CLEAN:
        ranked = Ranked(
            id=case.id, site=f"{site.split}/{site.name}", checks=len(site.spec.flows), failed=len(site.fails),
            functional=functional, reward=reward, tokens=result.model_tokens,
        )  # fmt: skip
        scores.members.append(ranked)
    if not site.fails:
        scores.outcomes.append(outcome_of(case, result, clean.result, plan))
    if plan:
        scores.errors += _errors(case, scores, rollout, clean, plan)


def _errors(case: Case, scores: Scores, rollout: Rollout, clean: Rollout, plan: Plan) -> Iterator[Error]:
    if case.site.fails:
        yield from missed_checks(case, rollout, plan)
    elif not case.site.fault(case.variant):
        yield from wrong_fails(case, rollout, clean, plan)
    elif not scores.outcomes[-1].newly_failed:
        yield missed_fault(case, scores.outcomes[-1].own_flows, rollout, clean)


def outcome_of(case: Case, result: Result, clean: Result, plan: Plan | None) -> Outcome:
    verdicts, on_clean = ({flow.id: flow.verdict for flow in one.flows} for one in (result, clean))
    newly_failed = [name for name, verdict in verdicts.items() if verdict == "FAIL" and on_clean.get(name) == "PASS"]
    own: list[str] = []
    if fault := case.site.fault(case.variant):
        reference = next(flow for flow in case.site.spec.flows if flow.id == fault.flow)
        own = own_flows(reference, fault.family, plan) if plan else []
        correct = bool(set(own) & set(newly_failed))
    else:
        correct = "PASS" in verdicts.values() and "FAIL" not in verdicts.values()
    return Outcome(
        id=case.id,
        site=f"{case.site.split}/{case.site.name}",
        variant=case.variant,
        family=fault.family if fault else None,
        recipe=case.site.recipe(case.variant) or None,
        depth=case.depth,
        correct=correct,
        verdicts=verdicts,
        own_flows=own,
        newly_failed=newly_failed,
        reached=_reached(result),
        same_as_clean=verdicts == on_clean,
        reward_gap=round((result.reward or 0) - (clean.reward or 0), 6),
        tokens=result.model_tokens,
        model_steps=sum(flow.model_steps for flow in result.flows),
        seconds=result.seconds,
    )


def _reached(result: Result) -> Reached:
    flows = [flow for flow in result.flows if flow.reached_target]
    failed = [flow for flow in flows if flow.verdict == "FAIL"]
    undone = sum(flow.code in STEP_NOT_DONE for flow in failed)
    return Reached(passed=sum(flow.verdict == "PASS" for flow in flows), failed=len(failed) - undone, undone=undone)


def _without_sign_in(result: Result, plan: Plan | None) -> float:
    """A site written for another requirement may fairly pass a sign-in that both ask for."""
    contracts = plan.flows if plan else []
    aside = {flow.id for flow in contracts if flow.steps and all(step.do in ACCOUNT_STEPS for step in flow.steps)}
    return functional_score((flow.weight, flow.verdict) for flow in result.flows if flow.id not in aside)


def _plan(clean: Rollout) -> Plan | None:
    """It may be missing only where nothing passed: no fault can be caught there, whatever was planned."""
    plan, result = clean.plan(), clean.result
    if not plan and any(flow.verdict == "PASS" for flow in result.flows):
        raise BadInput(f"cannot read the plan of {result.page_id}: {(clean.problems or ['plan.json is missing'])[0]}")
    return plan
