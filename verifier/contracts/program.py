"""A Program: the actions that a flow came to on one site. It replays with no model."""

from datetime import datetime
from typing import Literal

from pydantic import Field

from verifier.contracts.base import Model

ActionKind = Literal["click", "hover", "fill", "select", "upload", "press", "drag", "reload", "goto", "wait"]


class Upload(Model):
    name: str
    mime: str
    base64: str


class Action(Model):
    do: ActionKind
    selector: str = ""
    name: str = Field("", description="What the control is called, for readers.")
    value: str = Field("", description="The text, option, key or path; for `drag`, the selector to drop on.")
    file: Upload | None = None
    step: int = Field(-1, description="The index of the contract step that it serves; -1 for a fixture.")
    by: Literal["code", "model"] = "code"


class Program(Model):
    version: Literal[1] = 1
    flow: str
    now: datetime
    seed: int
    actions: list[Action]
