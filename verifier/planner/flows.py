"""Turns drafts into contracts, with the checks that any user takes for granted beside them."""

import re
from dataclasses import replace

from verifier.contracts.flow import Channel, Contract, Input, Postcondition, Relation, Step
from verifier.planner import lexicon
from verifier.planner.recipes import IMPLIED, STATED, Draft

_REFUSALS: dict[Input, str] = {
    "empty": "empty input is refused",
    "invalid": "invalid input is refused",
    "negative_number": "a negative number is refused",
    "excessive": "too large a number is refused",
    "bad_email": "a malformed email address is refused",
    "past_date": "a date in the past is refused",
    "duplicate": "a duplicate is refused",
    "wrong_password": "a wrong password is refused",
}
_ONE_EACH = frozenset({"review", "rating", "vote", "budget", "proposal", "bid", "application", "resume", "answer"})
_TELLS = re.compile(r"\b(?:tells?|told|says? so|warn\w*|message|error|explain\w*)\b")
_AHEAD = re.compile(r"\b(?:upcoming|future) (?:date|day|time)")
_SEQUELS: dict[Relation, str] = {
    "survives_reload": "survives a reload",
    "views_agree": "other views agree",
    "totals_add_up": "totals add up",
    "asks_first": "the site asks first",
    "acknowledged": "the site confirms it",
    "gives_a_reference": "the site gives a reference",
}


def contract(draft: Draft, source: str) -> Contract:
    observations: list[Channel] = ["page", "download"] if draft.step.do == "download" else ["page"]
    return Contract(
        id=re.sub(r"[^a-z0-9]+", "-", draft.title.lower())[:70].strip("-"),
        title=draft.title[0].upper() + draft.title[1:],
        source=source,
        weight=draft.weight,
        fixtures=draft.fixtures(),
        steps=list(draft.steps),
        target=len(draft.steps) - 1,
        postconditions=postconditions_of(draft),
        observations=observations,
    )


def postconditions_of(draft: Draft, step: int | None = None) -> list[Postcondition]:
    return [Postcondition(relation=draft.relation, step=step, consequences=one) for one in draft.consequences or ([],)]


def figure(draft: Draft, name: str, source: str) -> Contract:
    """A stated figure is on show after the step, and follows from the records. One record alone is its own total."""
    is_repeatable = draft.step.verb == "add to cart" or second_record(draft, source)
    steps = (*draft.steps, draft.step) if is_repeatable else draft.steps
    flow = contract(replace(draft, steps=steps, title=f"{draft.title}: the page shows {name}", weight=STATED), source)
    return flow.model_copy(update={"postconditions": [Postcondition(relation="totals_add_up", subject=name)]})


def sequel(draft: Draft, relation: Relation, source: str, weight: int = IMPLIED) -> Contract:
    """Another question about the same steps, so it shares their execution."""
    title = f"{draft.title}: {_SEQUELS[relation]}"
    return contract(Draft(title, draft.steps, relation, weight, draft.record, draft.role), source)


def refusal(draft: Draft, bad_input: Input, source: str, weight: int = IMPLIED) -> Contract:
    """The step with bad input and with good input; a page that accepts nothing must not pass."""
    bad = draft.step.model_copy(update={"input": bad_input})
    pair = (draft.step, bad) if bad_input == "duplicate" else (bad, draft.step)
    bad_index = len(draft.steps) - 1 + pair.index(bad)
    good_index = len(draft.steps) - 1 + pair.index(draft.step)
    title = f"{draft.title}: {_REFUSALS[bad_input]}"
    flow = contract(Draft(title, (*draft.steps[:-1], *pair), draft.relation, weight, draft.record, draft.role), source)
    postconditions = [
        Postcondition(relation="refused", step=bad_index),
        # One gap, such as a cart that stays full, must not fail the refusal too.
        postconditions_of(draft, good_index)[0],
    ]
    if weight > IMPLIED and _TELLS.search(source.lower()):
        postconditions.append(Postcondition(relation="acknowledged", step=bad_index))
    return flow.model_copy(update={"target": bad_index, "postconditions": postconditions})


def warning(draft: Draft, source: str, weight: int) -> Contract:
    flow = refusal(draft, "excessive", source, IMPLIED)
    named = contract(replace(draft, title=f"{draft.title}: too much brings a warning"), source)
    postconditions = [Postcondition(relation="warns"), *flow.postconditions[1:]]
    changes = {"id": named.id, "title": named.title, "weight": float(weight), "postconditions": postconditions}
    return flow.model_copy(update=changes)


def bad_inputs(draft: Draft, source: str) -> list[Input]:
    """What every user expects this step to refuse."""
    step = draft.step
    if step.do == "sign_in":
        return [] if lexicon.mentions(source, lexicon.PASSWORDLESS) else ["wrong_password"]
    if step.do == "register":
        return ["bad_email"]
    if step.do == "create" and (step.verb == "book" or _AHEAD.search(source.lower())):
        return ["empty", "invalid", "past_date"]
    if step.do == "create":
        return ["empty"] if lexicon.is_a(step.subject, lexicon.PROSE) else ["empty", "invalid"]
    if step.do == "upload" and draft.relation == "record_added":
        return ["invalid"]
    if step.do == "act" and (step.verb, step.subject) == ("apply", "coupon"):
        return ["invalid"]
    if step.do == "act" and step.verb in ("check out", "apply"):
        return ["bad_email"]
    if step.do == "act" and (step.verb in ("top up", "transfer", "donate") or _is_cash_withdrawal(step)):
        return ["negative_number"]
    return ["empty"] if step.subject == "contact form" else []


def _is_cash_withdrawal(step: Step) -> bool:
    return step.verb == "withdraw" and lexicon.mentions(step.subject, lexicon.MONEY)


def second_record(draft: Draft, source: str) -> Contract | None:
    """A list that holds one new record may still overwrite it with the next."""
    step = draft.step
    may_be_single = lexicon.is_a(step.subject, _ONE_EACH) or step.verb in ("book", "apply", "pay")
    if step.do != "create" or len(draft.steps) > 1 or may_be_single:
        return None
    title = f"{draft.title}: a second leaves the first"
    return contract(Draft(title, (step, step), "record_added", IMPLIED, draft.record, draft.role), source)


def sequels(draft: Draft, is_about_money: bool) -> list[Relation]:
    """What every user expects to hold after this step."""
    step = draft.step
    relations: list[Relation] = ["survives_reload"] if draft.is_lasting else []
    is_sum = lexicon.mentions(f"{step.verb} {step.subject}", lexicon.MONEY) or step.verb in ("buy", "check out")
    is_sum = is_sum and (step.verb != "withdraw" or _is_cash_withdrawal(step))
    if draft.relation in ("record_added", "state_changed") and (
        is_sum or (is_about_money and step.do in ("upload", "create"))
    ):
        relations.append("totals_add_up")
    if draft.is_lasting and draft.relation != "record_changed":
        relations.append("views_agree")
    return relations
