"""The format of a benchmark site: site.toml beside clean/, faults/ and equivalents/."""

from dataclasses import dataclass
from datetime import datetime, timezone
from pathlib import Path
from typing import Annotated, Literal

import tomli
from pydantic import AwareDatetime, Field, ValidationError, model_validator

from verifier.benchmark.trace import Trace, parse_trace
from verifier.contracts.base import Model, explain
from verifier.contracts.flow import Contract, Plan
from verifier.errors import BadInput

SPLITS = ("train", "eval", "test")
CLEAN = "clean"

Family = Literal["validation", "search", "persistence", "cross_view", "binding", "calculation", "crud", "feedback"]
Name = Annotated[str, Field(pattern=r"^[a-z0-9][a-z0-9_-]{0,79}$")]


class Flow(Contract):
    """A reference contract, with the trace that carries it out on the clean app."""

    trace: str


class Fault(Model):
    flow: str = Field(description="The id of the flow that it breaks.")
    family: Family
    symptom: str = Field(min_length=1, description="What a user sees go wrong.")
    trace: str = Field("", description="A trace of its own, if that of its flow would miss it.")


class Equivalent(Model):
    change: str = Field(min_length=1, description="How it differs from the clean app.")
    swap: dict[str, str] = Field({}, description="Text to replace in every trace, in this order.")


class SiteSpec(Model):
    """The content of site.toml."""

    version: Literal[1] = 1
    category: str
    stack: str
    requirement: str = Field(min_length=1)
    now: AwareDatetime = Field(datetime(2026, 3, 16, 9, tzinfo=timezone.utc), description="The browser's date.")
    setups: dict[str, str] = Field({}, description="Lines that traces share.")
    flows: list[Flow] = Field(min_length=2)
    faults: dict[Name, Fault] = Field({}, description="By the name of the patch in faults/.")
    equivalents: dict[Name, Equivalent] = Field({}, description="By the name of the patch in equivalents/.")

    @model_validator(mode="after")
    def _is_consistent(self) -> "SiteSpec":
        ids = [flow.id for flow in self.flows]
        for flow in self.flows:
            if ids.count(flow.id) > 1 or not flow.steps:
                raise ValueError(f"flow {flow.id} needs steps and an id of its own")
        for name, fault in self.faults.items():
            if fault.flow not in ids:
                raise ValueError(f"faults.{name}: there is no flow '{fault.flow}'")
        for swap in ({}, *(equivalent.swap for equivalent in self.equivalents.values())):
            self.traces(swap)
        return self

    @property
    def plan(self) -> Plan:
        flows = [Contract.model_validate(flow.model_dump(exclude={"trace"})) for flow in self.flows]
        return Plan(requirement=self.requirement, planner="reference", flows=flows)

    def traces(self, swap: dict[str, str]) -> dict[str, Trace]:
        """Every trace, named by its flow, or by its fault as 'faults/NAME'."""
        texts = {flow.id: flow.trace for flow in self.flows}
        texts |= {f"faults/{name}": fault.trace for name, fault in self.faults.items() if fault.trace}
        traces = {}
        for name, text in texts.items():
            try:
                traces[name] = parse_trace(text, self.setups, swap)
            except ValueError as error:
                raise ValueError(f"trace {name}{' after its swap' if swap else ''}: {error}") from None
        return traces


@dataclass(frozen=True)
class Site:
    folder: Path
    spec: SiteSpec

    @property
    def name(self) -> str:
        return self.folder.name

    @property
    def split(self) -> str:
        return self.folder.parent.name

    @property
    def variants(self) -> list[str]:
        """'clean', then 'faults/NAME' and 'equivalents/NAME'."""
        faults = (f"faults/{name}" for name in self.spec.faults)
        return [CLEAN, *faults, *(f"equivalents/{name}" for name in self.spec.equivalents)]

    def fault(self, variant: str) -> Fault | None:
        kind, _, name = variant.partition("/")
        return self.spec.faults[name] if kind == "faults" else None

    def traces(self, variant: str) -> dict[str, Trace]:
        kind, _, name = variant.partition("/")
        return self.spec.traces(self.spec.equivalents[name].swap if kind == "equivalents" else {})

    def patch(self, variant: str) -> Path:
        return self.folder / f"{variant}.patch"


def load_site(folder: Path) -> Site:
    path = folder / "site.toml"
    try:
        site = Site(folder, SiteSpec.model_validate(tomli.loads(path.read_text(encoding="utf-8-sig"))))
    except ValidationError as error:
        raise BadInput(f"{path}: {explain(error)}") from None
    except (OSError, ValueError) as error:
        raise BadInput(f"{path}: {error}") from None
    if not (folder / CLEAN).is_dir():
        raise BadInput(f"{folder} has no clean/ folder")
    patches = {f"{patch.parent.name}/{patch.stem}" for patch in folder.glob("*/*.patch")}
    if unpaired := sorted(patches ^ set(site.variants[1:])):
        raise BadInput(f"{folder}: {', '.join(unpaired)}: each needs both a .patch file and a table in site.toml")
    return site


def load_discreetly(folder: Path, named: bool) -> Site:
    """Like `load_site`, but an error quotes nothing of a Test site unless the user named that site."""
    try:
        return load_site(folder)
    except BadInput:
        if named or folder.parent.name != "test":
            raise
        raise BadInput(f"{folder} is malformed; for details, name it with --site") from None


def find_sites(root: Path, split: str | None = None, names: list[str] | None = None) -> list[Path]:
    """The folders ROOT/SPLIT/NAME that hold a site."""
    found = [
        path.parent for part in SPLITS if split in (None, part) for path in sorted(root.glob(f"{part}/*/site.toml"))
    ]
    if missing := sorted(set(names or ()) - {folder.name for folder in found}):
        raise BadInput(f"there is no {root}/{split or '*'}/{missing[0]}/site.toml")
    if not found:
        raise BadInput(f"there is no {root}/{split or '{train,eval,test}'}/*/site.toml; name the folder with --sites")
    return [folder for folder in found if not names or folder.name in names]
