"""Limits, endings and failures, alike on every back end."""

import os
import subprocess
import threading

import pytest

from verifier.deadline import Deadline
from verifier.errors import Unavailable
from verifier.sandbox import Limits, Mount, SandboxSettings, open_sandbox

SPIN = "while :; do :; done"
WORK = "i=0; while [ $i -lt {} ]; do i=$((i+1)); done"


def test_a_failed_command_is_an_outcome(sandbox):
    outcome = sandbox.run(["sh", "-c", r"echo out; echo err >&2; printf '\377'; exit 3"])
    assert (outcome.returncode, outcome.output, outcome.exceeded) == (3, "out\nerr\n\ufffd", None)


def test_a_command_cannot_pass_its_own_ending_off_as_ours(sandbox):
    assert sandbox.run(["sh", "-c", "kill -s KILL $$"]).returncode == 137
    assert sandbox.run(["sh", "-c", "echo 'bwrap: failed' >&2; exit 125"]).returncode == 125


@pytest.mark.parametrize(
    ("script", "limits", "exceeded"),
    [
        (SPIN, Limits(cpu_seconds=0.2), "cpu"),
        (f"while :; do ({WORK.format(5000)}); done", Limits(cpu_seconds=0.3), "cpu"),
        ("for i in $(seq 200); do sleep 600 & done; wait", Limits(processes=30), "processes"),
        ("yes", Limits(output_bytes=10_000), "output"),
        ("sleep 600", Limits(idle_seconds=0.2), "stalled"),
        ("while :; do sleep 0.05; done", Limits(idle_seconds=0.3), "stalled"),
        ("exec >&- 2>&-; sleep 600", Limits(idle_seconds=0.2), "stalled"),
    ],
)
def test_names_the_limit_that_was_passed(sandbox, script, limits, exceeded):
    outcome = sandbox.run(["sh", "-c", script], limits=limits)
    assert (outcome.exceeded, outcome.returncode) == (exceeded, 137)
    assert len(outcome.output) <= limits.output_bytes


def test_a_memory_hog_harms_no_other_command(sandbox, node):
    hog = "const held = Array.from({length: 40}, () => Buffer.alloc(1e7, 1)); setInterval(() => held, 1000)"
    with sandbox.start(["cat"]) as neighbour:
        assert sandbox.run([node, "-e", hog], limits=Limits(memory_mb=100)).exceeded == "memory"
        neighbour.stdin.write(b"still here\n")
        neighbour.stdin.flush()
        assert neighbour.stdout.readline() == b"still here\n"


@pytest.mark.parametrize(
    "script",
    ["head -c 3000000 /dev/zero > big", "seq 600 | xargs touch", "head -c 3000000 /dev/zero > /tmp/a; sleep 600"],
)
def test_disk_is_limited(confined, tmp_path, script):
    mounts = [Mount(tmp_path, writable=True)]
    assert confined.run(["sh", "-c", script], mounts=mounts, cwd=tmp_path, limits=Limits(disk_mb=2)).exceeded == "disk"


def test_files_that_were_there_do_not_count(sandbox, tmp_path):
    (tmp_path / "given").write_bytes(bytes(3_000_000))
    assert sandbox.run(["true"], mounts=[Mount(tmp_path, writable=True)], limits=Limits(disk_mb=2)).exceeded is None


def test_waiting_for_a_core_is_not_idling(sandbox):
    pinned = ["taskset", "--cpu-list", str(min(os.sched_getaffinity(0))), "sh", "-c"]
    with subprocess.Popen([*pinned, SPIN], start_new_session=True) as rival:
        try:
            outcome = sandbox.run([*pinned, WORK.format(150_000)], limits=Limits(idle_seconds=0.2))
        finally:
            rival.kill()
    assert (outcome.returncode, outcome.exceeded) == (0, None)


def test_cancelling_is_our_failure_and_ends_the_tree(sandbox, marker, processes_with):
    deadline = Deadline()
    threading.Timer(0.3, deadline.cancel).start()
    with pytest.raises(Unavailable, match="cancelled"):
        sandbox.run(["sh", "-c", "sleep 600; :", marker], deadline=deadline)
    assert not processes_with(marker)


def test_a_daemon_ends_with_the_command(confined, marker, processes_with):
    assert confined.run(["sh", "-c", f"setsid sh -c 'sleep 600; :' {marker} & echo started"]).output == "started\n"
    assert not processes_with(marker)


def test_a_process_outlives_the_thread_that_started_it(sandbox):
    started = []
    thread = threading.Thread(target=lambda: started.append(sandbox.start(["sh", "-c", "read a; echo $a >&2; exit 4"])))
    thread.start()
    thread.join()
    with started[0] as process:
        assert process.wait(0.2) is None
        os.write(process.stdin.fileno(), b"said\n")
        assert (process.wait(), process.errors, process.stdout.read()) == (4, "said\n", b"")


def test_nothing_is_left_when_the_owner_is_killed(owner, marker, processes_with, eventually):
    script = f"""
process = open_sandbox(settings).start(["sh", "-c", "(sleep 600; :) & echo up; wait", "{marker}"])
print(process.stdout.readline(), flush=True)"""
    with owner(script):
        assert processes_with(marker)
    assert eventually(lambda: not processes_with(marker))


def test_a_sandbox_that_cannot_be_set_up_is_our_failure(sandbox, tmp_path):
    with pytest.raises(Unavailable, match="absent"):
        sandbox.run(["true"], mounts=[Mount(tmp_path / "absent")])
    with pytest.raises(Unavailable, match="absent"):
        sandbox.run(["true"], cwd=tmp_path / "absent")
    with pytest.raises(Unavailable, match="absent"):
        sandbox.run(["absent"])


@pytest.mark.parametrize(("backend", "remedy"), [("bubblewrap", "apt install bubblewrap"), ("oci", "podman or docker")])
def test_a_missing_program_is_refused_with_the_remedy(backend, remedy, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(Unavailable, match=remedy):
        open_sandbox(SandboxSettings(backend=backend))


def test_a_host_without_user_namespaces_is_refused_with_the_remedy(monkeypatch, tmp_path):
    (tmp_path / "bwrap").write_text("#!/bin/sh\necho 'bwrap: No permissions to create new namespace' >&2; exit 1")
    (tmp_path / "bwrap").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(Unavailable, match=r"No permissions.*user namespaces.*--unsafe-no-process-sandbox"):
        open_sandbox(SandboxSettings())


def test_a_cgroup_folder_that_is_none_is_refused(tmp_path):
    with pytest.raises(Unavailable, match="subtree_control"):
        open_sandbox(SandboxSettings(cgroup=tmp_path))
    assert not list(tmp_path.iterdir())
