"""A control that does nothing."""

import re
from collections.abc import Iterator

from verifier.benchmark.inject.faults.slip import Slip
from verifier.benchmark.inject.probes import Probe, on_call, on_click, on_entry, on_value
from verifier.benchmark.inject.source.code import FUNCTIONS, Code
from verifier.benchmark.inject.source.edits import Span
from verifier.benchmark.inject.source.markup import Attribute, Element
from verifier.benchmark.inject.source.project import HANDLER, Source

EVENTS = "click|dblclick|submit|change|input|keydown|keyup|keypress|drop"
NAMES = ("identifier", "member_expression")
PICKS_A_CONTROL = r"\b(dataset|closest|matches|classList|target\.id|act|action|cmd|command)\b"


def slips(source: Source) -> Iterator[Slip]:
    for element in source.elements:
        for attribute in element.attributes.values():
            if not element.is_jsx and (handler := HANDLER.fullmatch(attribute.name)):
                yield from _in_markup(source, element, attribute, handler[1])
    for prop in source.all("jsx_attribute"):
        name, *value = prop.children
        if name.says(r"^on[A-Z]") and value and value[0].type == "jsx_expression" and value[0].children:
            yield from _silenced(value[0].children[0], name.text == "onSubmit")
    for call in source.calls(f"addEventListener|on|{EVENTS}"):
        event = call.arguments[0].text[1:-1] if len(call.arguments) > 1 else call.callee
        if call.arguments and re.fullmatch(EVENTS, event):
            handler_code = call.arguments[1 if call.callee == "addEventListener" else -1]
            yield from _silenced(handler_code, event == "submit")
    for assignment in source.all("assignment_expression"):
        if assignment["left"].says(rf"\.on({EVENTS})$"):
            yield from _silenced(assignment["right"], assignment["left"].says("submit$"))
    yield from _branches(source)
    yield from _links(source)


def _in_markup(source: Source, element: Element, attribute: Attribute, event: str) -> Iterator[Slip]:
    script = source.script_at(attribute.value)
    if not script or not script.children or not attribute.value:
        return
    first = script.children[0]
    if attribute.name.startswith("on") or first.type != "expression_statement":
        probe = Probe(first.span, "Math.probe.value(#); ")
    elif (action := first.children[0]).type in NAMES:
        probe = Probe(action.span, "(...all) => Math.probe.value(#, ", "(...all))")
    else:
        probe = on_call(action) if action.type in FUNCTIONS else on_value(action)
    edit = element.without(attribute)
    if event == "submit":  # Without a handler the form would load the page again.
        stays = "return false" if attribute.name == "onsubmit" else "$event.preventDefault()"
        edit = attribute.value.becomes(stays)
    yield Slip((edit,), probe, "crud")


def _links(source: Source) -> Iterator[Slip]:
    for link in source.elements:
        if link.tag == "a" and (address := link.attributes.get("href")) and address.text != "#":
            yield Slip((link.without(address),), on_click(link), "binding", 0.8)
        elif link.tag.lower().endswith("link") and (route := link.attributes.get("to") or link.attributes.get(":to")):
            yield Slip((route.span.becomes(f"to={link.quote}#{link.quote}"),), on_click(link), "binding", 0.8)


def _silenced(handler: Code, is_submit: bool) -> Iterator[Slip]:
    if handler.type in (*FUNCTIONS, *NAMES, "call_expression"):
        nothing = "(event) => event.preventDefault?.()" if is_submit else "() => {}"
        yield Slip((handler.span.becomes(nothing),), on_call(handler), "crud")


def _branches(source: Source) -> Iterator[Slip]:
    """One listener often serves many controls, through a chain of ifs, a switch or a table."""
    for branch in source.all("if_statement"):
        body = branch["consequence"]
        if branch["condition"].says(PICKS_A_CONTROL) and not branch["condition"].says(r"^\(!") and body.says(r"[(=]"):
            yield Slip((body.span.becomes("{}"),), on_entry(body), "crud", 0.9)
    for case in source.all("switch_case"):
        steps = [step for step in case.children[1:] if step.type != "break_statement"]
        if steps and case.parent.parent["value"].says(PICKS_A_CONTROL) and not case.says(r"\breturn\b"):
            span = Span(case.span.file, steps[0].span.start, steps[-1].span.end)
            yield Slip((span.becomes("break;"),), Probe(span, "Math.probe.value(#); "), "crud", 0.9)
    tables = {call["function"].text_of("object") for call in source.all("call_expression") if _is_look_up(call)}
    for table in source.all("variable_declarator"):
        if table.text_of("name") in tables and (entries := table.get("value")) and entries.type == "object":
            for entry in entries.children:
                if (action := entry.get("value") or entry).type in FUNCTIONS and not action.says(r"<\w"):
                    yield Slip((action["body"].span.becomes("{}"),), on_call(action), "crud", 0.9)


def _is_look_up(call: Code) -> bool:
    return call["function"].type == "subscript_expression"
