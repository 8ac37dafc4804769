"""Real VERL on CPU. docs/training.md says how to make the environment that VERL_PYTHON names."""

import json
import os
import subprocess
from pathlib import Path

import pytest

from reward_server.cli.main import main
from tests.service.harness import Server
from tests.service.sites import GROUP, PLAN, REQUIREMENT, WORKING


@pytest.mark.optin
@pytest.mark.skipif("VERL_PYTHON" not in os.environ, reason="set VERL_PYTHON to a Python with VERL 0.9.1 and webgrader")
def test_verl_loads_our_configs_and_data_and_ranks_the_working_site_first(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("in.jsonl").write_text(json.dumps({"page_id": "notes", "instruction": REQUIREMENT, "response": WORKING}))
    Path("plans.jsonl").write_text(json.dumps(PLAN))
    Path("replies.json").write_text(json.dumps(GROUP))
    with Server("--workers=1") as server:
        server.ready()
        for command in (
            f"run --contracts=plans.jsonl --out-dir=run --server={server.target}",
            "dataset rl --contracts=plans.jsonl --out-dir=.",
            "dataset sft --results=run/results.jsonl --min-reward=3.5 --out=sft.parquet",
        ):
            assert main([*command.split(), "--input-jsonl=in.jsonl"]) == 0
        script = [os.environ["VERL_PYTHON"], Path(__file__).with_name("in_verl.py"), tmp_path]
        environment = os.environ | {"WEBGRADER_TARGET": server.target, "HF_DATASETS_CACHE": str(tmp_path / "cache")}
        report = json.loads(subprocess.check_output(script, env=environment).splitlines()[-1])
        salts = [line["salt"] for line in server.events("request")[1:]]
    print({key: report[key] for key in ("rewards", "ours", "stock", "prompt_tokens")})

    rewards = report["rewards"]
    assert sorted(rewards)[-2] < rewards[GROUP.index(WORKING)]
    assert all(keys == report["keys"][0] for keys in report["keys"])
    assert salts == ["12"] * 8
    assert report["ours"] == [*report["stock"][:8], 0]
    assert report["stock"][8] == pytest.approx(4, abs=1e-4)
    assert report["sft_target"].strip() == WORKING
