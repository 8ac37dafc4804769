"""Which fields get a bad value, for each kind of bad input."""

import re
from collections.abc import Callable
from typing import NamedTuple

from verifier.contracts.evidence import Entered
from verifier.contracts.flow import Input
from verifier.contracts.page import Control
from verifier.grounder.probes import Probes, kind_of, words_of
from verifier.state.forms import label_of

_NEVER_NEGATIVE = re.compile(
    r"price|cost|amount|quantity|qty|stock|salary|budget|\bage\b|weight|height|calorie|hours|\bfee|mileage|duration|"
    r"capacity|guests?|seats?|servings|minutes|distance|\brent|\bvalue|target|goal|limit|rooms?|tickets?|\$"
)
_MAY_BE_NEGATIVE = re.compile(r"negative|adjust|change|delta|balance|temperature|latitude|longitude|[+±]")
_SETS_A_LIMIT = re.compile(r"budget|limit|target|goal|\bmax|capacity|stock|reorder|threshold|\byear|\bfee")
_NAMES_THE_RECORD = re.compile(r"^(?!your\b).*\b(name|title)\b(?!.*optional)")


class Case(NamedTuple):
    """`nth` tells the attempts of one kind apart."""

    input: Input = "valid"
    nth: int = 0
    is_repeat: bool = False  # of a step that has been done, on a rearranged list
    is_varied: bool = False  # valid input again, with other numbers


VARIED = Case(nth=1, is_varied=True)


def cases_of(kind: Input) -> list[Case]:
    """Empty input is tried whole and in the one field that matters most; a negative number in two fields."""
    if kind == "invalid":
        return [*cases_of("negative_number"), Case("bad_email")]
    return [Case(kind), Case(kind, 1)] if kind in ("empty", "negative_number") else [Case(kind)]


def spoiler(case: Case, probes: Probes) -> Callable[[Control], Entered | None]:
    """Gives the bad value for the one field that the case is about."""
    met: list[str] = []

    def spoil(field: Control) -> Entered | None:
        if case.is_varied:
            return _other_number(field, probes)
        value = _bad_value(case.input, field, probes) if field.role == "textbox" and not field.readonly else None
        if value is None:
            return None
        met.extend({words_of(field)} - set(met))
        is_chosen = met.index(words_of(field)) == (case.nth if case.input == "negative_number" else 0)
        return Entered(field=label_of(field), value=value, was=field.value, bad=True) if is_chosen else None

    return spoil


def _other_number(field: Control, probes: Probes) -> Entered | None:
    if field.role != "textbox" or field.readonly or kind_of(field) != "number":
        return None
    values = (probes.derive(f"again {n}").value(field) for n in range(6))
    value = next((value for value in values if value not in (field.value, probes.value(field))), None)
    return Entered(field=label_of(field), value=value, was=field.value) if value else None


def _bad_value(kind: Input, field: Control, probes: Probes) -> str | None:
    purpose, wants = words_of(field), kind_of(field)
    if kind == "empty" and wants in ("text", "long", "code") and (field.required or _NAMES_THE_RECORD.search(purpose)):
        return ""
    if kind == "negative_number" and wants == "number" and _NEVER_NEGATIVE.search(purpose):
        is_signed = _MAY_BE_NEGATIVE.search(f"{purpose} {field.placeholder}") or field.placeholder.startswith("-")
        return None if is_signed else f"-{probes.number(purpose, 113, 187)}"
    if kind == "excessive" and wants == "number" and not _SETS_A_LIMIT.search(purpose):
        return str(probes.number(purpose, 710_000, 980_000))
    if kind == "bad_email" and wants == "email" and not re.search(r"\bor\b|/|user", purpose):
        return probes.name("bad email").lower().replace(" ", ".")
    if kind == "past_date" and wants in ("date", "datetime-local") and "birth" not in purpose:
        return probes.past(field)
    return None
