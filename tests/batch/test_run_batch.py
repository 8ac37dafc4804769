"""Replies with no project in them make real jobs that cost next to nothing."""

import json

import pytest
from filelock import FileLock

from verifier import BadInput, Job, LocalPool, load_settings, run_batch
from verifier.batch.store import folder_name, load_results

REQUIREMENT = "Users can add and delete notes."


@pytest.fixture(scope="module")
def pool():
    with LocalPool(load_settings(), 2) as pool:
        yield pool


@pytest.fixture
def graded(pool, tmp_path):
    """Runs a batch in tmp_path, and returns the ids that were really graded."""

    def run(jobs):
        fresh = set()
        results = run_batch(jobs, tmp_path, pool, lambda result, reused: reused or fresh.add(result.page_id))
        assert results == load_results(tmp_path / "results.jsonl")
        assert [result.page_id for result in results] == [job.page_id for job in jobs]
        return fresh

    return run


def jobs(page_ids, **fields):
    return [Job(page_id=name, **{"requirement": REQUIREMENT, "response": "Sorry.", **fields}) for name in page_ids]


def rewrite(path, **changes_by_id):
    rows = [json.loads(line) for line in path.read_text().splitlines()]
    path.write_text("".join(json.dumps(row | changes_by_id.get(row["page_id"], {})) + "\n" for row in rows))


def test_only_what_changed_or_did_not_finish_is_graded_again(graded, tmp_path):
    assert graded(jobs("abcde")) == set("abcde")
    assert graded(jobs("edcba")) == set()
    rewrite(tmp_path / "results.jsonl", a={"status": "incomplete"}, b={"fingerprint": "another grader"})
    assert graded(jobs("abc") + jobs("d", response="No.") + jobs("e", salt="7")) == set("abde")


def test_a_changed_file_in_a_project_folder_is_noticed(graded, tmp_path):
    (tmp_path / "site").mkdir()
    batch = jobs("a", response=None, path=tmp_path / "site")
    (tmp_path / "site" / "notes.txt").write_text("one")
    assert (graded(batch), graded(batch)) == ({"a"}, set())
    (tmp_path / "site" / "notes.txt").write_text("two")
    assert graded(batch) == {"a"}


def test_a_line_cut_short_by_a_kill_is_graded_again(graded, tmp_path):
    graded(jobs("ab"))
    path = tmp_path / "results.jsonl"
    path.write_bytes(path.read_bytes()[:-40])
    assert graded(jobs("ab")) == {"b"}


def test_a_smaller_or_mistaken_input_loses_no_result(graded, tmp_path):
    graded(jobs("abc"))
    assert graded(jobs("a") + jobs("b", response=None, path=tmp_path / "nowhere")) == {"b"}
    refused = load_results(tmp_path / "results.jsonl")[1]
    assert (refused.status, refused.reward) == ("incomplete", None)
    assert "nowhere" in refused.error
    assert graded(jobs("abc")) == set()
    assert not (tmp_path / "earlier.jsonl").exists()


def test_any_page_id_gets_a_folder_of_its_own_inside_the_run(graded, tmp_path):
    names = ["..", "../up", "/root", "a/b", "a-b", "A-B", "-", "页\u2028面", "x" * 500, "x" * 499, "nul\0"]
    graded(jobs(names))
    folders = [(tmp_path / result.evidence).resolve() for result in load_results(tmp_path / "results.jsonl")]
    assert {folder.parent for folder in folders} == {tmp_path.resolve() / "evidence"}
    assert len({folder.name.lower() for folder in folders}) == len(names)
    assert [json.loads((folder / "result.json").read_bytes())["page_id"] for folder in folders] == names
    assert folder_name("shop_1") == "shop_1"


def test_a_file_that_is_not_ours_is_left_alone(graded, tmp_path):
    (tmp_path / "results.jsonl").write_text('{"mine": 1}')
    with pytest.raises(BadInput, match="line 1, is not a result"):
        graded(jobs("a"))
    assert (tmp_path / "results.jsonl").read_text() == '{"mine": 1}'


def test_repeated_ids_and_a_folder_in_use_are_refused(graded, tmp_path):
    with pytest.raises(BadInput, match="more than one job"):
        graded(jobs("aa"))
    with FileLock(tmp_path / ".lock"), pytest.raises(BadInput, match="another run"):
        graded(jobs("a"))
