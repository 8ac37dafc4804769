"""The interface that every back end shares."""

import os
import select
import subprocess
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from pathlib import Path

from verifier.deadline import Deadline
from verifier.errors import Unavailable
from verifier.sandbox.process import Process
from verifier.sandbox.spec import STARVED, Command, Limits, Mount, Outcome

ENVIRONMENT = {"PATH": "/usr/local/bin:/usr/bin:/bin", "HOME": "/tmp", "LANG": "C.UTF-8", "TZ": "UTC"}
DEADLINE_POLL_SECONDS = 0.1
DEFAULT_LIMITS = Limits()


class Sandbox(ABC):
    """Holds nothing between commands, and may be used from several threads."""

    description: str
    """The back end and how it enforces limits, for people."""

    def program(self, path: Path) -> tuple[str, list[Mount]]:
        """What a host program is called inside, and the mounts that it needs. `argv[0]` gets this by itself."""
        return str(path), []

    def start(
        self,
        argv: Sequence[str | Path],
        *,
        mounts: Sequence[Mount] = (),
        cwd: Path | None = None,
        env: Mapping[str, str] | None = None,
        limits: Limits = DEFAULT_LIMITS,
        stdin: int = subprocess.PIPE,
        stdout: int = subprocess.PIPE,
    ) -> Process:
        """Starts a command to talk to. The caller reads its output, so `limits.output_bytes` does not apply."""
        return self._start(_command(argv, mounts, cwd, env, limits, merge_errors=False), stdin, stdout)

    def run(
        self,
        argv: Sequence[str | Path],
        *,
        mounts: Sequence[Mount] = (),
        cwd: Path | None = None,
        env: Mapping[str, str] | None = None,
        limits: Limits = DEFAULT_LIMITS,
        deadline: Deadline | None = None,
    ) -> Outcome:
        """Runs a command to its end. Raises Unavailable if the deadline passes or the sandbox itself fails."""
        deadline = deadline or Deadline()
        deadline.check()
        command = _command(argv, mounts, cwd, env, limits, merge_errors=True)
        with self._start(command, subprocess.PIPE, subprocess.PIPE) as process:
            output = _read_output(process, limits.output_bytes, deadline).decode(errors="replace")
            try:
                while (status := process.wait(DEADLINE_POLL_SECONDS)) is None:
                    deadline.check()
            except Unavailable as error:
                raise Unavailable(f"{error} {output[-500:]}".strip()) from error
            if process.exceeded == "host_memory":
                raise Unavailable(STARVED)
            return Outcome(status, output, process.exceeded, process.cpu_seconds())

    @abstractmethod
    def _start(self, command: Command, stdin: int, stdout: int) -> Process: ...


def _command(
    argv: Sequence[str | Path],
    mounts: Sequence[Mount],
    cwd: Path | None,
    env: Mapping[str, str] | None,
    limits: Limits,
    merge_errors: bool,
) -> Command:
    for mount in mounts:
        if not mount.path.exists():
            raise Unavailable(f"the sandbox cannot mount {mount.path}: it does not exist")
    writable = {mount.path.absolute() for mount in mounts if mount.writable}
    # Outer folders first, or they would hide the mounts inside them.
    ordered = [Mount(path, path in writable) for path in sorted({mount.path.absolute() for mount in mounts})]
    environment = {**ENVIRONMENT, **(env or {})}
    return Command([str(part) for part in argv], ordered, cwd or Path("/tmp"), environment, limits, merge_errors)


def _read_output(process: Process, most: int, deadline: Deadline) -> bytearray:
    output = bytearray()
    poller = select.poll()
    poller.register(process.stdout, select.POLLIN)
    while len(output) <= most:
        deadline.check()
        ended = not process.running
        if poller.poll(DEADLINE_POLL_SECONDS * 1000):
            chunk = os.read(process.stdout.fileno(), 1 << 16)
            if not chunk:
                return output
            output += chunk
        elif ended:
            return output
    process.kill("output")
    return output[:most]
