"""Run by test_verl.py in VERL's own environment: in_verl_managers.py REPLIES. Prints each rollout's scores, as JSON.

VERL's agent loop builds each reward worker's input, and VERL's loader makes the managers.
"""

import asyncio
import json
import sys
from itertools import product
from pathlib import Path
from types import SimpleNamespace

import torch
from hydra import compose, initialize_config_dir
from transformers import AutoTokenizer
from verl.experimental.agent_loop.agent_loop import AgentLoopMetrics, AgentLoopOutput, AgentLoopWorker
from verl.trainer.ppo.reward import load_reward_manager

given = json.loads(sys.argv[1])
tokenizer = AutoTokenizer.from_pretrained("HuggingFaceTB/SmolLM2-135M-Instruct")
tokenizer.add_special_tokens({"additional_special_tokens": ["<think>", "</think>"]})
PROMPT = "<|im_start|>user\nReason in <think> tags.<|im_end|>\n<|im_start|>assistant\n"
# The columns that name a group: the V1 trainers', then those of the legacy, one-step-off and fully async ones.
TRAINERS = {"v1": {"global_steps": 12, "uid": "a-uid"}, "legacy": {"uid": "a-uid"}}


def manager_named(name):
    stock = ["reward.reward_manager.source=register", f"reward.reward_manager.name={name}"]
    with initialize_config_dir(str(Path(__file__).resolve().parents[2] / "training_configs"), version_base=None):
        return load_reward_manager(compose("grpo", [] if name == "ours" else stock), tokenizer)


async def score(manager, columns, opening, reply, weights_version):
    worker = SimpleNamespace(
        reward_loop_worker_handles=[SimpleNamespace(compute_score=SimpleNamespace(remote=manager.run_single))],
        _compute_multi_modal_inputs=lambda *_: {},
        _get_mm_processor_kwargs=lambda *_: {},
        _compute_position_ids=lambda ids, *_: torch.zeros_like(ids),
    )
    output = AgentLoopOutput(
        prompt_ids=tokenizer.encode(PROMPT + opening),
        response_ids=tokenizer.encode(reply),
        response_mask=[],
        metrics=AgentLoopMetrics(),
        extra_fields={"global_steps": weights_version},
    )
    row = {"data_source": "webgrader", "reward_model": {"ground_truth": given["truth"]}, "extra_info": {"index": 0}}
    await AgentLoopWorker._compute_score(worker, [output], row | columns)
    return output.extra_fields["reward_extra_info"]


async def score_all():
    managers = {name: manager_named(name) for name in ("ours", "naive", "dapo", "gdpo")}
    cases = list(product(managers, TRAINERS))
    groups = (
        asyncio.gather(*(score(managers[name], TRAINERS[trainer], *one, n) for n, one in enumerate(given["rollouts"])))
        for name, trainer in cases
    )
    return dict(zip(map(" ".join, cases), await asyncio.gather(*groups), strict=True))


print(json.dumps(asyncio.run(score_all())))
