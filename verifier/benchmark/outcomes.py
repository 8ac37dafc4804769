"""The format of scores.json: how the verifier did on each case."""

from pathlib import Path
from typing import Literal

from pydantic import Field, ValidationError

from verifier.benchmark.site import Family
from verifier.contracts.base import Model, explain
from verifier.contracts.result import Verdict
from verifier.errors import BadInput

SCORES_FILE = "scores.json"

Stage = Literal["not_planned", "not_reached", "not_observed", "misjudged"]
Mistake = Literal["missed_fault", "missed_check", "wrong_fail"]


class Reached(Model):
    """The PASS and FAIL flows that reached their target."""

    passed: int
    failed: int = Field(description="With every step done.")
    undone: int = Field(description="FAILs on a step that was not done.")


class Outcome(Model):
    """A working site, or a variant of one."""

    id: str
    site: str = Field(description="SPLIT/NAME, or SPLIT/GROUP/NAME")
    variant: str
    family: Family | None = Field(None, description="Set for faults only.")
    recipe: str | None = Field(None, description="Set for injected variants only.")
    depth: int | None = None
    correct: bool = Field(description="A fault was caught by its own flow; any other case had a PASS and no FAIL.")
    verdicts: dict[str, Verdict]
    own_flows: list[str] = Field([], description="The verifier's flows that test what the fault breaks.")
    newly_failed: list[str] = Field([], description="Flows that FAIL here and PASS on the clean app.")
    reached: Reached | None = Field(None, description="Absent before version 3.")
    same_as_clean: bool
    reward_gap: float = Field(description="Its reward less that of the clean app.")
    tokens: int
    model_steps: int | None = Field(None, description="Steps on which a model was asked, or in `embedded` would be.")
    seconds: float


class Ranked(Model):
    """One site of a group."""

    id: str
    site: str = Field(description="SPLIT/GROUP/NAME")
    checks: int
    failed: int = Field(description="How many checks it fails, by its labels.")
    functional: float
    reward: float
    tokens: int

    @property
    def group(self) -> str:
        return self.site.rpartition("/")[0]


class Unearned(Model):
    """A negative."""

    id: str
    requirement: str = Field(description="SPLIT/NAME of the group or site whose requirement it was graded against.")
    kind: str
    functional: float
    without_sign_in: float | None = Field(None, description="I, sign-in flows aside. Absent before version 3.")
    reward: float


class Error(Model):
    case: str
    mistake: Mistake
    about: str = Field(description="The reference flow or check that was missed, or the verifier's flow that failed.")
    stage: Stage


class Scores(Model):
    version: Literal[1, 2, 3] = 3
    fingerprint: str
    planners: list[str] = Field(description="Who wrote the contracts; 'reference' if the benchmark's were given.")
    skipped: dict[str, int] = Field(description="Variants that are quarantined, stale, or without a complete result.")
    outcomes: list[Outcome]
    members: list[Ranked] = []
    negatives: list[Unearned] = []
    errors: list[Error] = []

    def labels(self) -> dict[str, str]:
        """What each opaque case really is."""
        found = {
            one.id: f"{one.site} {one.variant}: judged {'rightly' if one.correct else 'wrongly'}"
            for one in self.outcomes
        }
        found |= {one.id: f"{one.site}: fails {one.failed} of {one.checks} checks" for one in self.members}
        found |= {one.id: f"{one.requirement}: a negative ({one.kind})" for one in self.negatives}
        stages: dict[str, list[str]] = {}
        for error in self.errors:
            stages.setdefault(error.case, []).append(error.stage.replace("_", " "))
        return found | {case: f"{found[case]} ({', '.join(dict.fromkeys(names))})" for case, names in stages.items()}


def save_scores(scores: Scores, run_dir: Path) -> None:
    (run_dir / SCORES_FILE).write_text(scores.model_dump_json(indent=1, exclude_none=True) + "\n", encoding="utf-8")


def load_scores(run_dir: Path) -> Scores:
    path = run_dir / SCORES_FILE
    if not path.exists():
        raise BadInput(f"{run_dir} has no {SCORES_FILE}: finish `webgrader bench run` or `bench score` there first")
    try:
        return Scores.model_validate_json(path.read_text(encoding="utf-8-sig"))
    except ValidationError as error:
        raise BadInput(f"{path}: {explain(error)}") from None
    except (OSError, ValueError) as error:
        raise BadInput(f"cannot read {path}: {error}") from None
