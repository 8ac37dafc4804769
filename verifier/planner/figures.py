"""Reads the figures that a requirement wants on show, and finds the step that changes each."""

import re

from verifier.contracts.flow import Subject
from verifier.planner import lexicon
from verifier.planner.lexicon import head_of, singular
from verifier.planner.recipes import Draft

_SHOWS = re.compile(r"\b(?:shows?|showing|displays?|sees?|gives?)\b")
_DENIES = re.compile(r"\b(?:no|not|never|each|every|per|such as)\b")
# A figure "for each client" or "that they have written" follows from some records only, so the phrase must end here.
_END = r"(?=[,.;]|$| and | (?:at|in|on) the (?:top|bottom|page|header|menu|overview|dashboard)\b)"
_FIGURE = re.compile(
    rf"\b(?:(?:total )?number of (?:open )?(?P<counted>[\w-]+)|(?:total|average) (?P<summed>[\w-]+)"
    rf"|how many (?:(?P<left>[\w-]+) )?(?:are (?:left|remaining)|remain)|(?P<cart>subtotal|total)){_END}"
)


def figures_in(sentence: str, drafts: list[Draft], subjects: list[Subject]) -> list[tuple[Draft, str]]:
    text = sentence.lower()
    shows = _SHOWS.search(text)
    if not shows or _DENIES.search(text[: shows.start()]):
        return []
    figures = []
    for found in _FIGURE.finditer(text, shows.end()):
        if not _DENIES.search(text, shows.end(), found.start()) and (draft := _changing(found, drafts, subjects)):
            figures.append((draft, re.sub(r"^how many |\bare ", "", found[0])))
    return figures


def _changing(figure: re.Match[str], drafts: list[Draft], subjects: list[Subject]) -> Draft | None:
    if figure["cart"]:
        is_of_cart = figure["cart"] == "subtotal" or re.search(r"\b(cart|basket|bag)\b", figure.string)
        return next((draft for draft in drafts if draft.step.verb == "add to cart" and is_of_cart), None)
    adding = {head_of(draft.step.subject): draft for draft in reversed(drafts) if draft.step.do == "create"}
    noun = singular(figure["counted"] or figure["summed"] or figure["left"] or "")
    if noun in adding:
        return adding[noun]
    fitting = list(adding) if not noun or noun in lexicon.GENERIC else []
    if figure["summed"]:
        fitting = [
            head_of(subject.name)
            for subject in subjects
            if any(noun in map(singular, (head_of(field.name), *field.aliases)) for field in subject.fields)
        ]
    return adding.get(fitting[0]) if len(fitting) == 1 else None
