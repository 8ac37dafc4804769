"""The questions whose replies are in the sample cache. They are part of the sample: a change here misses it."""

from typing import Literal

from pydantic import BaseModel, Field

from verifier import load_settings
from verifier.llm import Models, quoted

# Each shapes the request in its own way, and has a table of settings in inputs/models/.
SHAPES = ("default", "json-schema", "text", "reasoning", "extra-body", "images")


class Row(BaseModel):
    title: str
    count: int = Field(1, ge=0, le=9, description="how many are on show")


class Answer(BaseModel):
    verdict: Literal["yes", "no"]
    rows: list[Row] = []


def ask(samples, shape, question="Is a rake listed?", **overrides):
    """The answer, and the tokens by role."""
    settings = load_settings(samples / f"inputs/models/{shape}.toml", {"models.cache": samples / "replies"} | overrides)
    session = Models(settings).session()
    user = f"{question}\n{quoted('<li>Iron rake — 熊手</li>', limit=4000)}"
    images = [(samples / "inputs/dot.png").read_bytes()]
    return session.ask("judge", "You check a page.", user, Answer, images), session.tokens
