"""From a site's evidence to its verdicts: check, ask about the rest, decide."""

from collections.abc import Mapping

from verifier.contracts.evidence import Evidence, Miss
from verifier.contracts.flow import Plan
from verifier.contracts.result import FlowResult
from verifier.judge.claims import Claims, Stake
from verifier.judge.features import feature_of
from verifier.judge.referee import Case, Referee
from verifier.judge.verdicts import Outcome, before_any_claim, by_claims, flow_result, lacking_figure
from verifier.language.meaning import Meaning


class Judge:
    """For one site. Asked again with some new evidence, it checks and asks about that alone."""

    def __init__(self, plan: Plan, meaning: Meaning, referee: Referee | None = None) -> None:
        self._stakes: dict[str, list[Stake]] = {}
        self._plan, self._referee, self._claims = plan, referee, Claims(plan, meaning)

    def verdicts(self, evidence: Mapping[str, Evidence]) -> dict[str, FlowResult]:
        """For the flows that have evidence, in the plan's order."""
        flows, has_model = [flow for flow in self._plan.flows if flow.id in evidence], self._referee is not None
        self._stakes = self._claims.of(evidence)
        early = {flow.id: before_any_claim(flow, evidence[flow.id], has_model) for flow in flows}
        if self._referee:
            tested = (flow for flow in flows if early[flow.id] is None)
            self._referee.review([Case(flow, self._claims.steps_of(flow.id), self._stakes[flow.id]) for flow in tested])
        features = {flow.id: feature_of(flow, self._plan) for flow in flows}
        lacking = lacking_figure(s for flow in flows if early[flow.id] is None for s in self._stakes[flow.id])
        outcomes: dict[str, Outcome] = {}
        for flow in sorted(flows, key=lambda flow: (features[flow.id] is not None, -flow.weight)):
            feature = features[flow.id]
            followed = outcomes.get(feature.id) if feature else None
            outcomes[flow.id] = early[flow.id] or by_claims(self._stakes[flow.id], followed, has_model, lacking)
        return {f.id: flow_result(f, evidence[f.id], outcomes[f.id], features[f.id]) for f in flows}

    def miss_of(self, flow_id: str) -> Miss | None:
        """The model's word that a step did not put its claim to the test."""
        missed = self._referee.missed if self._referee else {}
        steps = self._claims.steps_of(flow_id)
        # A claim about the whole site sends back only the step that it was made of.
        own = (s for s in self._stakes[flow_id] if s.claim in missed and s.claim.attempts[0] in steps[s.step])
        return next((Miss(stake.step, missed[stake.claim]) for stake in own), None)
