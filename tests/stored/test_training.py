"""Old datasets, and a server that is started on an old frozen graph and an old folder of evidence."""

import asyncio
import json
import shutil
import zipfile

import pyarrow.parquet
import pytest

from reward_server.cli.main import main
from reward_server.trainers.verl import compute_score
from tests.service.harness import Server
from tests.stored.files import contents, lost, values


def rows(*paths):
    return [row for path in paths for row in pyarrow.parquet.read_table(path).to_pylist()]


@pytest.fixture(scope="module")
def evidence(samples, tmp_path_factory):
    return shutil.copytree(samples / "service", tmp_path_factory.mktemp("server") / "evidence")


@pytest.fixture(scope="module")
def score(samples, evidence):
    flags = [f"--skill-graph={samples}/graphs/frozen.json", f"--config={samples}/settings/reward.toml"]
    with Server("--workers=1", "--mode=embedded", f"--evidence-dir={evidence}", *flags) as server:
        target = server.ready().target

        def score(row, reply):
            truth = row["reward_model"]["ground_truth"]
            return asyncio.run(compute_score(row["data_source"], reply, truth, row["extra_info"], target=target))

        yield score


@pytest.fixture(scope="module")
def working(samples):
    return next(one["response"] for one in values(samples / "inputs/replies.jsonl") if one["page_id"] == "notes")


def test_old_prompts_are_graded_by_the_plans_and_dates_that_they_carry(samples, evidence, score, working):
    prompts = rows(*samples.glob("datasets/rl/*.parquet"))
    assert len(prompts) == 3
    for row in prompts:
        task, scores = json.loads(row["reward_model"]["ground_truth"]), score(row, working)
        with zipfile.ZipFile(evidence / f"{scores['request_id']}.zip") as archive:
            first = task["plan"]["flows"][0]["id"]
            names = ["plan.json", "result.json", f"flows/{first}/program.json"]
            plan, result, program = (json.loads(archive.read(name)) for name in names)
        assert lost(task["plan"], plan) == []
        assert (result["page_id"], result["flows"][0]["verdict"]) == (row["extra_info"]["page_id"], "PASS")
        assert program["now"][:16] == (task["now"] or "2025-01-15T09:00")[:16]
        assert scores["score"] == pytest.approx(result["reward"])
    assert contents(samples / "service").items() < contents(evidence).items()


def test_the_skills_of_an_old_graph_still_act(samples, evidence, score, working):
    """Its `then-` skills follow up a step about a voyage, and `every-proof` asks more than this site shows."""
    plan = json.dumps(values(samples / "plans/edited.json")[2]).replace("note", "voyage")
    row = {"data_source": "webgrader", "reward_model": {"ground_truth": plan}, "extra_info": {}}
    scores = score(row, working.replace("note", "voyage").replace("Note", "Voyage"))
    with zipfile.ZipFile(evidence / f"{scores['request_id']}.zip") as archive:
        first, *added = json.loads(archive.read("result.json"))["flows"]
    assert (first["code"], "every-proof" in first["skills"]) == ("obligation_unmet", True)
    skills = values(samples / "graphs/frozen.json")[0]["skills"]
    follow_ups = {skill["name"] for skill in skills if skill["name"].startswith("then-")}
    follow_ups.remove("then-negative-number")  # The flow of `then-invalid` covers it.
    assert follow_ups - {name for flow in added for name in flow["skills"]} == set()


def test_old_results_give_the_conversations_that_the_release_drew_from_them(samples, tmp_path):
    stored = rows(samples / "datasets/sft.parquet")
    (tmp_path / "system.txt").write_text(stored[0]["messages"][0]["content"], encoding="utf-8")
    flags = [f"--input-jsonl={samples}/inputs/replies.jsonl", f"--results={samples}/runs/embedded/results.jsonl"]
    flags += [f"--out={tmp_path}/sft.parquet", f"--system-prompt={tmp_path}/system.txt", "--min-reward=3"]
    assert main(["dataset", "sft", *flags, "--batch-size=1"]) == 0
    assert lost(stored, rows(tmp_path / "sft.parquet")) == []


def test_requirements_that_were_set_aside_are_records_again(samples, tmp_path, capsys):
    aside = samples / "datasets/rl/set_aside.jsonl"
    [record], plan = values(aside), values(samples / "plans/model.jsonl")[1]
    plans = tmp_path / "plans.jsonl"
    plans.write_text(json.dumps(plan | {"requirement": record["instruction"], "checklist": record["checklist"]}) + "\n")
    assert main(["plan", f"--input-jsonl={aside}", f"--out={plans}", "--mode=embedded"]) == 0
    assert "0 planned, 1 kept" in capsys.readouterr().err
