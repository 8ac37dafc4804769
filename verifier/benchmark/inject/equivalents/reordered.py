"""Another order of the items of a menu, of the fields of a form, or of a row's buttons."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby

from verifier.benchmark.inject.equivalents.draft import Draft, Part, Survey
from verifier.benchmark.inject.equivalents.labels import CONTROL
from verifier.benchmark.inject.scene import Scene
from verifier.benchmark.inject.source.edits import Edit
from verifier.benchmark.inject.source.markup import Element

MENU = re.compile(r"(?i)\b(nav|navbar|navigation|menu|tabs|tabslist|sidebar|aside|drawer|appbar)\b")
FIELD = re.compile(r"(?i)<[\w.-]*(input|select|textarea|field|control)\b")
# Their order means something: steps, pages, opposites, and the branches of a condition.
ORDERED = re.compile(r"(?i)\b(prev\w*|next|back|steps?|wizard|pagina\w+|breadcrumb\w*|v-else)\b|>\s*[-+−←→‹›]\s*<")
PASSWORD = re.compile("(?i)password")


def drafts(survey: Survey) -> Iterator[Draft]:
    found = [*_menus(survey), *_groups(survey, "fields"), *_groups(survey, "buttons")]
    seen = {text for scene in survey.scenes for text in scene.content + scene.hints}
    found = [part for part in dict.fromkeys(found) if not part.shows or part.shows & seen]
    # The first of each sort comes before the second of any, since what trips one menu trips the next.
    for part in sorted(found, key=lambda part: [one for one in found if one.name == part.name].index(part)):
        yield Draft("{} in another order.", (part,), _has_the_same_things)


def _has_the_same_things(clean: Scene, twin: Scene) -> bool:
    return (Counter(clean.content), Counter(clean.hints)) == (Counter(twin.content), Counter(twin.hints))


def _menus(survey: Survey) -> Iterator[Part]:
    name, source = "The items of a menu are", survey.source
    menus = [one for one in source.elements if MENU.search(f"{one.tag} {one.classes}") and not _is_ordered(one)]
    for element in source.elements:
        if not any(one in menus for one in element.lineage()[:3]):
            continue
        for items in _runs(element, lambda one: one.tag == "li" or CONTROL.fullmatch(one.tag)):
            # Each page of a site may repeat its menu, and all must agree.
            copies = [run for one in source.elements for run in _runs(one, bool) if _texts(run) == _texts(items)]
            edits = tuple(edit for run in (copies if _texts(items) else [items]) for edit in _reversal(run))
            yield Part(name, edits or tuple(_reversal(items)), shows=_texts(items))
        if element in menus and (listed := element.attributes.get("items")) and listed.value and element.is_jsx:
            yield Part(name, (listed.value.after(".slice().reverse()"),))
        loop = element.attributes.get("v-for") or element.attributes.get("x-for")
        if loop and loop.value and (parts := re.fullmatch(r"(\w+ (?:in|of) )([a-zA-Z][\w.]*)", loop.text)):
            yield Part(name, (loop.value.becomes(f"{parts[1]}[...{parts[2]}].reverse()"),))
    for call in source.calls("map"):
        is_in_menu = any(
            one.inner.file == call.span.file and one.inner.start <= call.span.start < one.inner.end for one in menus
        )
        if is_in_menu and call.says(r"onClick|\bto=|href="):  # Turning the result round leaves each item its index.
            yield Part(name, (call.span.after(".reverse()"),))


def _groups(survey: Survey, what: str) -> Iterator[Part]:
    for element in survey.source.elements:
        is_in_form = any(one.is_form for one in element.lineage())
        if what == "fields" and not PASSWORD.search(element.content):
            for items in _runs(element, lambda one: len(FIELD.findall(one.code.text)) == 1, labelled=True):
                yield Part("Two fields are", tuple(_reversal(items[:2])), shows=_texts(items[:2]))
        elif what == "buttons" and not is_in_form:  # In a form, Enter presses the first.
            for items in _runs(element, lambda one: "button" in one.tag.lower()):
                yield Part("The buttons of a group are", tuple(_reversal(items)), shows=_texts(items))


def _runs(parent: Element, belongs: Callable[[Element], object], labelled: bool = False) -> Iterator[list[Element]]:
    """Neighbours of one tag. With `labelled`, none whose label stands beside it and would be left behind."""
    if labelled and any(one.tag.lower() == "label" and not belongs(one) for one in parent.children):
        return
    children = [one for one in parent.children if one.code.parent == parent.code]
    for (_, fits), run in groupby(children, key=lambda one: (one.tag, bool(belongs(one)))):
        items = list(run)
        if fits and len(items) > 1 and not any(map(_is_ordered, items)) and "v-if" not in items[-1].attributes:
            yield items


def _is_ordered(element: Element) -> bool:
    return ORDERED.search(element.code.text) is not None


def _reversal(items: Sequence[Element]) -> Iterator[Edit]:
    return (one.code.span.becomes(other.code.text) for one, other in zip(items, reversed(items), strict=True))


def _texts(items: Sequence[Element]) -> frozenset[str]:
    nodes = (node for item in items for node in item.code.walk() if node.type in ("text", "jsx_text"))
    return frozenset(filter(None, (node.text.strip() for node in nodes)))
