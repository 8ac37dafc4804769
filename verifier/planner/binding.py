"""Adds the flows that repeat an edit and a deletion on a rearranged list."""

from verifier.contracts.flow import Contract, Postcondition
from verifier.planner.lexicon import head_of
from verifier.planner.recipes import IMPLIED

SUFFIX = "-when-rearranged"
_EFFECTS = {"edit": "record_changed", "delete": "record_removed"}


def binding_flows(planned: list[Contract]) -> list[Contract]:
    """Two at most. Together they weigh no more than a stated search, so hiding the fault by breaking it cannot pay."""
    steps = [step for flow in planned for step in flow.steps]
    sought = {head_of(step.subject) for step in steps if step.do in ("search", "filter", "sort")}
    added = []
    for intent, effect in _EFFECTS.items():
        fitting = [flow for flow in planned if _is_plain(flow, intent, effect)]
        if fitting:
            added.append(_repeated(max(fitting, key=lambda flow: head_of(flow.steps[-1].subject) in sought)))
    return [flow for flow in added if all(flow.id != other.id for other in planned)]


def _is_plain(flow: Contract, intent: str, effect: str) -> bool:
    on_last = [p.relation for p in flow.postconditions if flow.step_of(p) == flow.target == len(flow.steps) - 1]
    return effect in on_last and flow.steps[-1].do == intent and flow.weight > IMPLIED


def _repeated(flow: Contract) -> Contract:
    changes = {
        "id": flow.id[:60] + SUFFIX,
        "title": f"{flow.title.rstrip('.')}: also once the list is rearranged",
        "weight": float(IMPLIED),
        "postconditions": [Postcondition(relation="keeps_its_record")],
        "checkpoints": [],
    }
    return flow.model_copy(update=changes)
