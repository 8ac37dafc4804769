"""The format of a group: group.toml beside a folder for each of its sites."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from pydantic import AwareDatetime, Field, ValidationError, field_validator

from verifier.benchmark.site import NOW, Flow, Site, SiteSpec, read_toml, with_variants
from verifier.contracts.base import Model, explain
from verifier.contracts.flow import Contract, Subject
from verifier.errors import BadInput

GROUP_FILE = "group.toml"
MEMBER_FILE = "member.toml"


class Source(Model):
    """The public requirement that a group's own restates."""

    dataset: str
    id: int | str
    sha256: str = Field(pattern=r"^[0-9a-f]{64}$", description="Of its words, so that evolution can refuse it.")


class GroupSpec(Model):
    version: Literal[1, 2] = Field(1, description="Version 2 adds `subjects`.")
    source: Source | None = None
    requirement: str = Field(min_length=1)
    now: AwareDatetime = Field(NOW, description="The browser's date.")
    subjects: list[Subject] = []
    checks: list[Contract] = Field(min_length=2, description="A title says what to try; steps are optional.")

    @field_validator("checks")
    @classmethod
    def _ids_differ(cls, checks: list[Contract]) -> list[Contract]:
        if len({check.id for check in checks}) < len(checks):
            raise ValueError("each check needs an id of its own")
        return checks


class MemberSpec(Model):
    version: Literal[1] = 1
    stack: str = ""
    language: str = Field("en", description="Of the site's text.")
    storage: bool = Field(True, description="It saves data in the browser.")
    setups: dict[str, str] = Field({}, description="Lines that traces share.")
    traces: dict[str, str] = Field(description="One for each check.")
    fails: dict[str, str] = Field({}, description="What a user sees go wrong, for each check that the site fails.")


@dataclass(frozen=True)
class Member(Site):
    """One site of a group. Its flows are the group's checks."""

    group: GroupSpec
    own: MemberSpec

    @property
    def app(self) -> Path:
        return self.folder / "app"

    @property
    def name(self) -> str:
        return f"{self.folder.parent.name}/{self.folder.name}"

    @property
    def split(self) -> str:
        return self.folder.parents[1].name

    @property
    def fails(self) -> dict[str, str]:
        return self.own.fails


def load_member(folder: Path) -> Site:
    group, own = read_toml(GroupSpec, folder.parent / GROUP_FILE), read_toml(MemberSpec, folder / MEMBER_FILE)
    ids = [check.id for check in group.checks]
    if odd := sorted(set(ids) ^ set(own.traces)):
        raise BadInput(f"{folder / MEMBER_FILE}: {', '.join(odd)}: each check needs a trace, and there are no others")
    if unknown := sorted(set(own.fails) - set(ids)):
        raise BadInput(f"{folder / MEMBER_FILE}: [fails] names {', '.join(unknown)}, which is no check of the group")
    flows = [Flow(**check.model_dump(), trace=own.traces[check.id]) for check in group.checks]
    try:
        spec = SiteSpec(
            category="",
            stack=own.stack,
            requirement=group.requirement,
            now=group.now,
            setups=own.setups,
            subjects=group.subjects,
            flows=flows,
        )
    except ValidationError as error:
        raise BadInput(f"{folder / MEMBER_FILE}: {explain(error)}") from None
    return with_variants(Member(folder, spec, group, own))
