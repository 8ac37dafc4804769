"""Real servers and Ray nodes on loopback, as child processes."""

import json
import os
import socket
import subprocess
import sys
import tempfile
import time
import urllib.request
import uuid
from contextlib import contextmanager, suppress
from pathlib import Path

import grpc
import psutil
from grpc_health.v1 import health_pb2, health_pb2_grpc
from prometheus_client.parser import text_string_to_metric_families

from reward_server.client import Client

WEBGRADER = str(Path(sys.executable).with_name("webgrader"))
PATIENCE = 240
RAY_TOKEN = {"RAY_AUTH_TOKEN": b"a secret for tests".hex()}


def wait_for(condition):
    ends = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < ends, "gave up waiting"
        time.sleep(0.2)
    return found


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def one_cpu():
    """Children started meanwhile keep this affinity mask."""
    mask = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {max(mask)})
    try:
        yield
    finally:
        os.sched_setaffinity(0, mask)


def kill(processes):
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            process.kill()


class Child:
    """A command with temporary folders of its own, whose descendants can be found even once orphaned."""

    def __init__(self, command, environment):
        self._folder = tempfile.TemporaryDirectory(prefix="t", dir="/tmp")  # Short, for Ray's sockets.
        self.folder = Path(self._folder.name)
        self.temporary = self.folder / "t"
        self.temporary.mkdir()
        self._mark = uuid.uuid4().hex
        self._seen = set()
        inherited = {k: v for k, v in os.environ.items() if not k.startswith("WEBGRADER_") or k == "WEBGRADER_HOME"}
        own = {"TMPDIR": str(self.temporary), "RAY_TMPDIR": str(self.temporary), "TEST_MARK": self._mark}
        own["SPT_NOENV"] = "1"  # Else Ray writes its process titles over the environment.
        with (self.folder / "log").open("w") as log:
            self.process = subprocess.Popen(
                command, env=inherited | own | environment, cwd=self.folder, stdout=log, stderr=log
            )

    @property
    def log(self):
        return (self.folder / "log").read_text()

    def wait_for(self, condition):
        def check():
            assert self.process.poll() is None, self.log
            return condition()

        return wait_for(check)

    def processes(self):
        """Those alive now, of all that it was seen to start and all that carry its mark."""
        with suppress(psutil.NoSuchProcess):
            self._seen.update(psutil.Process(self.process.pid).children(recursive=True))
        for process in psutil.process_iter():
            with suppress(psutil.Error):
                if process.environ().get("TEST_MARK") == self._mark:
                    self._seen.add(process)
        return [process for process in self._seen if _command(process)]

    def named(self, word):
        return sorted(
            (p for p in self.processes() if word in Path(_command(p).split(" ")[0]).name), key=lambda p: p.pid
        )

    def running(self, words):
        return [process for process in self.processes() if words in _command(process)]

    def stop(self):
        self.processes()
        self.process.terminate()
        return self.process.wait(PATIENCE)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        try:
            self.stop()
        finally:
            print(self.log[-4000:])
            kill(self.processes())
            self._folder.cleanup()


def _command(process):
    with suppress(psutil.Error):
        if process.is_running():
            return " ".join(process.cmdline())
    return ""


class Node(Child):
    def __init__(self, *arguments, **environment):
        super().__init__([sys.executable, "-m", "reward_server.cluster", *map(str, arguments)], environment)

    def ready(self):
        self.wait_for(lambda: "the node is ready" in self.log)
        return self


class Server(Child):
    """In `embedded` mode, unless a test passes `--mode`, or a variable that names a mode or an endpoint."""

    def __init__(self, *arguments, **environment):
        self.token = environment.get("WEBGRADER_TOKEN")
        if not any(name.endswith(("_API_BASE", "WEBGRADER_MODE")) for name in environment):
            arguments = ("--mode=embedded", *arguments)  # A later `--mode` wins.
        super().__init__([WEBGRADER, "serve", "--port=0", "--metrics-port=0", *map(str, arguments)], environment)

    def ready(self):
        [listening] = self.wait_for(lambda: self.events("listening"))
        self.target, self._metrics = listening["address"], listening["metrics"]
        return self

    def events(self, name):
        lines = [json.loads(line) for line in self.log.splitlines(True) if line[:7] == '{"time"' and line[-1] == "\n"]
        return [line for line in lines if line["event"] == name]

    def client(self, **options):
        return Client(self.target, **{"token": self.token, "retries": 0, "timeout": PATIENCE} | options)

    def metric(self, name, **labels):
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with direct.open(f"http://{self._metrics}/metrics") as page:
            families = list(text_string_to_metric_families(page.read().decode()))
        samples = [sample for family in families for sample in family.samples if sample.name == f"webgrader_{name}"]
        return sum(sample.value for sample in samples if labels.items() <= sample.labels.items())

    def wait_until(self, **gauges):
        self.wait_for(lambda: all(self.metric(name) == value for name, value in gauges.items()))

    def serving(self):
        with grpc.insecure_channel(self.target) as channel:
            reply = health_pb2_grpc.HealthStub(channel).Check(health_pb2.HealthCheckRequest(), timeout=PATIENCE)
        return reply.status == reply.SERVING
