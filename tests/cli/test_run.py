import csv
import json
from pathlib import Path

import pytest

from reward_server.cli.main import main
from tests.fake_endpoint import FakeEndpoint, Status

RECORD = {"page_id": "a", "instruction": "Users can add and delete notes.", "response": "Sorry."}


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def run(records, *flags):
    lines = [record if isinstance(record, str) else json.dumps(record) for record in records]
    Path("in.jsonl").write_bytes(("\r\n".join(lines) + "\r\n").encode("utf-8-sig"))
    return main(["run", "--input-jsonl=in.jsonl", "--out-dir=out", "--workers=1", *flags])


def results():
    return [json.loads(line) for line in Path("out/results.jsonl").read_text().splitlines()]


def test_bad_lines_are_named_and_the_rest_is_graded(capsys):
    lost = {"page_id": "b", "query": "Notes.", "generated_project_dir": "nowhere"}
    assert run([RECORD | {"page_id": "[red]\x1b[2J"}, "{oops", lost]) == 1
    output, errors = capsys.readouterr()
    assert "in.jsonl, line 2: not JSON" in errors
    assert "[1/1] [red] [2J: reward 0.00" in errors
    graded, refused = results()
    assert (graded["status"], graded["reward"], graded["functional"], graded["appearance"]) == ("complete", 0, 0, 0)
    assert ["no_project", str(len(graded["flows"]))] in [line.split() for line in output.splitlines()]
    assert (refused["status"], refused["reward"]) == ("incomplete", None)
    assert "line 3" in refused["error"]


def test_a_table_of_chats_is_graded_and_its_bad_row_is_named(capsys):
    chat = [{"role": "user", "content": RECORD["instruction"]}, {"role": "assistant", "content": "Sorry."}]
    with Path("in.csv").open("w", encoding="utf-8-sig", newline="") as file:
        csv.writer(file, delimiter=";").writerows([["id", "messages"], ["007", json.dumps(chat)], ["8", "[oops"]])
    assert main(["run", "--input=in.csv", "--out-dir=out", "--workers=1"]) == 1
    assert "in.csv, row 3: messages" in capsys.readouterr().err
    assert [(row["page_id"], row["reward"]) for row in results()] == [("007", 0), ("8", None)]


def test_edited_contracts_are_used_and_a_run_resumes(capsys):
    Path("plan.jsonl").write_text(json.dumps(RECORD))
    assert main(["plan", "--input-jsonl=plan.jsonl", "--out=plans.jsonl"]) == 0
    plan = json.loads(Path("plans.jsonl").read_text())
    Path("plans.jsonl").write_text(json.dumps(plan | {"flows": [plan["flows"][0] | {"id": "mine"}]}, indent=2))
    assert run([RECORD], "--contracts=plans.jsonl") == 0
    first = results()
    assert [flow["id"] for flow in first[0]["flows"]] == ["mine"]
    assert run([RECORD], "--contracts=plans.jsonl") == 0
    assert "kept 1 of 1" in capsys.readouterr().err
    assert results() == first
    assert run([RECORD | {"instruction": "A shop."}], "--contracts=plans.jsonl") == 2
    assert "has no plan" in capsys.readouterr().err


def test_a_failing_endpoint_gives_no_reward_and_a_failing_status():
    with FakeEndpoint([Status(401)]) as endpoint:
        Path(".env").write_text(f"WEBGRADER_API_BASE={endpoint.url}\nWEBGRADER_MODEL=any\n")
        assert run([RECORD]) == 1
    assert [(row["status"], row["reward"]) for row in results()] == [("incomplete", None)]


@pytest.mark.parametrize(
    ("records", "flags", "message"),
    [
        ([RECORD], ["--skill-graph=graph.json"], "cannot read the skill graph"),
        ([RECORD], ["--input-jsonl=absent.jsonl"], "cannot read absent.jsonl"),
        ([RECORD], ["--contracts=absent.jsonl"], "absent.jsonl"),
        ([], [], "holds no record"),
    ],
)
def test_a_mistake_is_refused_before_anything_is_written(records, flags, message, capsys):
    assert run(records, *flags) == 2
    assert message in capsys.readouterr().err
    assert not Path("out").exists()
