"""A change that seems to be taken, and is not made or not saved."""

import re
from collections.abc import Iterator

from verifier.benchmark.inject.faults.slip import Slip
from verifier.benchmark.inject.probes import on_call, on_value
from verifier.benchmark.inject.source.code import Code
from verifier.benchmark.inject.source.project import Source

STORES = r"(local|session)Storage\.setItem"
SETTER = r"set([A-Z]\w*)?|dispatch|commit|update[A-Z]?\w*"
NEW_DATA = r"\.\.\.|\.(map|filter|concat)\(|\btype:"
NOT_DATA = re.compile(
    r"err|toast|notice|form|draft|filter|query|search|sort|open|modal|dialog|loading|touched|history|router|listener"
    r"|\b(style|dataset|location|window|document|ctx|current)\b|\$\(|html|(text|inner)(Content|Text)"
    r"|\.(hidden|disabled|className|href|src|download|on\w+)$",
    re.IGNORECASE,
)


def slips(source: Source) -> Iterator[Slip]:
    savers = set()
    for call in source.calls("setItem"):
        yield Slip((call.dropped(),), on_value(call), "persistence", 1.3)
        if (function := call.function) and re.search(r"(?i)save|persist|store|write", function.name):
            savers.add(function.name)
    for call in source.all("call_expression"):
        if call.callee in savers and call.parent.type == "expression_statement":
            yield Slip((call.dropped(),), on_value(call), "persistence", 1.4)
    for call in source.calls("persist"):  # zustand
        if len(call.arguments) == 2 and call.arguments[1].type == "object" and not call.says("partialize"):
            creator, options = call.arguments
            if options.children:
                edit = options.children[-1].span.after(", partialize: () => ({})")
                yield Slip((edit,), on_call(creator), "persistence", 1.3)
    for code in source.code:
        if code.type == "assignment_expression" and code["left"].says(r"^(local|session)Storage\b"):
            yield Slip((code.dropped(),), on_value(code), "persistence", 1.3)
        elif is_write(code):
            is_whole_record = code.type == "call_expression" or code.says(NEW_DATA)
            yield Slip((code.dropped(),), on_value(code), "crud", 1 if is_whole_record else 0.7)
    for pair in source.all("pair"):  # One part of a new state, as a reducer or a store returns it
        key, value = pair["key"].text, pair["value"]
        if (old := re.search(rf"\w+\.{re.escape(key)}\b", value.text)) and value.says(NEW_DATA) and pair.function:
            yield Slip((value.span.becomes(old[0]),), on_value(value), "crud", 0.9)


def is_write(code: Code) -> bool:
    """It changes the app's data, as opposed to the page, a draft or a local variable."""
    if code.parent.type not in ("expression_statement", "arrow_function") or code.node.has_error or not code.function:
        return False
    if code.type in ("assignment_expression", "augmented_assignment_expression", "update_expression"):
        place = code.get("left") or code["argument"]
        is_plain = place.type == "identifier" or place.says(r"\.value$")
        return (not is_plain or code.says(NEW_DATA)) and _is_data(place) and not code.says(r"<\w")
    if code.callee in ("push", "unshift", "splice") and code.receiver:
        return _is_data(code.receiver)
    if code.callee == "assign" and code.arguments:
        return _is_data(code.arguments[0])
    is_setter = re.fullmatch(SETTER, code.callee) and not re.search(r"Timeout|Interval|Item$|Attribute", code.callee)
    return bool(is_setter) and code.says(NEW_DATA) and not NOT_DATA.search(code["function"].text)


def _is_data(place: Code) -> bool:
    if NOT_DATA.search(place.text):
        return False
    root = re.split(r"\W", place.text)[0]
    for function in (one for one in [place.function, place.function and place.function.function] if one):
        for local in function.walk(into_functions=False):
            if local.type == "variable_declarator" and local.text_of("name") == root:
                is_scratch = re.match(r"\[\]|\{\}|document\.|\$\(", local.text_of("value"))
                return not is_scratch and not (place.parent.type != "member_expression" and place.text == root)
    return True
