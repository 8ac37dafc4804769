"""The labels of buttons and links: where the source spells them, and how traces name them."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from verifier.benchmark.inject.equivalents.draft import Survey
from verifier.benchmark.inject.source.edits import Span
from verifier.benchmark.inject.source.markup import Element
from verifier.benchmark.inject.source.project import Source

CONTROL = re.compile(r"a|summary|.*(button|btn|link|menu-?item|trigger)", re.IGNORECASE)
# A label may begin or end with a sign, which stays.
WORDS = re.compile(r"[^\W\d_](?:[^\W\d_]|[ '’-](?=[^\W\d_]))*")
NAMING = re.compile(
    r"""(?P<pseudo>:(?:text-is|has-text|text)\((?P<q>["'])(?P<a>.*?)(?P=q)\))"""
    r"""|\[name=(?P<r>["'])(?P<b>.*?)(?P=r)[is ]*\]"""
    r"""|(?:^|(?<=>> ))text=(?P<s>["']?)(?P<c>.*?)(?P=s)(?= >>|$)"""
)


@dataclass(frozen=True)
class Place:
    span: Span
    control: Element | None  # Set if the label is all that this element holds.


def labels_in(survey: Survey) -> dict[str, list[Place]]:
    """Those that a run showed. One that the requirement quotes is asked for in those words, so it is left out."""
    shown = {words_of(label) for scene in survey.scenes for label in scene.labels}
    quoted = {words.casefold() for words in re.findall(r"""["'“‘]([^"'“”‘’]+?)[.,]?["'”’]""", survey.requirement)}
    found = defaultdict(list)
    for span, control in _texts(survey.source):
        text = survey.source.files[span.file][span.start : span.end].decode(errors="surrogateescape")
        if (label := words_of(text)) and label in shown and label.casefold() not in quoted:
            start = span.start + len(text[: text.index(label)].encode(errors="surrogateescape"))
            is_all = control and control.content.strip() == label
            found[label].append(Place(Span(span.file, start, start + len(label.encode())), control if is_all else None))
    return found


def words_of(text: str) -> str:
    """Empty unless the text is one run of words."""
    runs = WORDS.findall(text)
    return str(runs[0]) if len(runs) == 1 else ""


def swap_for(survey: Survey, label: str, renamed: Callable[[re.Match[str], str], str]) -> dict[str, str]:
    """Rewrites each line that names the control. `renamed` gets a piece of selector and the text in it."""
    swap = {}
    for run in survey.runs.values():
        for line, scene in zip(run.trace, run.scenes, strict=False):
            pieces = [(one, one["a"] or one["b"] or one["c"] or "") for one in NAMING.finditer(line.selector)]
            is_pointed = words_of(scene.pointed) == label
            for piece, text in reversed(pieces):
                words = words_of(text).casefold()
                # A control that is expected later, or not at all, is pointed at by nothing.
                is_unseen = not scene.pointed and words == label.casefold() and line.verb != "see"
                if words and words in label.casefold() and (is_pointed or is_unseen):
                    selector = line.selector[: piece.start()] + renamed(piece, text) + line.selector[piece.end() :]
                    old = line.text.removeprefix("!").strip()
                    swap[f"{old}\n"] = old.replace(line.selector, selector, 1) + "\n"
                    break
    return swap


def _texts(source: Source) -> Iterator[tuple[Span, Element | None]]:
    for element in source.elements:
        if any(CONTROL.fullmatch(one.tag) for one in element.lineage()[:2]):
            control = element if CONTROL.fullmatch(element.tag) else None
            for child in element.code.children:
                if child.type in ("text", "jsx_text") and not child.says(r"[${]|['\"] *\+"):
                    yield child.span, control
                elif child.type == "jsx_expression" and child.children[:1] and not child.says("<"):
                    branches = (child.children[0].get(name) for name in ("consequence", "alternative"))
                    yield from ((one.span, None) for one in branches if one and one.type == "string")
    for pair in source.all("pair"):  # The entries of a menu
        is_entry = pair.parent.says(r"\b(to|path|href|route|icon|view|page|key)\s*:")
        if pair["key"].text == "label" and pair["value"].type == "string" and is_entry:
            yield pair["value"].span, None
