"""The record of an evolution run. It is saved after every decision, and a run resumes from it."""

from pathlib import Path
from typing import Literal

from pydantic import Field, ValidationError

from verifier.contracts.base import Model, explain
from verifier.errors import BadInput
from verifier.skills.graph import SkillGraph
from verifier.skills.skill import Stage

STATE_FILE = "evolution.json"
GRAPH_FILE = "graph.json"
MEMORY = "memory"
LESSONS = "lessons"

Source = Literal["code", "model", "procedure", "practice", "earlier"]
Fate = Literal["promoted", "invalid", "not_admitted", "out_of_reach", "failed_screen", "regressed", "no_gain"]


class Tally(Model):
    """What a graph gets wrong on some cases, the gravest first."""

    wrong: int = Field(description="Faults missed, and clean or equivalent apps not accepted.")
    false_alarms: int = Field(description="Flows of clean and equivalent apps that FAIL.")
    inconclusive: int
    model_steps: int = Field(description="Steps of clean apps on which a model is, or would be, asked.")

    @property
    def objective(self) -> tuple[int, ...]:
        return self.wrong, self.false_alarms, self.inconclusive, self.model_steps

    def __str__(self) -> str:
        return ", ".join(f"{count} {name.replace('_', ' ')}" for name, count in self)


class Score(Model):
    label: str
    skills: int
    tally: Tally
    metrics: dict[str, float] = Field(description="As `webgrader bench` defines them.")


class Proposal(Model):
    id: str = Field(description="Names the edit, so that none is tried twice.")
    round: int
    source: Source
    skill: str
    purpose: str
    diff: str
    fate: Fate
    why: str
    train: tuple[Tally, Tally] | None = Field(None, description="Before and after, on the sites of its screen.")
    eval: tuple[Tally, Tally] | None = Field(None, description="Before and after, unless it fell early.")


class Round(Model):
    stages: list[Stage]
    residuals: dict[str, int] = Field({}, description="On Train, by stage, when the round began.")
    done: list[str] = Field([], description="The phases that have ended.")
    score: Score | None = None


class Trial(Model):
    """One turn of practice."""

    round: int
    site: str
    task: str
    procedure: str = Field("", description="The one under test; empty for exploration.")
    outcome: Literal["passed", "recovered", "failed", "did_not_run", "no_task"]
    recoveries: list[tuple[str, str]] = []


class State(Model):
    version: Literal[1, 2] = 2
    grader: str
    train: str
    eval: str
    start: SkillGraph
    graph: SkillGraph
    baseline: Score | None = None
    rounds: list[Round] = []
    proposals: list[Proposal] = []
    trials: list[Trial] = []
    ledger: dict[str, str] = Field({}, description="Each demonstration that was learnt from, and what came of it.")
    ablations: list[Score] = []
    rollouts: int = 0
    tokens: int = 0
    stopped: str = Field("", description="The budget that ended the run early.")


def load_state(folder: Path) -> State:
    path = folder / STATE_FILE
    try:
        return State.model_validate_json(path.read_bytes())
    except ValidationError as error:
        raise BadInput(f"{path}: {explain(error)}") from None
    except OSError as error:
        raise BadInput(f"cannot read {path}: {error.strerror}") from None


def write_whole(path: Path, text: str) -> None:
    """A kill leaves the old content or the new."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.part")
    draft.write_text(text, encoding="utf-8", errors="replace")
    draft.replace(path)
