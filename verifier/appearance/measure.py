"""Appearance as a measurement: what a design earns, less what its defects cost."""

import math
from collections.abc import Iterable, Sequence
from statistics import fmean

from verifier.appearance.capture import ViewCapture
from verifier.appearance.colours import requested_colours
from verifier.appearance.defects import DEFECTS
from verifier.appearance.merits import MERITS
from verifier.appearance.screen import Finding, Screen
from verifier.appearance.subject import Bearing, Subject
from verifier.contracts.flow import Colour
from verifier.contracts.result import Appearance, AppearancePart

_COLOUR_WEIGHT = 0.3
# How much of each merit is earned by an amount of content. The rest is design, whatever the page is about.
_CONTENT = {"substance": 1.0, "components": 0.7, "composition": 0.7}
_UNREAD = 0.4  # A page that we cannot read keeps this much of each, so that a plain one loses nothing.


def measure_appearance(
    views: Sequence[ViewCapture], colours: Sequence[Colour], subject: Subject | None = None
) -> Appearance:
    """Merits come from the best view, so that a sign-in page costs nothing. Defects come from all of them.

    Without a `subject`, any content counts.
    """
    if not views:
        return Appearance(score=0, method="measured")
    screens = [Screen(view) for view in views]
    merits = _best_merits(screens, subject)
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


def _best_merits(screens: Sequence[Screen], subject: Subject | None) -> list[AppearancePart]:
    """Reading is the dear part and only lowers a view's merits, so a view that cannot win is not read."""
    views = sorted(((_merits(screen), screen) for screen in screens), key=lambda view: -_earned(view[0]))
    if subject is None:
        return views[0][0]
    best: list[AppearancePart] = []
    for merits, screen in views:
        if not best or _earned(merits) > _earned(best):
            bearing = subject.bearing(screen)
            best = max([_counted(part, bearing) for part in merits], best, key=_earned)
    return best


def _counted(part: AppearancePart, bearing: Bearing) -> AppearancePart:
    """The merit, less what it owes to content that does not bear on the requirement."""
    score = part.score * (1 - _CONTENT.get(part.name, 0) * (1 - bearing.share))
    score = round(max(score, min(part.score, _UNREAD)) if bearing.is_foreign else score, 1)
    if score == part.score:
        return part
    why = "is data or can be read as bearing" if bearing.is_foreign else "counts as bearing"
    detail = f"{part.detail}; {bearing.share:.0%} of the content {why} on the requirement"
    return part.model_copy(update={"score": score, "detail": detail})


def _merits(screen: Screen) -> list[AppearancePart]:
    return [_over_views(name, weight, [check(screen)]) for name, (weight, check) in MERITS.items()]


def _over_views(name: str, weight: float, findings: Sequence[Finding]) -> AppearancePart:
    """The mean score, in steps of a tenth, with the worst view's detail."""
    score = round(fmean(finding.score for finding in findings), 1)
    return AppearancePart(name=name, score=score, weight=weight, detail=min(findings).detail)
