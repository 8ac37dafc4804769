"""Whether the colours that the requirement names are where it wants them."""

from collections.abc import Sequence
from statistics import fmean

import numpy as np
from PIL import ImageColor

from verifier.appearance.pixels import Floats, chroma, oklab
from verifier.appearance.screen import Finding, Screen, ramp
from verifier.contracts.flow import Colour

_SAME = 0.008  # Oklab distance that JPEG alone can cause
_DIFFERENT = 0.12
_GREY = 0.04  # chroma below which a colour has no clear hue


def requested_colours(screen: Screen, colours: Sequence[Colour]) -> Finding:
    scores = [
        (_background if colour.part == "background" else _component)(screen, oklab(ImageColor.getrgb(colour.hex)))
        for colour in colours
    ]
    details = (f"{colour.name} {colour.part} {score:.0%}" for colour, score in zip(colours, scores, strict=True))
    return Finding(fmean(scores), ", ".join(details))


def _likeness(found: Floats, wanted: Floats) -> Floats:
    """1 for the colour itself, and a half for another shade of its hue."""
    # Many named colours are nearly white, and a page left white has not used them.
    from_white = float(np.linalg.norm(wanted - oklab((255, 255, 255))))
    limit = min(_DIFFERENT, max(from_white, _SAME * 1.5))
    near = np.clip((limit - np.linalg.norm(found - wanted, axis=-1)) / (limit - _SAME), 0, 1)
    strengths = chroma(found), chroma(wanted)
    same_hue = found[..., 1:] @ wanted[1:] > np.cos(np.radians(20)) * strengths[0] * strengths[1]
    shade = same_hue & (np.minimum(*strengths) > _GREY) & (np.abs(found[..., 0] - wanted[0]) < 0.2)
    return np.asarray(np.maximum(near, shade * 0.5))


def _background(screen: Screen, wanted: Floats) -> float:
    """Cards may cover most of a background, so the best fifth of the screen decides."""
    likeness = np.sort(_likeness(screen.pixels.sample, wanted))
    return float(likeness[-len(likeness) // 5 :].mean())


def _component(screen: Screen, wanted: Floats) -> float:
    """Only buttons, bars and cards that hold legible text count, so a swatch does not."""
    pixels = screen.pixels
    rects = [box.rect for box in screen.boxes if box.rect.area < pixels.frame.area * 0.6]
    inks = [block.lead.ink[:3] for block in screen.content if block.lead.ink]
    lettering = float(_likeness(oklab(inks), wanted).max()) / 2 if inks else 0.0
    if not rects:
        return lettering
    fills, areas = oklab([pixels.fill(rect) for rect in rects]), np.array([rect.area for rect in rects])
    likeness = _likeness(fills, wanted)
    present = float(likeness.max()) * ramp(float(areas[likeness > 0].sum()), 0, 2000)
    apart = np.linalg.norm(fills - np.median(pixels.sample, axis=0), axis=1) > _GREY
    rivals = int(np.sum((likeness == 0) & (chroma(fills) > _GREY * 2) & apart))
    share = 1 - rivals / max(1, rivals + int(np.sum(likeness > 0)))
    return max(lettering, present * (0.5 + 0.5 * ramp(share, 0, 0.5)))
