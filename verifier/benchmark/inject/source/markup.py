"""Elements, alike whether they are written in HTML, in a Vue template, in a string or in JSX."""

import re
from dataclasses import dataclass, field

from verifier.benchmark.inject.source.code import Code
from verifier.benchmark.inject.source.edits import Edit, Span, removal

HTML_ELEMENTS = ("element", "script_element", "style_element")
JSX_ELEMENTS = ("jsx_element", "jsx_self_closing_element")


@dataclass(frozen=True)
class Attribute:
    name: str
    span: Span
    value: Span | None  # Without its quotes or braces.
    text: str


@dataclass(eq=False)
class Element:
    code: Code
    tag: str
    tag_span: Span
    inner: Span
    attributes: dict[str, Attribute]
    quote: str  # The mark that a new attribute can use without ending a string around the markup.
    parent: "Element | None" = None
    children: list["Element"] = field(default_factory=list)

    @property
    def is_jsx(self) -> bool:
        return self.code.type in JSX_ELEMENTS

    @property
    def is_form(self) -> bool:
        drawn_as = self.attributes.get("component")
        return (drawn_as.text if drawn_as else self.tag) in ("form", "Form", "el-form", "a-form")

    @property
    def content(self) -> str:
        return self.code.script.data[self.inner.start : self.inner.end].decode(errors="surrogateescape")

    @property
    def classes(self) -> str:
        return " ".join(self.attributes[name].text for name in ("class", "className") if name in self.attributes)

    def lineage(self) -> list["Element"]:
        return [self, *(self.parent.lineage() if self.parent else [])]

    def with_attribute(self, text: str) -> Edit:
        return self.tag_span.after(" " + text.replace('"', self.quote))

    def without(self, attribute: Attribute) -> Edit:
        return removal(self.code.script.data, attribute.span)


def elements_in(root: Code, quote: str = '"') -> list[Element]:
    found: dict[int, Element] = {}
    for code in root.walk():
        if code.type in HTML_ELEMENTS + JSX_ELEMENTS and (element := _element(code, quote)):
            element.parent = next((found[one.node.id] for one in code.ancestors() if one.node.id in found), None)
            if element.parent:
                element.parent.children.append(element)
            found[code.node.id] = element
    return list(found.values())


def _element(code: Code, quote: str) -> Element | None:
    opening = code if code.type == "jsx_self_closing_element" else code.children[0]
    if not opening.children:  # A fragment
        return None
    name, *rest = opening.children
    last = code.children[-1]
    is_closed = last.type in ("end_tag", "jsx_closing_element")
    inner = Span(code.span.file, opening.span.end, last.span.start if is_closed else opening.span.end)
    attributes = [_attribute(one) for one in rest if one.type in ("attribute", "jsx_attribute")]
    return Element(code, name.text, name.span, inner, {one.name: one for one in attributes}, quote)


def _attribute(code: Code) -> Attribute:
    name, *values = code.children
    if not values:
        return Attribute(name.text, code.span, None, "")
    value = values[0]
    if re.match(r"""["'{]""", value.text):
        inside = Span(value.span.file, value.span.start + 1, value.span.end - 1)
        return Attribute(name.text, code.span, inside, value.text[1:-1])
    return Attribute(name.text, code.span, value.span, value.text)
