"""Which obligations a step's evidence meets."""

from verifier.contracts.evidence import Evidence
from verifier.contracts.flow import Contract
from verifier.judge.sights import Sights
from verifier.judge.verdict import find
from verifier.skills.skill import Obligation

DEMANDS: dict[Obligation, str] = {
    "effect": "a view that changed",
    "decisive": "a decisive observation",
    "stored": "a change in the browser's storage",
    "message": "a message from the site",
    "other_view": "a change in another view",
    "figure": "a number that changed",
}


def obligations_met(flow: Contract, evidence: Evidence, index: int) -> frozenset[Obligation]:
    """A step that must be refused owes no change, and one that the site gave no occasion for owes nothing."""
    attempts = evidence.steps[index].attempts
    if not attempts:
        return frozenset(DEMANDS)
    checks = [one for one in flow.postconditions if flow.step_of(one) == index and one.relation != "semantic"]
    is_refusal = any(one.relation == "refused" for one in checks)
    sights = Sights(evidence, flow.steps[index], attempts[0])
    pairs = [pair for pair in sights.pairs if pair.before]
    changes: dict[Obligation, bool] = {
        "effect": bool(sights.effects),
        "stored": sights.before.storage != sights.after.storage,
        "other_view": any(pair.after.view != sights.before.view for pair, _ in sights.effects),
        "figure": any([f.value for f in pair.old.figures] != [f.value for f in pair.new.figures] for pair in pairs),
    }
    met = {name: is_met or is_refusal for name, is_met in changes.items()}
    met["message"] = bool(sights.messages or (is_refusal and attempts[0].obstacle))
    met["decisive"] = all(find(flow, evidence, one).decisive for one in checks)
    return frozenset(name for name, is_met in met.items() if is_met)
