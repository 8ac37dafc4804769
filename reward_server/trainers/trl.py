"""A reward function for TRL's GRPOTrainer."""

import logging
from collections.abc import Callable, Sequence
from typing import Any

from reward_server.client import Client, RewardError
from reward_server.trainers.task import rollout_request

__all__ = ["make_reward_function"]

_log = logging.getLogger(__name__)


def make_reward_function(
    target: str | None = None, *, skip_incomplete: bool = False, **client_options: Any
) -> Callable[..., list[float | None]]:
    """An incomplete job raises. With `skip_incomplete` it gives None, which older TRL releases count as 0."""

    def webgrader(prompts: Sequence[Any], completions: Sequence[Any], **columns: Any) -> list[float | None]:
        step = getattr(columns.get("trainer_state"), "global_step", None)
        requests = [
            rollout_request(task, _last_text(completion, "assistant"), step, None)
            for task, completion in zip(_tasks(prompts, columns), completions, strict=True)
        ]
        # A channel for each batch: the trainer forks data loaders, which an open channel would not survive.
        with Client(target, **client_options) as client:
            outcomes = client.score_many(requests)
        for outcome in outcomes:
            if isinstance(outcome, RewardError):
                if not (skip_incomplete and outcome.code in ("UNAVAILABLE", "DEADLINE_EXCEEDED", "RESOURCE_EXHAUSTED")):
                    raise outcome
                _log.warning("a rollout has no reward: %s", outcome)
        return [None if isinstance(outcome, RewardError) else outcome.reward for outcome in outcomes]

    return webgrader


def _tasks(prompts: Sequence[Any], columns: dict[str, Any]) -> list[Any]:
    if "ground_truth" in columns:
        return list(columns["ground_truth"])
    if "reward_model" in columns:
        return [row["ground_truth"] for row in columns["reward_model"]]
    return [_last_text(prompt, "user") for prompt in prompts]


def _last_text(conversation: Any, role: str) -> str:
    if isinstance(conversation, str):
        return conversation
    return next((message.get("content") or "" for message in reversed(conversation) if message["role"] == role), "")
