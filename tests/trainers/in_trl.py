"""Run by test_trl.py in TRL's own environment, in two processes: in_trl.py FOLDER. Writes what TRL did, as JSON.

A tiny model with random weights is trained for two steps. It cannot write a site, so its samples are replaced.
"""

import json
import os
import pickle
import sys
from pathlib import Path

import trl
from datasets import Dataset
from transformers import AutoTokenizer, LlamaConfig, LlamaForCausalLM
from trl import GRPOConfig, GRPOTrainer

from reward_server.trainers.trl import make_reward_function

folder, rank = Path(sys.argv[1]), int(os.environ["RANK"])
given = json.loads((folder / "given.json").read_text())
tokenizer = AutoTokenizer.from_pretrained("HuggingFaceTB/SmolLM2-135M-Instruct")
tokenizer.add_special_tokens({"additional_special_tokens": ["<think>", "</think>"]})
tokenizer.chat_template = (Path(trl.__file__).parent / "chat_templates" / "qwen3_thinking_2507.jinja").read_text()
sizes = {"hidden_size": 8, "intermediate_size": 8, "num_hidden_layers": 1, "num_attention_heads": 1}
steps = []


class Scripted(GRPOTrainer):
    def _generate_single_turn(self, *arguments):
        _, *rest = super()._generate_single_turn(*arguments)
        return [tokenizer.encode(reply) for reply in given["replies"][2 * rank : 2 * rank + 2]], *rest

    def _calculate_rewards(self, *arguments):
        rewards = super()._calculate_rewards(*arguments)
        steps.append({"rewards": rewards[:, 0].tolist()})
        return rewards

    def _generate_and_score_completions(self, inputs):
        output = super()._generate_and_score_completions(inputs)
        steps[-1]["advantages"] = self.accelerator.gather(output["advantages"]).tolist()
        return output


def second_reward(completions, **_):
    return [1.0] * len(completions)


reward = make_reward_function(given["target"], skip_incomplete=True, retries=0)
row = {"prompt": [{"role": "user", "content": "A notes site."}], "ground_truth": given["truth"]}
trainer = Scripted(
    model=LlamaForCausalLM(LlamaConfig(vocab_size=len(tokenizer), **sizes)),
    processing_class=tokenizer,
    train_dataset=Dataset.from_list([row] * 2),
    reward_funcs=[pickle.loads(pickle.dumps(reward)), second_reward],
    args=GRPOConfig(
        output_dir=str(folder / "out"),
        use_cpu=True,
        bf16=False,
        max_steps=2,
        num_generations=4,
        per_device_train_batch_size=2,
        max_completion_length=2,
        save_strategy="no",
        report_to=[],
    ),
)
trainer.train()
if rank == 0:
    (folder / "report.json").write_text(json.dumps({"steps": steps, "names": trainer.reward_func_names}))
