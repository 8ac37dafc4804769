"""Turns a requirement into Flow Contracts."""

from collections.abc import Sequence
from typing import Protocol

from verifier.contracts.flow import Plan
from verifier.deadline import Deadline
from verifier.planner.embedded import EmbeddedPlanner
from verifier.settings import Settings

__all__ = ["EmbeddedPlanner", "Planner", "make_planner"]


class Planner(Protocol):
    def plan(self, requirement: str, checklist: Sequence[str] = (), deadline: Deadline | None = None) -> Plan:
        """With a checklist, one flow for each of its sentences. May be called from several threads at once."""


def make_planner(settings: Settings) -> Planner:
    if settings.mode == "embedded":
        return EmbeddedPlanner()
    from verifier.planner.model import ModelPlanner  # Keeps the model client out of embedded runs.

    return ModelPlanner(settings)
