"""Other words on buttons and links."""

import re
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import tomli

from verifier.benchmark.inject.equivalents.draft import Draft, Part, Survey
from verifier.benchmark.inject.equivalents.labels import labels_in, swap_for, words_of

SYNONYMS = tomli.loads(Path(__file__).with_name("synonyms.toml").read_text(encoding="utf-8"))
PREPOSITIONS = frozenset({"to", "from", "for", "as", "in", "on", "with", "by", "up", "out", "and", "now"})


def drafts(survey: Survey) -> Iterator[Draft]:
    taken = {words_of(label).casefold() for scene in survey.scenes for label in scene.labels}
    parts = []
    for label, places in labels_in(survey).items():
        if (new := reworded(label)) and new.casefold() not in taken:
            taken.add(new.casefold())
            edits = tuple(place.span.becomes(new) for place in places)
            swap = swap_for(survey, label, partial(_renamed, label, new))
            parts.append(Part(f'"{label}" reads "{new}"', edits, swap, frozenset({label})))
    if parts:
        yield Draft("Labels are reworded: {}.", tuple(parts))


def reworded(label: str) -> str:
    """Empty if the table has no other words for it."""
    verb, *rest = label.split()
    if whole := SYNONYMS["labels"].get(label.casefold()):
        new = str(whole)
    elif verb.casefold() in SYNONYMS["verbs"] and not PREPOSITIONS & {word.casefold() for word in rest}:
        new = " ".join([SYNONYMS["verbs"][verb.casefold()], *rest])
    else:
        return ""
    return new.upper() if label.isupper() and len(label) > 3 else new[0].upper() + new[1:]


def _renamed(label: str, new: str, piece: re.Match[str], text: str) -> str:
    whole = re.sub(re.escape(label), new, text, flags=re.IGNORECASE)
    if whole == text and words_of(text).casefold() not in new.casefold():
        whole = new
    head, _, tail = piece[0].rpartition(text)
    return head + whole + tail
