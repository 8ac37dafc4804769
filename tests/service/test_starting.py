"""Ray that fails to start or dies, and owners that are killed."""

import json
import signal
import socket
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import grpc
import pytest

from reward_server.cli.main import main
from reward_server.cluster.environment import ray_folder
from reward_server.service.evidence import EvidenceStore
from tests.service.harness import (
    PATIENCE,
    RAY_TOKEN,
    WEBGRADER,
    Child,
    Node,
    Server,
    free_port,
    kill,
    one_cpu,
    wait_for,
)
from tests.service.sites import REQUIREMENT, WORKING, endless, request
from verifier.errors import BadInput, Unavailable


def assert_leaves_nothing(child):
    """Ray's agents give up after a minute by themselves, so they must be gone by the time the keeper is."""
    child.processes()
    child.process.kill()
    wait_for(lambda: not child.running("cluster.keeper"))
    assert child.named("ray") == []
    assert list(child.temporary.iterdir()) == []
    wait_for(lambda: not child.processes())


def test_a_server_outlives_a_failed_start_is_killed_and_starts_again_on_its_port(stack):
    port = f"--port={free_port()}"
    with one_cpu():
        first = stack.enter_context(Server(port))
    kill(first.wait_for(lambda: first.named("gcs_server")))
    first.ready()
    assert first.log.index("ray_starting") < first.log.index("ray_start_failed")
    assert "gcs_server ended" in first.events("ray_start_failed")[0]["detail"]
    [raylet] = first.named("raylet")
    assert "CPU,1," in " ".join(raylet.cmdline())

    client = stack.enter_context(first.client())
    assert client.score(request()).reward == 0
    first.processes()
    first.process.kill()
    second = stack.enter_context(Server(port, "--workers=1"))
    assert_leaves_nothing(first)
    with second.ready().client() as client:
        assert client.score(request()).reward == 0
    assert second.target == first.target

    # With no node it could only refuse jobs, and whatever restarts it would never know.
    kill(second.named("raylet"))
    assert second.process.wait(PATIENCE) == 2
    assert "Ray has stopped: its raylet ended" in second.events("ray_failed")[0]["detail"]
    assert_leaves_nothing(second)


def test_a_start_that_cannot_work_ends_with_its_cause(tmp_path):
    deep = tmp_path / ("x" * 80)
    deep.mkdir()
    with Server(RAY_TMPDIR=str(deep)) as server:
        assert server.process.wait(PATIENCE) == 2
        assert "path length cannot exceed" in server.log.splitlines()[-1]
        assert server.processes() == []
    assert list(deep.iterdir()) == []


def test_serve_names_a_service_that_is_not_ray(capsys):
    other = grpc.server(ThreadPoolExecutor(1))
    port = other.add_insecure_port("127.0.0.1:0")
    other.start()
    try:
        assert main(["serve", f"--ray=127.0.0.1:{port}"]) == 2
    finally:
        other.stop(0)
    first, last = capsys.readouterr().err.splitlines()
    assert json.loads(first)["event"] == "ray_joining"
    assert "another service listens there" in last


def test_serve_gives_up_on_a_port_that_never_answers(capsys, monkeypatch):
    monkeypatch.setattr("reward_server.cluster.start.ANSWER_SECONDS", 0.2)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        assert main(["serve", f"--ray=127.0.0.1:{silent.getsockname()[1]}"]) == 2
    assert "no Ray cluster answers" in capsys.readouterr().err


def test_a_start_sweeps_only_the_folders_of_this_machines_dead(tmp_path, monkeypatch):
    monkeypatch.setenv("RAY_TMPDIR", str(tmp_path))
    with ray_folder() as live:
        for name, machine in (("wg-run-dead", socket.gethostname()), ("wg-run-remote", "another-machine")):
            (tmp_path / name).mkdir()
            (tmp_path / name / f"made-on-{machine}").touch()
        with ray_folder() as new:
            assert set(tmp_path.iterdir()) == {live, new, tmp_path / "wg-run-remote"}


def test_folders_that_take_no_file_are_refused_at_the_start(monkeypatch):
    monkeypatch.setenv("RAY_TMPDIR", "/proc")
    with pytest.raises(Unavailable, match="RAY_TMPDIR"), ray_folder():
        pass
    with pytest.raises(BadInput, match="cannot keep evidence"):
        EvidenceStore(Path("/proc"), 1)


def test_evidence_too_large_to_keep_is_logged(tmp_path, caplog):
    EvidenceStore(tmp_path, 1).keep("0" * 32, b"ab")
    assert caplog.messages == ["evidence_lost"]


@pytest.mark.optin
def test_a_signal_does_not_wait_for_a_worker_that_hangs():
    with Server("--workers=1") as server:
        server.wait_for(lambda: server.events("workers_starting"))
        for worker in server.wait_for(lambda: server.named("ray::Worker")):
            worker.suspend()
        assert server.stop() == 0
        assert not server.events("worker_ready")
        assert not server.events("listening")
        assert_leaves_nothing(server)


@pytest.mark.optin
def test_an_agent_too_slow_for_ray_gets_another_try():
    with Server("--workers=1") as server:
        agents = server.wait_for(lambda: set(server.running("dashboard/agent.py")) - set(server.named("raylet")))
        agents.pop().suspend()
        server.ready()
        assert "15 s" in server.events("ray_start_failed")[0]["detail"]


@pytest.mark.optin
def test_a_killed_run_leaves_nothing(tmp_path):
    (tmp_path / "in.jsonl").write_text(json.dumps({"page_id": "a", "query": REQUIREMENT, "response": WORKING}))
    (tmp_path / "plans.jsonl").write_text(endless().plan_json)
    files = [f"--input-jsonl={tmp_path}/in.jsonl", f"--contracts={tmp_path}/plans.jsonl", f"--out-dir={tmp_path}/out"]
    with Child([WEBGRADER, "run", *files, "--workers=1", "--ray"], {}) as run:
        run.wait_for(lambda: run.named("ray::Worker") and run.named("chrom"))
        assert_leaves_nothing(run)


@pytest.mark.optin
def test_a_node_waits_for_its_head_and_killed_nodes_leave_nothing(stack):
    port = free_port()
    second = stack.enter_context(Node("--join", f"127.0.0.1:{port}", **RAY_TOKEN))
    second.wait_for(lambda: "for the head" in second.log)
    with one_cpu():
        head = stack.enter_context(Node("--head", port, **RAY_TOKEN))
    assert "CPU,1," in " ".join(head.ready().named("raylet")[0].cmdline())
    assert_leaves_nothing(second.ready())

    rival = stack.enter_context(Node("--head", port, **RAY_TOKEN))
    assert rival.process.wait(PATIENCE) == 2
    assert "Address already in use" in rival.log.splitlines()[-1]

    head.processes()
    head.process.kill()
    again = stack.enter_context(Node("--head", port, **RAY_TOKEN))
    assert_leaves_nothing(head)

    # With its keeper killed too, the agents go in their own time, and the folder at the next start.
    again.ready()
    again.process.send_signal(signal.SIGSTOP)
    kill([*again.running("cluster.keeper"), again.process])
    wait_for(lambda: not again.processes())
    [left] = again.temporary.iterdir()
    stack.enter_context(Node("--head", port, RAY_TMPDIR=str(again.temporary), **RAY_TOKEN)).ready()
    assert not left.exists()
