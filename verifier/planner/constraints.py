"""Reads sentences that say what must be refused or kept."""

import re
from dataclasses import replace

from verifier.contracts.flow import Input
from verifier.planner import flows, lexicon
from verifier.planner.capabilities import Capability, read_capabilities
from verifier.planner.context import in_context
from verifier.planner.recipes import Draft, Site, drafts_for

_FORBIDS = re.compile(
    r"\b(?:cannot|can't|can not|unable to|not (?:be )?(?:allowed|able|permitted|accepted)(?: to)?"
    r"|(?:must|should|may|shall) not|prevent\w*|reject\w*|refus\w*|prohibit\w*|block(?:s|ed)|validat\w*"
    r"|must|required|mandatory|(?:tell\w*|told|warn\w*)(?: \w+)? (?:if|when))\b"
)
_BAD_INPUTS: dict[Input, re.Pattern[str]] = {
    "wrong_password": re.compile(
        r"\b(?:wrong|incorrect|invalid) (?:password|credentials)|password\b.{0,40}\b(?:wrong|incorrect)"
    ),
    "bad_email": re.compile(r"\be-?mail (?:address )?format|\b(?:in)?valid e-?mail"),
    "negative_number": re.compile(r"\bnegative\b|\bpositive (?:number|value|integer|amount)|greater than (?:0|zero)\b"),
    "past_date": re.compile(
        r"\bpast (?:\w+ )?(?:date|time)|\bhas (?:already )?passed|\bin the past\b"
        r"|(?:earlier than|before) (?:today|the current)"
    ),
    "duplicate": re.compile(
        r"\bduplicate (?:\w+ )?(?:name|title)s?|\b(?:same|identical) (?:name|title)|must be unique"
        r"|\badd\b.{0,30}\balready (?:have|has|exists?)|^duplicates\b"
    ),
    "empty": re.compile(
        r"\b(?:be|left|with|with an?|send|submit|post|add|create|save|an) (?:empty|blank)\b"
        r"|\b(?:required|mandatory) (?:\w+ )?(?:fields?|information)|\bfields? (?:is|are) (?:required|mandatory)"
        r"|\bwithout (?:entering |filling in |providing )?(?:an? |the |its )?(?:name|title)\b"
        r"|(?:^|\b(?:and|or|rejects?|refuses?) )(?:empty|blank) \w+"
    ),
}
_KEPT = re.compile(
    r"\b(?:persist\w*|retain\w*|remain\w*|preserv\w*|lost|lose|kept|saved|survive\w*)\b.{0,80}"
    r"\b(?:refresh\w*|reload\w*|(?:across|between) (?:\w+ )?sessions)"
    r"|\b(?:refresh\w*|reload\w*)\b.{0,80}\b(?:persist\w*|retain\w*|remain\w*|preserv\w*|lost|kept)\b"
)


def refused_inputs(sentence: str) -> list[Input]:
    text = sentence.lower()
    if not _FORBIDS.search(text):
        return []
    return [name for name, pattern in _BAD_INPUTS.items() if pattern.search(text)]


def asks_to_keep(sentence: str) -> bool:
    return bool(_KEPT.search(sentence.lower()))


def constrained(sentence: str, candidates: list[Draft], site: Site) -> Draft | None:
    """The flow that a constraint is about: the one that it names, else the candidate that shares most words with it."""
    words = {lexicon.singular(word) for word in lexicon.words_of(sentence)}
    named = [draft for c in _as_allowed(sentence) for draft in drafts_for(c, site)]
    made = [d for d in named if d.step.do in ("create", "register", "sign_in") and d.step.subject not in ("", "form")]
    if made:
        return made[0]
    if any(draft.step.do in ("search", "filter") for draft in named):
        return None
    return max(candidates, key=lambda draft: len(words & set(draft.step.subject.split())), default=None)


def _as_allowed(sentence: str) -> list[Capability]:
    """ "Users cannot send blank messages" names the action "send messages"."""
    text = re.sub(r"\b(?:empty|blank|duplicate|negative) ", "", sentence.lower())
    text = re.sub(r"^unable to|\b(?:cannot|can't|(?:are|is) not allowed to|(?:should|must) not)\b", " can ", text)
    text = f"users {text}" if text.startswith(" can") else text
    return [replace(c, sentence=sentence) for c in in_context(read_capabilities([text]))]


def takes_input(draft: Draft, bad_input: Input) -> bool:
    if bad_input == "wrong_password":
        return draft.step.do == "sign_in"
    return draft.step.do == "create" or bad_input in flows.bad_inputs(draft, "")
