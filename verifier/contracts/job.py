"""One request for a reward."""

from datetime import datetime
from pathlib import Path

from pydantic import Field, model_validator

from verifier.contracts.base import Model
from verifier.contracts.flow import Plan


class Job(Model):
    """A requirement, and its project as exactly one of `response`, `path` and `archive`."""

    page_id: str = "page"
    requirement: str = Field(min_length=1)
    response: str | None = Field(None, description="The policy's raw text.")
    path: Path | None = Field(None, description="A project folder or a zip file.")
    archive: bytes | None = Field(None, description="The bytes of a zip file.")
    plan: Plan | None = Field(None, description="Saved contracts; without them the grader plans.")
    checklist: list[str] = Field([], description="Sentences to test, one flow each, in place of the usual plan.")
    now: datetime | None = Field(None, description="The browser's date.")
    salt: str = Field("", description="Varies the probe values; equal within a group, such as the training step.")
    only: list[str] = Field([], description="For evolution: run these flows alone, and leave appearance unrated.")

    @model_validator(mode="after")
    def _has_one_project(self) -> "Job":
        if sum(source is not None for source in (self.response, self.path, self.archive)) != 1:
            raise ValueError("give exactly one of response, path and archive")
        return self
