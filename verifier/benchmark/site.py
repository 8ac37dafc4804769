"""The format of a benchmark site: site.toml beside clean/, faults/ and equivalents/."""

from dataclasses import dataclass, replace
from datetime import datetime, timezone
from pathlib import Path
from typing import Annotated, Literal, TypeVar

import tomli
from pydantic import AwareDatetime, Field, ValidationError, model_validator

from verifier.benchmark.trace import Trace, parse_trace
from verifier.contracts.base import Model, explain
from verifier.contracts.flow import Contract, Plan, Subject
from verifier.errors import BadInput

SPLITS = ("train", "eval", "test")
CLEAN = "clean"
INJECTED_FILE = "injected.toml"
NOW = datetime(2026, 3, 16, 9, tzinfo=timezone.utc)

Family = Literal["validation", "search", "persistence", "cross_view", "binding", "calculation", "crud", "feedback"]
Name = Annotated[str, Field(pattern=r"^[a-z0-9][a-z0-9_-]{0,79}$")]
Spec = TypeVar("Spec", bound=Model)


class Flow(Contract):
    """A reference contract, with the trace that carries it out on the clean app."""

    trace: str


class Fault(Model):
    flow: str = Field(description="The id of the flow that it breaks.")
    family: Family
    symptom: str = Field(min_length=1, description="What a user sees go wrong.")
    trace: str = Field("", description="A trace of its own, if that of its flow would miss it.")
    recipe: str = Field("", description="The kind of change by which `bench inject` made it.")


class Equivalent(Model):
    change: str = Field(min_length=1, description="How it differs from the clean app.")
    swap: dict[str, str] = Field({}, description="Text to replace in every trace, in this order.")
    recipe: str = Field("", description="The kind of change by which `bench inject` made it.")


class Injected(Model):
    """The content of injected.toml: the variants that `bench inject` made."""

    version: Literal[1] = 1
    faults: dict[Name, Fault] = {}
    equivalents: dict[Name, Equivalent] = {}


class SiteSpec(Model):
    """The content of site.toml."""

    version: Literal[1, 2, 3] = Field(1, description="From version 2, a flow may have no steps. 3 adds `subjects`.")
    category: str
    stack: str
    requirement: str = Field(min_length=1)
    now: AwareDatetime = Field(NOW, description="The browser's date.")
    setups: dict[str, str] = Field({}, description="Lines that traces share.")
    subjects: list[Subject] = []
    flows: list[Flow] = Field(min_length=2)
    faults: dict[Name, Fault] = Field({}, description="By the name of the patch in faults/.")
    equivalents: dict[Name, Equivalent] = Field({}, description="By the name of the patch in equivalents/.")

    @model_validator(mode="after")
    def _is_consistent(self) -> "SiteSpec":
        ids = [flow.id for flow in self.flows]
        for flow in self.flows:
            if ids.count(flow.id) > 1:
                raise ValueError(f"flow {flow.id} needs an id of its own")
        for name, fault in self.faults.items():
            if fault.flow not in ids:
                raise ValueError(f"faults.{name}: there is no flow '{fault.flow}'")
        for swap in ({}, *(equivalent.swap for equivalent in self.equivalents.values())):
            self.traces(swap)
        return self

    @property
    def plan(self) -> Plan:
        flows = [Contract.model_validate(flow.model_dump(exclude={"trace"})) for flow in self.flows]
        return Plan(
            version=2 if self.subjects or any(one.consequences for f in flows for one in f.postconditions) else 1,
            requirement=self.requirement,
            planner="reference",
            subjects=self.subjects,
            flows=flows,
        )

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
    def app(self) -> Path:
        return self.folder / CLEAN

    @property
    def fails(self) -> dict[str, str]:
        """The flows that the app itself is known to fail, with what goes wrong."""
        return {}

    @property
    def name(self) -> str:
        return self.folder.name

    @property
    def unit(self) -> str:
        """'SPLIT/NAME' of the site, or of its group: what is drawn in a sample."""
        return f"{self.split}/{self.name.partition('/')[0]}"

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

    def recipe(self, variant: str) -> str:
        """Empty unless `bench inject` made the variant."""
        kind, _, name = variant.partition("/")
        return (
            "" if variant == CLEAN else (self.spec.faults if kind == "faults" else self.spec.equivalents)[name].recipe
        )

    def traces(self, variant: str) -> dict[str, Trace]:
        kind, _, name = variant.partition("/")
        return self.spec.traces(self.spec.equivalents[name].swap if kind == "equivalents" else {})

    def patch(self, variant: str) -> Path:
        return self.folder / f"{variant}.patch"


def load_site(folder: Path) -> Site:
    return with_variants(Site(folder, read_toml(SiteSpec, folder / "site.toml")))


def read_toml(model: type[Spec], path: Path) -> Spec:
    try:
        return model.model_validate(tomli.loads(path.read_text(encoding="utf-8-sig")))
    except ValidationError as error:
        raise BadInput(f"{path}: {explain(error)}") from None
    except OSError as error:
        raise BadInput(f"cannot read {path}: {error.strerror}") from None
    except ValueError as error:
        raise BadInput(f"{path}: {error}") from None


def with_variants(site: Site) -> Site:
    """Adds the injected variants, and checks that the folder holds what the labels say."""
    folder = site.folder
    if not site.app.is_dir():
        raise BadInput(f"{folder} has no {site.app.name}/ folder")
    if (folder / INJECTED_FILE).exists():
        try:
            site = extended(site, read_toml(Injected, folder / INJECTED_FILE))
        except ValidationError as error:
            raise BadInput(f"{folder / INJECTED_FILE}: {explain(error)}") from None
    patches = {f"{patch.parent.name}/{patch.stem}" for patch in folder.glob("*/*.patch")}
    if unpaired := sorted(patches ^ set(site.variants[1:])):
        raise BadInput(f"{folder}: {', '.join(unpaired)}: each needs both a .patch file and a table that labels it")
    unmet = {name for name, trace in site.traces(CLEAN).items() if any(line.is_unmet for line in trace)}
    if odd := sorted(unmet ^ set(site.fails)):
        raise BadInput(f"{folder}: {', '.join(odd)}: each check in [fails], and no other, needs an 'unmet' line")
    if site.fails and patches:
        raise BadInput(f"{folder}: only a site that fails no check can have faults and equivalents")
    return site


def extended(site: Site, more: Injected) -> Site:
    spec = site.spec
    variants = {"faults": spec.faults | more.faults, "equivalents": spec.equivalents | more.equivalents}
    return replace(site, spec=SiteSpec.model_validate(dict(spec) | variants))
