import json
from pathlib import Path

import pyarrow.parquet
import pytest
import yaml
from transformers import AutoTokenizer

from reward_server.cli.main import main
from reward_server.datasets import limits
from reward_server.datasets.prompt import conversation, system_prompt
from reward_server.trainers.task import rollout_request
from reward_server.wire import job_from
from tests.fake_endpoint import FakeEndpoint
from tests.service.sites import PLAN
from verifier.benchmark import splits
from verifier.build import Toolchain
from verifier.contracts.flow import Plan
from verifier.contracts.job import Job
from verifier.intake import IntakeSettings, job_digest, read_project, read_records
from verifier.planner.testable import why_untestable
from verifier.settings import load_settings

CONFIGS = Path(__file__).parents[2] / "training_configs"
RL = ["dataset", "rl", "--input-jsonl", "my input.jsonl", "--out-dir", "out"]
SFT = ["dataset", "sft", "--input", "my input.jsonl", "--results", "results.jsonl", "--out", "out/sft.parquet"]
ONE = "--batch-size=1"
TOKENIZER = "HuggingFaceTB/SmolLM2-135M-Instruct"
NOTES = "Users can add and delete notes."


@pytest.fixture(autouse=True)
def in_tmp_path(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)


def write(name, records):
    Path(name).write_bytes("\r\n\r\n".join(map(json.dumps, records)).encode("utf-8-sig"))


def rows(name):
    return pyarrow.parquet.read_table(f"out/{name}.parquet").to_pylist()


def set_aside():
    return [json.loads(line) for line in Path("out/set_aside.jsonl").read_text().splitlines()]


def planned(count, **changes):
    """Writes that many requirements and their plans."""
    plans = [PLAN | {"requirement": f"Notes site {number}."} | changes for number in range(count)]
    write("plans.jsonl", plans)
    write("my input.jsonl", [{"instruction": plan["requirement"]} for plan in plans])
    return [*RL, "--contracts=plans.jsonl"]


def result(job, reward, **more):
    status = "incomplete" if reward is None else "complete"
    return {"page_id": job.page_id, "status": status, "reward": reward, "input_digest": job_digest(job), **more}


def graded(*replies):
    """Writes each (requirement, reply, reward) as a record and as its result."""
    jobs = [Job(page_id=str(n), requirement=text, response=reply) for n, (text, reply, _) in enumerate(replies)]
    write("my input.jsonl", [{"id": job.page_id, "query": job.requirement, "response": job.response} for job in jobs])
    write("results.jsonl", [result(job, reward) for job, (*_, reward) in zip(jobs, replies, strict=True)])
    return jobs


def replies():
    return [row["messages"][-1]["content"] for row in rows("sft")]


def test_rl_rows_carry_their_plans_and_poor_plans_are_set_aside():
    plans = [PLAN | {"requirement": f"Notes site {number}."} for number in range(6)]
    plans[4] |= {"coverage": 0.4, "uncovered": ["a game"]}
    plans[5] |= {"flows": []}
    write("plans.jsonl", plans)
    records = [
        {"id": number, "instruction": plan["requirement"], "now": "2025-03-01"} for number, plan in enumerate(plans)
    ]
    write("my input.jsonl", [*records, {"query": " Notes  site 0."}])
    assert main([*RL, "--contracts=plans.jsonl", "--val=1", ONE]) == 0

    assert len(rows("val")) == 1
    assert sorted(row["extra_info"]["page_id"] for row in rows("train") + rows("val")) == ["0", "1", "2", "3"]
    row = rows("train")[0]
    job = job_from(rollout_request(row["reward_model"]["ground_truth"], "", "1", None))
    assert job.requirement == job.plan.requirement == row["prompt"][1]["content"]
    assert (job.plan.flows[0].id, job.now.year) == ("add-note", 2025)
    assert [(line["page_id"], line["uncovered"]) for line in set_aside()] == [("4", ["a game"]), ("5", [])]


@pytest.mark.parametrize("name", ["train.parquet", "set_aside.jsonl"])
def test_what_rl_writes_is_input_again(name):
    tasks = [{"requirement": f"Notes {n}.", "checklist": ["Add."]} for n in range(2)]
    write("plans.jsonl", [PLAN | tasks[0], PLAN | tasks[1] | {"coverage": 0.1}])
    chats = [{"messages": conversation("Hi.", task["requirement"]), "checklist": ["Add."]} for task in tasks]
    write("my input.jsonl", [chat | {"id": "007", "now": "2025-03-01"} for chat in chats])
    flags = ["--contracts=plans.jsonl", ONE]
    assert main([*RL, *flags, "--out-dir=first"]) == 0
    assert main([*RL, *flags, f"--input=first/{name}", "--min-coverage=0"]) == 0
    (row,) = rows("train")
    task = json.loads(row["reward_model"]["ground_truth"])
    assert (row["extra_info"]["page_id"], task["checklist"], task["now"]) == ("007", ["Add."], "2025-03-01T00:00:00")
    assert task["requirement"] == ("Notes 0." if name == "train.parquet" else "Notes 1.")


def test_rl_plans_on_embedded_only_when_asked_and_sets_aside_what_it_cannot_test(capsys):
    write("my input.jsonl", [{"instruction": NOTES}, {"instruction": "Build a Tetris game"}])
    assert main([*RL, ONE]) == 2
    assert "--mode embedded" in capsys.readouterr().err
    assert not Path("out").exists()
    assert main([*RL, ONE, "--mode=embedded", "--min-coverage=0"]) == 0
    assert [json.loads(row["reward_model"]["ground_truth"])["requirement"] for row in rows("train")] == [NOTES]
    assert [line["instruction"] for line in set_aside()] == ["Build a Tetris game"]


def test_rl_plans_with_an_endpoint(monkeypatch, tmp_path):
    flow = {"id": "add", "title": "Add.", "steps": [{"do": "create"}], "postconditions": [{"relation": "record_added"}]}
    write("my input.jsonl", [{"instruction": NOTES}])
    Path("system.txt").write_text("Build it.")
    with FakeEndpoint([{"flows": [flow]}]) as endpoint:
        for name, value in {"API_BASE": endpoint.url, "MODEL": "fake", "HOME": str(tmp_path / "home")}.items():
            monkeypatch.setenv(f"WEBGRADER_{name}", value)
        assert main([*RL, ONE, "--system-prompt=system.txt"]) == 0
    assert json.loads(rows("train")[0]["reward_model"]["ground_truth"])["plan"]["planner"] == "fake"


@pytest.mark.parametrize(
    ("planner", "settings", "status"),
    [
        ("embedded", "", 2),
        ("embedded", "WEBGRADER_API_BASE={}\nWEBGRADER_MODEL=any", 2),
        ("embedded", "WEBGRADER_MODE=embedded", 0),
        ("some-model", "", 0),
        ("person", "", 0),
    ],
)
def test_saved_plans_of_the_embedded_planner_must_be_asked_for(planner, settings, status, capsys):
    with FakeEndpoint([]) as endpoint:
        Path(".env").write_text(settings.format(endpoint.url))
        assert main(planned(4, planner=planner)) == status
    assert ("the embedded planner wrote 4 of the plans" in capsys.readouterr().err) == bool(status)


def test_an_untestable_plan_is_set_aside_with_its_cause_whatever_its_coverage():
    assert main([*planned(1, flows=[], coverage=1), "--min-coverage=0"]) == 2
    assert [line["reason"] for line in set_aside()] == [
        why_untestable(Plan.model_validate_json(Path("plans.jsonl").read_text("utf-8-sig")), "hybrid")
    ]


@pytest.mark.parametrize(
    ("count", "flags", "train", "held"), [(4, [], 4, 0), (5, [], 4, 1), (30, [], 27, 3), (5, ["--val=0"], 5, 0)]
)
def test_the_trainer_gets_a_batch_and_a_validation_prompt(count, flags, train, held, capsys):
    assert main([*planned(count), *flags]) == 0
    assert (len(rows("train")), len(rows("val"))) == (train, held or 1)
    assert sum(row not in rows("train") for row in rows("val")) == held
    assert ("none is held out" in capsys.readouterr().out) == (not held)


def test_less_than_a_batch_is_refused_unless_the_batch_is_smaller(capsys):
    assert main(planned(3)) == 2
    assert "training prompts for one batch: 3, and VERL needs 4" in capsys.readouterr().err
    assert main([*planned(5), "--val=2"]) == 2
    graded(*((f"Site {number}.", "<p>", 5) for number in range(31)))
    assert main(SFT) == 2
    assert "replies for one batch: 31, and VERL needs 32" in capsys.readouterr().err
    assert not list(Path("out").glob("*.parquet"))
    assert main([*SFT, "--batch-size=31"]) == main([*planned(3), "--batch-size=3"]) == 0


def test_a_prompt_that_verl_would_drop_does_not_count_toward_the_batch(capsys):
    texts = ["Notes.", "Tasks.", "A shop." + " and" * 1500, "A blog." + " and" * 4000]
    write("plans.jsonl", [PLAN | {"requirement": text} for text in texts])
    write("my input.jsonl", [{"instruction": text} for text in texts])
    assert main([*RL, "--contracts=plans.jsonl", f"--tokenizer={TOKENIZER}"]) == 2
    assert "one batch: 3," in capsys.readouterr().err
    assert [(line["page_id"], line["reason"]) for line in set_aside()] == [
        ("line-7", "the prompt is longer than 4096 tokens")
    ]


@pytest.mark.parametrize(
    ("record", "named"),
    [
        ({"instruction": "Notes.", "split": "Test"}, "line 3: this requirement is from a Test split"),
        ({"instruction": " "}, "line 3: give the requirement"),
        ({"instruction": "Notes.", "now": "soon"}, "line 3: now"),
        ([], "line 3"),
        ({"instruction": "Unplanned."}, "no plan for my input.jsonl, line 3"),
    ],
)
def test_rl_refuses_and_writes_nothing(record, named, capsys):
    write("plans.jsonl", [PLAN])
    write("my input.jsonl", [{"instruction": PLAN["requirement"]}, record])
    assert main([*RL, "--contracts=plans.jsonl"]) == 2
    assert named in capsys.readouterr().err
    assert not Path("out").exists()


@pytest.mark.parametrize("command", [RL, SFT])
@pytest.mark.parametrize(("hashes", "named"), [("HASHES", "the Test split"), ("WEBGEN_BENCH", "WebGen-Bench")])
def test_a_test_requirement_is_known_by_its_content(command, hashes, named, monkeypatch, capsys, tmp_path):
    Path("hashes.json").write_text(splits.hash_file(["A secret site."]))
    monkeypatch.setattr(splits, hashes, tmp_path / "hashes.json")
    graded((NOTES, "", 5), ("a  SECRET site", "", 5))
    assert main(command) == 2
    assert f"line 3: this requirement is from {named}" in capsys.readouterr().err
    assert not Path("out").exists()


def test_sft_keeps_the_best_good_reply_to_each_requirement_and_reads_its_own_file():
    rewards = [("Notes.", 4.2), ("Notes.", 4.8), ("Notes.", None), ("Tasks.", 3.9), ("Shop.", 4.0)]
    jobs = graded(*((text, f"reply {n}", reward) for n, (text, reward) in enumerate(rewards)))
    Path("system.txt").write_text("Build it.\n")
    assert main([*SFT, ONE, "--system-prompt=system.txt"]) == 0
    assert [[message["content"] for message in row["messages"]] for row in rows("sft")] == [
        ["Build it.", "Notes.", "reply 1"],
        ["Build it.", "Shop.", "reply 4"],
    ]
    assert list(read_records(Path("out/sft.parquet"), Path())) == [jobs[1], jobs[4]]
    assert main([*SFT, ONE, "--min-reward=5"]) == 2


def test_sft_takes_the_next_best_reply_when_the_best_is_a_token_too_long(capsys):
    long = "<p>" + " word" * 400
    graded((NOTES, long, 5), (NOTES, "<p>", 4.5))
    Path("system.txt").write_text("Build it.")
    whole = [*conversation("Build it.", NOTES), {"role": "assistant", "content": long}]
    tokens = len(AutoTokenizer.from_pretrained(TOKENIZER).apply_chat_template(whole, return_dict=False))
    command = [*SFT, ONE, "--system-prompt=system.txt", f"--tokenizer={TOKENIZER}"]
    assert main([*command, f"--max-tokens={tokens}"]) == 0
    assert replies() == [long]
    assert main([*command, f"--max-tokens={tokens - 1}"]) == 0
    assert replies() == ["<p>"]
    assert f"1 left out as longer than {tokens - 1} tokens" in capsys.readouterr().err


def test_a_tokenizer_that_cannot_be_had_is_named(capsys):
    graded((NOTES, "<p>" * 9000, 5))
    Path("empty").mkdir()
    assert main([*SFT, ONE, "--tokenizer=empty"]) == 2
    assert "cannot load the tokenizer of empty" in capsys.readouterr().err


def test_the_bound_that_spares_the_tokenizer_is_above_the_count():
    limit = limits.TokenLimit(TOKENIZER, 1, has_our_prompt=True)
    system = system_prompt(Toolchain.open(load_settings()).packages)
    for text in (".", "𠀀" * 500):
        messages = [*conversation(system, text), {"role": "assistant", "content": text}]
        assert limit.count(messages) <= limit.upper_bound(messages)


def test_sft_gives_no_reply_the_reward_of_another_with_its_id(capsys):
    first, second = graded((NOTES, "good", 5), ("Tasks.", "fine", 5))
    records = [{"id": job.page_id, "query": job.requirement, "response": job.response} for job in (first, second)]
    write("my input.jsonl", [records[0] | {"response": "broken"}, records[1]])
    assert main([*SFT, ONE]) == 0
    assert replies() == ["fine"]
    assert "1 left out, such as '0'" in capsys.readouterr().err

    # Two runs that numbered their replies alike, joined.
    write("my input.jsonl", [records[0], records[0] | {"response": "broken"}])
    write("results.jsonl", [result(first, 5), result(first.model_copy(update={"response": "broken"}), 4)])
    assert main([*SFT, ONE, "--keep=2"]) == 0
    assert [(reply, row["reward"]) for reply, row in zip(replies(), rows("sft"), strict=True)] == [
        ("good", 5),
        ("broken", 4),
    ]


def test_a_result_with_no_digest_is_paired_by_its_id():
    (job,) = graded((NOTES, "good", 5))
    write("results.jsonl", [result(job, 5, input_digest="")])
    assert main([*SFT, ONE]) == 0


def test_sft_pairs_the_results_of_a_run_that_was_given_plans(capsys):
    graded((PLAN["requirement"], "Sorry.", None))
    write("plans.jsonl", [PLAN])
    assert main(["run", "--input=my input.jsonl", "--contracts=plans.jsonl", "--out-dir=run", "--workers=1"]) == 0
    command = [*SFT, ONE, "--min-reward=0"]
    assert main([*command, "--results=run/results.jsonl"]) == 0
    Path("run/results.jsonl").replace("results.jsonl")
    assert main(command) == 2
    assert "--contracts" in capsys.readouterr().err
    assert main([*command, "--contracts=plans.jsonl"]) == 0


def test_the_default_limits_are_those_of_the_shipped_configs():
    grpo, sft = (yaml.safe_load((CONFIGS / f"{name}.yaml").read_text()) for name in ("grpo", "sft"))
    assert grpo["data"]["train_batch_size"] == limits.RL_BATCH_SIZE
    assert grpo["data"]["max_prompt_length"] == limits.RL_MAX_TOKENS
    assert sft["data"]["train_batch_size"] == limits.SFT_BATCH_SIZE
    assert sft["data"]["max_length"] == limits.SFT_MAX_TOKENS <= sft["data"]["max_token_len_per_gpu"]
    assert sft["model"]["path"] == limits.TOKENIZER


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
