"""A total, a count or another figure that is wrong."""

import re
from collections.abc import Iterator

from verifier.benchmark.inject.faults.slip import Slip
from verifier.benchmark.inject.probes import on_value
from verifier.benchmark.inject.source.code import Code
from verifier.benchmark.inject.source.project import Source

NOT_A_FIGURE = r"(?i)date\b|getTime|random|index|\b(i|idx|id|step|page)\b|nextId|width|height|Math\.max\(0, \.\.\."
SHOWS_TEXT = ("jsx_expression", "template_substitution")
OPPOSITE = {"+": "-", "-": "+", "+=": "-=", "-=": "+="}


def slips(source: Source) -> Iterator[Slip]:
    for call in source.calls("reduce"):
        if call.receiver and len(call.arguments) == 2 and call.arguments[1].text == "0":
            yield Slip((call.receiver.span.after(".slice(1)"),), on_value(call), "calculation", 1.3)
    for sum_ in filter(_is_figure, source.all("binary_expression")):
        left, right = sum_["left"], sum_["right"]
        if sum_.operator in ("*", "/"):
            weight = 0.6 if right.type == "number" else 1.1
            yield Slip((sum_.span.becomes(left.text),), on_value(sum_), "calculation", weight)
        elif sum_.operator in OPPOSITE and not sum_.says(r"""["'`]"""):
            edit = sum_["operator"].span.becomes(OPPOSITE[sum_.operator])
            if sum_.operator == "+" and right.type != "number":
                edit = sum_.span.becomes(right.text if _is_running_total(left) else left.text)
            yield Slip((edit,), on_value(sum_), "calculation", 0.9)
    for step in filter(_is_figure, source.all("augmented_assignment_expression")):
        if step.operator in OPPOSITE and not step.says(r"""["'`]"""):
            edit = step["operator"].span.becomes("=" if step.operator == "+=" else "+=")
            yield Slip((edit,), on_value(step), "calculation")
    for count in source.all("member_expression"):
        if count["property"].text == "length" and _is_shown(count):
            yield Slip((count.span.after(" + 1"),), on_value(count), "calculation", 0.8)


def _is_figure(code: Code) -> bool:
    if code.says(NOT_A_FIGURE) or re.search("style|class", code.script.attribute):
        return False
    return not any(
        one.callee in ("sort", "toSorted", "setTimeout", "slice") and one["arguments"].span.start < code.span.start
        for one in list(code.ancestors())[:5]
    ) and not any(one.type == "jsx_attribute" and one.says("^(style|className)") for one in code.ancestors())


def _is_running_total(code: Code) -> bool:
    return code.function is not None and code.function.parameters[:1] == [code.text]


def _is_shown(count: Code) -> bool:
    place = count.parent
    if place.type == "expression_statement":
        return count.script.attribute in ("{{", "x-text", "v-text")
    if place.type == "arguments":
        return place.parent.callee == "text"
    if place.type == "assignment_expression":
        return place["left"].says(r"\.(textContent|innerText)$")
    return place.type in (*SHOWS_TEXT, "pair") or (place.type == "variable_declarator" and count.says(r"\.filter\("))
