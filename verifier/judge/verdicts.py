"""The one place where answers become verdicts.

| answer         | a claim that needs proof | one that is taken for granted       |
|----------------|--------------------------|-------------------------------------|
| holds          | PASS                     | PASS                                |
| violated       | FAIL                     | FAIL                                |
| not applicable | FAIL                     | as its feature                      |
| unknown        | FAIL, coded `unverified` | as its feature, coded `unverified`  |

No answer gives INCONCLUSIVE, since a site that could provoke that would gain by it. Only the plan and the mode do.
"""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from verifier.contracts.evidence import Evidence, StepTrace
from verifier.contracts.flow import Contract, Plan
from verifier.contracts.result import FlowResult, ReasonCode, Verdict
from verifier.judge.claims import Claim, Stake
from verifier.judge.features import feature_of

_OF_FIGURES = ("totals_add_up", "views_agree")


class Outcome(NamedTuple):
    verdict: Verdict
    code: ReasonCode
    reason: str
    claims: Sequence[Claim] = ()  # those that it rests on
    cites: Sequence[str] = ()

    @property
    def fails_its_feature(self) -> bool:
        return self.verdict == "FAIL" and any(claim.is_effect for claim in self.claims)


def before_any_claim(flow: Contract, evidence: Evidence, has_model: bool) -> Outcome | None:
    """A flow that could not be tested, or whose steps were not done."""
    if not flow.steps:
        return Outcome("INCONCLUSIVE", "not_planned", "no steps could be planned for this sentence")
    if not has_model and flow.needs_model:
        return Outcome("INCONCLUSIVE", "needs_model", f"only a model can judge: {flow.postconditions[0].text}")
    if evidence.fault:
        return Outcome("FAIL", evidence.fault, evidence.fault_detail)
    # A control may be withdrawn to refuse a second use; the flow's other steps show that it exists.
    refusals = {flow.step_of(one) for one in flow.postconditions if one.relation in ("refused", "warns")}
    stuck = next((trace for trace in evidence.steps if _is_stuck(trace, trace.index in refusals)), None)
    if stuck is None or (has_model and _may_be_the_point(flow, stuck)):
        return None
    code: ReasonCode = "control_absent" if stuck.by == "model" else "control_not_found"
    code = "action_impossible" if stuck.status == "blocked" else code
    cites = [attempt.after for attempt in stuck.attempts[-1:]]
    return Outcome("FAIL", code, stuck.note or "the step was not done", cites=cites)


def lacking_figure(stakes: Iterable[Stake]) -> Claim | None:
    """A figure that the requirement states, and that the site was not seen to show."""
    stated = (s.claim for s in stakes if s.needs_proof and s.claim.postcondition.relation == "totals_add_up")
    return next((c for c in stated if c.postcondition.subject and c.answer.kind in ("unknown", "not_applicable")), None)


def by_claims(
    stakes: Sequence[Stake], feature: Outcome | None, has_model: bool, lacking: Claim | None = None
) -> Outcome:
    """`feature` is the outcome of the flow that this one follows up, and `lacking` a stated figure that is missing."""
    unread = [
        s.claim
        for s in stakes
        if not has_model and s.claim.postcondition.relation == "semantic" and not s.claim.is_of_identity
    ]
    stakes = sorted(
        (stake for stake in stakes if stake.claim not in unread), key=lambda stake: not stake.claim.is_effect
    )
    for claim, _, needs_proof in stakes:
        if claim.answer.is_violated or (needs_proof and claim.answer.kind == "not_applicable"):
            return Outcome("FAIL", "postcondition_false", claim.answer.reason, [claim])
    for claim, _, needs_proof in stakes:
        if claim.fault or (needs_proof and claim.answer.kind == "unknown"):
            return Outcome("FAIL", claim.fault or "unverified", claim.answer.reason, [claim])
    if feature and feature.fails_its_feature:
        return Outcome("FAIL", feature.code, f"its feature fails: {feature.reason}")
    # A wrong figure would fail these flows, so leaving it out must too.
    is_granted = not any(s.needs_proof and not s.claim.is_effect for s in stakes) and feature is not None
    if lacking and is_granted and any(s.claim.postcondition.relation in _OF_FIGURES for s in stakes):
        return Outcome("FAIL", "unverified", f"a stated figure is missing: {lacking.answer.reason}")
    if unread:  # All that code can check holds.
        return Outcome("INCONCLUSIVE", "needs_model", unread[0].answer.reason)
    claims = [stake.claim for stake in stakes if not stake.claim.is_of_identity]
    gaps = [claim for claim in claims if claim.answer.kind == "unknown"]
    if not any(claim.answer.holds for claim in claims) and not (feature and feature.verdict == "PASS"):
        return Outcome("FAIL", "unverified", claims[0].answer.reason, claims[:1])
    reasons = dict.fromkeys(f"{'unverified: ' * (claim in gaps)}{claim.answer.reason}" for claim in claims)
    return Outcome("PASS", "unverified" if gaps else "passed", "; ".join(reasons), claims)


def flow_result(flow: Contract, evidence: Evidence, outcome: Outcome, feature: Contract | None) -> FlowResult:
    verdict, code, reason, claims, cites = outcome
    limit = next((trace.limit for trace in evidence.steps if trace.limit), None)
    if verdict == "FAIL" and limit and not evidence.fault:
        code, reason = limit.code, f"{limit.detail}; {reason}"
    target = evidence.steps[flow.target] if evidence.steps else None
    own = {observation.id for observation in evidence.observations}
    cited = (name for name in (*cites, *(name for claim in claims for name in claim.answer.cites)) if name in own)
    return FlowResult(
        id=flow.id, title=flow.title, feature=feature.id if feature else "", weight=flow.weight,
        verdict=verdict, code=code, reason=reason, cites=list(dict.fromkeys(cited)),
        reached_target=target is not None and (target.status == "done" or bool(target.attempts)),
        judged_by="model" if any(claim.by == "model" for claim in claims) else "code",
        model_steps=sum(trace.unsure for trace in evidence.steps),
    )  # fmt: skip


def failed_whole(flow: Contract, plan: Plan, code: ReasonCode, reason: str) -> FlowResult:
    """For each flow of a site that could not be built or opened."""
    return flow_result(flow, Evidence(flow=flow.id), Outcome("FAIL", code, reason), feature_of(flow, plan))


def _is_stuck(trace: StepTrace, is_refusal: bool) -> bool:
    """That the model gave up on some bad input is not the site refusing it."""
    if is_refusal:
        return trace.limit is not None and trace.limit.code == "model_out_of_turns"
    return trace.status != "done"


def _may_be_the_point(flow: Contract, stuck: StepTrace) -> bool:
    """The site turned the last step away, and a claim in words may be that it should."""
    relations = {one.relation for one in flow.postconditions if flow.step_of(one) == stuck.index}
    is_turned_away = any(attempt.filled and attempt.obstacle for attempt in stuck.attempts)
    return is_turned_away and not stuck.limit and relations == {"semantic"} and stuck.index == len(flow.steps) - 1
