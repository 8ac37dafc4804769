"""A reward manager and an advantage estimator for VERL 0.9.

The trainer imports its reward manager's module, so naming the manager also registers the estimator.
"""

from collections import Counter
from typing import Any

from verl.experimental.reward_loop.reward_manager.naive import NaiveRewardManager
from verl.trainer.ppo.core_algos import compute_grpo_outcome_advantage, register_adv_est


class WebgraderRewardManager(NaiveRewardManager):  # type: ignore[misc]
    """Passes on the step that sampled the prompt.

    The stock manager passes the version of the weights, which in the async trainers differs within a group.
    """

    async def run_single(self, data: Any) -> Any:
        columns = data.non_tensor_batch
        if "global_steps" in columns and "tool_extra_fields" in columns:
            # A copy, since the stock manager writes these fields over `extra_info` and VERL keeps the originals.
            fields = columns["tool_extra_fields"] = columns["tool_extra_fields"].copy()
            fields[-1] = {**fields[-1], "global_steps": columns["global_steps"][-1]}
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
