"""What a screenshot really shows, against which the layout's claims are checked."""

from functools import cached_property
from io import BytesIO

import numpy as np
from numpy.typing import ArrayLike, NDArray
from PIL import Image

from verifier.appearance.capture import Rect, Text

Floats = NDArray[np.float64]

_LUMINANCE = np.array([0.2126, 0.7152, 0.0722])
# Ottosson's Oklab, in which distance follows perceived difference.
_TO_CONES = np.array([[0.41222, 0.53633, 0.05145], [0.21190, 0.68070, 0.10740], [0.08830, 0.28172, 0.62998]])
_TO_OKLAB = np.array([[0.21045, 0.79362, -0.00407], [1.97800, -2.42859, 0.45059], [0.02590, 0.78277, -0.80868]])
# Thin strokes never reach their full colour on screen.
_ANTIALIASING = 1.6


def _linear(rgb: ArrayLike) -> Floats:
    unit = np.asarray(rgb, dtype=np.float64) / 255
    return np.where(unit <= 0.04045, unit / 12.92, ((unit + 0.055) / 1.055) ** 2.4)


def oklab(rgb: ArrayLike) -> Floats:
    return np.asarray(np.cbrt(_linear(rgb) @ _TO_CONES.T) @ _TO_OKLAB.T)


def chroma(lab: Floats) -> Floats:
    return np.asarray(np.hypot(lab[..., 1], lab[..., 2]))


def _contrast(one: ArrayLike, other: ArrayLike) -> float:
    """The WCAG contrast ratio."""
    dark, light = sorted(_linear(np.array([one, other])) @ _LUMINANCE)
    return float((light + 0.05) / (dark + 0.05))


class Pixels:
    def __init__(self, screenshot: bytes) -> None:
        image = Image.open(BytesIO(screenshot)).convert("RGB")
        self.frame = Rect(0, 0, *image.size)
        self._rgb = np.asarray(image)
        self._grey = np.asarray(image.convert("L"))

    @cached_property
    def sample(self) -> Floats:
        """Oklab colours of an even sample of the screen."""
        return oklab(self._rgb[5::10, 5::10].reshape(-1, 3))

    def _crop(self, plane: NDArray[np.uint8], rect: Rect) -> NDArray[np.uint8]:
        left, top, right, bottom = rect.meet(self.frame)
        return plane[top : max(top, bottom), left : max(left, right)]

    def fill(self, rect: Rect) -> Floats:
        """The prevailing RGB colour of a rectangle that is on the screen."""
        crop = self._crop(self._rgb, rect)
        even = crop[:: 1 + crop.shape[0] // 12, :: 1 + crop.shape[1] // 24]
        return np.asarray(np.median(even.reshape(-1, 3), axis=0))

    def marked(self, rect: Rect) -> bool:
        """Whether anything is drawn in the rectangle."""
        grey = self._crop(self._grey, rect)
        return bool(grey.size) and int(np.ptp(grey)) > 12

    def drawn_share(self, rect: Rect, tile: int = 20) -> float:
        """The share of the rectangle's tiles that differ from its prevailing shade."""
        grey = self._crop(self._grey, rect)
        rows, columns = grey.shape[0] // tile, grey.shape[1] // tile
        if not rows or not columns:
            return 0
        tiles = grey[: rows * tile, : columns * tile].reshape(rows, tile, columns, tile)
        ground = float(np.median(grey[::4, ::4]))
        return float(np.mean((tiles.max(axis=(1, 3)) > ground + 16) | (tiles.min(axis=(1, 3)) < ground - 16)))

    def stands_out(self, rect: Rect) -> bool:
        """Whether a box can be told from what is around it, at its top or bottom edge."""
        middle = (rect.left + rect.right) // 2
        edges = (self._crop(self._grey, Rect(middle, y - 3, middle + 8, y + 3)) for y in (rect.top, rect.bottom))
        return any(edge.size and np.ptp(edge.mean(axis=1)) >= 2.5 for edge in edges)

    def contrast(self, text: Text, line: Rect) -> float:
        """The text's contrast with what is behind it, and no more than the pixels bear out."""
        ground = self.fill(line)
        grey, rgb = self._crop(self._grey, line), self._crop(self._rgb, line)
        extremes = (rgb[np.unravel_index(at, grey.shape)] for at in (grey.argmin(), grey.argmax()))
        drawn = 1 + (max(_contrast(colour, ground) for colour in extremes) - 1) * _ANTIALIASING
        if text.ink is None:
            return drawn
        *ink, alpha = text.ink
        return min(drawn, _contrast(np.array(ink) * alpha + ground * (1 - alpha), ground))
