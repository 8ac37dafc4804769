"""Our package beside other people's pins."""

import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
# What VERL's uv.lock (commit 1dda039b) holds of our requirements.
VERL_LOCK = """
filelock==3.29.4 grpcio==1.81.1 grpcio-health-checking==1.81.1 grpcio-reflection==1.81.1 huggingface-hub==1.19.0
jinja2==3.1.6 numpy==2.4.6 pillow==12.2.0 prometheus-client==0.25.0 protobuf==6.33.6 psutil==7.2.2 pyarrow==24.0.0
pydantic==2.13.4 python-dotenv==1.2.2 ray==2.55.1 rich==15.0.0 tokenizers==0.22.2
"""
ROUND_TRIP = """
import asyncio, concurrent.futures, google.protobuf, grpc
from reward_server.proto import reward_pb2, reward_pb2_grpc
from reward_server.trainers.verl import compute_score

class Echo(reward_pb2_grpc.RewardServiceServicer):
    def ComputeScore(self, request, context):
        return reward_pb2.ScoreReply(reward=len(request.response))

server = grpc.server(concurrent.futures.ThreadPoolExecutor())
reward_pb2_grpc.add_RewardServiceServicer_to_server(Echo(), server)
port = server.add_insecure_port("127.0.0.1:0")
server.start()
print(google.protobuf.__version__, asyncio.run(compute_score("", "abc", "Notes.", target=f"127.0.0.1:{port}"))["score"])
server.stop(0).wait()
"""

pytestmark = pytest.mark.optin


def pip_install(*arguments):
    subprocess.run([sys.executable, "-m", "pip", "install", "--quiet", *map(str, arguments)], check=True)


@pytest.mark.parametrize(("protobuf", "grpcio"), [(4, "==1.62.*"), (5, "==1.71.*"), (6, "==1.81.1"), (7, "")])
def test_the_client_works_with_grpcio_and_protobuf_alone(protobuf, grpcio, tmp_path):
    pip_install("--no-compile", "--target", tmp_path, f"protobuf=={protobuf}.*", f"grpcio{grpcio}")
    command = [sys.executable, "-S", "-c", ROUND_TRIP]  # -S hides our own site-packages.
    version, score = subprocess.check_output(command, env={"PYTHONPATH": f"{tmp_path}:{ROOT}"}, text=True).split()
    assert (version.split(".")[0], score) == (str(protobuf), "3.0")


@pytest.mark.parametrize("openai", ["2.6.1", "2.41.1"])  # The lock holds both.
def test_our_requirements_resolve_beside_verls_lock(openai):
    pip_install("--dry-run", "--ignore-installed", str(ROOT), f"openai=={openai}", *VERL_LOCK.split())
