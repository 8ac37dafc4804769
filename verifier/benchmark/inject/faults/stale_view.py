"""A view that keeps showing what was true before."""

import re
from collections import Counter
from collections.abc import Iterator

from verifier.benchmark.inject.faults.lost_write import STORES
from verifier.benchmark.inject.faults.slip import Slip
from verifier.benchmark.inject.probes import on_call, on_value
from verifier.benchmark.inject.source.code import FUNCTIONS, Code
from verifier.benchmark.inject.source.edits import Edit, Span
from verifier.benchmark.inject.source.project import Source

REDRAWS = r"(re)?(render|draw|paint|refresh|display)\w*|(update|sync)([A-Z]\w*)?"
PAINTS = r"innerHTML|textContent|innerText|replaceChildren|\.(html|text|append)\(|\b(render|draw|paint)\w*\("
DERIVES = r"\.(length|size)\b|\.(filter|reduce|find|map|sort)\(|(?i:total|sum|count)"
MESSAGES = r"(?i)toast|error|message|alert|notif"


def slips(source: Source) -> Iterator[Slip]:
    painters = {one.name for one in source.all(*FUNCTIONS) if one.says(PAINTS)}
    uses = Counter(one.text for one in source.all("identifier", "property_identifier"))
    for call in source.calls(REDRAWS):
        # If nothing else draws the view, it would be missing and not stale.
        is_statement = call.parent.type == "expression_statement" and call.function and uses[call.callee] > 2
        if is_statement and call.callee in painters and not re.search(MESSAGES, call.callee):
            yield Slip((call.dropped(),), on_value(call), "cross_view")
    for assignment in source.all("assignment_expression"):
        place, value = assignment["left"], assignment["right"]
        if place.says(r"\.(textContent|innerText)$") and value.says(DERIVES) and not place.says(MESSAGES):
            only_once = Span(place.span.file, place.span.end, value.span.start).becomes(" ||= ")
            yield Slip((only_once,), on_value(value), "cross_view", 0.8)
    for call in source.calls("useMemo|useEffect"):
        if len(call.arguments) == 2 and call.arguments[1].children and not call.says(STORES):
            weight = 1 if call.callee == "useMemo" else 0.5
            yield Slip((call.arguments[1].span.becomes("[]"),), on_call(call.arguments[0]), "cross_view", weight)
    for call in source.calls("computed"):
        if call.arguments and (getter := call.arguments[0]).type == "arrow_function" and _has(call, "ref"):
            body = getter["body"]
            once = f"({getter.text})()" if body.type == "statement_block" else body.text
            yield Slip((call.span.becomes(f"ref({once})"),), on_call(getter), "cross_view")
    for getter in source.all("method_definition"):
        if getter.says(r"^get\s") or getter.parent.parent.text_of("key") == "computed":
            yield from _remembered(getter)
    yield from _frozen_in_components(source)


def _remembered(getter: Code) -> Iterator[Slip]:
    if len(getter.results) == 1 and (result := getter.results[0]).says(DERIVES):
        edit = result.span.becomes(f"(this.last_{getter.name} ??= {result.text})")
        yield Slip((edit,), on_call(getter), "cross_view")


def _frozen_in_components(source: Source) -> Iterator[Slip]:
    """A figure or a list that React works out on each render becomes state that is set once."""
    for variable in source.all("variable_declarator"):
        name, value = variable["name"], variable.get("value")
        is_derived = value and value.type not in FUNCTIONS and value.says(DERIVES) and not value.says(r"\buse[A-Z]")
        if value and is_derived and name.type == "identifier" and _can_hold_state(variable.parent):
            edits = (name.span.becomes(f"[{name.text}]"), value.span.becomes(f"useState({value.text})"))
            yield Slip((*edits, *_import_of_state(variable)), on_value(value), "cross_view")
    for slot in source.all("jsx_expression"):
        if slot.parent.type == "jsx_element" and slot.says(r"^\{[\w.]+\.length\}$") and _can_hold_state(slot):
            figure = slot.children[0]
            edit = figure.span.becomes(f"useState({figure.text})[0]")
            yield Slip((edit, *_import_of_state(slot)), on_value(figure), "cross_view", 0.8)


def _can_hold_state(code: Code) -> bool:
    """A hook must run on every render of a component."""
    component = code.function
    if not component or not re.match(r"[A-Z]|use[A-Z]", component.name):
        return False
    inside = [one for one in code.ancestors() if one.span.start > component.span.start]
    if any(one.type in ("if_statement", "ternary_expression", "binary_expression") for one in inside):
        return False
    steps = component.walk(into_functions=False)
    return not any(one.type == "return_statement" and one.span.end <= code.span.start for one in steps)


def _import_of_state(code: Code) -> list[Edit]:
    root = list(code.ancestors())[-1]
    return [] if _has(code, "useState") else [root.children[0].span.before("import { useState } from 'react';\n")]


def _has(code: Code, name: str) -> bool:
    return re.search(rf"[{{,]\s*{name}\s*[,}}]".encode(), code.script.data) is not None
