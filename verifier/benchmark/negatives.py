"""Cases that need no label, since they meet nothing of their requirement: imitations, and sites written for another."""

from dataclasses import dataclass
from pathlib import Path

from verifier.benchmark.cases import Case, draw
from verifier.benchmark.imitations import KINDS, imitation
from verifier.benchmark.matching import stems
from verifier.benchmark.patches import write_variant
from verifier.benchmark.record import project_digests, standings
from verifier.benchmark.site import CLEAN, Site
from verifier.contracts.base import digest

UNRELATED = "unrelated"
STRANGERS = 2


@dataclass(frozen=True)
class Negative(Case):
    """`site` gives only the requirement, and `variant` is the kind of negative."""

    stranger: Site | None = None

    def write(self, to: Path) -> None:
        if self.stranger:
            write_variant(self.stranger, CLEAN, to)
            return
        to.mkdir(parents=True)
        for name, text in imitation(self.variant, self.site.spec).items():
            (to / name).write_text(text, encoding="utf-8")


def negatives(sites: list[Site], everyone: list[Site]) -> list[Case]:
    """For each requirement among `sites`. Strangers come from `everyone`, so that a sample's cases are the whole's."""
    working = [site for site in everyone if not site.fails and standings(site)[CLEAN] == "qualified"]
    cases: list[Case] = []
    for unit, site in {site.unit: site for site in sites}.items():
        requirement = site.spec.requirement
        for kind in KINDS:
            cases.append(Negative(digest(unit, requirement, *imitation(kind, site.spec).values()), site, kind, None))
        for stranger in _strangers(site, working):
            name = digest(unit, requirement, UNRELATED, project_digests(stranger)[CLEAN])
            cases.append(Negative(name, site, UNRELATED, None, stranger))
    return list({case.id: case for case in cases}.values())


def _strangers(site: Site, working: list[Site]) -> list[Site]:
    """Drawn from the half of the other requirements that share the fewest words with this one."""
    own = stems(site.spec.requirement)
    others = {other.unit: other for other in working if other.spec.requirement != site.spec.requirement}

    def likeness(unit: str) -> float:
        theirs = stems(others[unit].spec.requirement)
        return len(own & theirs) / (len(own | theirs) or 1)

    far = sorted(sorted(others), key=likeness)[: (len(others) + 1) // 2]
    names = {one.name: one for one in working if one.unit in far}
    return [names[name] for name in draw(list(names), STRANGERS, site.unit)]
