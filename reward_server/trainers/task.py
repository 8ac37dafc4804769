"""From a dataset row and a rollout to a request."""

import json
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from reward_server.client import score_request
from reward_server.proto.reward_pb2 import ScoreRequest


def rollout_request(ground_truth: Any, response: str, salt: str, page_id: Any) -> ScoreRequest:
    """`salt` varies the probe values: it must be equal within a group, and change so that they cannot be learnt."""
    task = _read_task(ground_truth)
    requirement = task.get("requirement") or task.get("instruction") or task.get("query")
    if not isinstance(requirement, str) or not requirement.strip():
        raise ValueError("ground_truth must be the requirement, or a JSON object with the key 'requirement'")
    plan = task if "flows" in task else task.get("plan")
    return score_request(
        requirement,
        response,
        plan_json=json.dumps(plan) if plan else "",
        checklist=task.get("checklist") or (),
        now=task.get("now") or "",
        salt=salt,
        page_id="" if page_id is None else str(page_id),
    )


def _read_task(ground_truth: Any) -> dict[str, Any]:
    if isinstance(ground_truth, Mapping):
        return dict(ground_truth)
    with suppress(TypeError, ValueError):
        if isinstance(task := json.loads(ground_truth), dict):
            return task
    return {"requirement": ground_truth}
