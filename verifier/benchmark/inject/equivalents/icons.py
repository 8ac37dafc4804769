"""Icons in place of the words on buttons. Each keeps its words as a title."""

import re
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import tomli

from verifier.benchmark.inject.equivalents.draft import Draft, Part, Survey
from verifier.benchmark.inject.equivalents.labels import Place, labels_in, swap_for, words_of
from verifier.benchmark.inject.equivalents.reworded import PREPOSITIONS
from verifier.benchmark.inject.source.edits import Edit

ICONS = tomli.loads(Path(__file__).with_name("icons.toml").read_text(encoding="utf-8"))
PATHS: dict[str, str] = {word: icon["path"] for icon in ICONS.values() for word in icon["words"]}


def drafts(survey: Survey) -> Iterator[Draft]:
    views = [{words_of(label) for label in scene.labels} for scene in survey.scenes]
    parts: dict[str, Part] = {}
    for label, places in sorted(labels_in(survey).items(), key=lambda one: len(one[0])):
        is_plain = all(place.control and place.control.tag != "a" for place in places) and "'" not in label
        # Two controls of one view must not come to look the same.
        is_taken = any(
            icon_for(other) == icon_for(label) for view in views if label in view for other in view & {*parts}
        )
        if icon_for(label) and is_plain and not is_taken:
            edits = tuple(edit for place in places for edit in _edits(label, place))
            swap = swap_for(survey, label, partial(_by_title, label))
            parts[label] = Part(f'"{label}"', edits, swap, frozenset({label}))
    if parts:
        yield Draft("Icons with a title stand for {}.", tuple(parts.values()))


def icon_for(label: str) -> str:
    verb, *rest = label.casefold().split()
    is_simple = len(rest) == 1 and rest[0] not in {*PREPOSITIONS, "all"}
    return PATHS.get(label.casefold()) or (PATHS.get(verb, "") if is_simple else "")


def _edits(label: str, place: Place) -> Iterator[Edit]:
    control = place.control
    assert control
    width = "strokeWidth" if control.is_jsx else "stroke-width"
    icon = f'<svg width="18" height="18" viewBox="0 0 24 24" fill="none" stroke="currentColor" {width}="2">'
    icon += f'<path d="{icon_for(label)}"></path></svg>'
    if control.tag == "button" and not {"title", ":title"} & set(control.attributes):
        yield control.with_attribute(f'title="{label}"')
    else:  # A component may not pass a title on.
        icon = f'<span role="img" aria-label="{label}" title="{label}">{icon}</span>'
    yield place.span.becomes(icon.replace('"', control.quote))


def _by_title(label: str, piece: re.Match[str], text: str) -> str:
    title = f'[title="{label}"]'
    if piece["pseudo"]:
        return f":is({title}, :has(> {title}, > span > {title}))"
    return piece[0] if piece["b"] else title
