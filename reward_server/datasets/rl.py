"""Requirements and their plans as prompts for GRPO."""

import json
from pathlib import Path
from typing import Any

from reward_server.datasets.files import read_trainable
from reward_server.datasets.prompt import conversation
from verifier.contracts.base import digest
from verifier.contracts.flow import Plan
from verifier.contracts.result import Mode
from verifier.intake.record_model import TASK, Record
from verifier.intake.records import distinct
from verifier.planner.testable import why_untestable

MOST_VALIDATION = 32


def read_requirements(path: Path) -> list[tuple[str, Record]]:
    """Each distinct one once, with its place. One without an id is named after that."""
    records = distinct(read_trainable(path, TASK))
    for place, record in records:
        record.page_id = record.page_id or place.replace(" ", "-")
    return records


def why_set_aside(plan: Plan, mode: Mode, min_coverage: float) -> str:
    """A policy learns to leave out whatever its plan does not test."""
    if why := why_untestable(plan, mode):
        return why
    return f"the plan covers {plan.coverage:.0%} of the requirement" if plan.coverage < min_coverage else ""


def set_aside_line(record: Record, plan: Plan, reason: str) -> str:
    """A record again, so that the file can be mended and given as input."""
    values = record.model_dump(mode="json", include={"page_id", "checklist", "now"}, exclude_defaults=True)
    return json.dumps(values | {"instruction": record.requirement, "reason": reason, "uncovered": plan.uncovered})


def for_validation(records: list[Record], count: int | None, batch_size: int) -> list[bool]:
    """Chosen by the requirement alone, so all its checklists go together. The default leaves a batch to train on."""
    ranks = [digest("".join(record.requirement.split())) for record in records]
    order = sorted(ranks)
    held = set(order[: min(MOST_VALIDATION, max(len(order) // 10, 1)) if count is None else count])
    while count is None and held and sum(rank not in held for rank in ranks) < batch_size:
        held.remove(max(held))
    return [rank in held for rank in ranks]


def prompt_row(index: int, record: Record, plan: Plan, system: str) -> dict[str, Any]:
    now = record.now.isoformat() if record.now else None
    task = {"requirement": record.requirement, "checklist": plan.checklist, "now": now, "plan": plan.model_dump()}
    return {
        "data_source": "webgrader",
        "prompt": conversation(system, record.requirement),
        "reward_model": {"style": "rule", "ground_truth": json.dumps(task)},
        "extra_info": {"index": index, "page_id": record.page_id},
    }
