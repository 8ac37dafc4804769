"""One instrumented build that tells which places in the source each line of a trace runs."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from verifier.benchmark.inject.source.code import FUNCTIONS, Code
from verifier.benchmark.inject.source.edits import Edit, Span
from verifier.benchmark.inject.source.markup import Element

SCRIPT = Path(__file__).with_name("probes.js").read_text(encoding="utf-8")


@dataclass(frozen=True)
class Probe:
    """Text to put around a span. '#' stands for the probe's number."""

    span: Span
    before: str
    after: str = ""


def on_value(code: Code) -> Probe:
    return Probe(code.span, "Math.probe.value(#, ", ")")


def on_true(code: Code) -> Probe:
    return Probe(code.span, "Math.probe.when(#, true, ", ")")


def on_false(code: Code) -> Probe:
    return Probe(code.span, "Math.probe.when(#, false, ", ")")


def on_call(function: Code) -> Probe:
    """For a function, or an expression that gives one."""
    if function.type not in FUNCTIONS:
        return Probe(function.span, "Math.probe.call(#, ", ")")
    body = function["body"]
    return on_entry(body) if body.type == "statement_block" else on_value(body)


def on_entry(statement: Code) -> Probe:
    if statement.type != "statement_block":
        return Probe(statement.span, "{ Math.probe.value(#); ", " }")
    return Probe(Span(statement.span.file, statement.span.start + 1, statement.span.end - 1), "Math.probe.value(#);")


def on_form(form: Element) -> Probe:
    """Lets a scene name the form, and is hit when the browser refuses to submit it."""
    return Probe(form.tag_span, "", f" data-probe={form.quote}#{form.quote}")


def on_click(element: Element) -> Probe:
    return Probe(element.tag_span, "", f" data-probe-click={element.quote}#{element.quote}")


def instrumentation(probes: Sequence[Probe]) -> list[Edit]:
    """A probe's number is its index. Where several meet, the inner ones close first and open last."""
    nested = sorted(enumerate(probes), key=lambda one: (one[1].span.start - one[1].span.end, ";" not in one[1].before))
    closing = [probe.span.after(probe.after.replace("#", str(number))) for number, probe in reversed(nested)]
    return closing + [probe.span.before(probe.before.replace("#", str(number))) for number, probe in nested]
