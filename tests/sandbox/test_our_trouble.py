"""Trouble of the host's raises Unavailable with its cause. It neither passes for a command's status nor hangs."""

import os
import shutil
import subprocess
import sys
import uuid
from pathlib import Path

import psutil
import pytest

from reward_server.cli.main import main
from verifier.errors import Unavailable
from verifier.sandbox import SandboxSettings, open_sandbox

APPARMOR = "kernel.apparmor_restrict_unprivileged_userns"
WEBGRADER = str(Path(sys.executable).with_name("webgrader"))


@pytest.fixture
def wrap(tmp_path, monkeypatch):
    """Puts a script in a program's place."""

    def wrap(name, script):
        (tmp_path / name).write_text(f"#!/bin/sh\n{script}")
        (tmp_path / name).chmod(0o755)
        monkeypatch.setenv("PATH", f"{tmp_path}:{os.environ['PATH']}")

    return wrap


@pytest.fixture
def sysctls(tmp_path, monkeypatch):
    """Those of another distribution's kernel."""
    (tmp_path / "kernel").mkdir()
    monkeypatch.setattr("verifier.sandbox.sysctls.SYSCTLS", tmp_path)
    return lambda name, value: (tmp_path / name.replace(".", "/")).write_text(f"{value}\n")


@pytest.mark.parametrize("kind", ["user", "net"])
def test_doctor_names_a_real_sysctl_that_blocks(kind):
    """A user namespace has limits of its own, so the host's stay as they are."""
    script = f"echo 0 > /proc/sys/user/max_{kind}_namespaces && exec {WEBGRADER} doctor"
    done = subprocess.run(["unshare", "--map-root-user", "sh", "-c", script], capture_output=True, text=True)
    [line, *_] = done.stdout.splitlines()
    assert line.startswith("FAIL  sandbox")
    assert f"`sudo sysctl -w user.max_{kind}_namespaces=15000` on the host" in line


@pytest.mark.parametrize(
    ("apparmor", "clone", "remedy"),
    [
        (1, 1, f"-w {APPARMOR}=0` on the host"),
        (0, 0, "-w kernel.unprivileged_userns_clone=1` on the host"),
        (0, 1, "no sysctl"),
    ],
)
def test_the_refusal_names_only_the_sysctl_that_applies(apparmor, clone, remedy, sysctls, wrap):
    sysctls(APPARMOR, apparmor)
    sysctls("kernel.unprivileged_userns_clone", clone)
    wrap("bwrap", """[ "$1" = --help ] && exit; echo 'bwrap: setting up uid map: Permission denied' >&2; exit 1""")
    with pytest.raises(Unavailable, match=f"uid map.*{remedy}"):
        open_sandbox(SandboxSettings())


def test_doctor_names_what_compose_needs_where_the_hosts_own_sandbox_works(sysctls, tmp_path, monkeypatch, capsys):
    sysctls(APPARMOR, 1)
    monkeypatch.setenv("WEBGRADER_HOME", str(tmp_path))
    main(["doctor"])
    [line, *_] = capsys.readouterr().out.splitlines()
    assert line.startswith("ok    sandbox")
    assert f"Compose, run `sudo sysctl -w {APPARMOR}=0` on the host" in line


@pytest.mark.parametrize(("backend", "program"), [("bubblewrap", "bwrap"), ("oci", "podman")])
def test_a_program_killed_while_it_is_asked_about_itself_gives_no_weaker_sandbox(backend, program, wrap):
    wrap(program, f'case "$1" in --help | --version) kill -9 $$;; esac; exec {shutil.which(program)} "$@"')
    with pytest.raises(Unavailable, match="status -9"):
        open_sandbox(SandboxSettings(backend=backend))


@pytest.mark.parametrize(
    ("backend", "program", "patience", "cause"),
    [
        ("bubblewrap", "bwrap", "bubblewrap.ANSWER_SECONDS", "hung"),
        ("oci", "podman", "oci.ENGINE_SECONDS", "started no container"),
    ],
)
def test_a_back_end_that_hangs_is_given_up(backend, program, patience, cause, wrap, monkeypatch):
    monkeypatch.setattr(f"verifier.sandbox.{patience}", 1)
    monkeypatch.setattr(f"verifier.sandbox.{patience.partition('.')[0]}.inquire", lambda *_: "")
    wrap(program, '[ "$1" = rm ] || exec /bin/sleep 600')
    with pytest.raises(Unavailable, match=cause):
        open_sandbox(SandboxSettings(backend=backend, cgroup="off"))


def test_a_killed_bubblewrap_is_not_the_commands_status(marker):
    with open_sandbox(SandboxSettings()).start(["sh", "-c", "echo; read line", marker]) as process:
        process.stdout.readline()
        [outer] = [child for child in psutil.Process().children() if marker in child.cmdline()]
        outer.kill()
        with pytest.raises(Unavailable, match="did not run the command to its end"):
            process.wait()


def test_a_low_ulimit_is_not_the_commands_status():
    script = "from verifier.sandbox import *; open_sandbox(SandboxSettings()).run(['true'], limits=Limits(disk_mb=999))"
    done = subprocess.run(["prlimit", f"--fsize={600 << 20}", sys.executable, "-c", script], capture_output=True)
    assert b"Unavailable: the hard fsize limit" in done.stderr


def test_a_process_that_cannot_be_killed_is_given_up(marker, processes_with, eventually, monkeypatch):
    """A frozen process ignores SIGKILL, like one that waits for a dead file server."""
    freezer = Path(f"/sys/fs/cgroup/freezer/test-{uuid.uuid4().hex[:8]}")
    if not os.access(freezer.parent / "tasks", os.W_OK):
        pytest.skip("needs a version 1 freezer")
    with open_sandbox(SandboxSettings(cgroup="off")).start(["sh", "-c", "echo; read line", marker]) as process:
        process.stdout.readline()
        monkeypatch.setattr("verifier.sandbox.bubblewrap.ANSWER_SECONDS", 0.2)
        [shell] = [pid for pid in processes_with(marker) if psutil.Process(pid).name() == "sh"]
        freezer.mkdir()
        try:
            (freezer / "cgroup.procs").write_text(str(shell))
            (freezer / "freezer.state").write_text("FROZEN")
            assert eventually(lambda: (freezer / "freezer.state").read_text() == "FROZEN\n")
            process.kill()
            with pytest.raises(Unavailable, match="outlived SIGKILL"):
                process.wait()
        finally:
            (freezer / "freezer.state").write_text("THAWED")
            process.close()
            assert eventually(lambda: not (freezer / "tasks").read_text())
            freezer.rmdir()
