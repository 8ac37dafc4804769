import csv
import gzip
import io
import json
import os
from datetime import date, datetime
from pathlib import Path

import pyarrow.parquet
import pytest

from verifier.contracts.job import Job
from verifier.errors import BadInput
from verifier.intake import read_records
from verifier.intake.stored import write_zip

REPLY = '  <p class="a;b">商店,\r\n\ttwo</p>\n'
RECORDS = [
    {"id": "007", "query": "A shop; red, too.", "response": REPLY, "checklist": ["Buy."], "now": "2025-03-01"},
    {"id": "1e3", "query": "NA", "response": "", "checklist": None, "now": None},
]
JOBS = [
    Job(page_id="007", requirement="A shop; red, too.", response=REPLY, checklist=["Buy."], now=datetime(2025, 3, 1)),
    Job(page_id="1e3", requirement="NA", response=""),
]


def as_jsonl(records):
    return "".join(json.dumps(record) + "\n" for record in records).encode()


def as_json(records, **options):
    return json.dumps(records, **options).encode()


def as_csv(records, **options):
    writer = csv.writer(text := io.StringIO(), **options)
    writer.writerow(records[0])
    writer.writerows([json.dumps(v) if isinstance(v, list) else v for v in record.values()] for record in records)
    return text.getvalue().encode()


def as_parquet(records):
    pyarrow.parquet.write_table(pyarrow.Table.from_pylist(records), file := io.BytesIO())
    return file.getvalue()


@pytest.fixture
def read(tmp_path):
    def read_bytes(data, name="jobs"):
        (tmp_path / name).write_bytes(data)
        return list(read_records(tmp_path / name, tmp_path))

    return read_bytes


BOM = b"\xef\xbb\xbf"
SAVED = {
    "a.jsonl": as_jsonl(RECORDS),
    "lines.json": as_jsonl(RECORDS),
    "a.json": as_json(RECORDS),
    "array.jsonl": BOM + as_json(RECORDS, indent=2, ensure_ascii=False).replace(b"\n", b"\r\n"),
    "a.csv": as_csv(RECORDS),
    "excel.csv": BOM + as_csv(RECORDS, delimiter=";") + b";;;;\r\n",
    "quoted.csv": BOM + as_csv(RECORDS, quoting=csv.QUOTE_ALL),
    "title.csv": b"sep=;\r\nMy sites, May\r\n\r\n" + as_csv(RECORDS, delimiter=";").replace(b"id;query", b"ID; Query "),
    "joined.csv": BOM + as_csv(RECORDS[:1]) + BOM + as_csv(RECORDS[1:]),
    "tabs.txt": as_csv(RECORDS, delimiter="\t"),
    "a.parquet": as_parquet(RECORDS),
    "dates.parquet": as_parquet([RECORDS[0] | {"now": date(2025, 3, 1), "picture": b"\xff"}, RECORDS[1]]),
}


@pytest.mark.parametrize("name", SAVED)
def test_every_format_gives_the_same_jobs_with_or_without_its_suffix(read, name):
    assert read(SAVED[name], name) == read(SAVED[name]) == JOBS


@pytest.mark.parametrize("name", ["a.jsonl", "a.json", "a.csv", "a.parquet"])
def test_a_pipe_is_read(name):
    ours, theirs = os.pipe()
    os.write(theirs, SAVED[name])
    os.close(theirs)
    assert list(read_records(Path(f"/dev/fd/{ours}"), Path())) == JOBS
    os.close(ours)


@pytest.mark.parametrize("save", [as_jsonl, as_json, as_csv, as_parquet])
def test_a_chat_of_megabytes(read, save):
    reply = REPLY * 100_000
    chat = [{"role": "user", "content": "A shop."}, {"role": "assistant", "content": reply}]
    assert read(save([{"id": 7, "messages": chat}])) == [Job(page_id="7", requirement="A shop.", response=reply)]


@pytest.mark.parametrize(
    ("save", "first", "second"),
    [(as_json, "item 1", "item 2"), (as_csv, "row 2", "row 3"), (as_parquet, "row 1", "row 2")],
)
def test_a_bad_record_is_placed_and_the_others_are_read(read, save, first, second):
    one, bad, two = read(save([RECORDS[0], *RECORDS]))
    assert [one, two] == JOBS
    assert (bad.place, bad.message) == (second, f"page_id '007' is already used on {first}")


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        (b"a,A shop, red,<p>,", "the header has 4 cells and this row has 5"),
        (b"a,A shop", "this row has 2"),
        (b"a,Caf\xe9,<p>,", "CSV UTF-8"),
        (b"a,A shop,,", "give the project"),
    ],
)
def test_a_bad_row_of_a_table_gets_no_reward(read, row, cause):
    bad, job = read(b"id,query,response,generated_project_dir\n" + row + b"\nz,A blog.,,.\n")
    assert (bad.place, job.page_id, job.response) == ("row 2", "z", None)
    assert cause in bad.message


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.xlsx", write_zip({"xl/workbook.xml": b"<workbook/>"}), "Excel workbook"),
        ("a.jsonl.gz", gzip.compress(SAVED["a.jsonl"]), "gzip"),
        ("a.jsonl", SAVED["a.jsonl"].decode().encode("utf-16"), "UTF-16"),
        ("a.csv", SAVED["a.csv"].decode().encode("utf-16-be"), "UTF-16"),
        ("a.parquet", SAVED["a.parquet"][:-20], "cut short"),
        ("a.parquet", b"version https://git-lfs.github.com/spec/v1\n", "git lfs pull"),
        ("a.json", b'[\n{"id": 1},\n{"id" 2}\n]', "line 3, column 7"),
        ("a.json", b'// My jobs\n[\n {"id": 1}\n]', "line 1, column 1"),
        ("a.json", b'[{"query": "Caf\xe9"}]', "UTF-8"),
        ("a.csv", b"id,text\n1,A shop\n", "no header row"),
        ("a.csv", b"id,query,Query\n1,A shop,A blog\n", "two columns are named `query`"),
        ("a.csv", b'id,query,response\n1,"A shop,<p>\n2,A blog,<p>\n', "row 2: not CSV"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_read_is_refused_with_its_cause(read, name, data, cause):
    with pytest.raises(BadInput, match=f"{name}: .*{cause}"):
        read(data, name)
