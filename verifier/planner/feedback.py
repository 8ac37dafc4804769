"""Reads sentences that say when the site must ask, or confirm."""

import re

from verifier.contracts.flow import Relation
from verifier.language.words import stems
from verifier.planner.recipes import Draft

_ASKS = re.compile(
    r"\bask\w*\b.{0,30}\b(?:before|to confirm|for confirmation|first)\b|\bafter (?:a )?confirm\w+"
    r"|\bconfirm\w* (?:before|first|dialog|prompt)|\bare you sure\b"
)
_CONFIRMS = re.compile(
    r"\b(?:a|an?(?: \w+){1,2}) confirmation\b(?! e-?mail)|\b(?:confirmation|success) (?:message|page|screen)"
    r"|\bmessage (?:that|saying|confirming)\b|\b(?:told|tells? \w+) that\b"
)
_REFERENCE = re.compile(r"\b(?:order|booking|reservation|confirmation|reference|ticket) (?:number|reference|code)\b")
_GIVEN = re.compile(r"\b(?:gets?|receives?|given|gives?|confirm\w*)\b")
_WARNS = re.compile(r"\b(?:warn\w*|alerts?|told|tells? (?:me|us|them))\b")
_LIMIT = re.compile(r"\b(?:(?:go\w*|is|are) (?:over|above|more than)|exceed\w*|overspen\w+|or more)\b")
_DESTROYS = re.compile(r"\b(?:delet|remov|cancel)")
_BY_OTHER_MEANS = re.compile(r"\b(?:by|via|an?) (?:e-?mail|sms|text message)\b[^,]*$")
_DEEDS = {"create": "add create save log record", "edit": "edit change update save", "delete": "delete remove"}
_WITH_AN_EFFECT = ("record_added", "record_changed", "record_removed", "state_changed")


def feedback_in(sentence: str, drafts: list[Draft], own: list[Draft]) -> list[tuple[Draft, Relation]]:
    """`own` are the drafts that this sentence asks for. The feedback belongs to the last one named before it."""
    text = sentence.lower()
    asks, confirms = _ASKS.search(text), _CONFIRMS.search(text)
    found: list[tuple[Draft, Relation]] = []
    if asks and _DESTROYS.search(text):
        undoing = [d for d in (*own, *drafts) if d.step.do == "delete" or d.step.verb == "cancel"]
        found += [(max(undoing, key=lambda d: _last_named(d, text) >= 0), "asks_first")] if undoing else []
    elif confirms and not _BY_OTHER_MEANS.search(text[: confirms.end()].rpartition(" and ")[2]):
        before = text[: confirms.start()]
        named = [d for d in own or drafts if d.relation in _WITH_AN_EFFECT and _last_named(d, before) >= 0]
        found += [(max(named, key=lambda d: _last_named(d, before)), "acknowledged")] if named else []
    if reference := _REFERENCE.search(text):
        placed = [d for d in (*own, *drafts) if d.step.verb in ("book", "check out", "buy", "pay", "apply", "submit")]
        found += [(placed[0], "gives_a_reference")] if placed and _GIVEN.search(text[: reference.start()]) else []
    return found


def warned_of(sentence: str, drafts: list[Draft]) -> Draft | None:
    """The record whose amount is to bring a warning when it passes a limit: the last one named before the limit."""
    text = sentence.lower()
    limit = _LIMIT.search(text)
    if not (limit and _WARNS.search(text)):
        return None
    made = [d for d in drafts if d.step.do == "create" and len(d.steps) == 1 and d.step.subject]
    said = stems(text[: limit.start()])
    places = [(index, d) for index, stem in enumerate(said) for d in made if stem == stems(d.step.subject)[-1]]
    return places[-1][1] if places else None


def _last_named(draft: Draft, text: str) -> int:
    """The place of the last word in `text` for the draft's action; -1 if there is none."""
    step = draft.step
    own = {*stems(step.verb)[:1], *stems(step.verb.replace(" ", "")), *stems(_DEEDS.get(step.do, ""))}
    return max((index for index, stem in enumerate(stems(text)) if stem in own), default=-1)
