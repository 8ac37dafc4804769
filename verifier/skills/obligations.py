"""Which obligations a step's evidence meets."""

from verifier.contracts.evidence import Evidence
from verifier.contracts.flow import Contract
from verifier.judge.checks.table import check
from verifier.judge.question import Question
from verifier.language.meaning import Meaning
from verifier.skills.skill import Obligation
from verifier.state.transition import Transition, views_of

DEMANDS: dict[Obligation, str] = {
    "effect": "a view that changed",
    "decisive": "a decisive observation",
    "stored": "a change in the browser's storage",
    "message": "a message from the site",
    "other_view": "a change in another view",
    "figure": "a number that changed",
}


def obligations_met(flow: Contract, evidence: Evidence, meaning: Meaning, index: int) -> frozenset[Obligation]:
    """A step that must be refused owes no change, and one that the site gave no occasion for owes nothing."""
    attempts = evidence.steps[index].attempts
    if not attempts:
        return frozenset(DEMANDS)
    checks = [one for one in flow.postconditions if flow.step_of(one) == index and one.relation != "semantic"]
    is_refusal = any(one.relation == "refused" for one in checks)
    view = views_of(evidence.observations)
    steps = [Transition(flow.steps[index], attempt, view) for attempt in attempts]
    step = steps[0]
    changes: dict[Obligation, bool] = {
        "effect": bool(step.changes),
        "stored": step.before.observation.storage != step.after.observation.storage,
        "other_view": any(difference.new.name != step.before.name for difference in step.changes),
        "figure": any(not old or old.number != new.number for one in step.changes for old, new in one.figures),
    }
    met = {name: is_met or is_refusal for name, is_met in changes.items()}
    met["message"] = bool(step.messages or (is_refusal and attempts[0].obstacle))
    met["decisive"] = not any(check(Question(one, steps, meaning)).is_open for one in checks)
    return frozenset(name for name, is_met in met.items() if is_met)
