"""Whether a plan can tell a working site from any other page."""

from verifier.contracts.flow import Plan
from verifier.contracts.result import Mode
from verifier.errors import Untestable
from verifier.language.english import is_english

_USE_A_MODEL = "set a model endpoint for `hybrid` mode"


def require_testable(plan: Plan, mode: Mode) -> None:
    if why := why_untestable(plan, mode):
        raise Untestable(why)


def why_untestable(plan: Plan, mode: Mode) -> str:
    """The cause and its remedy, or nothing if the plan tests something that is asked for."""
    cause = _cause(plan, mode)
    return cause and f"the plan tests nothing that the requirement asks for: {cause}"


def _cause(plan: Plan, mode: Mode) -> str:
    is_embedded = plan.planner == "embedded"
    if is_embedded and not is_english(" ".join(plan.checklist) or plan.requirement):
        return f"the embedded planner reads English only; translate it, or {_USE_A_MODEL} and plan again"
    flows = [flow for flow in plan.flows if flow.steps]
    acting = [flow for flow in flows if not flow.only_looks]
    if acting and (mode != "embedded" or not all(flow.needs_model for flow in acting)):
        return ""
    views = {step.subject for flow in flows if flow.only_looks for step in flow.steps} - {""}
    # Rules that picked one noun out of a requirement have not read it.
    if len(views) > (1 if is_embedded else 0):
        return ""
    if acting:
        return f"only a model can judge its flows; {_USE_A_MODEL}"
    if is_embedded:
        return (
            "the embedded planner found no feature in it that it can test; "
            f'name what users do, as in "Users can add and delete notes", or {_USE_A_MODEL} and plan again'
        )
    return "it has no flow, or only opens the start page; add a flow with a step and a postcondition on a feature"
