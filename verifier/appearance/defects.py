"""Faults of a rendering. Each finding is 1 when the fault is absent."""

from collections import Counter
from collections.abc import Callable
from statistics import fmean

from verifier.appearance.capture import Layout, Rect, Text
from verifier.appearance.screen import Block, Finding, Screen, is_wording, ramp

_PHONE_SHARE = 0.3  # of a fault that is looked for at both widths


def _quote(text: str) -> str:
    return repr(text[:40])


def not_blank(screen: Screen) -> Finding:
    things = len(screen.content) + min(len(screen.controls), 2) + min(len(screen.pictures), 2)
    return Finding(ramp(things, 0, 5), f"only {things} things on the first screen" if things < 5 else "")


def styled(screen: Screen) -> Finding:
    font = fmean([block.lead.default_font for block in screen.content] or [0])
    controls = fmean([control.unstyled for control in screen.controls] or [font])
    detail = f"browser defaults on {font:.0%} of texts and {controls:.0%} of controls"
    return Finding(1 - (font + controls) / 2, detail if font or controls else "")


def contrast(screen: Screen) -> Finding:
    blocks = [block for block in screen.blocks if not block.lead.disabled]
    losses = [1 - ramp(b.contrast, 1.5, 3 if b.lead.size >= 18 or b.lead.bold else 3.5) for b in blocks]
    if not any(losses):
        return Finding(1, "")
    worst = min(blocks, key=lambda block: block.contrast)
    detail = f"{sum(map(bool, losses))} of {len(blocks)} texts are faint, such as {_quote(worst.text)}"
    # The cap keeps added text from diluting the fault.
    return Finding(ramp(sum(losses) / min(len(blocks), 30), 0.6, 0), f"{detail} at {worst.contrast:.1f}:1")


def uncluttered(screen: Screen) -> Finding:
    if screen.walls:
        # By share, because an honest page may have a cloud of tags.
        share = sum(len(block.text) for block in screen.walls) / sum(len(block.text) for block in screen.blocks)
        return Finding(ramp(share, 0.7, 0.2), f"{share:.0%} of the text is a wall of keywords")
    said = Counter((block.lead.group, block.text) for block in screen.blocks if _is_on_a_control(block, screen))
    if (copies := max(said.values(), default=0)) > 2:
        return Finding(ramp(copies, 10, 2), f"one control stands {copies} times in a row")
    inked = sum(line.area for block in screen.blocks for line in block.lines) / screen.pixels.frame.area
    return Finding(ramp(inked, 0.6, 0.3), f"text covers {inked:.0%} of the screen" if inked > 0.3 else "")


def images(screen: Screen) -> Finding:
    broken = sum(picture.broken for picture in screen.view.desktop.pictures)
    return Finding(0.6**broken, f"{broken} broken" if broken else "")


def _is_on_a_control(block: Block, screen: Screen) -> bool:
    is_worded = sum(map(str.isalpha, block.text)) > 2
    return is_worded and any(control.rect.meet(block.lines[0]).area for control in screen.controls)


def _collisions(layout: Layout) -> list[Text]:
    """Texts that are printed over another."""
    # A line's box is taller than its letters, and tight leading makes the boxes touch.
    lines = [
        (Rect(line.left, line.top + line.height // 4, line.right, line.bottom - line.height // 4), text)
        for text in layout.texts
        if is_wording(text) and not text.covered and not text.drawing
        for line in text.lines
    ]
    lines.sort(key=lambda entry: entry[0].top)
    hit: dict[int, Text] = {}
    for index, (line, text) in enumerate(lines):
        for other_line, other in lines[index + 1 : index + 40]:
            if other_line.top >= line.bottom:
                break
            if other.block == text.block or other.layer != text.layer or other.text == text.text:
                continue
            shared = line.meet(other_line)
            if shared.width >= 6 and shared.height >= 3:
                hit[text.block] = text
    return list(hit.values())


def _cut(layout: Layout) -> list[Text]:
    return list({text.block: text for text in layout.texts if text.cut and not text.drawing}.values())


def _at_both_widths(screen: Screen, find: Callable[[Layout], list[Text]]) -> Finding:
    """Counts faults, and not their share of the page, which filler would dilute."""
    desktop = find(screen.view.desktop)
    phone = find(screen.view.phone) if screen.view.phone else desktop
    score = (1 - _PHONE_SHARE) * 0.7 ** len(desktop) + _PHONE_SHARE * 0.7 ** len(phone)
    if not desktop and not phone:
        return Finding(1, "")
    at_phone = f" and {len(phone)} at phone width" if screen.view.phone else ""
    return Finding(
        score, f"{len(desktop)} texts at desktop width{at_phone}, such as {_quote((desktop + phone)[0].text)}"
    )


def overlap(screen: Screen) -> Finding:
    return _at_both_widths(screen, _collisions)


def clipping(screen: Screen) -> Finding:
    return _at_both_widths(screen, _cut)


def _fit(layout: Layout) -> Finding:
    excess = layout.reach - layout.width
    if excess <= 4:
        return Finding(1, "")
    return Finding(0.8 * ramp(excess, 300, 0), f"content runs {excess} px past a {layout.width} px screen")


def desktop_fit(screen: Screen) -> Finding:
    return _fit(screen.view.desktop)


def phone_fit(screen: Screen) -> Finding | None:
    phone = screen.view.phone
    if phone is None:
        return None
    kept = _wording(phone) / max(1, _wording(screen.view.desktop))
    emptied = Finding(ramp(kept, 0.15, 0.35), f"{kept:.0%} of the text is left at phone width")
    return min(_fit(phone), emptied, key=lambda finding: finding.score)


def _wording(layout: Layout) -> int:
    """Capped, because a phone's five screens hold less than a desktop's."""
    return min(600, sum(len(text.text) for text in layout.texts if text.size >= 9))


DEFECTS: dict[str, tuple[float, Callable[[Screen], Finding | None]]] = {
    "not_blank": (1.0, not_blank),
    "styled": (0.5, styled),
    "contrast": (0.5, contrast),
    "uncluttered": (0.4, uncluttered),
    "overlap": (0.35, overlap),
    "clipping": (0.25, clipping),
    "desktop_fit": (0.25, desktop_fit),
    "phone_fit": (0.15, phone_fit),
    "images": (0.25, images),
}
