import json

import pytest

from reward_server.cli.main import main
from reward_server.client import RewardError
from reward_server.trainers.verl import aggregate_score
from tests.stored.files import Page, contents, lost, values

RUNS = ["runs/embedded", "runs/hybrid", "runs/model", "runs/skills", "bench-runs/reference"]


def must_show(result, folder):
    """The texts and the files that a rollout's page owes its reader."""
    texts = [result["page_id"], result["error"], *result["uncovered"], *result["missing"], *result["notes"]]
    texts += [f"{result['reward']:.2f}"] if result["status"] == "complete" else []
    files = (result["appearance_detail"] or {}).get("screenshots", [])
    if result["evidence"]:
        texts.append(values(folder / "plan.json")[0]["requirement"])
    for flow in result["flows"]:
        texts += [flow["title"], flow["verdict"], flow["code"], flow["reason"], *flow["skills"]]
        names = [f"flows/{flow['id']}/{name}" for name in ("evidence.json", "program.json", "replay.py")]
        if not (folder / names[0]).exists():
            continue
        [evidence], [program] = values(folder / names[0]), values(folder / names[1])
        attempts = [attempt for step in evidence.get("steps", []) for attempt in step.get("attempts", [])]
        texts += [entry["value"] for attempt in attempts for entry in attempt.get("entered", [])]
        texts += [action["name"] for action in program["actions"]]
        files = files + names
        for seen in evidence.get("observations", []):
            if seen["id"] in flow["cites"]:
                texts += seen["page"].get("lines", []) + seen.get("events", {}).get("console", [])
                files += [seen[key] for key in ("screenshot", "dom") if key in seen]
    return texts, {(folder / name).resolve() for name in files}


@pytest.mark.parametrize("name", RUNS)
def test_report_shows_an_old_run_with_its_flows_and_evidence(samples, copy, name):
    run = copy(name)
    assert main(["report", str(run)]) == 0
    index = Page(run / "report/index.html")
    for result in values(run / "results.jsonl"):
        page = Page(index.links[result["page_id"]])
        texts, files = must_show(result, run / result["evidence"])
        assert page.lacks(*texts) == []
        assert page.lacks("unreadable evidence")
        assert files - page.files == set()
        assert all(path.is_file() for path in page.files)
    assert contents(samples / name).items() <= contents(run).items()


def test_run_resumes_into_an_old_folder_and_loses_nothing(samples, copy, tmp_path):
    run, old = copy("runs/embedded"), samples / "runs/embedded"
    [again] = (record for record in values(samples / "inputs/records.jsonl") if record["page_id"] == "notes")
    (tmp_path / "in.jsonl").write_text(
        json.dumps(again) + "\n" + json.dumps(again | {"page_id": "new", "response": ""})
    )
    flags = [f"--input-jsonl={tmp_path}/in.jsonl", f"--contracts={samples}/plans/edited.json", f"--out-dir={run}"]
    assert main(["run", *flags, "--workers=1"]) == 0

    stored = values(old / "earlier.jsonl") + values(old / "results.jsonl")
    stored = {result["page_id"]: result for result in stored if result["status"] == "complete"}
    notes, new = values(run / "results.jsonl")
    assert (notes["functional"], new["reward"]) == (1, 0)
    assert notes["fingerprint"] != stored.pop("notes")["fingerprint"]
    assert lost(stored, {result["page_id"]: result for result in values(run / "earlier.jsonl")}) == []
    for result in stored.values():
        assert contents(run / result["evidence"]) == contents(old / result["evidence"])


@pytest.mark.parametrize("name", RUNS)
def test_an_old_result_aggregates_to_its_own_reward(samples, name):
    for result in values(samples / name / "results.jsonl"):
        if result["status"] == "complete":
            assert aggregate_score("webgrader", "", "", result)["score"] == pytest.approx(result["reward"], abs=1e-4)
        else:
            with pytest.raises(RewardError):
                aggregate_score("webgrader", "", "", result)
