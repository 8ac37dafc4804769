import json

import pytest

from reward_server.cli.main import main
from tests.stored.files import lost, values
from verifier import Grader, Job, Plan, load_settings


@pytest.fixture(scope="module")
def grade(samples, tmp_path_factory):
    """The verdicts of a stored plan, all of whose flows must reach the result and the evidence."""
    with Grader(load_settings(overrides={"mode": "embedded", "screenshots": False})) as grader:

        def grade(name, index, site):
            stored, folder = values(samples / "plans" / name)[index], tmp_path_factory.mktemp("evidence")
            job = Job(requirement=stored["requirement"], path=samples / site, plan=Plan.model_validate(stored))
            result = grader.grade(job, folder)
            assert result.status == "complete", result.error
            weights = [(flow["id"], flow.get("weight", 1)) for flow in stored["flows"]]
            assert [(flow.id, flow.weight) for flow in result.flows] == weights
            assert lost([stored], values(folder / "plan.json")) == []
            return {flow.id: flow.verdict for flow in result.flows}

        yield grade


def test_a_models_plan_with_the_whole_vocabulary_grades(grade):
    verdicts = grade("model.jsonl", 0, "sites/shed")
    offered = ["add-tool", "edit-tool", "delete-tool", "accounts"]
    assert [verdicts[name] for name in offered] == ["PASS"] * len(offered)
    assert [verdicts[name] for name in ("overview", "files")] == ["FAIL"] * 2  # The shed has no chart and no upload.


def test_an_embedded_plan_tells_a_working_site_from_a_broken_one(grade, samples):
    assert set(grade("embedded-pretty.json", 1, "benchmark/train/pantry/clean").values()) == {"PASS"}
    [forgets] = (
        one for one in values(samples / "bench-runs/planned/scores.json")[0]["outcomes"] if one["newly_failed"]
    )
    verdicts = grade("embedded-pretty.json", 1, f"bench-runs/planned/projects/{forgets['id']}")
    assert [name for name, verdict in verdicts.items() if verdict != "PASS"] == forgets["newly_failed"]


@pytest.mark.parametrize("name", ["embedded.jsonl", "embedded-pretty.json", "model.jsonl", "model-pretty.json"])
def test_plan_finds_each_requirement_in_an_old_file_and_keeps_it(samples, copy, capsys, name):
    plans, requirements = copy(f"plans/{name}"), samples / "inputs/requirements.jsonl"
    main(["plan", f"--input-jsonl={requirements}", f"--out={plans}", "--mode=embedded"])
    assert "0 planned, 3 kept" in capsys.readouterr().err
    assert plans.read_bytes() == (samples / "plans" / name).read_bytes()


@pytest.mark.parametrize("name", ["embedded.jsonl", "model.jsonl"])
def test_a_plan_of_version_1_is_dumped_byte_for_byte(samples, name):
    lines = (samples / "plans" / name).read_text(encoding="utf-8").splitlines()
    assert len(lines) == 3
    assert [Plan.model_validate_json(line).model_dump_json() for line in lines] == lines


def test_run_takes_old_files_of_plans_whole(samples, tmp_path):
    names = ["model.jsonl", "model-pretty.json", "edited.json"]
    (tmp_path / "plans").write_bytes(b"".join((samples / "plans" / name).read_bytes() for name in names))
    stored = values(samples / "plans/model.jsonl") + values(samples / "plans/edited.json")
    records = [
        {"page_id": number, "instruction": plan["requirement"], "checklist": plan.get("checklist"), "response": ""}
        for number, plan in enumerate(stored)
    ]
    (tmp_path / "in.jsonl").write_text("".join(json.dumps(record) + "\n" for record in records))
    flags = [f"--input-jsonl={tmp_path}/in.jsonl", f"--contracts={tmp_path}/plans", f"--out-dir={tmp_path}/out"]
    main(["run", *flags, "--workers=1"])
    results = values(tmp_path / "out/results.jsonl")
    assert lost(stored, [values(tmp_path / "out" / one["evidence"] / "plan.json")[0] for one in results]) == []
