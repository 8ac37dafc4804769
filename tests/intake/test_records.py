import json
from datetime import datetime

import pytest

from verifier.contracts.job import Job
from verifier.errors import BadInput
from verifier.intake import BadRecord, json_rows, read_records

GOOD = {"page_id": "a", "instruction": "商店 with\u2028lines", "response": "<p>"}


@pytest.fixture
def records(tmp_path):
    def read_text(text, encoding="utf-8"):
        (tmp_path / "my jobs.jsonl").write_bytes(text.encode(encoding, "surrogateescape"))
        return list(read_records(tmp_path / "my jobs.jsonl", tmp_path))

    return read_text


def line(**changes):
    return json.dumps(GOOD | changes, ensure_ascii=False) + "\n"


def test_every_field(records, tmp_path):
    (tmp_path / "my site").mkdir()
    fields = {"page_id": 7, "instruction": None, "query": "A shop", "response": None, "model": "unknown keys are fine"}
    assert records(
        line(**fields, generated_project_dir="my site", checklist=["It works."], now="2025-03-01", salt=3)
    ) == [
        Job(
            page_id="7",
            requirement="A shop",
            path=tmp_path / "my site",
            checklist=["It works."],
            now=datetime(2025, 3, 1),
            salt="3",
        )
    ]


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: "\ufeff" + text,
        lambda text: "".join(f"\ufeff{row}\n" for row in text.split("\n")),
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r"),
        lambda text: "\n" + text.replace("\n", "\n \n"),
        str.strip,
    ],
)
def test_a_file_as_people_save_it(records, saved):
    expected = [Job(page_id=name, requirement=GOOD["instruction"], response="<p>") for name in "ab"]
    assert records(saved(line() + line(page_id="b"))) == expected


@pytest.mark.parametrize(
    ("bad", "page_id", "cause"),
    [
        ('{"page_id": "b",\n', None, "not JSON"),
        ("[1]\n", None, "not a JSON object"),
        ("[" * 100_000 + "\n", None, "nested too deeply"),
        (line(page_id="caf\udce9"), None, "UTF-8"),
        (line(), "a", "already used on line 1"),
        (line(page_id=None), None, "page_id"),
        (line(page_id="b", instruction=" "), "b", "`instruction` or `query`"),
        (line(page_id="b", response=None), "b", "`generated_project_dir` or `response`"),
        (line(page_id="b", generated_project_dir="."), "b", "not both"),
        (line(page_id="b", response=None, generated_project_dir="absent"), "b", "absent does not exist"),
        (line(page_id="b", response=None, generated_project_dir="a\0"), "b", "does not exist"),
        (line(page_id="b", checklist="One sentence."), "b", "checklist"),
        (line(page_id="b", now=20250301), "b", "2025-03-01"),
        (line(page_id="b", now="01/02/2025"), "b", "2025-03-01"),
    ],
    ids=lambda value: str(value)[-30:],
)
def test_a_bad_line_is_reported_and_the_others_are_read(records, bad, page_id, cause):
    first, reported, last = records(line() + "\n" + bad + line(page_id="z"))
    assert (first.page_id, reported.line, reported.page_id, last.page_id) == ("a", 3, page_id, "z")
    assert cause in reported.message


def test_an_empty_or_broken_off_reply_is_still_a_job(records):
    jobs = records(line(response="") + json.dumps(GOOD | {"page_id": "b", "response": "cut \ud83d"}))
    assert [job.response for job in jobs] == ["", "cut \ufffd"]


def test_a_line_past_the_limit_is_bad_and_the_next_is_read(records, monkeypatch):
    monkeypatch.setattr(json_rows, "MAX_ROW_CHARS", 100)
    long, last = records(line(response="x" * 500) + line(page_id="z"))
    assert (long, last.page_id) == (BadRecord(1, None, "the line is longer than 100 characters"), "z")


@pytest.mark.parametrize("first", ["[1]", '[{"page_id": "b",', "{", "My jobs", "\0"])
def test_a_bad_first_line_does_not_change_the_format(records, first):
    reported, job = records(first + "\n" + line(tags=["a", "query", "b"]))
    assert (reported.place, job.page_id) == ("line 1", "a")


def test_other_names_count_only_where_the_plain_one_is_absent(records):
    (job,) = records(line(id={"any": "thing"}, messages=5, prompt=[1], reward_model="x", extra_info=[], split={}))
    assert job == Job(page_id="a", requirement=GOOD["instruction"], response="<p>")


def test_a_missing_value_from_pandas_is_not_a_reply(records):
    (reported,) = records(line(response=float("nan"), checklist=float("nan")))
    assert "give the project" in reported.message


def say(role, content, **more):
    return {"role": role, "content": content, **more}


ASK, ANSWER = say("user", "A shop."), say("assistant", "<p>")


@pytest.mark.parametrize(
    ("record", "requirement", "reply"),
    [
        ({"messages": [say("system", "Be brief."), ASK, ANSWER]}, "A shop.", "<p>"),
        ({"messages": json.dumps([ASK, say("assistant", "cut \ud83d")])}, "A shop.", "cut \ufffd"),
        ({"messages": [ASK, say("user", [{"type": "text", "text": "Red."}]), ANSWER]}, "A shop.\n\nRed.", "<p>"),
        ({"messages": [ASK, say("assistant", [{"type": "output_text", "text": t} for t in "<p>"])]}, "A shop.", "<p>"),
        ({"messages": [ASK, say("assistant", None)]}, "A shop.", ""),
        ({"messages": [ASK, ANSWER], "response": "<b>"}, "A shop.", "<b>"),
        ({"messages": [ASK, say("assistant", "<i>"), ASK, ANSWER], "instruction": "All of it."}, "All of it.", "<p>"),
        ({"prompt": [say("system", "Be brief."), ASK], "response": "<p>"}, "A shop.", "<p>"),
        ({"prompt": "[Urgent] A shop.", "response": "<p>"}, "[Urgent] A shop.", "<p>"),
        (
            {"messages": [ASK, ANSWER | {"reasoning_content": "Hm</think>draft"}]},
            "A shop.",
            "<think>\nHm draft\n</think>\n\n<p>",
        ),
        (
            {"messages": [ASK, say("assistant", [{"type": "thinking", "thinking": "Hm"}, {"text": "<p>"}])]},
            "A shop.",
            "<think>\nHm\n</think>\n\n<p>",
        ),
    ],
)
def test_a_chat_gives_the_requirement_and_the_reply(records, record, requirement, reply):
    assert records(json.dumps(record | {"id": 0})) == [Job(page_id="0", requirement=requirement, response=reply)]


@pytest.mark.parametrize(
    ("messages", "cause"),
    [
        ([ASK, ANSWER, say("user", "Make it red."), ANSWER], "several turns"),
        ([say("user", [{"type": "image_url", "image_url": {}}]), ANSWER], "'image_url'"),
        ([ASK], "end `messages` with the assistant's reply"),
        ([say("system", "A shop."), ANSWER], "the user's turn"),
        (str([ASK, ANSWER]), "write a JSON list, with double quotes"),
        ([{"from": "human", "value": "A shop."}], "messages.0.role"),
    ],
)
def test_a_chat_that_is_not_one_request_and_its_reply_is_named(records, messages, cause):
    (reported,) = records(json.dumps({"id": "a", "messages": messages}))
    assert reported.page_id == "a"
    assert cause in reported.message


def test_a_missing_file_is_bad_input(tmp_path):
    with pytest.raises(BadInput, match="absent"):
        list(read_records(tmp_path / "absent", tmp_path))
