"""An action or a view that takes another record than the one chosen."""

import re
from collections.abc import Iterator

from verifier.benchmark.inject.faults.lost_write import is_write
from verifier.benchmark.inject.faults.slip import Slip
from verifier.benchmark.inject.probes import on_value
from verifier.benchmark.inject.source.code import FUNCTIONS, Code
from verifier.benchmark.inject.source.project import HANDLER, Source
from verifier.benchmark.site import Family

KEY = r"\.(_?id|key|slug|code|sku|uid|\w+Id|\w+_id)\b"
INDEX = r"i|idx|index|\w+(Index|Idx)"
PATH = r"[\w$.]+"


def slips(source: Source) -> Iterator[Slip]:
    for call in source.calls("find|findIndex"):
        for test, own, _ in comparisons(call):
            if test.operator in ("===", "==") and not call.arguments[0].says(r"(?i)password|email|&&|\|\|"):
                edit = test["operator"].span.becomes("!" + test.operator[1:])
                yield Slip((edit,), on_value(test), _family(call), 1 if own.says(KEY) else 0.6)
    for call in source.calls("filter|map|forEach"):
        if call.receiver and re.fullmatch(PATH, call.receiver.text):
            yield from _another_of_the_list(call, call.receiver.text)
    for call in source.calls("splice"):
        if len(call.arguments) > 1 and call.arguments[1].text == "1" and re.fullmatch(PATH, call.arguments[0].text):
            yield _neighbour(call.arguments[0], "crud")
    for look_up in source.all("subscript_expression"):
        index, function = look_up["index"], look_up.function
        if function and function.name and index.text in function.parameters and re.fullmatch(INDEX, index.text):
            yield _neighbour(index, _family(look_up))
    yield from _in_row_handlers(source)


def comparisons(call: Code) -> Iterator[tuple[Code, Code, Code]]:
    """Each test of equality in a call's callback, with the side that is about its item and the side that is not."""
    if not call.arguments or (callback := call.arguments[0]).type not in FUNCTIONS or not callback.parameters:
        return
    about_item = rf"(?<![\w.])({'|'.join(map(re.escape, callback.parameters))})\b"
    for test in callback.walk(into_functions=False):
        if test.type == "binary_expression" and test.operator in ("===", "==", "!==", "!="):
            own, other = sorted((test["left"], test["right"]), key=lambda side: not side.says(about_item))
            if own.says(about_item) and not other.says(about_item) and other.type not in ("string", "number", "null"):
                yield test, own, other


def is_removal(call: Code) -> bool:
    """Of a call of `filter`: it leaves out the one record with some key or place."""
    tests = comparisons(call)
    return any(test.operator[0] == "!" and (own.says(KEY) or own.type == "identifier") for test, own, _ in tests)


def _another_of_the_list(call: Code, items: str) -> Iterator[Slip]:
    if is_removal(call) if call.callee == "filter" else not call.says(r"<\w|classList"):
        for test, own, other in comparisons(call):
            if key := re.fullmatch(rf"\w+({KEY})", own.text):
                another = f"{items}.find((other) => other{key[1]} != {other.text})?{key[1]}"
                yield Slip((other.span.becomes(another),), on_value(test), "crud", 1.2)
            elif own.text in call.arguments[0].parameters[1:]:
                yield _neighbour(other, "crud")


def _in_row_handlers(source: Source) -> Iterator[Slip]:
    """A row's handler passes on another row of its list."""
    for call in source.calls("map|forEach"):
        if call.receiver and call.arguments and (row := call.arguments[0]).parameters:
            for handler in row["body"].walk():
                if handler.type in FUNCTIONS and not handler.parent.parent.says(r"^[\w.]+\.(map|filter|find|some)\("):
                    yield from _passing_another(handler, row.parameters[0], call.receiver.text)
    for element in source.elements:
        loops = (one.attributes.get("v-for") or one.attributes.get("x-for") for one in element.lineage())
        if loop := next((re.fullmatch(r"\(?(\w+).*? (?:in|of) (.+)", one.text) for one in loops if one), None):
            for name, attribute in element.attributes.items():
                if HANDLER.fullmatch(name) and (script := source.script_at(attribute.value)):
                    yield from _passing_another(script, loop[1], loop[2])


def _passing_another(handler: Code, item: str, items: str) -> Iterator[Slip]:
    if not re.fullmatch(r"\w+", item) or not re.fullmatch(PATH, items):
        return
    for code in handler.walk(into_functions=False):
        is_passed = code.parent.type == "arguments" or code == code.parent.get("right")
        if is_passed and (key := re.fullmatch(rf"{item}({KEY})?", code.text)) and not code.parent.operator:
            another = f"{items}.find((other) => other !== {item}){f'?{key[1]}' if key[1] else ''}"
            yield Slip((code.span.becomes(another),), on_value(code), "crud", 0.9)


def _neighbour(index: Code, family: Family) -> Slip:
    return Slip((index.span.becomes(f"({index.text} > 0 ? {index.text} - 1 : 1)"),), on_value(index), family)


def _family(look_up: Code) -> Family:
    function = look_up.function
    return "crud" if function and any(map(is_write, function.walk(into_functions=False))) else "binding"
