"""A reward manager and an advantage estimator for VERL 0.9.

The trainer imports its reward manager's module, so naming the manager also registers the estimator.
"""

from collections import Counter
from typing import Any

import numpy
from verl.experimental.reward_loop.reward_manager.naive import NaiveRewardManager
from verl.trainer.ppo.core_algos import compute_grpo_outcome_advantage, register_adv_est

from reward_server.trainers.verl_rollout import ROLLOUT_KEY, read_rollout


class WebgraderRewardManager(NaiveRewardManager):  # type: ignore[misc]
    """Passes on the rollout's group and tokens in `extra_info`, so that they survive any wrapper around the hook."""

    async def run_single(self, data: Any) -> Any:
        data = data[-1:]  # A copy of the columns' table, so the caller's stays as it was.
        columns = data.non_tensor_batch
        info = columns["extra_info"][0] if "extra_info" in columns else {}
        columns["extra_info"] = numpy.array([{**info, ROLLOUT_KEY: read_rollout(data, self.tokenizer)}])
        return await super().run_single(data)


def grpo_advantage(token_level_rewards: Any, response_mask: Any, index: Any, config: Any) -> tuple[Any, Any]:
    """GRPO, except that a rollout whose siblings were all dropped gets 0, where VERL gives it its raw reward."""
    advantages, _ = compute_grpo_outcome_advantage(
        token_level_rewards, response_mask, index, norm_adv_by_std_in_grpo=config.get("norm_adv_by_std_in_grpo", True)
    )
    sizes = Counter(index)
    advantages[[row for row, group in enumerate(index) if sizes[group] == 1]] = 0
    return advantages, advantages


register_adv_est("webgrader_grpo")(grpo_advantage)
