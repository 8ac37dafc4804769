"""Run by test_example.py in VERL's own environment, beside the Parquet files: data_in_verl.py TOKENIZER.

Prints what VERL's datasets hold under Qwen3's chat template, which TRL ships, as JSON.
"""

import json
import sys
from importlib.metadata import distribution
from pathlib import Path

from hydra import compose, initialize_config_dir
from torch.utils.data import DataLoader
from transformers import AutoTokenizer
from verl.trainer.sft_trainer import create_sft_dataset
from verl.utils.dataset.dataset_utils import SFTTensorCollator
from verl.utils.dataset.rl_dataset import RLHFDataset

tokenizer = AutoTokenizer.from_pretrained(sys.argv[1])
tokenizer.chat_template = distribution("trl").locate_file("trl/chat_templates/qwen3.jinja").read_text()


def data_config(name, *overrides):
    with initialize_config_dir(str(Path(__file__).resolve().parents[2] / "training_configs"), version_base=None):
        return compose(name, [f"data.{override}" for override in overrides]).data


def sft_rows(*overrides):
    dataset = create_sft_dataset("sft.parquet", data_config("sft", *overrides), tokenizer, None)
    return [dataset[index] for index in range(len(dataset))]


def texts(rows, trained):
    return [tokenizer.decode(row["input_ids"][row["loss_mask"] == trained]) for row in rows]


def batches(rows, size, collate=list):
    return len(list(DataLoader(rows, batch_size=size, drop_last=True, collate_fn=collate)))


sft, grpo = data_config("sft"), data_config("grpo", "filter_overlong_prompts_workers=1")
rows = sft_rows()
train, val = (RLHFDataset(f"{name}.parquet", tokenizer, grpo) for name in ("train", "val"))
report = {
    "batches": {
        "sft": batches(rows, sft.train_batch_size, SFTTensorCollator(sft.pad_mode)),
        "train": batches(train, grpo.train_batch_size),
        "val": batches(val, len(val)),
    },
    "prompts": texts(rows, 0),
    "targets": texts(rows, 1),
    "rollout_prompts": [
        tokenizer.apply_chat_template(train[index]["raw_prompt"], add_generation_prompt=True, tokenize=False)
        for index in range(len(train))
    ],
    "stock_targets": texts(sft_rows("custom_cls.path=null", "ignore_input_ids_mismatch=true"), 1),
}
try:
    sft_rows("custom_cls.path=null")
except AssertionError as error:
    report["stock_error"] = str(error)
print(json.dumps(report))
