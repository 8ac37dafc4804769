"""A skill: when it applies, what it changes, and what evidence it demands."""

from typing import Annotated, Literal

from pydantic import Field, model_validator

from verifier.contracts.base import Model
from verifier.contracts.flow import Checkpoint, Fixture, Input, Intent, Relation, Step

Stage = Literal["plan", "ground", "evidence", "judge"]
GuidedRole = Literal["planner", "grounder", "judge"]
Obligation = Literal["effect", "decisive", "stored", "message", "other_view", "figure"]
Sequel = Literal["survives_reload", "views_agree", "totals_add_up"]
Name = Annotated[str, Field(pattern=r"^[a-z0-9][a-z0-9-]{0,79}$")]
Phrase = Annotated[str, Field(pattern=r"\S", max_length=60)]

TARGET, ANY, NUMBER, PROBE = "{target}", "{any}", "{number}", "{probe}"
_ROLE_STAGES: dict[GuidedRole, Stage] = {"planner": "plan", "grounder": "ground", "judge": "judge"}


class Predicate(Model):
    """Holds if each list that is not empty has an entry that fits."""

    intents: list[Intent] = []
    words: list[Phrase] = Field([], description="said by the step's verb, subject or attribute")
    inputs: list[Input] = []
    relations: list[Relation] = Field([], description="checked on the step")
    requirement: list[Phrase] = Field([], description="said by the requirement")

    @property
    def conditions(self) -> int:
        return sum(map(bool, (self.intents, self.words, self.inputs, self.relations, self.requirement)))


class Guidance(Model):
    kind: Literal["guidance"]
    role: GuidedRole
    text: str = Field(min_length=1, max_length=800)


class Alias(Model):
    kind: Literal["alias"]
    names: list[Phrase] = Field(min_length=1, max_length=12)


class AddFixture(Model):
    kind: Literal["fixture"]
    fixture: Fixture


class Setup(Model):
    """A step to do first, if the step itself finds no control or is blocked."""

    kind: Literal["setup"]
    step: Step


class AddCheckpoint(Model):
    kind: Literal["checkpoint"]
    checkpoint: Checkpoint


class FollowUp(Model):
    """One more flow about the same step: what must also hold after it, or bad input that it must refuse."""

    kind: Literal["follow_up"]
    check: Sequel | Literal["empty", "invalid", "negative_number", "bad_email", "past_date", "duplicate"]


class Move(Model):
    do: Literal["use", "click", "fill", "press"]
    labels: list[Phrase] = Field([], description="any of these names the control")
    role: str = ""
    value: str = Field("", max_length=60)
    prepares: bool = Field(False, description="it only leads up to the step")


class Procedure(Model):
    kind: Literal["procedure"]
    moves: list[Move] = Field(min_length=1, max_length=20)

    @model_validator(mode="after")
    def _can_be_played(self) -> "Procedure":
        performed = [move for move in self.moves if not move.prepares]
        if not performed or self.moves[-len(performed) :] != performed:
            raise ValueError("the moves that prepare come first, and at least one move follows them")
        if any(move.do == "use" and performed != [move] for move in self.moves):
            raise ValueError("'use' must be the only move that does not prepare")
        for index, move in enumerate(self.moves):
            if not (move.value if move.do == "press" else move.labels):
                raise ValueError("'press' needs a key as its value, and any other move needs labels")
            if TARGET in move.labels and (index or move.do == "use"):
                raise ValueError(f"only the first move may be on {TARGET}, and it may not be 'use'")
        if not self.moves[0].labels or {ANY, NUMBER} & set(self.moves[0].labels):
            raise ValueError(f"the first move must name its control, or be on {TARGET}")
        return self


Change = Guidance | Alias | AddFixture | Setup | AddCheckpoint | FollowUp | Procedure


class Skill(Model):
    name: Name
    stage: Stage
    purpose: str = Field("", max_length=600)
    trigger: Predicate = Predicate()
    avoid: list[Predicate] = Field([], description="it never fires where one of these holds")
    change: Change | None = None
    obligations: list[Obligation] = Field([], description="evidence without which its step cannot PASS")
    requires: list[Name] = []
    composes: list[Name] = []
    conflicts: list[Name] = []
    priority: int = Field(0, description="the higher wins a conflict")

    @model_validator(mode="after")
    def _is_coherent(self) -> "Skill":
        predicates = [self.trigger, *self.avoid]
        if self.change is None and not self.obligations:
            raise ValueError("a skill needs a change or obligations")
        if self.stage != stage_of(self.change):
            raise ValueError(f"this change belongs to the stage '{stage_of(self.change)}'")
        if not all(predicate.conditions for predicate in self.avoid):
            raise ValueError("an empty 'avoid' predicate would always hold")
        if self.stage == "ground" and any(predicate.relations for predicate in predicates):
            raise ValueError("flows that check different things share their steps, so 'ground' takes no 'relations'")
        is_planning = isinstance(self.change, Guidance) and self.change.role == "planner"
        if is_planning and any(predicate.conditions > bool(predicate.requirement) for predicate in predicates):
            raise ValueError("the planner has no step yet, so its guidance takes only 'requirement' predicates")
        return self

    @property
    def is_rescue(self) -> bool:
        """It acts only where code is unsure or stuck."""
        return isinstance(self.change, Procedure | Setup)


def stage_of(change: Change | None) -> Stage:
    if isinstance(change, Guidance):
        return _ROLE_STAGES[change.role]
    if isinstance(change, FollowUp):
        return "plan"
    if isinstance(change, AddCheckpoint):
        return "evidence"
    return "ground" if change else "judge"
