"""The qualified variants of some sites, as cases whose names and folders tell a verifier nothing."""

import json
import shutil
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path
from typing import Literal, get_args

from verifier.benchmark.group import Member
from verifier.benchmark.patches import write_variant
from verifier.benchmark.record import load_record, project_digests, standings
from verifier.benchmark.site import CLEAN, Site
from verifier.contracts.base import digest
from verifier.contracts.job import Job
from verifier.errors import BadInput

CASES_FILE = "cases.jsonl"

Part = Literal["groups", "twins", "injected", "negatives"]


@dataclass(frozen=True)
class Case:
    id: str
    site: Site
    variant: str
    depth: int | None

    @property
    def project(self) -> Path:
        return Path("projects", self.id)

    def write(self, to: Path) -> None:
        write_variant(self.site, self.variant, to)

    def job(self, out_dir: Path, reference_contracts: bool) -> Job:
        spec = self.site.spec
        plan = spec.plan if reference_contracts else None
        return Job(page_id=self.id, requirement=spec.requirement, path=out_dir / self.project, plan=plan, now=spec.now)


def draw(names: list[str], size: int | None, seed: str) -> list[str]:
    """A seeded sample. A larger one holds every smaller one, so a run can grow without grading anything twice."""
    return sorted(names, key=lambda name: digest(seed, name))[:size]


def select_cases(
    sites: list[Site], variants: int | None = None, seed: int = 0, parts: Collection[Part] = get_args(Part)
) -> tuple[list[Case], dict[str, int]]:
    """The cases, and how many variants were left out for each reason. `variants` caps those beside the clean app."""
    cases: list[Case] = []
    skipped: Counter[str] = Counter()
    for site in sites:
        wanted = [variant for variant in site.variants if _part_of(site, variant) in parts]
        if not wanted:
            continue
        standing, proofs, projects = standings(site), load_record(site).variants, project_digests(site)
        others = [variant for variant in wanted if variant != CLEAN]
        if standing[CLEAN] != "qualified":  # Every other variant is measured against it.
            skipped[standing[CLEAN]] += 1 + len(others)
            continue
        skipped.update(standing[variant] for variant in others if standing[variant] != "qualified")
        qualified = [variant for variant in others if standing[variant] == "qualified"]
        for variant in (CLEAN, *draw(qualified, variants, f"{seed} {site.name}")):
            name = digest(site.split, site.name, variant, site.spec.requirement, projects[variant])
            cases.append(Case(name, site, variant, proofs[variant].depth))
    if skipped and not cases:
        raise BadInput("no site is qualified as it stands; run `webgrader bench qualify` first")
    return sorted(cases, key=lambda case: case.id), dict(skipped)


def _part_of(site: Site, variant: str) -> Part:
    if site.recipe(variant):
        return "injected"
    return "groups" if isinstance(site, Member) else "twins"


def export_cases(cases: list[Case], out_dir: Path) -> Path:
    """Writes each project, and the records for `webgrader run`. Returns the path of the records."""
    draft = out_dir / "projects" / "part"
    try:
        for case in cases:
            if not (out_dir / case.project).exists():
                shutil.rmtree(draft, ignore_errors=True)
                case.write(draft)
                draft.rename(out_dir / case.project)
        (out_dir / CASES_FILE).write_text("".join(json.dumps(_record(case)) + "\n" for case in cases), encoding="utf-8")
    except OSError as error:
        raise BadInput(f"cannot write the cases: {error}") from None
    return out_dir / CASES_FILE


def _record(case: Case) -> dict[str, str]:
    return {
        "page_id": case.id,
        "instruction": case.site.spec.requirement,
        "generated_project_dir": case.project.as_posix(),
        "now": case.site.spec.now.isoformat(),
    }
