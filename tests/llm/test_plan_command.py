import json
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from reward_server.cli.main import main
from tests.fake_endpoint import Stall, Status
from verifier.planner.saved import read_plans
from verifier.planner.testable import why_untestable

FLOW = {"id": "add", "title": "Add.", "steps": [{"do": "create"}], "postconditions": [{"relation": "record_added"}]}
DRAFT = {"flows": [FLOW]}
NOTES, TASKS = "Users can add and delete notes.", "Users can create and search tasks."
COMMAND = ["plan", "--input-jsonl", "my input.jsonl", "--out", "plans.jsonl"]
OUT = Path("plans.jsonl")


def write_input(*records):
    Path("my input.jsonl").write_bytes("\r\n\r\n".join(map(json.dumps, records)).encode("utf-8-sig"))


def requirements_written():
    return [json.loads(line)["requirement"] for line in OUT.read_text().splitlines()]


@pytest.fixture
def use(serve, monkeypatch, tmp_path):
    def start(replies):
        endpoint, _ = serve(replies)
        for name, value in {"API_BASE": endpoint.url, "MODEL": "fake", "HOME": str(tmp_path / "home")}.items():
            monkeypatch.setenv(f"WEBGRADER_{name}", value)
        return endpoint

    return start


def test_embedded_plans_each_distinct_requirement_once(capsys):
    checklist = {"query": NOTES, "checklist": ["Users can add a note."]}
    write_input({"instruction": NOTES, "page_id": 1}, {"query": f" {NOTES}\n"}, {"query": TASKS}, checklist)
    assert main(COMMAND) == 0
    assert requirements_written() == [NOTES, TASKS, NOTES]
    assert len(read_plans(OUT).find(NOTES, checklist["checklist"]).flows) == 1
    assert "coverage" in capsys.readouterr().err


def test_embedded_imports_no_library_that_it_does_not_need():
    write_input({"query": NOTES})
    script = (
        "import sys; from reward_server.cli.main import main; main(sys.argv[1:]); "
        "sys.exit(bool({'openai', 'pyarrow', 'transformers'} & set(sys.modules)))"
    )
    done = subprocess.run([sys.executable, "-c", script, *COMMAND[:3]], capture_output=True)
    assert done.returncode == 0
    assert json.loads(done.stdout)["planner"] == "embedded"


def test_one_requirement_is_printed(capfd):
    assert main(["plan", "--requirement", NOTES]) == 0
    assert json.loads(capfd.readouterr().out)["requirement"] == NOTES
    assert main(["plan", "--requirement", " "]) == 2


def test_a_table_is_planned_whatever_its_other_columns_hold():
    Path("in.csv").write_text(f"id;Query;now\n1;{NOTES};soon\n1;{TASKS};\n", encoding="utf-8-sig")
    assert main(["plan", "--input=in.csv", "--out=plans.jsonl"]) == 0
    assert requirements_written() == [NOTES, TASKS]


def test_an_untestable_plan_is_written_and_named_until_it_is_edited(capsys):
    write_input({"query": NOTES}, {"query": "Build a Tetris game"})
    for counts in ("2 planned, 0 kept", "0 planned, 2 kept"):
        assert main(COMMAND) == 1
        message = capsys.readouterr().err
        why = why_untestable(read_plans(OUT).find("Build a Tetris game"), "embedded")
        assert why
        assert all(part in message for part in (f"my input.jsonl, line 3: {why}", counts, "; 1 untestable"))
    notes, game = map(json.loads, OUT.read_text().splitlines())
    OUT.write_text(json.dumps(notes) + json.dumps(notes | {"requirement": game["requirement"]}))
    assert main(COMMAND) == 0


def test_a_failure_spares_the_rest_and_a_rerun_does_only_it(use, capsys):
    write_input({"query": NOTES}, {"query": TASKS})
    use(lambda request: Status(400) if NOTES in request.user else DRAFT)
    assert main(COMMAND) == 1
    assert "line 1: fake at" in capsys.readouterr().err
    endpoint = use([DRAFT])
    assert main(COMMAND) == 0
    assert "1 planned, 1 kept, 0 failed; 100 model tokens" in capsys.readouterr().err
    assert (requirements_written(), len(endpoint.requests)) == ([TASKS, NOTES], 1)


@pytest.mark.parametrize("flags", [[], ["--pretty"]])
@pytest.mark.parametrize("lost_bytes", [1, 2, 60])
def test_a_file_cut_short_is_finished(flags, lost_bytes):
    write_input({"query": NOTES}, {"query": TASKS})
    main(COMMAND + flags)
    whole = OUT.read_bytes()
    OUT.write_bytes(whole[:-lost_bytes].rstrip())
    assert main(COMMAND + flags) == 0
    assert OUT.read_bytes() == whole


def test_pretty_plans_read_back_equal_and_edits_are_kept():
    write_input({"query": NOTES})
    main([*COMMAND[:-1], "plain.jsonl"])
    main([*COMMAND, "--pretty"])
    assert read_plans(OUT).find(NOTES) == read_plans(Path("plain.jsonl")).find(NOTES)
    OUT.write_text(OUT.read_text().replace('"embedded"', '"edited"'))
    main(COMMAND)
    assert read_plans(OUT).find(NOTES).planner == "edited"


def test_a_file_that_is_not_plans_is_left_alone():
    write_input({"query": NOTES})
    OUT.write_text('{"my": "data"}')
    assert main(COMMAND) == 2
    assert OUT.read_text() == '{"my": "data"}'


@pytest.mark.parametrize(
    ("record", "cause"), [({}, "give the requirement"), ({"query": "x", "checklist": 1}, "checklist")]
)
def test_a_bad_record_is_named_before_any_work(record, cause, capsys):
    write_input({"query": NOTES}, record)
    assert main(COMMAND) == 2
    message = capsys.readouterr().err
    assert "line 3" in message
    assert cause in message
    assert not OUT.exists()


def test_ctrl_c_ends_requests_in_flight(use):
    write_input({"query": NOTES})
    endpoint = use([Stall()])
    script = (
        "import signal, sys; from reward_server.cli.main import main; "
        "signal.signal(signal.SIGINT, signal.default_int_handler); sys.exit(main())"  # A background job ignores it.
    )
    with subprocess.Popen([sys.executable, "-c", script, *COMMAND]) as process:
        assert endpoint.stalled.wait(100)
        process.send_signal(signal.SIGINT)
        assert process.wait(100) == 130
