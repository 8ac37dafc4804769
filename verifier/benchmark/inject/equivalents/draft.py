"""A candidate for an equivalent."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from verifier.benchmark.inject.scene import Run, Scene
from verifier.benchmark.inject.source.edits import Edit
from verifier.benchmark.inject.source.project import Source


@dataclass(frozen=True)
class Survey:
    """What a recipe has to go on."""

    source: Source
    requirement: str
    runs: Mapping[str, Run]  # Of the clean app, by trace.
    forms: Mapping[int, int]  # For each form that scenes name by its probe, its index in `source.elements`.

    @property
    def scenes(self) -> list[Scene]:
        return [scene for run in self.runs.values() for scene in run.scenes]


@dataclass(frozen=True)
class Part:
    """One change. If it trips a trace, the others are tried without it."""

    name: str
    edits: tuple[Edit, ...]
    swap: dict[str, str] = field(default_factory=dict, hash=False)
    shows: frozenset[str] = frozenset()  # Texts of the clean app that mark the views where it can be seen.


@dataclass(frozen=True)
class Draft:
    change: str  # A sentence with {} for the names of the parts.
    parts: tuple[Part, ...]
    keeps: Callable[[Scene, Scene], bool] = lambda clean, twin: True  # Must hold of each pair of last scenes.

    @property
    def description(self) -> str:
        return self.change.format(", ".join(part.name for part in self.parts))
