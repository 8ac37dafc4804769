"""The container back end, for Docker and Podman: one throwaway container for each command."""

import json
import os
import resource
import shutil
import stat
import subprocess
import threading
import uuid
from collections.abc import Iterator
from pathlib import Path

from verifier.errors import Unavailable
from verifier.sandbox.base import Sandbox
from verifier.sandbox.inquiry import inquire
from verifier.sandbox.process import SAMPLE_SECONDS, Process, sample_seconds
from verifier.sandbox.settings import SandboxSettings
from verifier.sandbox.spec import MB, NOBODY, Command, Mount, is_system
from verifier.sandbox.usage import SCRATCH, Usage

HERE = Path(__file__).resolve().parent
SUPERVISOR_HOME = "/webgrader"
SUPERVISOR_MB = 32
OPEN_FILES = 16384
USER_PROCESSES = 32768
ENGINE_SECONDS = 120


class Containers(Sandbox):
    def __init__(self, settings: SandboxSettings) -> None:
        names = [settings.engine] if settings.engine else ["podman", "docker"]
        engine = next(filter(None, map(shutil.which, names)), None)
        if not engine:
            raise Unavailable(f"the oci sandbox needs {' or '.join(names)} on PATH: install it, or set sandbox.engine")
        self._engine = str(Path(engine).absolute())
        self._settings = settings
        # `docker` is often Podman under another name.
        version = inquire([engine, "--version"], ENGINE_SECONDS)
        self._podman = "podman" in version.lower()
        self.description = f"containers ({version}), limits by cgroup and a watchdog"
        try:
            outcome = self.run(["node", "--version"])
            if outcome.returncode:
                raise Unavailable(outcome.output.strip())
        except Unavailable as error:
            raise Unavailable(
                f"a container cannot start ({error}). Check that the engine runs, and build the image: "
                f"{Path(engine).name} build -t {settings.image} - < docker/sandbox.Dockerfile"
            ) from None

    def program(self, path: Path) -> tuple[str, list[Mount]]:
        """The host's Node may be built for another system."""
        return "node" if path.name in ("node", "nodejs") else str(path), []

    def _start(self, command: Command, stdin: int, stdout: int) -> Process:
        name = f"webgrader-{os.getpid()}-{uuid.uuid4().hex[:8]}"
        mounts = [mount for mount in command.mounts if mount.writable or not is_system(mount.path)]
        if os.getuid() == 0:
            try:
                for mount in mounts:
                    _open_to_group(mount)
            except OSError as error:
                raise Unavailable(f"cannot open a folder to the container: {error}") from None
        argv = [self.program(Path(command.argv[0]))[0], *command.argv[1:]]
        order = [argv, str(command.cwd), command.env, command.merge_errors, sample_seconds(command.limits)]
        run = [
            *(self._engine, "run", "--rm", "--interactive", f"--name={name}"),
            *self._confinement(),
            *_limits(command),
            *(_bind(mount.path, mount.path, mount.writable) for mount in mounts),
            *(
                _bind(HERE / file, Path(SUPERVISOR_HOME, "verifier/sandbox", file))
                for file in ("supervisor.py", "usage.py")
            ),
            *self._settings.engine_args,
            *(f"--env=PYTHONPATH={SUPERVISOR_HOME}", "--entrypoint=python3", self._settings.image),
            *("-S", "-P", "-m", "verifier.sandbox.supervisor", json.dumps(order)),
        ]
        return _Container(command, stdin, stdout, run, [self._engine, "rm", "--force", name])

    def _confinement(self) -> list[str]:
        options = [
            *("--network=none", "--read-only", "--cap-drop=ALL", "--security-opt=no-new-privileges"),
            *(f"--user={os.getuid() or NOBODY}:{os.getgid()}", "--hostname=sandbox", "--label=webgrader"),
            # SELinux would otherwise need the caller's files relabelled.
            *("--security-opt=label=disable", "--pull=never", "--log-driver=none", "--stop-timeout=0"),
        ]
        if self._podman:
            options += ["--http-proxy=false", "--read-only-tmpfs=false"]
            if os.getuid():
                options.append("--userns=keep-id")
            # Podman's default, crun, refuses hosts that mix cgroup versions.
            if Path("/sys/fs/cgroup/unified").exists() and shutil.which("runc"):
                options.append("--runtime=runc")
        return options


class _Container(Process):
    def __init__(self, command: Command, stdin: int, stdout: int, run: list[str], remove: list[str]) -> None:
        self._run = run
        self._remove = remove
        self._usage = Usage()
        self._is_sleep_news = False
        self._heard = threading.Event()
        self._reported_end = False
        self._patience = threading.Timer(ENGINE_SECONDS, self._give_up)
        self._patience.daemon = True
        super().__init__(command, stdin, stdout)

    def _spawn(self, stdin: int, stdout: int) -> "subprocess.Popen[bytes]":
        # When memory runs out, Podman leaves a file named `oom` in its working directory, if it can.
        cwd = "/proc" if Path("/proc").is_dir() else None
        child = subprocess.Popen(
            self._run, stdin=stdin, stdout=stdout, stderr=subprocess.PIPE, cwd=cwd, start_new_session=True
        )
        self._patience.start()
        return child

    def _give_up(self) -> None:
        """Until the supervisor speaks, no limit runs, so nothing else would end the wait for an engine that hangs."""
        if not self._heard.is_set():
            super()._hear(f"The engine started no container in {ENGINE_SECONDS} s.".encode())
            self._child.kill()

    def _hear(self, line: bytes) -> None:
        try:
            kind, value = json.loads(line)
        except (ValueError, TypeError):  # the engine's own words
            kind, value = "errors", line.decode(errors="replace")
        if kind == "errors":
            super()._hear(value.encode())
            return
        with self._lock:
            if kind == "usage":
                self._usage = Usage(*value)
                self._is_sleep_news = self._usage.asleep
            self._reported_end = kind == "ended"
        self._heard.set()

    def _measure(self, check_sleep: bool) -> Usage:
        """Each report of sleep counts once, so a starved supervisor's last word does not run up idle time."""
        asleep = check_sleep and self._is_sleep_news
        self._is_sleep_news &= not check_sleep
        return self._usage._replace(asleep=asleep)

    def _end_tree(self) -> None:
        # A container that is still being made cannot be removed yet.
        for _ in range(int(ENGINE_SECONDS / SAMPLE_SECONDS)):
            if self._child.returncode is not None or self._heard.wait(SAMPLE_SECONDS):
                break
        if self._child.returncode is None or not self._reported_end:
            try:
                subprocess.run(self._remove, stdin=subprocess.DEVNULL, capture_output=True, timeout=ENGINE_SECONDS)
            finally:
                self._child.kill()

    def _confirm_it_ran(self) -> None:
        if self._child.returncode < 0 or not self._reported_end:
            raise OSError("the container did not run the command to its end.")

    def _release(self) -> None:
        self._patience.cancel()


def _limits(command: Command) -> Iterator[str]:
    limits = command.limits
    memory = f"{limits.memory_mb + SUPERVISOR_MB}m"
    yield from (f"--memory={memory}", f"--memory-swap={memory}", f"--pids-limit={limits.processes + 1}")
    yield from ("--ulimit=core=0", f"--ulimit=fsize={limits.disk_mb * MB}")
    yield from (f"--tmpfs={folder}:size={limits.disk_mb}m,mode=1777" for folder in SCRATCH)
    # An engine's defaults may be more than a nested host can grant.
    for name, kind, wanted in (
        ("nofile", resource.RLIMIT_NOFILE, OPEN_FILES),
        ("nproc", resource.RLIMIT_NPROC, USER_PROCESSES),
    ):
        most = resource.getrlimit(kind)[1]
        yield f"--ulimit={name}={wanted if most == resource.RLIM_INFINITY else min(most, wanted)}"


def _bind(source: Path, target: Path, writable: bool = False) -> str:
    fields = ["type=bind", f"source={source}", f"target={target}", *([] if writable else ["readonly"])]
    return "--mount=" + ",".join('"' + field.replace('"', '""') + '"' for field in fields)


def _open_to_group(mount: Mount) -> None:
    """Root's containers run as nobody in root's group, which a private temporary folder would shut out."""
    inner = mount.path.rglob("*") if mount.writable else ()
    for path in (mount.path.resolve(), *inner):
        status = path.lstat()
        wanted = (status.st_mode & stat.S_IRWXU) >> 3 & (stat.S_IRWXG if mount.writable else ~stat.S_IWGRP)
        if status.st_uid == 0 and wanted & ~status.st_mode and not stat.S_ISLNK(status.st_mode):
            path.chmod(status.st_mode | wanted)
