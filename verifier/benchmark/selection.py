"""Which cases of a benchmark a run takes."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import get_args

from verifier.benchmark.cases import Case, Part, draw, select_cases
from verifier.benchmark.finding import find_sites, is_member, load_discreetly
from verifier.benchmark.negatives import negatives
from verifier.errors import BadInput


@dataclass(frozen=True)
class Selection:
    root: Path
    split: str
    names: list[str] | None = None
    parts: Sequence[Part] = ()
    sample: int | None = None
    variants: int | None = None
    seed: int = 0

    def cases(self) -> tuple[list[Case], dict[str, int]]:
        """The cases, and how many were left out for each reason."""
        found = find_sites(self.root, self.split, self.names)
        in_groups, alone = (
            [folder for folder in found.values() if is_member(folder) == kind] for kind in (True, False)
        )
        groups = draw(list({folder.parent.name for folder in in_groups}), self.sample, str(self.seed))
        singles = draw([folder.name for folder in alone], self.sample, str(self.seed))
        members = [load_discreetly(one, bool(self.names)) for one in in_groups if one.parent.name in groups]
        sites = [load_discreetly(one, bool(self.names)) for one in alone if one.name in singles]
        cases, skipped = select_cases(members + sites, self.variants, self.seed, self.parts or get_args(Part))
        if "negatives" in self.parts or (members and not self.parts):
            peers = [one for one in find_sites(self.root, self.split).values() if is_member(one) == bool(members)]
            cases += negatives(members or sites, [load_discreetly(one, named=False) for one in peers])
        if not cases:
            raise BadInput(f"these sites have no case of the part {' or '.join(self.parts)}")
        return sorted(cases, key=lambda case: case.id), skipped
