"""From a flow's evidence to its verdict."""

from collections.abc import Callable
from typing import Protocol

from verifier.contracts.evidence import Evidence, StepTrace
from verifier.contracts.flow import Contract, Postcondition, Relation
from verifier.contracts.result import FlowResult, ReasonCode, Verdict
from verifier.errors import UnusableReply
from verifier.judge import binding, effects, feedback, figures, keeping, order, refusals, showing, subsets, totals
from verifier.judge.sights import Finding, Question, Sights

_OF_ONE_ATTEMPT: dict[Relation, Callable[[Sights], Finding]] = {
    "shown": showing.shown,
    "detail_matches": showing.detail_matches,
    "record_added": effects.record_added,
    "record_changed": effects.record_changed,
    "record_removed": effects.record_removed,
    "state_changed": effects.state_changed,
    "survives_reload": keeping.survives_reload,
    "views_agree": keeping.views_agree,
    "totals_add_up": totals.totals_add_up,
    "asks_first": feedback.asks_first,
    "acknowledged": feedback.acknowledged,
    "gives_a_reference": feedback.gives_a_reference,
    "warns": feedback.warns,
    "download_holds_data": showing.download_holds_data,
    "chart_shown": showing.chart_shown,
    "signed_in": showing.signed_in,
    "signed_out": showing.signed_out,
}
_OF_A_QUESTION: dict[Relation, Callable[[Question], Finding]] = {
    "matching_subset": subsets.matching_subset,
    "ordered": order.ordered,
    "number_moves": figures.number_moves,
    "number_equals": figures.number_equals,
    "refused": refusals.refused,
    "text_shown": showing.text_shown,
    "text_absent": showing.text_absent,
}


class Referee(Protocol):
    """Whoever decides what code cannot. It returns a finding for each postcondition, in order."""

    works_alone: bool

    def review(self, flow: Contract, evidence: Evidence, findings: list[Finding]) -> list[Finding]: ...


def judge(flow: Contract, evidence: Evidence, referee: Referee | None = None) -> FlowResult:
    """What cannot be verified FAILs under a code of its own: a site that could make it INCONCLUSIVE would gain."""
    refusals_at = {flow.step_of(p) for p in flow.postconditions if p.relation in ("refused", "warns")}
    target = evidence.steps[flow.target] if evidence.steps else None
    reached = target is not None and (target.status == "done" or bool(target.attempts))
    limit = next((trace.limit for trace in evidence.steps if trace.limit), None)

    def result(verdict: Verdict, code: ReasonCode, reason: str, cites: tuple[str, ...] = ()) -> FlowResult:
        if verdict == "FAIL" and limit and not evidence.fault:
            code, reason = limit.code, f"{limit.detail}; {reason}"
        return FlowResult(
            id=flow.id, title=flow.title, weight=flow.weight, verdict=verdict, code=code, reason=reason,
            cites=list(dict.fromkeys(cites)), reached_target=reached,
            model_steps=sum(trace.unsure for trace in evidence.steps),
        )  # fmt: skip

    if not flow.steps:
        return result("INCONCLUSIVE", "not_planned", "no steps could be planned for this sentence")
    if not referee and flow.needs_model:
        return result("INCONCLUSIVE", "needs_model", f"only a model can judge: {flow.postconditions[0].text}")
    if evidence.fault:
        return result("FAIL", evidence.fault, evidence.fault_detail)
    # A control may be withdrawn to refuse a second use; the flow's other steps show that it exists.
    stuck = next((t for t in evidence.steps if _is_stuck(t, is_refusal=t.index in refusals_at)), None)
    if stuck and not (referee and _may_be_the_point(flow, stuck)):
        cites = tuple(attempt.after for attempt in stuck.attempts[-1:])
        return result("FAIL", _code_for(stuck), stuck.note or "the step was not done", cites)
    by_code = [find(flow, evidence, postcondition) for postcondition in flow.postconditions]
    findings = by_code
    is_settled = any(finding.holds is False and finding.decisive for finding in by_code)
    if referee and (referee.works_alone or not is_settled):
        try:
            findings = referee.review(flow, evidence, by_code)
        except UnusableReply as error:
            return result("FAIL", error.code, str(error))
    unknown = [pair for pair in zip(flow.postconditions, findings, strict=True) if pair[1].holds is None]
    unverified = [finding for postcondition, finding in unknown if referee or postcondition.relation != "semantic"]
    if failed := next((finding for finding in findings if finding.holds is False), None):
        outcome = result("FAIL", "postcondition_false", failed.reason, failed.cites)
    elif unverified:
        outcome = result("FAIL", "unverified", unverified[0].reason, unverified[0].cites)
    elif unknown:  # All that code can check holds.
        outcome = result("INCONCLUSIVE", "needs_model", unknown[0][1].reason)
    else:
        cites = tuple(name for finding in findings for name in finding.cites)
        outcome = result("PASS", "passed", "; ".join(finding.reason for finding in findings), cites)
    outcome.judged_by = "code" if findings == by_code else "model"
    return outcome


def find(flow: Contract, evidence: Evidence, postcondition: Postcondition) -> Finding:
    """What code makes of one postcondition."""
    index, relation = flow.step_of(postcondition), postcondition.relation
    trace = evidence.steps[index]
    question = Question(postcondition, [Sights(evidence, flow.steps[index], attempt) for attempt in trace.attempts])
    if relation == "semantic":
        return Finding(None, f"only a model can judge: {postcondition.text}", decisive=False)
    is_bad = flow.steps[index].input != "valid"
    if (relation == "refused" or (relation == "acknowledged" and is_bad)) and trace.status == "absent":
        return Finding(True, "the site offers no way to do it", decisive=False)
    if not trace.attempts and relation in ("acknowledged", "warns") and is_bad:
        return Finding(True, "the site has no field that could take such input")
    if not trace.attempts and relation != "refused":
        return Finding(False, trace.note or "the step did not run")
    if relation in ("matching_subset", "ordered") and not all(attempt.entered for attempt in trace.attempts):
        return effects.state_changed(question.first)._replace(decisive=False)
    if relation in _OF_A_QUESTION:
        return _OF_A_QUESTION[relation](question)
    if relation == "keeps_its_record":
        again = Sights(evidence, flow.steps[index], trace.rearranged) if trace.rearranged else None
        return binding.keeps_its_record(question.first, again)
    return _OF_ONE_ATTEMPT[relation](question.first)


def _is_stuck(trace: StepTrace, is_refusal: bool) -> bool:
    """That the model gave up on some bad input is not the site refusing it."""
    if is_refusal:
        return trace.limit is not None and trace.limit.code == "model_out_of_turns"
    return trace.status != "done"


def _may_be_the_point(flow: Contract, stuck: StepTrace) -> bool:
    """The site turned the last step away, and a claim in words may be that it should."""
    relations = {p.relation for p in flow.postconditions if flow.step_of(p) == stuck.index}
    is_turned_away = any(attempt.filled and attempt.obstacle for attempt in stuck.attempts)
    return is_turned_away and not stuck.limit and relations == {"semantic"} and stuck.index == len(flow.steps) - 1


def _code_for(stuck: StepTrace) -> ReasonCode:
    if stuck.status == "blocked":
        return "action_impossible"
    return "control_absent" if stuck.by == "model" else "control_not_found"
