"""Reads one rollout's evidence folder. What is missing or damaged is named, and the rest is still shown."""

from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar
from urllib.parse import quote

from pydantic import ValidationError

from verifier.batch.store import folder_name
from verifier.contracts.base import Model, explain
from verifier.contracts.evidence import Evidence, Observation
from verifier.contracts.flow import Contract, Plan
from verifier.contracts.program import Action, Program
from verifier.contracts.result import FlowResult, Result

Stored = TypeVar("Stored", bound=Model)

# Nothing that a browser would run is ever linked.
LINKABLE = (".jpg", ".jpeg", ".png", ".json", ".py", ".gz")


@dataclass(frozen=True)
class Flow:
    result: FlowResult
    contract: Contract | None
    evidence: Evidence | None
    actions: list[Action]
    observations: dict[str, Observation]

    @property
    def cited(self) -> list[Observation]:
        return [self.observations[name] for name in dict.fromkeys(self.result.cites) if name in self.observations]

    @property
    def screenshot(self) -> str:
        """The one that best stands for the verdict."""
        seen = [*self.observations.values(), *self.cited]
        return next((observation.screenshot for observation in reversed(seen) if observation.screenshot), "")


class Rollout:
    def __init__(self, result: Result, run_dir: Path, label: str = "") -> None:
        self.result = result
        self.label = label
        self.name = folder_name(result.page_id)
        self.problems: list[str] = []
        self._run_dir = run_dir.resolve()
        self.requirement = plan.requirement if (plan := self.plan()) else ""
        if result.evidence and not (run_dir / result.evidence).is_dir():
            self.problems.append(f"the folder {result.evidence} is missing")

    def plan(self) -> Plan | None:
        return self._load("plan.json", Plan)

    def evidence(self, flow_id: str) -> Evidence | None:
        return self._load(f"flows/{flow_id}/evidence.json", Evidence)

    def picture(self, observation: Observation) -> bytes | None:
        path = self._file(observation.screenshot)
        return path.read_bytes() if path else None

    def flows(self) -> list[Flow]:
        """Read on demand, since a whole run's evidence would not fit in memory."""
        plan = self.plan()
        contracts = {contract.id: contract for contract in plan.flows} if plan else {}
        return [self._flow(flow, contracts.get(flow.id)) for flow in self.result.flows]

    def link(self, name: str) -> str:
        """A file of the evidence folder, as an address relative to the run's folder; empty if there is none."""
        path = self._file(name)
        return quote(path.relative_to(self._run_dir).as_posix()) if path and path.suffix in LINKABLE else ""

    def _flow(self, result: FlowResult, contract: Contract | None) -> Flow:
        evidence = self.evidence(result.id)
        program = self._load(f"flows/{result.id}/program.json", Program)
        observations = {observation.id: observation for observation in evidence.observations} if evidence else {}
        return Flow(result, contract, evidence, program.actions if program else [], observations)

    def _file(self, name: str) -> Path | None:
        if not (self.result.evidence and name):
            return None
        try:
            path = (self._run_dir / self.result.evidence / name).resolve()
            return path if path.is_relative_to(self._run_dir) and path.is_file() else None
        except (OSError, ValueError):
            return None

    def _load(self, name: str, model: type[Stored]) -> Stored | None:
        try:
            path = self._file(name)
            return model.model_validate_json(path.read_bytes()) if path else None
        except (OSError, ValidationError) as error:
            problem = f"{name}: {explain(error)[:300] if isinstance(error, ValidationError) else error.strerror}"
            self.problems += [problem] if problem not in self.problems else []
            return None
