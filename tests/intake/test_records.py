import json
from datetime import datetime

import pytest

from verifier.contracts.job import Job
from verifier.errors import BadInput
from verifier.intake import BadRecord, read_records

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


def test_utf_16_is_named(records):
    (first, *_) = records(line(), "utf-16")
    assert first == BadRecord(1, None, "the line is not UTF-8 text: save the file as UTF-8")


def test_a_missing_file_is_bad_input(tmp_path):
    with pytest.raises(BadInput, match="absent"):
        list(read_records(tmp_path / "absent", tmp_path))
