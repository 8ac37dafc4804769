"""A candidate: one skill added, changed or removed."""

import difflib
from dataclasses import dataclass

from verifier.contracts.base import digest
from verifier.evolution.state import Source
from verifier.skills.graph import SkillGraph
from verifier.skills.skill import Skill


@dataclass(frozen=True)
class Candidate:
    """With no `skill`, it removes `name`. `sites` are those of Train that prompted it."""

    source: Source
    name: str
    skill: Skill | None
    purpose: str
    sites: tuple[str, ...] = ()
    is_admitted: bool = False  # it has replayed rightly, so its screen need only show no harm

    @classmethod
    def of(cls, source: Source, skill: Skill, sites: tuple[str, ...] = (), is_admitted: bool = False) -> "Candidate":
        return cls(source, skill.name, skill, skill.purpose, sites, is_admitted)

    @property
    def id(self) -> str:
        """Equal for edits that differ only in their words of explanation."""
        return digest(self.skill.model_dump_json(exclude={"name", "purpose"}) if self.skill else self.name)

    def applied_to(self, graph: SkillGraph) -> SkillGraph:
        return graph.with_skill(self.skill) if self.skill else graph.without(self.name)

    def diff(self, graph: SkillGraph) -> str:
        old, new = (skill_text(skill).splitlines(keepends=True) for skill in (graph.get(self.name), self.skill))
        return "".join(difflib.unified_diff(old, new, f"a/{self.name}", f"b/{self.name}"))


def skill_text(skill: Skill | None) -> str:
    return skill.model_dump_json(indent=1, exclude_defaults=True) + "\n" if skill else ""
