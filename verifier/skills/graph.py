"""A graph of skills, and its frozen form."""

import hashlib
import json
from graphlib import CycleError, TopologicalSorter
from pathlib import Path
from typing import Any, Literal

from pydantic import Field, ValidationError, model_validator

from verifier.contracts.base import Model, digest, explain
from verifier.errors import BadInput
from verifier.skills.skill import Skill

Policy = Literal["flat", "graph", "conflicts"]


class Provenance(Model):
    grader: str = Field(description="The fingerprint, with no skills, of the grader that it was measured with.")
    train: str = Field(description="A hash of the cases that it was learnt from.")
    eval: str = Field(description="A hash of the cases that decided each promotion.")
    proposers: list[str]
    proposals: int
    before: dict[str, int] = Field(description="Counts on Eval at the start.")
    after: dict[str, int]


class SkillGraph(Model):
    version: Literal[1] = 1
    routing: Policy = Field("conflicts", description="'flat' fires every skill; 'graph' ignores conflicts.")
    skills: list[Skill] = []
    provenance: Provenance | None = None
    sha256: str = Field("", description="Of everything else, once frozen.")

    @model_validator(mode="after")
    def _is_sound(self) -> "SkillGraph":
        names = [skill.name for skill in self.skills]
        for skill in self.skills:
            if names.count(skill.name) > 1:
                raise ValueError(f"two skills are named {skill.name}")
            for other in (*skill.requires, *skill.composes, *skill.conflicts):
                if other not in names or other == skill.name:
                    raise ValueError(f"{skill.name} has an edge to {other}, which is no other skill")
        try:
            TopologicalSorter({skill.name: skill.requires for skill in self.skills}).prepare()
        except CycleError as cycle:
            raise ValueError(f"skills require each other: {' > '.join(cycle.args[1])}") from None
        return self

    @property
    def digest(self) -> str:
        """Names what the graph does, frozen or not."""
        return digest(_canonical(self.model_dump(include={"routing", "skills"}, exclude_defaults=True)))

    @property
    def is_intact(self) -> bool:
        return self.sha256 == self._hash()

    def get(self, name: str) -> Skill | None:
        return next((skill for skill in self.skills if skill.name == name), None)

    def with_skill(self, skill: Skill) -> "SkillGraph":
        """Adds the skill, or replaces the one of its name. Raises ValidationError if its edges are unsound."""
        skills = {one.name: one for one in (*self.skills, skill)}
        return SkillGraph(routing=self.routing, skills=list(skills.values()))

    def without(self, name: str) -> "SkillGraph":
        """Whatever requires the skill goes with it."""
        gone = {name}
        while more := {skill.name for skill in self.skills if gone & set(skill.requires)} - gone:
            gone |= more
        kept = [skill.model_copy() for skill in self.skills if skill.name not in gone]
        for skill in kept:
            skill.composes = [other for other in skill.composes if other not in gone]
            skill.conflicts = [other for other in skill.conflicts if other not in gone]
        return SkillGraph(routing=self.routing, skills=kept)

    def frozen(self, provenance: Provenance) -> "SkillGraph":
        graph = self.model_copy(update={"provenance": provenance})
        return graph.model_copy(update={"sha256": graph._hash()})

    def to_json(self) -> str:
        return json.dumps({"version": self.version} | self.model_dump(exclude_defaults=True), indent=1) + "\n"

    def _hash(self) -> str:
        content = {"version": self.version} | self.model_dump(exclude={"sha256"}, exclude_defaults=True)
        return hashlib.sha256(_canonical(content).encode()).hexdigest()


def load_graph(path: Path) -> SkillGraph:
    try:
        graph = SkillGraph.model_validate_json(path.expanduser().read_text(encoding="utf-8-sig"))
    except ValidationError as error:
        raise BadInput(f"{path} is no skill graph: {explain(error)}") from None
    except (OSError, ValueError) as error:
        raise BadInput(f"cannot read the skill graph {path}: {error}") from None
    if graph.sha256 and not graph.is_intact:
        raise BadInput(f"{path} was altered after it was frozen; to try out an edited graph, delete its 'sha256'")
    return graph


def require_frozen(graph: SkillGraph | None) -> None:
    if graph and not graph.is_intact:
        raise BadInput("a server takes only a frozen, unaltered skill graph, as `webgrader evolve` writes one")


def _canonical(content: dict[str, Any]) -> str:
    return json.dumps(content, sort_keys=True, separators=(",", ":"))
