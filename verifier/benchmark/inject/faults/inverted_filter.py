"""A search or filter that keeps the wrong records, or an order that is turned round."""

from collections.abc import Iterator

from verifier.benchmark.inject.faults.slip import Slip
from verifier.benchmark.inject.faults.wrong_row import KEY, is_removal
from verifier.benchmark.inject.probes import on_value
from verifier.benchmark.inject.source.code import FUNCTIONS, Code
from verifier.benchmark.inject.source.edits import Edit
from verifier.benchmark.inject.source.project import Source
from verifier.benchmark.site import Family

OPPOSITE = {"===": "!==", "==": "!=", "!==": "===", "!=": "==", "<": ">=", ">": "<=", "<=": ">", ">=": "<"}
MATCHES = ("includes", "startsWith", "some", "has", "test")


def slips(source: Source) -> Iterator[Slip]:
    for call in source.calls("filter"):
        if call.arguments and not is_removal(call) and (test := _callback(source, call.arguments[0])):
            yield from _inverted(test, _family(call))
    for call in source.calls("forEach|each"):  # Rows that are skipped, or hidden where they stand
        if call.arguments and call.says(r"\.(display|hidden)\b|\.toggle\(|\breturn;"):
            for test in filter(_query, call.arguments[0].walk(into_functions=False)):
                yield Slip((_negation(test),), on_value(test), "search", 0.8)
    for call in source.calls("sort|toSorted"):
        if call.arguments and call.arguments[0].type in FUNCTIONS and len(names := call.arguments[0].parameters) == 2:
            edit = call.arguments[0]["parameters"].span.becomes(f"({names[1]}, {names[0]})")
            yield Slip((edit,), on_value(call), "search", 0.9, shown_by="order")


def _callback(source: Source, argument: Code) -> Code | None:
    if argument.type in FUNCTIONS:
        return argument
    return next((one for one in source.all(*FUNCTIONS) if one.name == argument.text), None)


def _inverted(callback: Code, family: Family) -> Iterator[Slip]:
    """Turns one test round. Those that only ask whether a filter is set stay, so an unfiltered list is still whole."""
    item = callback.parameters[0] if callback.parameters else ""
    steps = list(callback.walk(into_functions=False))
    names = {item} | {one.text_of("name") for one in steps if one.type == "variable_declarator"}
    for test in steps:
        is_test = test.callee in MATCHES or (test.type == "binary_expression" and test.operator in OPPOSITE)
        is_flag = test.type in ("member_expression", "unary_expression") and test in callback.results
        if not (is_test or is_flag) or not any(one.text in names for one in test.walk()):
            continue
        is_link = family == "search" and test.says(KEY) and not _is_optional(test)
        weight = 1 if family == "search" else 0.6
        yield Slip((_negation(test),), on_value(test), "binding" if is_link else family, weight)


def _is_optional(test: Code) -> bool:
    return test.parent.operator == "||" and test.parent["left"].says(r"""^!|===? ["']""")


def _query(test: Code) -> str:
    """What a test of text looks for; empty for any other test."""
    call = test["left"] if test.type == "binary_expression" and test.operator in OPPOSITE else test
    is_search = call.callee == ("includes" if call is test else "indexOf") and call.arguments
    item = test.function.parameters[:1] if test.function else []
    is_about_item = is_search and any([one.text] == item for one in call.arguments[0].walk())
    return call.arguments[0].text if is_search and not is_about_item and call.arguments[0].type != "string" else ""


def _negation(test: Code) -> Edit:
    if (query := _query(test)) and not _is_optional(test):
        # Every text holds the empty query, so a bare negation would empty the list before any search.
        opposite = f"!({test.text})" if test.operator else f"!{test.text}"
        asks_if_missing = test.operator in ("<", "==", "===")
        return test.span.becomes(f"({query} && {opposite})" if asks_if_missing else f"(!{query} || {opposite})")
    if test.operator in OPPOSITE:
        return test["operator"].span.becomes(OPPOSITE[test.operator])
    return test.span.becomes(test.text[1:]) if test.operator == "!" else test.span.before("!")


def _family(call: Code) -> Family:
    return "calculation" if call.parent.text_of("property") in ("length", "reduce") else "search"
