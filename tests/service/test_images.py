"""The images of docker/, run with Podman and no network. docs/containers.md says how to build them."""

import json
import shutil
import subprocess
import uuid
from pathlib import Path

import pytest
import yaml

from tests.service.harness import PATIENCE, RAY_TOKEN, wait_for
from tests.service.sites import DEAD_BUTTON, PLAN, WORKING
from verifier.sandbox import Limits, SandboxSettings, open_sandbox

pytestmark = pytest.mark.optin
SERVICES = yaml.safe_load((Path(__file__).parents[2] / "docker/compose.yaml").read_text())["services"]
SCORE = """
import asyncio, sys
from reward_server.trainers.verl import compute_score
print(asyncio.run(compute_score("", *sys.argv[1:], target="127.0.0.1:50051"))["functional"])
"""


def podman(*arguments):
    runtime = ["--runtime=runc"] if shutil.which("runc") else []
    done = subprocess.run(["podman", *runtime, *arguments], capture_output=True, text=True, timeout=PATIENCE)
    assert done.returncode == 0, done.stderr
    return done.stdout + done.stderr * (arguments[0] == "logs")


@pytest.fixture
def start(stack):
    """Starts a service with the command and rights that Compose gives it."""

    def start_service(name, *options):
        service, container = SERVICES[name], f"webgrader-test-{uuid.uuid4().hex[:8]}"
        rights = [f"--security-opt={option}" for option in service["security_opt"]]
        podman(
            *("run", "--detach", f"--name={container}", "--pull=never", f"--shm-size={service['shm_size']}"),
            *(option.replace("systempaths=unconfined", "unmask=ALL") for option in rights),
            *(f"--cap-drop={capability}" for capability in service["cap_drop"]),
            *("--ulimit=nofile=16384", "--ulimit=nproc=16384", "--cpus=1", *options),
            *(f"--env=RAY_AUTH_TOKEN={RAY_TOKEN['RAY_AUTH_TOKEN']}", "--env=WEBGRADER_TOKEN=secret"),
            "--env=WEBGRADER_MODE=embedded",
            # Volumes with no name, which go with the container.
            *(f"--volume={volume.partition(':')[2]}" for volume in service.get("volumes", [])),
            *(service["image"], *(word.replace("$$", "$") for word in service["command"])),
        )
        stack.callback(podman, "rm", "--force", "--volumes", "--time=0", container)
        stack.callback(lambda: print(podman("logs", container)[-4000:]))
        return container

    return start_service


def test_a_head_and_a_worker_grade_with_no_shared_disk_and_stop_cleanly(start):
    def logged(event):
        assert podman("inspect", "--format={{.State.Running}}", head).strip() == "true"
        return f'"event": "{event}"' in podman("logs", head)

    # Both share one loopback, on which `head` is the name of the first.
    head = start("head", "--network=none", "--hostname=head", "--add-host=head:127.0.0.1")
    wait_for(lambda: logged("listening"))
    start("worker", f"--network=container:{head}", "--hostname=head")
    wait_for(lambda: logged("worker_ready"))
    scores = [podman("exec", head, "python", "-c", SCORE, site, json.dumps(PLAN)) for site in (WORKING, DEAD_BUTTON)]
    assert list(map(float, scores)) == [1, 0]
    assert len(podman("exec", head, "ls", "evidence").split()) == 2
    podman("stop", f"--time={PATIENCE}", head)
    assert podman("wait", head).strip() == "0"


def test_a_container_that_runs_out_of_memory_leaves_no_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    sandbox = open_sandbox(SandboxSettings(backend="oci"))
    assert sandbox.run(["python3", "-c", "b'x' * 2**30"], limits=Limits(memory_mb=32)).exceeded == "memory"
    assert list(tmp_path.iterdir()) == []
