"""One entry of an input file, whatever its format."""

from dataclasses import dataclass, field
from typing import Any, Literal

from verifier.intake.reply import SURROGATE

MAX_ROW_CHARS = 64_000_000
Unit = Literal["line", "row", "item"]


@dataclass(frozen=True)
class Row:
    """Named values, or the `fault` that kept them from being read."""

    unit: Unit
    number: int
    values: dict[str, Any] = field(default_factory=dict)
    fault: str = ""

    @property
    def place(self) -> str:
        return f"{self.unit} {self.number}"


def is_utf_8(text: str) -> bool:
    """For text that was decoded with `surrogateescape`, so that one bad row spares the others."""
    return "\0" not in text and (text.isascii() or not SURROGATE.search(text))
