"""Appearance as a measurement: what a design earns, less what its defects cost."""

import math
from collections.abc import Iterable, Sequence
from statistics import fmean

from verifier.appearance.capture import ViewCapture
from verifier.appearance.colours import requested_colours
from verifier.appearance.defects import DEFECTS
from verifier.appearance.merits import MERITS
from verifier.appearance.screen import Finding, Screen
from verifier.contracts.flow import Colour
from verifier.contracts.result import Appearance, AppearancePart

_COLOUR_WEIGHT = 0.3


def measure_appearance(views: Sequence[ViewCapture], colours: Sequence[Colour]) -> Appearance:
    """Merits come from the best view, so that a sign-in page costs nothing. Defects come from all of them."""
    if not views:
        return Appearance(score=0, method="measured")
    screens = [Screen(view) for view in views]
    merits = max(map(_merits, screens), key=_earned)
    defects = defect_parts(screens, colours, DEFECTS)
    return Appearance(score=total(merits, defects), method="measured", parts=merits + defects)


def defect_parts(screens: Sequence[Screen], colours: Sequence[Colour], names: Iterable[str]) -> list[AppearancePart]:
    """The named defects and the requested colours, less those that there is nothing to check for."""
    parts = []
    for name in names:
        weight, check = DEFECTS[name]
        if findings := [finding for screen in screens if (finding := check(screen))]:
            parts.append(_over_views(name, weight, findings))
    if colours:
        parts.append(_over_views("requested_colours", _COLOUR_WEIGHT, [requested_colours(s, colours) for s in screens]))
    return parts


def total(merits: Sequence[AppearancePart], defects: Sequence[AppearancePart]) -> float:
    """A defect's weight is the share of the score that it can take away."""
    return round(5 * _earned(merits) * math.prod(1 - part.weight * (1 - part.score) for part in defects), 1)


def _earned(merits: Sequence[AppearancePart]) -> float:
    return sum(part.weight * part.score for part in merits)


def _merits(screen: Screen) -> list[AppearancePart]:
    return [_over_views(name, weight, [check(screen)]) for name, (weight, check) in MERITS.items()]


def _over_views(name: str, weight: float, findings: Sequence[Finding]) -> AppearancePart:
    """The mean score, in steps of a tenth, with the worst view's detail."""
    score = round(fmean(finding.score for finding in findings), 1)
    return AppearancePart(name=name, score=score, weight=weight, detail=min(findings).detail)
