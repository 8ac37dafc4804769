from contextlib import ExitStack

import grpc
import pytest

from reward_server.proto.reward_pb2_grpc import RewardServiceStub
from tests.service.harness import Server


@pytest.fixture(autouse=True)
def _embedded_by_name(monkeypatch):
    """For a test that calls `serve` in its own process."""
    monkeypatch.setenv("WEBGRADER_MODE", "embedded")


@pytest.fixture(scope="module")
def server():
    """One worker, and room for two more jobs."""
    arguments = ["--workers=1", "--max-queue=2", "--evidence-dir=evidence"]
    with Server(*arguments, WEBGRADER_TOKEN="open sesame") as server:
        yield server.ready()


@pytest.fixture
def client(server):
    with server.client() as client:
        yield client
    server.wait_until(running_jobs=0, queued_jobs=0)


@pytest.fixture
def channel(server):
    with grpc.insecure_channel(server.target) as channel:
        yield channel


@pytest.fixture
def stub(channel):
    return RewardServiceStub(channel)


@pytest.fixture
def stack():
    with ExitStack() as stack:
        yield stack
