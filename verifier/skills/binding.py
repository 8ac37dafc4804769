"""Finds the control that a procedure's move means on a page."""

from collections.abc import Iterator
from typing import NamedTuple

from verifier.contracts.flow import Step
from verifier.contracts.page import Control, Snapshot
from verifier.language.meaning import Meaning
from verifier.language.words import is_named, stems
from verifier.skills.skill import ANY, NUMBER, TARGET, Move
from verifier.state.forms import is_button, is_dismissal, label_of
from verifier.state.text import letters

NEAR = 0.7


class Bound(NamedTuple):
    """A `fit` of 1 is the control as the procedure names it; a lower one is an adaptation."""

    fit: float
    control: Control


def named(move: Move, step: Step, page: Snapshot, meaning: Meaning) -> Iterator[Bound]:
    wanted = [spelt_out(label, step) for label in move.labels if label not in (TARGET, ANY, NUMBER)]
    for control in _usable(move, page):
        label = label_of(control)
        fit = max((_likeness(name, label, meaning) for name in wanted), default=0.0)
        if fit >= NEAR:
            yield Bound(fit if move.role in ("", control.role) else 0.95 * fit, control)


def bind(move: Move, step: Step, page: Snapshot, earlier: Snapshot, meaning: Meaning) -> Bound | None:
    """What has appeared since `earlier` wins a tie, and is all that a parameter may stand for."""
    known = {(control.ref, control.name) for control in earlier.controls if not control.covered}
    by_name = list(named(move, step, page, meaning))
    if by_name:
        return max(by_name, key=lambda one: (one.fit, (one.control.ref, one.control.name) not in known))
    fresh = [c for c in _usable(move, page) if (c.ref, c.name) not in known and c.zone == "main" and not c.disabled]
    fresh = [control for control in fresh if move.role in ("", control.role)]
    choices: list[Control] = []
    if NUMBER in move.labels:
        numbers = [control for control in fresh if control.name.isdigit()]
        # Late in a calendar's month, which is the likeliest to be ahead of the browser's date.
        choices = [control for control in numbers if 20 < int(control.name) < 29] or numbers
    elif ANY in move.labels:
        choices = [c for c in fresh if not (c.on or is_dismissal(c) or is_named(c, "next", "submit"))]
        choices.sort(key=lambda control: not (control.group or control.record))
    return Bound(1, choices[0]) if choices else None


def spelt_out(label: str, step: Step) -> str:
    return label.replace("{subject}", "".join(step.subject.split()[-1:])).replace("{verb}", step.verb)


def _usable(move: Move, page: Snapshot) -> list[Control]:
    controls = [control for control in page.controls if not control.covered and control.zone != "footer"]
    if move.do == "fill":
        return [control for control in controls if control.is_field]
    return [control for control in controls if move.role or move.do != "click" or is_button(control)]


def _likeness(wanted: str, label: str, meaning: Meaning) -> float:
    if wanted == label or (stems(wanted) and stems(wanted) == stems(label)):
        return 1.0
    return min(0.9, meaning.nearness(letters(wanted), letters(label))) if letters(wanted) and letters(label) else 0.0
