"""Gives a rollout with no reward a value that neither helps nor hurts it.

TRL leaves None out of a group only if every reward function returns it, and counts it as 0 otherwise.
"""

from collections.abc import Sequence
from statistics import fmean
from typing import Any


def with_group_means(rewards: Sequence[float | None], groups: Sequence[Any]) -> list[float | None]:
    """A group with no reward at all stays None throughout, which favours none of its rollouts."""

    def mean_of(group: Any) -> float | None:
        scored = [
            reward for reward, other in zip(rewards, groups, strict=True) if reward is not None and other == group
        ]
        return fmean(scored) if scored else None

    return [mean_of(group) if reward is None else reward for reward, group in zip(rewards, groups, strict=True)]


def with_trainers_group_means(rewards: list[float | None], trainer: Any) -> list[float | None]:
    """Every process must call this for every batch, since a group may be split over them."""
    everyones = rewards
    if trainer.accelerator.num_processes > 1:
        from accelerate.utils import gather_object  # type: ignore[import-not-found]

        everyones = gather_object(rewards)
    size = trainer.num_generations
    if not trainer.model.training:
        size = getattr(trainer, "num_generations_eval", size)
    filled = with_group_means(everyones, [place // size for place in range(len(everyones))])
    first = trainer.accelerator.process_index * len(rewards)
    return filled[first : first + len(rewards)]
