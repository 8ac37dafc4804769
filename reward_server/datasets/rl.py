"""Requirements and their plans as prompts for GRPO."""

import json
from datetime import datetime
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ConfigDict

from reward_server.datasets.files import read_lines
from reward_server.datasets.prompt import conversation
from verifier.benchmark.splits import is_test_requirement
from verifier.contracts.base import digest
from verifier.contracts.flow import Plan
from verifier.errors import BadInput


class Requirement(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    page_id: str | None = None
    id: str | None = None
    instruction: str | None = None
    query: str | None = None
    checklist: list[str] | None = None
    now: datetime | None = None
    split: str | None = None

    @property
    def text(self) -> str:
        return (self.instruction or self.query or "").strip()


def read_requirements(path: Path) -> list[Requirement]:
    """Each distinct one once. One from a Test split stops everything, since its file is suspect."""
    found: dict[str, Requirement] = {}
    for number, record in read_lines(path, Requirement):
        if not record.text:
            raise BadInput(f"{path}, line {number}: give the requirement as `instruction` or `query`")
        if (record.split or "").strip().lower() == "test" or is_test_requirement(record.text):
            raise BadInput(f"{path}, line {number}: this requirement is from a Test split and must not be trained on")
        record.page_id = record.page_id or record.id or f"line-{number}"
        found.setdefault(digest(_essence(record), *record.checklist or ()), record)
    if not found:
        raise BadInput(f"{path}: no records")
    return list(found.values())


def why_set_aside(plan: Plan, min_coverage: float) -> str | None:
    """A policy learns to leave out whatever its plan does not test."""
    if not any(flow.steps for flow in plan.flows):
        return "the plan has no flow"
    if plan.coverage < min_coverage:
        return f"the plan covers {plan.coverage:.0%} of the requirement"
    return None


def validation_rank(record: Requirement) -> str:
    """An order that depends on the requirement alone, and not on the rest of the file."""
    return digest(_essence(record))


def prompt_row(index: int, record: Requirement, plan: Plan, system: str) -> dict[str, Any]:
    now = record.now.isoformat() if record.now else None
    task = {"requirement": record.text, "checklist": plan.checklist, "now": now, "plan": plan.model_dump()}
    return {
        "data_source": "webgrader",
        "prompt": conversation(system, record.text),
        "reward_model": {"style": "rule", "ground_truth": json.dumps(task)},
        "extra_info": {"index": index, "page_id": record.page_id},
    }


def _essence(record: Requirement) -> str:
    return "".join(record.text.split())
