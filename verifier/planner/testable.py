"""Whether a plan can tell a working site from any other page."""

from verifier.contracts.flow import Contract, Plan, Step
from verifier.contracts.result import Mode
from verifier.errors import Untestable

_ANY_PAGE = [Step(do="open")]


def require_testable(plan: Plan, mode: Mode) -> None:
    if why := why_untestable(plan, mode):
        raise Untestable(why)


def why_untestable(plan: Plan, mode: Mode) -> str:
    """The cause and its remedy, or nothing if the plan tests something that is asked for."""
    if any(_tests_something(flow) for flow in plan.flows):
        return ""
    return "the plan tests none of what the requirement asks for"


def _tests_something(flow: Contract) -> bool:
    is_shown_only = all(postcondition.relation == "shown" for postcondition in flow.postconditions)
    return bool(flow.steps) and not (flow.steps == _ANY_PAGE and is_shown_only)
