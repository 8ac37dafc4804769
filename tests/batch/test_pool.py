import json
import os
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

from reward_server.demo import write_demo
from verifier import Job, LocalPool, Unavailable, load_settings

JOB = Job(requirement="Users can add and delete notes.", response="Sorry.")


def eventually(condition):
    for _ in range(1500):
        if condition():
            return True
        time.sleep(0.1)
    return False


def alive(process):
    with suppress(psutil.NoSuchProcess):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


def test_a_dead_workers_job_is_run_again_once(tmp_path):
    others = set(psutil.Process().children())
    killed, tree = set(), set()

    def kill_workers():
        for worker in set(psutil.Process().children()) - others - killed:
            tree.update(worker.children(recursive=True))
            worker.kill()
            killed.add(worker)

    with LocalPool(load_settings(), 1) as pool:
        kill_workers()
        result = pool.submit(JOB, tmp_path).result()
        assert (result.status, result.reward, result.fingerprint) == ("complete", 0, pool.fingerprint)

        kill_workers()
        future = pool.submit(JOB)
        assert eventually(lambda: kill_workers() or future.done())
        assert (future.result().status, future.result().reward, len(killed)) == ("incomplete", None, 3)
        assert "died" in future.result().error
    assert tree
    assert eventually(lambda: not any(map(alive, tree)))


def test_a_missing_installation_is_reported_on_entry(tmp_path):
    with pytest.raises(Unavailable, match="webgrader setup"), LocalPool(load_settings(None, {"home": tmp_path})):
        pass


@pytest.mark.parametrize(("sent", "status"), [(signal.SIGINT, 130), (signal.SIGKILL, -9)])
def test_an_interrupted_run_keeps_its_results_and_leaves_nothing(tmp_path, sent, status):
    records = write_demo(tmp_path)
    quick = {"page_id": "quick", "query": JOB.requirement, "response": JOB.response}
    records.write_text(json.dumps(quick) + "\n" + records.read_text())
    command = [Path(sys.executable).with_name("webgrader-run"), "--input-jsonl", records, "--out-dir=.", "--workers=1"]
    with tempfile.TemporaryDirectory() as scratch:
        options = {"cwd": tmp_path, "env": os.environ | {"TMPDIR": scratch}, "start_new_session": True}
        # A background job, as the tests may be, ignores SIGINT and passes that on.
        options["preexec_fn"] = lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)
        with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, **options) as run:
            assert "[1/3] quick" in run.stderr.readline()
            assert eventually(lambda: any(tmp_path.glob(".drafts/honest/*/*")))
            tree = psutil.Process(run.pid).children(recursive=True)
            os.killpg(run.pid, sent)
            assert run.wait() == status
            assert eventually(lambda: not any(map(alive, tree)))
            assert "Traceback" not in run.stderr.read()
        assert len(tree) > 3
        assert not any(Path(scratch).iterdir())
    kept = [json.loads(line) for line in (tmp_path / "results.jsonl").read_text().splitlines()]
    assert (kept[0]["page_id"], kept[0]["status"]) == ("quick", "complete")
    assert all(row["status"] == "complete" for row in kept)
