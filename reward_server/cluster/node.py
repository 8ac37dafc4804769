"""One Ray node as a watched child. Ray itself would wait minutes for a part of it that has died."""

import os
import re
import subprocess
import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

from reward_server.addresses import is_loopback
from reward_server.cluster.environment import OBJECT_STORE_BYTES, ray_environment, ray_folder
from reward_server.cluster.keeper import POLL_SECONDS, end_session, is_alive
from verifier.errors import Unavailable

TRIES = 3
START_SECONDS = 90
STOP_SECONDS = 30
# What `ray start` prints once the node is in its cluster, and where it puts a head's address.
STARTED = "Ray runtime started"
ADDRESS_FILE = "ray_current_cluster"

_VITAL = ("gcs_server", "raylet")
_FATAL = re.compile(r"^\[[^]]* [CF] \d+ \d+\] (?:.*Check failed: )?(.*)", re.MULTILINE)

Report = Callable[[str, str], None]
"""Takes an event's name, and a sentence about it for people."""


def report_plainly(event: str, sentence: str) -> None:
    print(sentence, file=sys.stderr, flush=True)


@dataclass(frozen=True)
class NodeOptions:
    host: str
    cpus: int
    join: str | None = None
    """The address of the head to join."""
    port: int | None = None
    """Where others join this node. With neither this nor `join`, the cluster is private."""


@contextmanager
def start_node(options: NodeOptions, report: Report) -> Iterator["Node"]:
    """Tries again if it fails: Ray gives its own agent a fixed 15 s to start, which a busy machine can miss."""
    report("ray_starting", f"starting Ray with {options.cpus} CPU(s)")
    for number in range(1, TRIES + 1):
        with ExitStack() as stack:
            node = stack.enter_context(closing(Node(options, stack.enter_context(ray_folder()))))
            if not (failure := node.wait_until_started()):
                yield node
                return
        if number < TRIES:
            report("ray_start_failed", f"Ray did not start, so trying again ({number + 1} of {TRIES}): {failure}")
    raise Unavailable(f"cannot start Ray, in {TRIES} tries: {failure}")


class Node:
    def __init__(self, options: NodeOptions, folder: Path) -> None:
        self.folder = folder
        self.address = options.join or ""
        self._keeper = subprocess.Popen(
            [sys.executable, "-m", "reward_server.cluster.keeper", str(folder), *_command(options, folder)],
            env=os.environ | ray_environment(folder, options.host) | {"PYTHONUNBUFFERED": "1"},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            errors="replace",
            start_new_session=True,
        )
        self._vital: dict[psutil.Process, str] = {}
        self._output: deque[str] = deque(maxlen=3)
        self._started = False
        self._listener = threading.Thread(target=self._listen, name="ray-output", daemon=True)
        self._listener.start()

    def wait_until_started(self) -> str:
        """Returns why it did not start, or nothing."""
        ends = time.monotonic() + START_SECONDS
        while True:
            started = self._started and bool(self.address)
            self._find_vital()
            if (failure := self.failure()) or started:
                return failure
            if time.monotonic() > ends:
                return f"it was not ready after {START_SECONDS} s"
            time.sleep(POLL_SECONDS)
            with suppress(FileNotFoundError):
                self.address = self.address or (self.folder / ADDRESS_FILE).read_text().strip()

    def failure(self) -> str:
        """Why the node has stopped, or nothing while it runs."""
        dead = [name for process, name in self._vital.items() if not is_alive(process)]
        status = self._keeper.poll()
        if not dead and status is None:
            return ""
        if logged := self._logged_failure():
            return logged
        if dead:
            return f"its {' and '.join(dead)} ended with no reason logged, as when the machine is short of memory"
        self._listener.join(1)
        return f"it ended with status {status}: {' '.join(self._output)}"

    def leave(self) -> None:
        """Stops in Ray's own way, which tells the cluster."""
        self._keeper.terminate()
        with suppress(subprocess.TimeoutExpired):
            self._keeper.wait(STOP_SECONDS)

    def close(self) -> None:
        end_session(self._keeper.pid)
        self._keeper.wait()
        assert self._keeper.stdin
        self._keeper.stdin.close()

    def _listen(self) -> None:
        assert self._keeper.stdout
        with self._keeper.stdout as lines:
            for line in lines:
                self._started |= STARTED in line
                if line.strip() and not line[0].isspace() and not line.startswith("Traceback"):
                    self._output.append(line.strip())

    def _find_vital(self) -> None:
        with suppress(psutil.NoSuchProcess):
            for process in psutil.Process(self._keeper.pid).children(recursive=True):
                with suppress(psutil.NoSuchProcess):
                    if (name := process.name()) in _VITAL:
                        self._vital[process] = name

    def _logged_failure(self) -> str:
        for name in _VITAL:
            for log in self.folder.glob(f"session_latest/logs/{name}*"):
                with suppress(OSError):
                    if found := _FATAL.search(log.read_text(errors="replace")):
                        if re.search("Timed out waiting for file .*agent", found[1]):
                            return "its agent died, or took more than the 15 s that Ray allows, as on a busy machine"
                        return f"its {name} failed: {found[1]}"
        return ""


def _command(options: NodeOptions, folder: Path) -> list[str]:
    arguments = [options.host, str(folder), str(options.cpus)]
    if not options.join and options.port is None:
        return [sys.executable, "-m", "reward_server.cluster.private", *arguments]
    if options.join and is_loopback(options.host):
        return [sys.executable, "-m", "reward_server.cluster.neighbour", options.join, *arguments]
    command = [sys.executable, "-m", "ray.scripts.scripts", "start", "--block", "--disable-usage-stats"]
    command += [f"--node-ip-address={options.host}", f"--temp-dir={folder}", "--log-color=false"]
    command += [f"--num-cpus={options.cpus}", "--num-gpus=0", f"--object-store-memory={OBJECT_STORE_BYTES}"]
    # Free ports, so that one machine can run several nodes.
    command += ["--dashboard-agent-listen-port=0", "--min-worker-port=0", "--max-worker-port=0"]
    if options.join:
        return [*command, f"--address={options.join}"]
    return [*command, "--head", f"--port={options.port}", "--include-dashboard=false"]
