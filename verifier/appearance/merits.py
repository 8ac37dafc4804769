"""Positive evidence of design. A page earns its score here; defects only take from it."""

import math
from collections import Counter
from collections.abc import Callable
from statistics import median

import numpy as np

from verifier.appearance.pixels import chroma
from verifier.appearance.screen import Finding, Screen, ramp

_CELL = 80


def substance(screen: Screen) -> Finding:
    """More of the same counts for less, so that variety pays and filler does not."""
    styles = Counter((round(block.lead.size), block.lead.bold) for block in screen.content)
    drawn = sum(rect.area * screen.pixels.drawn_share(rect) for rect in screen.pictures[:12])
    amount = (
        sum(math.sqrt(min(count, 12)) for count in sorted(styles.values(), reverse=True)[:7])
        + math.sqrt(min(len(screen.controls), 9))
        + 4 * ramp(drawn / screen.pixels.frame.area, 0, 0.1)
    )
    detail = f"{len(screen.content)} distinct texts, {len(screen.controls)} controls, {len(screen.pictures)} pictures"
    return Finding(ramp(amount, 2, 18), detail)


def typography(screen: Screen) -> Finding:
    texts = [block.lead for block in screen.content if not block.lead.drawing]
    if not texts:
        return Finding(0, "no legible text")
    body, largest = median(text.size for text in texts), max(text.size for text in texts)
    sizes = len({round(text.size) for text in texts})
    inks = len({text.ink for text in texts})
    hierarchy = (
        0.35 * ramp(largest / body, 1, 1.5)
        + 0.25 * ramp(sizes, 1, 4)
        + 0.15 * (len({text.bold for text in texts}) == 2)
        + 0.25 * ramp(inks, 1, 3)
    )
    return Finding(hierarchy, f"{sizes} sizes, up to {largest:.0f} px over a {body:.0f} px body, in {inks} colours")


def components(screen: Screen) -> Finding:
    panels = [box for box in screen.boxes if not box.control and box.rect.area < screen.pixels.frame.area * 0.9]
    shapes = len({(box.rect.width // 40, box.rect.height // 20) for box in panels})
    finished = sum(box.rounded or box.shadow for box in screen.boxes)
    roomy = sum(not c.link and not c.unstyled and c.rect.height >= 28 for c in screen.controls)
    score = (
        0.4 * ramp(shapes, 0, 4)
        + 0.25 * ramp(finished, 0, 4)
        + 0.2 * ramp(roomy, 0, 2)
        + 0.15 * ramp(len(screen.icons), 0, 4)
    )
    return Finding(score, f"{len(panels)} panels, {roomy} styled controls, {len(screen.icons)} icons")


def palette(screen: Screen) -> Finding:
    sample = screen.pixels.sample
    ground = np.median(sample, axis=0)
    distance = np.linalg.norm(sample - ground, axis=1)
    accent = float(np.mean((distance > 0.1) & (chroma(sample) > 0.04)))
    toned = float(np.mean(distance > 0.012))
    score = 0.6 * ramp(math.sqrt(accent), 0, 0.14) + 0.4 * ramp(toned, 0.03, 0.25)
    return Finding(score, f"accents on {accent:.0%} of the screen, and {toned:.0%} differs from the background")


def composition(screen: Screen) -> Finding:
    """How much of the screen the content takes up, and how evenly."""
    frame = screen.pixels.frame
    # Long passages count by their opening, or a page could be padded with prose.
    lines = [line for block in screen.content for line in block.lines[:2]]
    pictures = [rect for rect in screen.pictures[:12] if screen.pixels.drawn_share(rect) > 0.03]
    rects = [r for rect in [*lines, *pictures, *(c.rect for c in screen.controls)] if (r := rect.meet(frame)).area]
    if not rects:
        return Finding(0, "no content")
    used = np.zeros((math.ceil(frame.height / _CELL), math.ceil(frame.width / _CELL)), dtype=bool)
    for left, top, right, bottom in rects:
        used[top // _CELL : (bottom - 1) // _CELL + 1, left // _CELL : (right - 1) // _CELL + 1] = True
    rows, columns = np.nonzero(used)
    off_centre = abs((float(columns.mean()) + 0.5) / used.shape[1] - 0.5)
    depth = (int(rows.max()) + 1) / used.shape[0]
    margin = min(rect.left for rect in lines or rects)
    fill = 0.6 * ramp(float(used.mean()), 0.02, 0.45) + 0.4 * ramp(depth, 0.2, 0.8)
    score = fill * (0.5 + 0.3 * ramp(off_centre, 0.3, 0.12) + 0.2 * ramp(margin, 8, 16))
    return Finding(score, f"content on {used.mean():.0%} of the screen, {off_centre:.0%} off centre")


MERITS: dict[str, tuple[float, Callable[[Screen], Finding]]] = {
    "substance": (0.25, substance),
    "components": (0.25, components),
    "composition": (0.2, composition),
    "typography": (0.15, typography),
    "palette": (0.15, palette),
}
