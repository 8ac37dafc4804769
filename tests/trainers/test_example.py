"""What a reply teaches, under each way in which chat templates treat reasoning."""

import json
import os
import subprocess
from pathlib import Path

import pytest
from transformers import AutoTokenizer

from reward_server.cli.main import main
from reward_server.datasets.example import example_tokens
from reward_server.datasets.prompt import conversation

ROOT = Path(__file__).parents[2]
TOKENIZER = "HuggingFaceTB/SmolLM2-135M-Instruct"
# Like Qwen3's, it cuts a reply at the last closing tag. `lead` begins a reply, and `cue` ends the prompt.
TEMPLATE = (
    "{% for m in messages %}[{{ m.role }}]{{ lead if m.role == 'assistant' }}{{ m.content.split('</think>')[-1] }}[end]"
    "{% endfor %}{% if add_generation_prompt %}[assistant]{{ cue }}{% endif %}"
)
EMPTY, THOUGHT, SITE = "<think>\n\n</think>\n\n", "<think>\nWhy.\n</think>\n\n", "<p>Type </think> to end.</p>"
REPLIES = [SITE, f"<think>Why.</think>{SITE}", f"Why.\n</think>\n\n{SITE}"]


@pytest.fixture(scope="module")
def tokenizer():
    return AutoTokenizer.from_pretrained(TOKENIZER)


@pytest.mark.parametrize(
    ("cue", "lead", "without", "with_reasoning"),
    [
        ("", "", "", THOUGHT),
        ("", EMPTY, EMPTY, THOUGHT),
        ("<think>\n", "", "\n</think>\n\n", "Why.\n</think>\n\n"),
        (EMPTY, EMPTY, "", ""),
    ],
    ids=["plain", "may think", "must think", "must not think"],
)
def test_the_reply_goes_on_from_the_prompt_of_a_rollout(tokenizer, cue, lead, without, with_reasoning):
    for reply, opening in zip(REPLIES, [without, with_reasoning, with_reasoning], strict=True):
        messages = [*conversation("S", "U"), {"role": "assistant", "content": reply}]
        prompt, target = example_tokens(tokenizer, messages, chat_template=TEMPLATE, cue=cue, lead=lead)
        assert tokenizer.decode(prompt) == f"[system]S[end][user]U[end][assistant]{cue}"
        assert tokenizer.decode(target) == f"{opening}{SITE}[end]"


@pytest.mark.optin
@pytest.mark.skipif("VERL_PYTHON" not in os.environ, reason="set VERL_PYTHON to a Python with VERL 0.9.1 and TRL")
def test_verl_trains_qwen3_on_each_whole_reply_and_fills_its_batches(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    nouns = ["notes", "tasks", "books", "recipes"]
    records = [
        {"id": n, "query": f"Users can add and delete {nouns[n % 4]}.", "response": f"{REPLIES[n % 3]}{n}"}
        for n in range(32)
    ]
    Path("in.json").write_text(json.dumps(records))
    results = [{"page_id": str(n), "status": "complete", "reward": 5} for n in range(32)]
    Path("results.jsonl").write_text("\n".join(map(json.dumps, results)))
    assert main(["dataset", "sft", "--input=in.json", "--results=results.jsonl", "--keep=8", "--out=sft.parquet"]) == 0
    assert main(["dataset", "rl", "--input=in.json", "--mode=embedded", "--out-dir=."]) == 0
    script = [os.environ["VERL_PYTHON"], Path(__file__).with_name("data_in_verl.py"), TOKENIZER]
    environment = os.environ | {"PYTHONPATH": str(ROOT), "HF_DATASETS_CACHE": str(tmp_path / "cache")}
    report = json.loads(subprocess.check_output(script, env=environment).splitlines()[-1])

    assert report["batches"] == {"sft": 1, "train": 1, "val": 1}
    assert sorted(report["targets"]) == sorted(f"{THOUGHT if n % 3 else EMPTY}{SITE}{n}<|im_end|>\n" for n in range(32))
    assert set(report["prompts"]) == set(report["rollout_prompts"])
    assert "ignore_input_ids_mismatch" in report["stock_error"]
    assert not any("Why." in target for target in report["stock_targets"])
