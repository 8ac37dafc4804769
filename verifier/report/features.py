"""A rollout's flows by feature, and which of their verdicts nothing proved."""

from dataclasses import dataclass

from verifier.batch.rollout import Flow
from verifier.contracts.result import LIMIT_CODES, FlowResult

_ORDER = ("FAIL", "INCONCLUSIVE", "PASS")


@dataclass(frozen=True)
class Weights:
    earned: float
    possible: float
    """As in I, an INCONCLUSIVE flow has no part in it."""
    earned_unverified: float
    lost_unverified: float


@dataclass(frozen=True)
class Feature:
    flow: Flow
    follow_ups: list[Flow]

    @property
    def results(self) -> list[FlowResult]:
        return [flow.result for flow in (self.flow, *self.follow_ups)]


def is_unverified(flow: FlowResult) -> bool:
    return flow.code in LIMIT_CODES and flow.verdict != "INCONCLUSIVE"


def weights_of(flows: list[FlowResult]) -> Weights:
    passed, failed = ([flow for flow in flows if flow.verdict == verdict] for verdict in ("PASS", "FAIL"))
    return Weights(
        earned=sum(flow.weight for flow in passed),
        possible=sum(flow.weight for flow in passed + failed),
        earned_unverified=sum(flow.weight for flow in passed if is_unverified(flow)),
        lost_unverified=sum(flow.weight for flow in failed if is_unverified(flow)),
    )


def features(flows: list[Flow]) -> list[Feature]:
    """Those with a failure come first. A flow whose feature is not in the result stands alone."""
    parents = {flow.result.id: flow.result.feature for flow in flows}
    groups: dict[str, list[Flow]] = {}
    for flow in flows:
        groups.setdefault(_root(flow.result.id, parents), []).append(flow)
    found = []
    for root, group in groups.items():
        own, *follow_ups = sorted(group, key=lambda flow: flow.result.id != root)
        found.append(Feature(own, follow_ups))
    return sorted(found, key=lambda feature: min(_ORDER.index(flow.verdict) for flow in feature.results))


def _root(name: str, parents: dict[str, str]) -> str:
    """A follow-up may have follow-ups of its own."""
    path = [name]
    while (parent := parents[path[-1]]) in parents and parent not in path:
        path.append(parent)
    return path[-1]
