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
    return found


def _last_named(draft: Draft, text: str) -> int:
    """The place of the last word in `text` for the draft's action; -1 if there is none."""
    step = draft.step
    own = {*stems(step.verb)[:1], *stems(step.verb.replace(" ", "")), *stems(_DEEDS.get(step.do, ""))}
    return max((index for index, stem in enumerate(stems(text)) if stem in own), default=-1)
