import shutil
import socket
import subprocess
import sys
import time
import uuid
from contextlib import contextmanager

import psutil
import pytest

from verifier.sandbox import SandboxSettings, open_sandbox

BACK_ENDS = {
    "bubblewrap": SandboxSettings(),
    "rlimits": SandboxSettings(cgroup="off"),
    "oci": SandboxSettings(backend="oci"),
    "none": SandboxSettings(backend="none"),
}


@pytest.fixture(
    scope="module",
    params=[pytest.param(name, marks=[pytest.mark.optin] if name == "oci" else []) for name in BACK_ENDS],
)
def back_end(request):
    return BACK_ENDS[request.param]


@pytest.fixture(scope="module")
def sandbox(back_end):
    return open_sandbox(back_end)


@pytest.fixture
def confined(back_end, sandbox):
    if back_end.backend == "none":
        pytest.skip("this back end confines nothing")
    return sandbox


@pytest.fixture(scope="session")
def node():
    return shutil.which("node")


@pytest.fixture
def host_file(tmp_path):
    path = tmp_path / "host-only.txt"
    path.write_text("only-on-the-host")
    return path


@pytest.fixture
def listener():
    """Its `accept` raises BlockingIOError unless something has connected."""
    with socket.create_server(("127.0.0.1", 0)) as server:
        server.setblocking(False)
        yield server


@pytest.fixture
def marker():
    """A word to put in command lines, to find them by."""
    return f"marker{uuid.uuid4().hex[:8]}"


@pytest.fixture(scope="session")
def processes_with():
    def find(word):
        return [p.pid for p in psutil.process_iter(["cmdline"]) if word in " ".join(p.info["cmdline"] or [])]

    return find


@pytest.fixture(scope="session")
def eventually():
    def wait(condition):
        for _ in range(600):
            if condition():
                return True
            time.sleep(0.2)
        return False

    return wait


@pytest.fixture
def owner(back_end, eventually):
    """Runs a script with `settings` defined until it prints a line, and kills it on leaving."""

    def containers(pid):
        if back_end.backend != "oci":
            return ""
        engine = shutil.which("podman") or "docker"
        return subprocess.check_output([engine, "ps", "--all", "--quiet", f"--filter=name=webgrader-{pid}-"])

    @contextmanager
    def run(script, **options):
        opening = (
            "from verifier.sandbox import *\n"
            f"settings = SandboxSettings.model_validate_json({back_end.model_dump_json()!r})\n"
        )
        with subprocess.Popen(
            [sys.executable, "-"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, **options
        ) as process:
            try:
                process.stdin.write(f"{opening}{script}\nimport time; time.sleep(600)".encode())
                process.stdin.close()
                assert process.stdout.readline()
                yield
            finally:
                process.kill()
        assert eventually(lambda: not containers(process.pid))

    return run
