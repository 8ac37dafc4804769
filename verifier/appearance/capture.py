"""Takes from a live tab everything that appearance is judged on."""

from dataclasses import dataclass
from importlib.resources import files
from typing import Any, NamedTuple, Protocol

from verifier.blame import expecting_our_format
from verifier.contracts.base import Model

DESKTOP = (1280, 900)
PHONE = (390, 844)

_SURVEY = f"({files(__package__).joinpath('survey.js').read_text('utf-8')})()"


class Viewable(Protocol):
    """A browser tab, at desktop size."""

    def evaluate(self, expression: str) -> Any:
        """Runs JavaScript where the page's scripts cannot reach it, and returns its JSON value."""

    def resize(self, width: int, height: int) -> None:
        """Sets the viewport and lets the page settle."""

    def screenshot(self) -> bytes:
        """A JPEG of the viewport."""


class Rect(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int

    @property
    def width(self) -> int:
        return max(0, self.right - self.left)

    @property
    def height(self) -> int:
        return max(0, self.bottom - self.top)

    @property
    def area(self) -> int:
        return self.width * self.height

    def meet(self, other: "Rect") -> "Rect":
        return Rect(
            max(self.left, other.left),
            max(self.top, other.top),
            min(self.right, other.right),
            min(self.bottom, other.bottom),
        )


class Text(Model):
    """One text node."""

    text: str
    lines: list[Rect]  # what clipping leaves of them
    block: int  # the paragraph, cell or button that it belongs to
    group: int  # the block around that block
    layer: int  # the opaque floating panel that it is on, or 0
    ink: tuple[int, int, int, float] | None  # None if a gradient fills it
    size: float
    bold: bool
    default_font: bool
    cut: bool  # clipped, or running out of its box
    covered: bool
    drawing: bool  # inside an SVG
    disabled: bool


class Box(Model):
    """An element that holds text and has a fill, border or shadow."""

    rect: Rect
    rounded: bool
    shadow: bool
    control: bool


class Control(Model):
    rect: Rect
    link: bool
    unstyled: bool


class Picture(Model):
    rect: Rect
    broken: bool


class Layout(Model):
    """Texts and broken pictures cover the first five screens; the rest, the first."""

    width: int
    height: int
    texts: list[Text]
    boxes: list[Box]
    controls: list[Control]
    pictures: list[Picture]
    reach: int  # the right edge of the content, whether or not the page hides its overflow


@dataclass(frozen=True)
class ViewCapture:
    """One view of a site: its first desktop screen as a JPEG, and its layout at each width."""

    screenshot: bytes
    desktop: Layout
    phone: Layout | None = None


def capture_view(tab: Viewable, phone: bool = True) -> ViewCapture:
    """Scrolls the tab to the top, captures it, and leaves it at desktop size."""
    desktop = _survey(tab)
    screenshot = tab.screenshot()
    if not phone:
        return ViewCapture(screenshot, desktop)
    tab.resize(*PHONE)
    try:
        return ViewCapture(screenshot, desktop, _survey(tab))
    finally:
        tab.resize(*DESKTOP)


def _survey(tab: Viewable) -> Layout:
    with expecting_our_format():
        return Layout.model_validate(tab.evaluate(_SURVEY))
