"""Input that ought to be refused is taken."""

from collections import defaultdict
from collections.abc import Iterator

from verifier.benchmark.inject.faults.slip import Slip
from verifier.benchmark.inject.probes import on_false, on_form, on_true
from verifier.benchmark.inject.source.code import Code
from verifier.benchmark.inject.source.edits import Edit, Span
from verifier.benchmark.inject.source.project import Source

COMPLAINS = r"(?i)err|invalid|alert\(|toast|warn|message|msg|problem|fail|\bthrow\b|valid\w* = false|ok = false"
APPROVES = r"(?i)^\((?!!).*(valid|\bok\b|\.trim\(\))|^\(!.*(err|problem)|length === 0\)$"
NOT_ABOUT_INPUT = r"confirm\(|\.key\b|closest\(|dataset|(?i:loading|saving|busy)"


def slips(source: Source) -> Iterator[Slip]:
    guards: dict[Code | None, list[Code]] = defaultdict(list)
    for branch in source.all("if_statement"):
        if branch["condition"].says(NOT_ABOUT_INPUT) or branch["consequence"].says(r"return\s*\(?\s*[<`]\s*<?\w"):
            continue
        if _is_gate(branch):
            edit = branch.span.becomes(_unwrapped(branch["consequence"], branch))
            yield Slip((edit,), on_false(branch["condition"].bare), "validation")
        elif _is_guard(branch):
            guards[branch.function].append(branch)
            yield Slip((_without([branch], branch),), on_true(branch["condition"].bare), "validation")
    for together in (found for found in guards.values() if len(found) > 1):
        # An empty form breaks several rules, and the next would refuse it.
        edits = tuple(_without(together, guard) for guard in together)
        for guard in together:
            yield Slip(edits, on_true(guard["condition"].bare), "validation", 0.9)
    for test in source.all("binary_expression"):
        if test.operator == "&&" and test["right"].says(r"(?i)^[^&|]*(pass|pwd)[^&|]*===?[^&|]*$"):
            yield Slip((test.span.becomes(test["left"].text),), on_false(test["right"]), "validation", 1.1)
    yield from _in_markup(source)
    yield from _in_rules(source)


def _is_gate(branch: Code) -> bool:
    """The work is inside it, and is done only for good input."""
    work, otherwise = branch["consequence"], branch.get("alternative")
    if otherwise and otherwise.children[0].type != "if_statement" and otherwise.says(COMPLAINS):
        return len(otherwise.text) < len(work.text) or not work.says(COMPLAINS)
    return not otherwise and branch["condition"].says(APPROVES) and not _is_guard(branch)


def _is_guard(branch: Code) -> bool:
    body = branch["consequence"]
    return len(body.text) < 400 and (body.says(r"\breturn\b") or body.says(COMPLAINS))


def _without(guards: list[Code], guard: Code) -> Edit:
    """Leaves what its chain of `else` does when none of these guards holds."""
    rest: Code | None = guard
    while rest and rest in guards:
        otherwise = rest.get("alternative")
        rest = otherwise.children[0] if otherwise else None
    return guard.span.becomes(_unwrapped(rest, guard)) if rest else guard.dropped()


def _unwrapped(body: Code, place: Code) -> str:
    can_merge = body.type == "statement_block" and place.parent.type == "statement_block"
    return body.text[1:-1].strip().replace("\n  ", "\n") if can_merge and "`" not in body.text else body.text


def _in_markup(source: Source) -> Iterator[Slip]:
    for element in source.elements:
        if element.is_form and not {"novalidate", "noValidate"} & set(element.attributes):
            edit = element.with_attribute("noValidate" if element.is_jsx else "novalidate")
            yield Slip((edit,), on_form(element), "validation")
        lock = element.attributes.get("disabled" if element.is_jsx else ":disabled")
        if lock and "button" in element.tag.lower() and any(sign in lock.text for sign in "!<>"):
            yield Slip((element.without(lock),), None, "validation", 0.6)


def _in_rules(source: Source) -> Iterator[Slip]:
    """Form libraries take their rules as data. Those of one declaration go together."""
    edits: dict[tuple[str, Span | None], list[Edit]] = defaultdict(list)

    def add(code: Code, text: str) -> None:
        declaration = None if code.script.attribute else list(code.ancestors())[-2].span
        edits[code.span.file, declaration].append(code.span.becomes(text))

    for pair in source.all("pair"):
        if pair["key"].text == "required" and pair["value"].type in ("true", "string"):
            add(pair["value"], "false")
    for call in source.calls("min"):
        if call.says(r"\.string\(") and call.arguments:
            add(call.arguments[0], "0")
    return (Slip(tuple(together), None, "validation", 0.8) for together in edits.values())
