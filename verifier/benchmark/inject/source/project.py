"""Finds every script and element of a project. Each tree keeps the byte positions of its file."""

import re
from collections.abc import Iterator, Mapping
from pathlib import Path, PurePosixPath

import tree_sitter_html
import tree_sitter_javascript
import tree_sitter_typescript
from tree_sitter import Language, Parser

from verifier.benchmark.inject.source.code import Code, Script
from verifier.benchmark.inject.source.edits import Span
from verifier.benchmark.inject.source.markup import Element, elements_in
from verifier.benchmark.patches import app_files

HTML = Language(tree_sitter_html.language())
JAVASCRIPT = Language(tree_sitter_javascript.language())
GRAMMARS = {
    "js": JAVASCRIPT,
    "jsx": JAVASCRIPT,
    "mjs": JAVASCRIPT,
    "ts": Language(tree_sitter_typescript.language_typescript()),
    "tsx": Language(tree_sitter_typescript.language_tsx()),
}
NOT_THE_APP = re.compile(r"\.(min|config|test|spec|d)\.\w+$|(^|/)(vendor|dist)/")
LARGEST_FILE = 300_000
HANDLER = re.compile(r"(?:on|@|v-on:|x-on:)([a-z][\w:-]*)(?:\..*)?")
BINDING = re.compile(r":.+|[vx]-(bind:.+|if|else-if|show|text|html|data|init|effect)")
LOOP = re.compile(rb".*?\s(?:in|of)\s+", re.DOTALL)
INTERPOLATION = re.compile(rb"\{\{.*?\}\}", re.DOTALL)


class Source:
    def __init__(self, files: Mapping[str, bytes]) -> None:
        self.files = files
        self.code: list[Code] = []
        self.elements: list[Element] = []
        self._roots: dict[Span, Code] = {}
        for file, data in files.items():
            if NOT_THE_APP.search(file) or len(data) > LARGEST_FILE:
                continue
            suffix, whole = PurePosixPath(file).suffix[1:], Span(file, 0, len(data))
            if suffix in GRAMMARS:
                self._read_script(whole, data, GRAMMARS[suffix])
            elif suffix in ("html", "htm", "vue"):
                self._read_markup(whole, data, '"')

    @classmethod
    def of(cls, app: Path) -> "Source":
        return cls({file.as_posix(): (app / file).read_bytes() for file in app_files(app)})

    def all(self, *types: str) -> Iterator[Code]:
        return (code for code in self.code if code.type in types and not code.node.has_error)

    def calls(self, pattern: str) -> Iterator[Code]:
        return (call for call in self.all("call_expression") if re.fullmatch(pattern, call.callee))

    def script_at(self, span: Span | None) -> Code | None:
        return self._roots.get(span) if span else None

    def _parse(self, span: Span, view: bytes, grammar: Language, attribute: str = "") -> Code:
        """`view` is the file with whatever this grammar must not see blanked out."""
        tree = Parser(grammar).parse(b" " * span.start + view[span.start : span.end])
        return Code(tree.root_node, Script(span.file, self.files[span.file], attribute))

    def _read_script(self, span: Span, view: bytes, grammar: Language, attribute: str = "") -> None:
        root = self._parse(span, view, grammar, attribute)
        if attribute and root.node.has_error:
            return
        self._roots[span] = root
        self.code += (nodes := list(root.walk()))
        self.elements += elements_in(root)
        for code in nodes:
            if not attribute and _is_text(code) and not _is_text(code.parent) and code.says(r"<[a-zA-Z]"):
                quote = "'" if any(one.text[0] == '"' for one in _strings(code)) else '"'
                self._read_markup(code.span, _only_text(code, view), quote)

    def _read_markup(self, span: Span, view: bytes, quote: str) -> None:
        root = self._parse(span, view, HTML)
        raw = [code.span for code in root.walk() if code.type == "raw_text"]
        plain = bytearray(view)
        for match in INTERPOLATION.finditer(view, span.start, span.end):
            if not any(one.start < match.end() and match.start() < one.end for one in raw):
                self._read_script(Span(span.file, match.start() + 2, match.end() - 2), view, JAVASCRIPT, "{{")
                plain[match.start() : match.end()] = b"_" * len(match[0])  # It may hold a '<'.
        self.elements += (elements := elements_in(self._parse(span, bytes(plain), HTML), quote))
        for element in elements:
            self._read_scripts_of(element, view)

    def _read_scripts_of(self, element: Element, view: bytes) -> None:
        given = {name: attribute.text for name, attribute in element.attributes.items()}
        if element.tag == "script" and re.search(r"^$|module|script|babel", given.get("type", "")):
            self._read_script(element.inner, view, GRAMMARS.get(given.get("lang", ""), JAVASCRIPT))
        for name, attribute in element.attributes.items():
            if not (value := attribute.value):
                continue
            if HANDLER.fullmatch(name) or BINDING.fullmatch(name):
                self._read_attribute(value, view, name)
            elif name in ("v-for", "x-for") and (loop := LOOP.match(view, value.start, value.end)):
                self._read_attribute(Span(value.file, loop.end(), value.end), view, name)

    def _read_attribute(self, value: Span, view: bytes, name: str) -> None:
        if view[value.start : value.end].lstrip().startswith(b"{"):  # Brackets make it an object and not a block.
            view = view[: value.start - 1] + b"(" + view[value.start : value.end] + b")"
            value = Span(value.file, value.start - 1, value.end + 1)
        self._read_script(value, view, JAVASCRIPT, name)


def _is_text(code: Code) -> bool:
    return code.type in ("string", "template_string") or (code.type == "binary_expression" and code.operator == "+")


def _strings(code: Code) -> Iterator[Code]:
    if code.type == "binary_expression":
        for side in filter(_is_text, code.children):
            yield from _strings(side)
    else:
        yield code


def _only_text(code: Code, view: bytes) -> bytes:
    """Leaves what a template or a chain of strings spells out, with underscores for all that it computes."""
    masked = bytearray(view)
    masked[code.span.start : code.span.end] = b"_" * (code.span.end - code.span.start)
    for part in (part for string in _strings(code) for part in string.children):
        start, end = part.span.start, part.span.end
        if part.type == "string_fragment":
            masked[start:end] = view[start:end]
        elif part.text in ("\\'", '\\"'):
            masked[start:end] = b" " + view[start + 1 : end]
    return bytes(masked)
