"""A node of a script's syntax tree, with the questions that recipes ask of one."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from tree_sitter import Node

from verifier.benchmark.inject.source.edits import Edit, Span, removal

FUNCTIONS = ("arrow_function", "function_expression", "function_declaration", "method_definition")
BLOCKS = ("statement_block", "program", "switch_case", "switch_default")


@dataclass(frozen=True)
class Script:
    file: str
    data: bytes = field(repr=False, compare=False)  # Of the whole file.
    attribute: str = ""  # The attribute whose value it is, or "{{" for an interpolation.


@dataclass(frozen=True)
class Code:
    node: Node
    script: Script

    @property
    def type(self) -> str:
        return self.node.type

    @property
    def span(self) -> Span:
        return Span(self.script.file, self.node.start_byte, self.node.end_byte)

    @property
    def text(self) -> str:
        return self.script.data[self.node.start_byte : self.node.end_byte].decode(errors="surrogateescape")

    @property
    def parent(self) -> "Code":
        """The root is its own parent."""
        return Code(self.node.parent or self.node, self.script)

    @property
    def children(self) -> list["Code"]:
        return [Code(child, self.script) for child in self.node.named_children if child.type != "comment"]

    @property
    def bare(self) -> "Code":
        """Without the brackets around it."""
        return self.children[0].bare if self.type == "parenthesized_expression" and self.children else self

    def get(self, name: str) -> "Code | None":
        child = self.node.child_by_field_name(name)
        return Code(child, self.script) if child else None

    def __getitem__(self, name: str) -> "Code":
        """A part that the grammar always gives this type of node."""
        if child := self.get(name):
            return child
        raise KeyError(name)

    def text_of(self, name: str) -> str:
        child = self.get(name)
        return child.text if child else ""

    def says(self, pattern: str) -> bool:
        return re.search(pattern, self.text) is not None

    def walk(self, into_functions: bool = True) -> Iterator["Code"]:
        waiting = [self]
        while waiting:
            yield (code := waiting.pop())
            if into_functions or code is self or code.type not in FUNCTIONS:
                waiting.extend(reversed(code.children))

    def ancestors(self) -> Iterator["Code"]:
        node = self.node
        while node.parent:
            yield Code(node := node.parent, self.script)

    @property
    def function(self) -> "Code | None":
        return next((one for one in self.ancestors() if one.type in FUNCTIONS), None)

    @property
    def name(self) -> str:
        """Of a function: its own, or that of the variable or key that holds it."""
        return self.text_of("name") or self.parent.text_of("name") or self.parent.text_of("key")

    @property
    def parameters(self) -> list[str]:
        if listed := self.get("parameters"):
            return [one.text_of("pattern") or one.text for one in listed.children]
        return [self.text_of("parameter")] if self.get("parameter") else []

    @property
    def callee(self) -> str:
        """Of a call: 'push' for both `items.push(x)` and `push(x)`. Empty for any other node."""
        if self.type != "call_expression":
            return ""
        called = self["function"]
        return called.text if called.type == "identifier" else called.text_of("property")

    @property
    def receiver(self) -> "Code | None":
        """Of a call: `items` in `items.push(x)`."""
        return self["function"].get("object") if self.type == "call_expression" else None

    @property
    def arguments(self) -> list["Code"]:
        listed = self.get("arguments")
        return listed.children if listed and listed.type == "arguments" else []

    @property
    def operator(self) -> str:
        return self.text_of("operator")

    @property
    def results(self) -> list["Code"]:
        """Of a function: the expressions that it returns."""
        body = self["body"]
        if body.type != "statement_block":
            return [body.bare]
        returns = (one for one in body.walk(into_functions=False) if one.type == "return_statement")
        return [one.children[0].bare for one in returns if one.children]

    def dropped(self) -> Edit:
        """Takes out this statement, or this expression, which is there for its effect."""
        whole = self.parent if self.parent.type == "expression_statement" else self
        if whole.parent.type in BLOCKS:
            return removal(self.script.data, whole.span)
        needs_block = whole.type.endswith("statement") or whole.parent.type == "arrow_function"
        return whole.span.becomes("{}" if needs_block else "undefined")
