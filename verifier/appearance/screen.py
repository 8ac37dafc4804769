"""The first screen of a view, reduced to what a visitor can see on it."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from verifier.appearance.capture import Rect, Text, ViewCapture
from verifier.appearance.pixels import Pixels

_LEGIBLE_CONTRAST = 1.8
_LEGIBLE_SIZE = 9
_WALL_WORDS = 40  # words to a sentence
_WALL_LABELS = 20  # bare labels side by side
_WALL_SCREEN = 45  # bare labels on a screen with little else
_LABEL = re.compile(r"\W*[^\W\d_]{3,}(?:[ -][^\W\d_]+){0,2}\W*")


class Finding(NamedTuple):
    score: float
    detail: str


def ramp(value: float, zero: float, one: float) -> float:
    """0 at `zero`, 1 at `one`, straight between them and flat beyond."""
    return min(1.0, max(0.0, (value - zero) / (one - zero)))


def is_wording(text: Text) -> bool:
    return any(character.isalnum() for character in text.text)


@dataclass(frozen=True)
class Block:
    """A heading, paragraph, cell or label."""

    text: str
    lead: Text  # its longest run, which stands for its style
    lines: list[Rect]
    contrast: float


class Screen:
    def __init__(self, view: ViewCapture) -> None:
        self.view = view
        self.pixels = pixels = Pixels(view.screenshot)
        layout = view.desktop
        self.blocks = list(_blocks(layout.texts, pixels))
        legible = [b for b in self.blocks if b.contrast >= _LEGIBLE_CONTRAST and b.lead.size >= _LEGIBLE_SIZE]
        self.walls = _walls(legible)
        walled = {block.lead.block for block in self.walls}
        # The only text that earns anything: legible, no keyword wall, and not said before.
        self.content = list({b.text: b for b in reversed(legible) if b.lead.block not in walled}.values())
        lines = [block.lines[0] for block in legible if block.lead.block not in walled]
        self.boxes = [
            box
            for box in layout.boxes
            if any(box.rect.meet(line).area for line in lines) and pixels.stands_out(box.rect)
        ]
        wall_lines = [block.lines[0] for block in self.walls]
        self.controls = [
            control
            for control in layout.controls
            if pixels.marked(control.rect) and not any(control.rect.meet(line).area for line in wall_lines)
        ]
        wide = [control.rect for control in self.controls if control.rect.width > 2 * control.rect.height]
        # What a field holds is not a text of the page.
        self.fields = [rect for rect in wide if not any(rect.meet(block.lines[0]).area for block in self.blocks)]
        drawn = [p.rect.meet(pixels.frame) for p in layout.pictures if not p.broken and pixels.marked(p.rect)]
        self.icons = [rect for rect in drawn if 10 <= max(rect.width, rect.height) <= 64]
        self.pictures = [rect for rect in drawn if min(rect.width, rect.height) > 64]


def _blocks(texts: Iterable[Text], pixels: Pixels) -> Iterable[Block]:
    runs: dict[int, list[tuple[Text, list[Rect]]]] = defaultdict(list)
    for text in texts:
        lines = [seen for line in text.lines if (seen := line.meet(pixels.frame)).area > line.area * 0.6]
        if lines and not text.covered and is_wording(text):
            runs[text.block].append((text, lines))
    for block in runs.values():
        lead, lead_lines = max(block, key=lambda run: len(run[0].text))
        yield Block(
            text=" ".join(text.text for text, _ in block),
            lead=lead,
            lines=[line for _, lines in block for line in lines],
            contrast=pixels.contrast(lead, lead_lines[0]),
        )


def _walls(blocks: list[Block]) -> list[Block]:
    """Runs of words that form no sentences, whether in one paragraph or as a heap of labels."""
    walls = [block for block in blocks if _is_word_salad(block.text)]
    labels = [block for block in blocks if _LABEL.fullmatch(block.text) and not block.lead.drawing]
    siblings: dict[int, list[Block]] = defaultdict(list)
    for label in labels:
        siblings[label.lead.group].append(label)
    # A table or a menu has many labels too, but among dates, numbers and sentences.
    if len({label.text for label in labels}) >= max(_WALL_SCREEN, 0.85 * len({block.text for block in blocks})):
        return walls + labels
    for group in siblings.values():
        in_columns = len({block.lines[0].left for block in group}) <= len(group) / 3
        if len(group) >= _WALL_LABELS and not in_columns:
            walls += group
    return walls


def _is_word_salad(text: str) -> bool:
    words = len(re.findall(r"[^\W\d_]{3,}", text))
    sentences = 1 + len(re.findall(r"[.;!?。।؟](?:\s|$)", text))
    return words > _WALL_WORDS and not 3 <= words / sentences <= _WALL_WORDS
