"""Run by test_verl.py in VERL's own environment: in_verl.py FOLDER. Prints what VERL did, as JSON."""

import asyncio
import json
import sys
from pathlib import Path

import numpy
import torch
from hydra import compose, initialize_config_dir
from transformers import AutoTokenizer
from verl import DataProto
from verl.trainer.ppo.ray_trainer import compute_advantage
from verl.trainer.ppo.reward import load_reward_manager
from verl.trainer.ppo.utils import need_critic, need_reference_policy
from verl.utils.config import omega_conf_to_dataclass, validate_config
from verl.utils.dataset.rl_dataset import RLHFDataset

folder = Path(sys.argv[1])
with initialize_config_dir(str(Path(__file__).resolve().parents[2] / "training_configs"), version_base=None):
    grpo, sft = compose("grpo", ["data.filter_overlong_prompts_workers=1"]), compose("sft")
validate_config(grpo, need_reference_policy(grpo), need_critic(grpo))
for section in (grpo.actor_rollout_ref.rollout, sft.engine, sft.optim, sft.checkpoint):
    omega_conf_to_dataclass(section)  # Refuses a key that VERL does not know.

tokenizer = AutoTokenizer.from_pretrained("HuggingFaceTB/SmolLM2-135M-Instruct")
row = RLHFDataset(str(folder / "train.parquet"), tokenizer, grpo.data)[0]


def rollout(reply, weights_version):
    """One row, as the agent loop hands it to a reward worker."""
    tokens = torch.tensor([tokenizer.encode(reply)])
    columns = {name: row[name] for name in ("data_source", "reward_model", "extra_info")}
    columns |= {"global_steps": 12, "tool_extra_fields": {"global_steps": weights_version}}
    return DataProto.from_dict(
        {"responses": tokens, "attention_mask": torch.ones_like(tokens)},
        {name: numpy.array([value]) for name, value in json.loads(json.dumps(columns)).items()},
    )


async def score_group():
    manager = load_reward_manager(grpo, tokenizer)
    replies = json.loads((folder / "replies.json").read_text())
    return await asyncio.gather(*(manager.run_single(rollout(reply, n % 3)) for n, reply in enumerate(replies)))


def advantages(estimator, rewards, groups):
    tensors = {"token_level_rewards": torch.tensor(rewards)[:, None], "response_mask": torch.ones(len(rewards), 1)}
    data = DataProto.from_dict(tensors, {"uid": numpy.array(groups, dtype=object)})
    return compute_advantage(data, estimator, config=grpo.algorithm).batch["advantages"][:, 0].tolist()


scored = asyncio.run(score_group())
rewards = [item["reward_score"] for item in scored]
with_survivor = ([*rewards, 4.0], ["group"] * len(rewards) + ["survivor"])
report = {
    "rewards": rewards,
    "keys": [sorted(item["reward_extra_info"]) for item in scored],
    "ours": advantages(grpo.algorithm.adv_estimator, *with_survivor),
    "stock": advantages("grpo", *with_survivor),
    "prompt_tokens": len(tokenizer.encode(tokenizer.apply_chat_template(row["raw_prompt"], tokenize=False))),
}
print(json.dumps(report))
