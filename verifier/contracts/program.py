"""A Program: the actions that a flow came to on one site. It replays with no model."""

from datetime import datetime
from typing import Literal

from pydantic import Field

from verifier.contracts.base import Model

ActionKind = Literal[
    "start",  # clear everything stored and open the start page
    "click", "fill", "select", "upload", "press", "drag", "back", "reload", "wait",
]  # fmt: skip


class Upload(Model):
    name: str
    mime: str
    base64: str


class Action(Model):
    do: ActionKind
    selector: str = ""
    name: str = Field("", description="What the control is called, for readers.")
    value: str = Field("", description="The text, option or key; a click's answer to prompt(); a drop's selector.")
    file: Upload | None = None
    waited_ms: int = Field(0, description="The page time that passed before the next action.")
    step: int = Field(-1, description="The index of the contract step that it serves; -1 for a fixture.")
    by: Literal["code", "model"] = "code"


class Program(Model):
    version: Literal[1] = 1
    flow: str
    now: datetime
    seed: int
    actions: list[Action]
