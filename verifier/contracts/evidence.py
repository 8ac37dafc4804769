"""Evidence: what was done and seen in one flow, tied to its steps."""

from typing import Literal, NamedTuple

from pydantic import Field

from verifier.contracts.base import Model
from verifier.contracts.flow import Input
from verifier.contracts.page import Record, Snapshot
from verifier.contracts.result import ReasonCode

Moment = Literal["before", "opened", "filled", "after", "elsewhere", "reloaded"]


class Download(Model):
    name: str
    size: int
    text: str = Field("", description="The start of its content.")


class Events(Model):
    """What happened since the observation before."""

    messages: list[str] = Field([], description="Native dialogs, and text that came and went by itself.")
    questions: list[str] = Field([], description="The messages that came through confirm().")
    console: list[str] = []
    network: list[str] = []
    downloads: list[Download] = []
    opened: list[str] = Field([], description="Addresses of other sites and windows that the page asked for.")


class Observation(Model):
    id: str
    step: int
    moment: Moment
    view: str = Field("", description="The way to this view from the start page.")
    page: Snapshot
    events: Events = Events()
    storage: dict[str, str] = Field({}, description="Local and session storage, IndexedDB and cookies.")
    screenshot: str = Field("", description="A path inside the rollout's evidence folder.")
    dom: str = Field("", description="The path of the gzipped HTML.")


class Entered(Model):
    field: str
    value: str
    probe: bool = Field(False, description="The value is ours alone, so seeing it again is proof.")
    was: str = Field("", description="What the field held before.")
    bad: bool = Field(False, description="This is the value that the site should refuse.")


class Attempt(Model):
    """One go at a step. A step with several kinds of bad input has one for each."""

    input: Input = "valid"
    control: str = Field("", description="The control that carried out the step.")
    record: Record | None = Field(None, description="The record that it was done to.")
    collection: int = Field(0, description="The ref, in the `before` observation, of the list that it was about.")
    entered: list[Entered] = []
    before: str = ""
    opened: str = Field("", description="The form or confirmation as it first appeared.")
    filled: str = Field("", description="The page just before the last submit.")
    after: str = ""
    obstacle: str = Field("", description="Why the site did not let it end.")
    options: list[str] = Field([], description="What a filter or a sorter offered.")
    form_stayed: bool = Field(False, description="The form was still there with our values in it.")
    elsewhere: list[tuple[str, str]] = Field([], description="Other views: (before, after); before may be empty.")
    reloaded: list[tuple[str, str]] = Field([], description="Views on both sides of a reload.")


class Deed(Model):
    """A move that a model chose, from which a procedure may be learnt."""

    do: str
    label: str = ""
    role: str = ""
    value: str = ""
    prepares: bool = False


class Recovery(Model):
    """A procedure did not find a control by its name, and took a near one."""

    wanted: str
    found: str


class Miss(NamedTuple):
    """The judge's word that a step did not put its claim to the test."""

    step: int
    why: str


class Limit(Model):
    """A limit of ours that a step met."""

    code: ReasonCode
    detail: str


class StepTrace(Model):
    index: int
    status: Literal["done", "absent", "blocked", "not_run"]
    note: str = ""
    by: Literal["code", "model", "skill"] = "code"
    unsure: bool = Field(False, description="Code alone would have liked a model's help here.")
    limit: Limit | None = Field(None, description="If the flow fails, this may be why.")
    attempts: list[Attempt] = []
    rearranged: Attempt | None = Field(None, description="The step once more, after a search, filter or sort.")
    deeds: list[Deed] = []
    skills: list[str] = Field([], description="The procedure or set-up that ran.")
    recoveries: list[Recovery] = []


class Evidence(Model):
    version: Literal[1, 2, 3] = Field(1, description="Files of version 1 leave it out.")
    flow: str
    steps: list[StepTrace] = []
    observations: list[Observation] = []
    fault: ReasonCode | None = Field(None, description="Why the flow stopped early.")
    fault_detail: str = ""

    def seen(self, observation_id: str) -> Observation:
        return next(observation for observation in self.observations if observation.id == observation_id)
