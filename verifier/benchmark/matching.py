"""Which of a verifier's flows test what a reference contract tests. It looks at contracts, never at verdicts."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

import snowballstemmer

from verifier.benchmark.site import Family
from verifier.contracts.flow import Contract, Plan, Step

STEMMER = snowballstemmer.stemmer("english")
FILLERS = frozenset({"a", "an", "the", "to", "of", "for", "from", "in", "on", "as", "by", "and", "or", "my"})

NUMBERS = frozenset({"views_agree", "number_moves", "number_equals", "totals_add_up"})
FREE_TEXT = frozenset({"text_shown", "text_absent", "semantic"})
KIND_BROKEN = {
    "validation": "refused",
    "persistence": "survives_reload",
    "cross_view": "numbers",
    "calculation": "numbers",
}
USUAL_VERBS = {"create": "add create", "edit": "edit update change", "delete": "delete remove"}
KINDS_OF_INVALID = ("negative_number", "bad_email")
SUBJECTLESS = ("register", "sign_in", "sign_out", "reload", "fill", "press")


@dataclass(frozen=True)
class _Check:
    step: Step
    relation: str
    subject: str


def own_flows(reference: Contract, family: Family | None, plan: Plan) -> list[str]:
    """The ids of the flows in `plan` that check the same kind of thing about the same action."""
    if plan.planner == "reference":
        return [reference.id]
    if not reference.steps:  # It says nothing by which to tell flows apart.
        return [flow.id for flow in plan.flows]
    checks = _decisive(reference)
    # A flow may check both an effect and that it lasts; the fault's family says which of the two it breaks.
    wanted = [check for check in checks if family and KIND_BROKEN.get(family, "effect") in _kinds(check)] or checks
    return [flow.id for flow in plan.flows if any(_alike(one, other) for one in wanted for other in _decisive(flow))]


def is_asked_for(flow: Contract, references: Sequence[Contract]) -> bool:
    """Whether some reference contract takes the action that this flow tests, or its title names that action."""
    asked = [_Check(step, "", "") for reference in references for step in reference.steps]
    tested = [_Check(check.step, "", "") for check in _decisive(flow)]
    titles = [stems(reference.title) for reference in references]
    is_taken = any(_same_action(one, other) for one in tested for other in asked)
    return not asked or is_taken or any(_is_named(one, title) for one in tested for title in titles)


def _is_named(check: _Check, words: set[str]) -> bool:
    """Whatever is named may be looked at."""
    return (check.step.do == "open" or bool(_verbs(check.step) & words)) and _overlap(_names(check), words)


def _decisive(flow: Contract) -> list[_Check]:
    """What the flow is there to check, without its positive control."""
    checks = [(flow.step_of(one), one) for one in flow.postconditions] if flow.steps else []
    refusals = [(index, one) for index, one in checks if one.relation == "refused"]
    on_target = [(index, one) for index, one in checks if index == flow.target]
    chosen = [check for check in refusals if check in on_target] or on_target or checks
    return [_Check(flow.steps[index], one.relation, one.subject) for index, one in chosen]


def _alike(one: _Check, other: _Check) -> bool:
    return bool(_kinds(one) & _kinds(other)) and _same_input(one.step, other.step) and _same_action(one, other)


def _kinds(check: _Check) -> set[str]:
    if check.relation in ("refused", "survives_reload"):
        return {check.relation}
    if check.relation in FREE_TEXT:
        return {"effect", "numbers"}
    return {"numbers" if check.relation in NUMBERS else "effect"}


def _same_input(one: Step, other: Step) -> bool:
    inputs = {one.input, other.input}
    return len(inputs) == 1 or any(inputs == {"invalid", kind} for kind in KINDS_OF_INVALID)


def _same_action(one: _Check, other: _Check) -> bool:
    first, second = sorted((one.step, other.step), key=lambda step: step.do != "act")
    same_subject = _overlap(_names(one), _names(other))
    if _makes(first, second) or _makes(second, first):
        return True
    if first.do != "act":
        same_attribute = _overlap(stems(first.by), stems(second.by))
        return first.do == second.do and (first.do in SUBJECTLESS or (same_subject and same_attribute))
    return same_subject and bool(_verbs(first) & _verbs(second))


def _makes(step: Step, creation: Step) -> bool:
    """To book a room is to create a booking."""
    return step.do in ("act", "create") and creation.do == "create" and bool(_verbs(step) & stems(creation.subject))


def _names(check: _Check) -> set[str]:
    step = check.step
    return stems(" ".join([step.subject, step.verb.partition(" ")[2], check.subject, *step.aliases]))


def _verbs(step: Step) -> set[str]:
    phrases = [step.verb, *step.aliases] if step.do == "act" else [step.verb]
    usual = "" if step.do == "act" else USUAL_VERBS.get(step.do, step.do)
    return stems(" ".join([*(phrase.partition(" ")[0] for phrase in phrases), usual]))


def _overlap(one: set[str], other: set[str]) -> bool:
    return not one or not other or bool(one & other)


def stems(text: str) -> set[str]:
    return set(STEMMER.stemWords([word for word in re.findall(r"\w+", text.lower()) if word not in FILLERS]))
