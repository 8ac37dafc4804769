"""What the client waits out, what it tries again, and what it names at once."""

import asyncio
import pickle
import socketserver
import subprocess
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager

import grpc
import pytest

from reward_server.client import AsyncClient, Client, RewardError
from reward_server.cluster.fleet import Fleet
from reward_server.cluster.scheduler import Scheduler
from reward_server.cluster.worker import Blueprint
from reward_server.proto.reward_pb2_grpc import add_RewardServiceServicer_to_server
from reward_server.service.front import Front
from reward_server.service.metrics import Metrics
from tests.service.harness import PATIENCE, free_port, wait_for
from tests.service.scripted import Scripted, refuse
from tests.service.sites import request
from verifier.contracts.result import GraderInfo
from verifier.settings import load_settings


@pytest.fixture(autouse=True)
def brisk(monkeypatch):
    monkeypatch.setattr("reward_server.waiting.POLL_SECONDS", 0.05)


@pytest.fixture(params=["sync", "async"])
def score(request):
    """Gives the outcomes of `count` calls."""

    def in_threads(target, count=1, **options):
        with Client(target, **{"timeout": PATIENCE, "retries": 0} | options) as client:
            return client.score_many(some(count))

    async def in_a_loop(target, count=1, **options):
        async with AsyncClient(target, **{"timeout": PATIENCE, "retries": 0} | options) as client:
            return await client.score_many(some(count))

    return in_threads if request.param == "sync" else lambda *args, **options: asyncio.run(in_a_loop(*args, **options))


def some(count):
    return [request() for _ in range(count)]


def test_calls_under_way_outlast_the_server_with_no_retries_and_two_lines_of_log(score, caplog):
    def never(request, context):
        ended = threading.Event()
        context.add_callback(ended.set)
        return ended.wait(PATIENCE)

    with ThreadPoolExecutor() as threads:
        with Scripted(never) as first:
            calls = threads.submit(score, first.target, 8)
            wait_for(lambda: len(first.requests) == 8)
        wait_for(lambda: caplog.messages)
        with Scripted(lambda *_: 4, first.port):
            assert [reply.reward for reply in calls.result()] == [4] * 8
    waiting, back = caplog.messages
    assert "cannot be reached" in waiting
    assert "answers again" in back


def test_the_timeout_ends_the_wait_and_names_the_outage_for_every_call(score):
    errors = score(f"127.0.0.1:{free_port()}", 3, timeout=0.5, max_concurrency=1)
    assert {(error.code, error.reason) for error in errors} == {("UNAVAILABLE", "unreachable")}
    assert all("timeout of 0.5 s" in str(error) and "refused" in str(error) for error in errors)
    assert pickle.loads(pickle.dumps(errors[0])).reason == "unreachable"


def test_only_an_incomplete_job_uses_up_retries(score):
    def answer(request, context):
        if len(server.requests) in (3, 6):
            refuse(context, "UNAVAILABLE", "incomplete")
        context.abort(grpc.StatusCode.UNAVAILABLE, "a proxy has no upstream")

    with Scripted(answer) as server:
        [error] = score(server.target, retries=1)
    assert (error.code, error.reason, len(server.requests)) == ("UNAVAILABLE", "incomplete", 6)


def test_a_bug_of_the_servers_is_not_waited_out(score):
    with Scripted(lambda _, context: refuse(context, "INTERNAL", "")) as server:
        [error] = score(server.target, retries=5)
    assert (error.code, len(server.requests)) == ("INTERNAL", 1)


def test_closing_the_client_ends_a_wait(caplog):
    with ThreadPoolExecutor() as threads:
        with Client(f"127.0.0.1:{free_port()}") as client:
            call = threads.submit(client.score, request())
            wait_for(lambda: caplog.messages)
        assert call.exception(PATIENCE).code == "CANCELLED"


def test_a_server_with_no_worker_is_waited_for(monkeypatch, caplog):
    monkeypatch.setattr("ray.nodes", list)
    monkeypatch.setattr("reward_server.cluster.fleet.NO_WORKER_SECONDS", 0)
    monkeypatch.setattr("reward_server.cluster.fleet.POLL_SECONDS", 0.01)
    monkeypatch.setattr("reward_server.service.front.RETRY_AFTER_MS", 10)
    blueprint = Blueprint(load_settings(), GraderInfo(mode="embedded", parts={}), None)

    async def refusals():
        async with Fleet(blueprint) as fleet:
            with closing(Scheduler(fleet)) as scheduler:
                metrics, server = Metrics(scheduler), grpc.aio.server()
                add_RewardServiceServicer_to_server(Front(scheduler, metrics, None), server)
                target = f"127.0.0.1:{server.add_insecure_port('127.0.0.1:0')}"
                await server.start()
                async with AsyncClient(target, retries=0, timeout=PATIENCE) as client:
                    call, count = asyncio.create_task(client.score(request())), 0
                    while count < 3 and not call.done():
                        await asyncio.sleep(0.01)
                        count = metrics.registry.get_sample_value("webgrader_requests_total", {"code": "UNAVAILABLE"})
                        count = count or 0
                    call.cancel()
                await server.stop(0)
                return count

    assert asyncio.run(refusals()) >= 3
    assert "no worker is ready" in caplog.text


@pytest.fixture(scope="module")
def certificates(tmp_path_factory):
    """By name: the path of the certificate, and a server's credentials."""
    made = {}
    for name, subject in {"ours": "IP:127.0.0.1", "elsewhere": "DNS:elsewhere.example"}.items():
        folder = tmp_path_factory.mktemp(name)
        command = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -out cert -keyout key"
        names = ["-subj", f"/CN={name}", "-addext", f"subjectAltName={subject}"]
        subprocess.run([*command.split(), *names], cwd=folder, check=True, capture_output=True)
        pair = ((folder / "key").read_bytes(), (folder / "cert").read_bytes())
        made[name] = str(folder / "cert"), grpc.ssl_server_credentials([pair])
    return made | {None: (None, None)}


@pytest.mark.parametrize(
    ("served", "trusted", "named"),
    [
        ("ours", None, "the server uses TLS"),
        (None, "ours", "the server does not use TLS"),
        ("ours", "elsewhere", "does not trust it"),
        ("elsewhere", "elsewhere", "another host name"),
    ],
)
def test_a_tls_mismatch_is_named_and_not_waited_out(score, certificates, served, trusted, named):
    with Scripted(credentials=certificates[served][1]) as server:
        [error] = score(server.target, tls_ca=certificates[trusted][0], timeout=20)
    assert error.reason == "mismatch", error
    assert named in error.message


@contextmanager
def answering(reply):
    class Handler(socketserver.BaseRequestHandler):
        def handle(self):
            self.request.recv(4096)
            self.request.sendall(reply)
            if reply:
                self.request.recv(4096)

    with socketserver.ThreadingTCPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield f"127.0.0.1:{server.server_address[1]}"
        finally:
            server.shutdown()


def test_a_port_forwarder_whose_server_is_down_is_an_outage():
    with answering(b"") as target, Client(target, timeout=1) as client, pytest.raises(RewardError) as caught:
        client.score(request())
    assert caught.value.reason == "unreachable"


def test_a_web_servers_port_is_named():
    with answering(b"HTTP/1.1 400 Bad Request\r\n\r\n") as target, Client(target, timeout=20) as client:
        [error] = client.score_many(some(1))
    assert error.reason == "mismatch", error
    assert "web server" in error.message
