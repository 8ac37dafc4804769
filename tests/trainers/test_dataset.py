import json
from pathlib import Path

import pyarrow.parquet
import pytest
import yaml

from reward_server.cli.main import main
from reward_server.trainers.task import rollout_request
from reward_server.wire import job_from
from tests.service.sites import PLAN
from verifier.benchmark import splits
from verifier.build import Toolchain
from verifier.contracts.job import Job
from verifier.intake import IntakeSettings, read_project
from verifier.settings import load_settings

CONFIGS = Path(__file__).parents[2] / "training_configs"
RL = ["dataset", "rl", "--input-jsonl", "my input.jsonl", "--out-dir", "out"]
SFT = ["dataset", "sft", "--input-jsonl", "my input.jsonl", "--results", "results.jsonl", "--out", "out/sft.parquet"]


@pytest.fixture(autouse=True)
def in_tmp_path(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)


def write(name, records):
    Path(name).write_bytes("\r\n\r\n".join(map(json.dumps, records)).encode("utf-8-sig"))


def rows(name):
    return pyarrow.parquet.read_table(f"out/{name}.parquet").to_pylist()


def test_rl_rows_carry_their_plans_and_poor_plans_are_set_aside():
    plans = [PLAN | {"requirement": f"Notes site {number}."} for number in range(6)]
    plans[4] |= {"coverage": 0.4, "uncovered": ["a game"]}
    plans[5] |= {"flows": []}
    write("plans.jsonl", plans)
    records = [
        {"id": number, "instruction": plan["requirement"], "now": "2025-03-01"} for number, plan in enumerate(plans)
    ]
    write("my input.jsonl", [*records, {"query": " Notes  site 0."}])
    assert main([*RL, "--contracts=plans.jsonl", "--val=1"]) == 0

    assert len(rows("val")) == 1
    assert sorted(row["extra_info"]["page_id"] for row in rows("train") + rows("val")) == ["0", "1", "2", "3"]
    row = rows("train")[0]
    job = job_from(rollout_request(row["reward_model"]["ground_truth"], "", 1, None))
    assert job.requirement == job.plan.requirement == row["prompt"][1]["content"]
    assert (job.plan.flows[0].id, job.now.year) == ("add-note", 2025)
    aside = [json.loads(line) for line in Path("out/set_aside.jsonl").read_text().splitlines()]
    assert [(line["page_id"], line["uncovered"]) for line in aside] == [("4", ["a game"]), ("5", [])]

    assert main([*RL, "--contracts=plans.jsonl", "--val=0"]) == 0
    assert not Path("out/val.parquet").exists()


def test_rl_plans_by_itself_without_contracts():
    write("my input.jsonl", [{"instruction": "Users can add and delete notes."}])
    assert main(RL) == 0
    assert json.loads(rows("train")[0]["reward_model"]["ground_truth"])["plan"]["flows"]


def test_a_small_input_still_gets_the_validation_file_that_the_trainer_opens():
    write("my input.jsonl", [{"instruction": f"Users can add and delete {noun}."} for noun in ("notes", "tasks")])
    assert main(RL) == 0
    assert (len(rows("train")), len(rows("val"))) == (1, 1)


@pytest.mark.parametrize(
    ("record", "named"),
    [
        ({"instruction": "Notes.", "split": "Test"}, "line 3: this requirement is from a Test split"),
        ({"instruction": " "}, "line 3: give the requirement"),
        ({"instruction": "Notes.", "now": "soon"}, "line 3: now"),
        ([], "line 3"),
        ({"instruction": "Unplanned."}, "no plan for 'line-3'"),
    ],
)
def test_rl_refuses_and_writes_nothing(record, named, capsys):
    write("plans.jsonl", [PLAN])
    write("my input.jsonl", [{"instruction": PLAN["requirement"]}, record])
    assert main([*RL, "--contracts=plans.jsonl"]) == 2
    assert named in capsys.readouterr().err
    assert not Path("out").exists()


@pytest.mark.parametrize("command", [RL, SFT])
def test_a_test_requirement_is_known_by_its_content(command, monkeypatch, capsys):
    monkeypatch.setattr(splits, "_held_out", lambda: json.loads(splits.hash_file(["A secret site."]))["sha256"])
    write("my input.jsonl", [{"page_id": "a", "instruction": "a  SECRET site", "response": ""}])
    write("results.jsonl", [])
    assert main(command) == 2
    assert "Test split" in capsys.readouterr().err


def test_sft_keeps_the_best_good_reply_to_each_requirement():
    graded = [("Notes.", 4.2), ("Notes.", 4.8), ("Notes.", None), ("Tasks.", 3.9), ("Shop.", 4.0)]
    write(
        "my input.jsonl",
        [{"page_id": n, "query": text, "response": f"reply {n}"} for n, (text, _) in enumerate(graded)],
    )
    results = [{"status": "complete" if reward else "incomplete", "reward": reward} for _, reward in graded]
    write("results.jsonl", [result | {"page_id": str(number)} for number, result in enumerate(results)])
    Path("system.txt").write_text("Build it.\n")
    assert main([*SFT, "--system-prompt=system.txt"]) == 0
    assert [[message["content"] for message in row["messages"]] for row in rows("sft")] == [
        ["Build it.", "Notes.", "reply 1"],
        ["Build it.", "Shop.", "reply 4"],
    ]
    assert main([*SFT, "--min-reward=5"]) == 2


def test_the_prompt_names_every_package_and_a_format_that_intake_reads(capsys):
    assert main(["dataset", "prompt"]) == 0
    prompt = capsys.readouterr().out
    assert all(name.rpartition("/")[2] in prompt for name in Toolchain.open(load_settings()).packages)
    assert " react 18," in prompt
    project = read_project(Job(requirement="Notes.", response=prompt), IntakeSettings())
    assert list(project.files) == ["index.html", "package.json", "src/main.tsx"]


def test_the_shipped_configs_load_and_leave_room_for_the_longest_rollout():
    settings = load_settings(CONFIGS / "reward.toml")
    assert (settings.functional_weight, settings.appearance_weight) == (0.7, 0.3)
    configs = {path.stem: yaml.safe_load(path.read_text()) for path in CONFIGS.glob("*.yaml")}
    data, actor = configs["grpo"]["data"], configs["grpo"]["actor_rollout_ref"]["actor"]
    assert data["max_prompt_length"] + data["max_response_length"] <= actor["ppo_max_token_len_per_gpu"]
    assert configs["verl_reward"]["reward"]["custom_reward_function"]["reward_kwargs"]["timeout"] > settings.job_seconds
