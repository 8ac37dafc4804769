"""A candidate for a fault."""

from dataclasses import dataclass

from verifier.benchmark.inject.probes import Probe
from verifier.benchmark.inject.source.edits import Edit
from verifier.benchmark.site import Family


@dataclass(frozen=True)
class Slip:
    edits: tuple[Edit, ...]
    probe: Probe | None  # Is hit where the edits would matter. None if no one place tells.
    family: Family  # As far as the source says. The run may say better.
    weight: float = 1  # How likely it is to make a plain fault, beside others of its kind.
    shown_by: str = ""  # If set, the only verb of expectation that proves it.
