"""A server with a model endpoint and TLS, from its start to its drain. The tests run in order."""

import asyncio
import json
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import grpc
import pytest
from grpc_reflection.v1alpha.proto_reflection_descriptor_database import ProtoReflectionDescriptorDatabase

from reward_server.client import RewardError, score_request
from reward_server.trainers.trl import make_reward_function
from reward_server.trainers.verl import compute_score
from tests.fake_endpoint import TOKENS, FakeEndpoint, Status
from tests.service.harness import PATIENCE, Server, wait_for
from tests.service.sites import FLOW, PROSE, request


class Planner:
    def __init__(self):
        self.up = True
        self.may_answer = threading.Event()
        self.may_answer.set()

    def __call__(self, request):
        self.may_answer.wait(PATIENCE)
        return {"flows": [FLOW]} if self.up else Status(401)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tls")
    certificate, key, config = folder / "cert.pem", folder / "key.pem", folder / "settings.toml"
    subject = ["-subj", "/CN=test", "-addext", "subjectAltName=IP:127.0.0.1"]
    command = [
        "openssl",
        "req",
        "-x509",
        "-newkey",
        "rsa:2048",
        "-nodes",
        *subject,
        "-out",
        certificate,
        "-keyout",
        key,
    ]
    subprocess.run(command, check=True, capture_output=True)
    config.write_text("seed = 1")
    arguments = ["--workers=1", "--recycle-after=3", "--tls-cert", certificate, "--tls-key", key, "--config", config]
    planner = Planner()
    with FakeEndpoint(planner) as endpoint:
        model = {"API_BASE": endpoint.url, "MODEL": "fake", "MODEL_CACHE": str(folder / "replies")}
        with Server(*arguments, **{f"WEBGRADER_{name}": value for name, value in model.items()}) as server:
            server.planner, server.endpoint, server.tls_ca, server.config = planner, endpoint, str(certificate), config
            yield server.ready()


@pytest.fixture
def client(server):
    with server.client(tls_ca=server.tls_ca) as client:
        yield client


def test_tls_is_required_and_reflection_lists_the_services(server):
    with server.client() as plain, pytest.raises(RewardError, match="UNAVAILABLE"):
        plain.describe()
    with grpc.secure_channel(server.target, grpc.ssl_channel_credentials(Path(server.tls_ca).read_bytes())) as channel:
        database = ProtoReflectionDescriptorDatabase(channel)
        assert {"webgrader.v1.RewardService", "grpc.health.v1.Health"} <= set(database.get_services())
        assert database.FindFileContainingSymbol("webgrader.v1.RewardService").package == "webgrader.v1"


def test_a_group_is_planned_once_and_a_recycled_browser_keeps_the_settings(server, client):
    server.config.write_text("seed = 2")
    before = set(server.named("chrom"))
    replies = client.score_many([score_request("Users add notes.", PROSE, salt=str(number)) for number in range(4)])
    assert [[flow.id for flow in reply.flows] for reply in replies] == [["add-note"]] * 4
    assert len(server.endpoint.requests) == 1
    assert server.metric("planner_tokens_total") == TOKENS
    assert len(server.events("browser_recycled")) == 1
    assert before
    assert not before & set(server.named("chrom"))
    assert {reply.fingerprint for reply in replies} == {server.events("listening")[0]["fingerprint"]}


def test_an_incomplete_job_is_an_error_and_is_not_remembered(server, client):
    requirement, options = "Users add memos.", {"target": server.target, "tls_ca": server.tls_ca, "retries": 0}
    server.planner.up = False
    with pytest.raises(RewardError, match="UNAVAILABLE"):
        asyncio.run(compute_score("webgrader", PROSE, json.dumps({"requirement": requirement}), **options))
    with pytest.raises(RewardError, match="UNAVAILABLE"):
        make_reward_function(**options)([requirement], [PROSE])
    assert make_reward_function(skip_incomplete=True, **options)([requirement], [PROSE]) == [None]

    failures = server.metric("requests_total", code="UNAVAILABLE")
    with server.client(tls_ca=server.tls_ca, retries=20) as patient, ThreadPoolExecutor() as threads:
        call = threads.submit(patient.score, score_request(requirement, PROSE))
        server.wait_for(lambda: server.metric("requests_total", code="UNAVAILABLE") > failures)
        server.planner.up = True
        assert call.result().reward == 0


def test_sigterm_finishes_what_was_admitted_and_leaves_nothing(server, client):
    server.planner.may_answer.clear()
    with ThreadPoolExecutor() as threads:
        admitted = threads.submit(client.score, score_request("Users add jottings.", PROSE))
        server.wait_until(queued_jobs=1)
        server.processes()
        server.process.terminate()
        server.wait_for(lambda: server.events("draining"))
        with server.client(tls_ca=server.tls_ca, timeout=2) as late:
            wait_for(lambda: isinstance(late.score_many([request()])[0], RewardError))
        server.planner.may_answer.set()
        assert admitted.result().reward == 0
    assert server.process.wait(PATIENCE) == 0
    wait_for(lambda: not server.processes())
    assert list(server.temporary.iterdir()) == []
