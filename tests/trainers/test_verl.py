"""Real VERL on CPU. docs/training.md says how to make the environment that VERL_PYTHON names."""

import json
import os
import subprocess
from pathlib import Path

import pytest

from reward_server.cli.main import main
from tests.service.harness import Server
from tests.service.sites import DEAD_BUTTON, GROUP, PLAN, REQUIREMENT, WORKING

pytestmark = [
    pytest.mark.optin,
    pytest.mark.skipif("VERL_PYTHON" not in os.environ, reason="set VERL_PYTHON to a Python with VERL and webgrader"),
]


def test_every_manager_salts_by_the_group_and_grades_no_draft():
    rollouts = [
        ("<think>\n", f"A draft:\n{WORKING}"),
        ("", f"<think>A draft:\n{WORKING}"),
        ("<think>\n", f"A draft:\n{DEAD_BUTTON}</think>{WORKING}<|im_end|>"),
        ("<think>\n\n</think>\n\n", WORKING),
    ]
    given = json.dumps({"truth": json.dumps(PLAN), "rollouts": rollouts})
    script = [os.environ["VERL_PYTHON"], Path(__file__).with_name("in_verl_managers.py"), given]
    with Server("--workers=1") as server:
        environment = os.environ | {"WEBGRADER_TARGET": server.ready().target}
        report = json.loads(subprocess.check_output(script, env=environment).splitlines()[-1])
        salts = {line["request_id"]: line["salt"] for line in server.events("request")}
    assert len(report) == 8
    for case, group in report.items():
        assert [(scores["built"], scores["functional"]) for scores in group] == [(0, 0), (0, 0), (1, 1), (1, 1)], case
        assert {salts[scores["request_id"]] for scores in group} == {"12" if "v1" in case else "a-uid"}, case


def test_verl_loads_our_configs_and_data_and_ranks_the_working_site_first(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    requirements = [f"{REQUIREMENT} It is for team {number}." for number in range(5)]
    Path("in.jsonl").write_text("\n".join(json.dumps({"instruction": text}) for text in requirements))
    Path("plans.jsonl").write_text("\n".join(json.dumps(PLAN | {"requirement": text}) for text in requirements))
    Path("replies.json").write_text(json.dumps(GROUP))
    files = ["--input-jsonl=in.jsonl", "--contracts=plans.jsonl", "--out-dir=."]
    assert main(["dataset", "rl", "--mode=embedded", *files]) == 0
    with Server("--workers=1") as server:
        server.ready()
        script = [os.environ["VERL_PYTHON"], Path(__file__).with_name("in_verl.py"), tmp_path]
        environment = os.environ | {"WEBGRADER_TARGET": server.target, "HF_DATASETS_CACHE": str(tmp_path / "cache")}
        report = json.loads(subprocess.check_output(script, env=environment).splitlines()[-1])
        salts = [line["salt"] for line in server.events("request")]
    print({key: report[key] for key in ("rewards", "ours", "stock", "prompt_tokens")})

    rewards = report["rewards"]
    assert sorted(rewards)[-2] < rewards[GROUP.index(WORKING)]
    assert all(keys == report["keys"][0] for keys in report["keys"])
    assert salts == ["12"] * 8
    assert report["ours"] == [*report["stock"][:8], 0]
    assert report["stock"][8] == pytest.approx(4, abs=1e-4)
