"""Which flows state a feature, and which follow one up."""

from verifier.contracts.flow import Contract, Plan, Relation, Step

GRANTED_WEIGHT = 1
# Each says more of a step whose own effect must hold too.
SEQUELS: frozenset[Relation] = frozenset({
    "survives_reload", "views_agree", "totals_add_up", "keeps_its_record",
    "asks_first", "acknowledged", "gives_a_reference",
})  # fmt: skip


def feature_of(flow: Contract, plan: Plan) -> Contract | None:
    """The flow that tests the step which this one says more of. A checklist's sentences each stand alone."""
    if not flow.steps or plan.checklist:
        return None
    act = _act(flow.steps[flow.target])
    features = [one for one in plan.flows if one is not flow and _is_plain(one) and _act(one.steps[one.target]) == act]
    best = max(features, key=lambda one: one.weight, default=None)
    return best if best and (not _is_plain(flow) or flow.weight <= GRANTED_WEIGHT < best.weight) else None


def is_granted(flow: Contract, plan: Plan) -> bool:
    """The requirement does not state it: any user takes it for granted."""
    if plan.checklist or flow.weight > GRANTED_WEIGHT:
        return False
    is_light = any(other.weight > flow.weight for other in plan.flows)
    return feature_of(flow, plan) is not None or (is_light and not _is_plain(flow))


def _act(step: Step) -> tuple[str, str, str]:
    return step.do, step.subject, step.verb if step.do != "create" else ""


def _is_plain(flow: Contract) -> bool:
    """It asks for what its target does, with valid input."""
    relations = {one.relation for one in flow.postconditions if flow.step_of(one) == flow.target}
    return bool(relations - SEQUELS) and "refused" not in relations and flow.steps[flow.target].input == "valid"
