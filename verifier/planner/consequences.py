"""What an action must bring about, where its verb alone does not tell the judge."""

import re

from verifier.contracts.flow import Consequence, Step
from verifier.planner.lexicon import aliases_of, states_like

_STAGE = r"[\"'“‘]?[A-Z][\w-]*(?:(?<=To) do| (?!(?:and|or|to|columns?|stages?)\b)[\w-]+)?[\"'”’]?"
_JOINT = r",? (?:and|or|to) |, "
_STAGES = rf"{_STAGE}(?:(?:{_JOINT}){_STAGE}){{1,9}}"
_NAMED = re.compile(
    rf"\b[Mm]ov\w+ [^.;]{{0,40}}?\b(?:between|through|from) (?:the )?({_STAGES})"
    rf"|(?<=[a-z] )({_STAGES}) (?:columns|stages)\b"
)


def stages_in(requirement: str) -> list[str]:
    """The columns that records move between, if it names them: "To do, In progress and Done"."""
    found = _NAMED.search(requirement)
    return [stage.strip("\"'“”‘’").lower() for stage in re.split(_JOINT, found[1] or found[2])] if found else []


def consequences_of(step: Step, stages: list[str]) -> tuple[list[Consequence], ...]:
    """One of each list must follow."""
    if step.verb == "check out":
        placed = [Consequence(kind="recorded", words=["order"]), Consequence(kind="accepted")]
        return placed, [Consequence(kind="emptied", words=["cart", *aliases_of("cart")])]
    if step.verb.startswith("mark as "):
        return ([Consequence(kind="becomes", words=list(states_like(step.verb.removeprefix("mark as "))))],)
    if step.verb == "move" and stages:
        return ([Consequence(kind="becomes", words=stages)],)
    return ()
