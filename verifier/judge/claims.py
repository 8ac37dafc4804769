"""What each flow claims, and code's answer to each claim."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from verifier.contracts.evidence import Evidence
from verifier.contracts.flow import Contract, Plan, Postcondition, Step
from verifier.contracts.result import ReasonCode
from verifier.judge.answer import Answer, holds, not_applicable, unknown
from verifier.judge.checks.table import check, effect_of
from verifier.judge.features import SEQUELS, feature_of, is_granted
from verifier.judge.identity import Identity
from verifier.judge.question import Question
from verifier.language.meaning import Meaning
from verifier.state.transition import Transition, views_of

_EFFECTS = ("record_added", "record_changed", "record_removed", "state_changed", "number_moves", "signed_in")
# Beside another postcondition these are taken for granted, since a right site may have no other view or total.
_BESIDE = ("survives_reload", "views_agree", "totals_add_up", "keeps_its_record")


@dataclass(eq=False)
class Claim:
    """Flows that claim the same of one step share it, and so get the same answer."""

    postcondition: Postcondition
    answer: Answer
    attempts: list[Transition] = field(default_factory=list)
    by: Literal["code", "model"] = "code"
    fault: ReasonCode | None = None  # why the model gave no answer
    is_of_identity: bool = False

    @property
    def is_effect(self) -> bool:
        """If it fails, the feature does not work at all."""
        return self.is_of_identity or self.postcondition.relation not in SEQUELS


class Stake(NamedTuple):
    """A flow's interest in a claim."""

    claim: Claim
    step: int
    needs_proof: bool


class Claims:
    """The stage that checks one site's evidence. It needs no browser and no model."""

    def __init__(self, plan: Plan, meaning: Meaning) -> None:
        self._plan, self._meaning = plan, meaning
        self._steps: dict[str, list[list[Transition]]] = {}
        self._transitions: dict[tuple[str, str], Transition] = {}
        self._claims: dict[tuple[str, ...], Claim] = {}

    def of(self, evidence: Mapping[str, Evidence]) -> dict[str, list[Stake]]:
        flows = [flow for flow in self._plan.flows if flow.id in evidence]
        view = views_of(observation for one in evidence.values() for observation in one.observations)
        for flow in flows:
            self._steps[flow.id] = [
                [self._shared(Transition(flow.steps[trace.index], attempt, view)) for attempt in trace.attempts]
                for trace in evidence[flow.id].steps
            ]
        done = (self._steps[flow.id][t.index] for flow in flows for t in evidence[flow.id].steps if t.status == "done")
        identity = Identity(self._plan, self._meaning, list(dict.fromkeys(one[0] for one in done if one)))
        return {flow.id: list(self._stakes(flow, evidence[flow.id], identity)) for flow in flows}

    def steps_of(self, flow_id: str) -> list[list[Transition]]:
        return self._steps[flow_id]

    def _shared(self, step: Transition) -> Transition:
        return self._transitions.setdefault((step.step.model_dump_json(), step.attempt.model_dump_json()), step)

    def _stakes(self, flow: Contract, evidence: Evidence, identity: Identity) -> Iterator[Stake]:
        if evidence.fault or not flow.steps:
            return
        granted = is_granted(flow, self._plan)
        has_main = any(one.relation not in _BESIDE or one.subject for one in flow.postconditions)
        for postcondition in self._effects(flow):
            yield Stake(self._claim(flow, evidence, postcondition), flow.step_of(postcondition), True)
        for postcondition in flow.postconditions:
            relation, step = postcondition.relation, flow.steps[flow.step_of(postcondition)]
            is_beside = relation in _BESIDE and not postcondition.subject and (has_main or len(flow.postconditions) > 1)
            is_optional = relation == "keeps_its_record" or (relation == "refused" and step.input == "invalid")
            needs_proof = (
                relation in _EFFECTS and relation != "number_moves" if granted else not (is_beside or is_optional)
            )
            yield Stake(self._claim(flow, evidence, postcondition), flow.step_of(postcondition), needs_proof)
        for index in sorted({flow.step_of(postcondition) for postcondition in flow.postconditions}):
            for done in self._steps[flow.id][index][:1] if flow.steps[index].input == "valid" else []:
                for text, answer, steps in identity.of(done):
                    postcondition = Postcondition(relation="semantic", text=text)
                    claim = Claim(postcondition, answer, steps, is_of_identity=True)
                    yield Stake(self._claims.setdefault((text, answer.reason), claim), index, True)

    def _effects(self, flow: Contract) -> Iterator[Postcondition]:
        """A step of which only a sequel is asked must have its effect too: that of its feature's flow, if any."""
        feature = feature_of(flow, self._plan)
        for index in sorted({flow.step_of(one) for one in flow.postconditions if one.relation in SEQUELS}):
            step, own = flow.steps[index], {one.relation for one in flow.postconditions if flow.step_of(one) == index}
            relation = effect_of(step)
            if relation and step.input == "valid" and not own - SEQUELS - {"semantic"}:
                effects = _effects_of(feature, step) or [Postcondition(relation=relation)]
                yield from (one.model_copy(update={"step": index}) for one in effects)

    def _claim(self, flow: Contract, evidence: Evidence, postcondition: Postcondition) -> Claim:
        index, steps = flow.step_of(postcondition), self._steps[flow.id]
        attempts, trace = steps[index], evidence.steps[index]
        if not attempts:
            has_been_done = any(one and one[0].step.do == flow.steps[index].do for one in steps[:index])
            return Claim(postcondition, _without_attempt(postcondition, trace.status, has_been_done))
        key = (postcondition.model_dump_json(exclude={"step"}), *(str(id(attempt)) for attempt in attempts))
        if key not in self._claims:
            earlier = [one[0] for one in steps[:index] if one and one[0].step.input == "valid"]
            again = Transition(attempts[0].step, trace.rearranged, attempts[0].view) if trace.rearranged else None
            is_refusal = any(one.relation == "refused" and flow.step_of(one) == index for one in flow.postconditions)
            requirement, site = self._plan.requirement, list(self._transitions.values())
            question = Question(postcondition, attempts, self._meaning, requirement, earlier, again, site, is_refusal)
            shown = [*attempts, again] if again and postcondition.relation == "keeps_its_record" else attempts
            self._claims[key] = Claim(postcondition, check(question), shown)
        return self._claims[key]


def _effects_of(feature: Contract | None, step: Step) -> list[Postcondition]:
    if feature is None or feature.steps[feature.target] != step:
        return []
    return [
        one for one in feature.postconditions if one.relation in _EFFECTS and feature.step_of(one) == feature.target
    ]


def _without_attempt(postcondition: Postcondition, status: str, has_been_done: bool) -> Answer:
    if postcondition.relation not in ("refused", "acknowledged", "warns"):
        return unknown("the step did not run")
    if status == "absent" and has_been_done:
        return holds("the site withdrew its control after the first use", ())
    if status == "done":
        return not_applicable("the site has no field that could take such input", ())
    return unknown("the bad input was never submitted")
