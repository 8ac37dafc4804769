"""One live server, as its callers see it."""

import asyncio
import io
import json
import subprocess
import zipfile
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import grpc
import numpy
import pytest
from grpc_reflection.v1alpha.proto_reflection_descriptor_database import ProtoReflectionDescriptorDatabase

from reward_server.addresses import is_loopback
from reward_server.client import AsyncClient, RewardError, score_request
from reward_server.proto import reward_pb2 as pb
from reward_server.trainers.trl import make_reward_function
from reward_server.trainers.verl import aggregate_score, compute_score
from reward_server.transport import MAX_PROJECT_MB, MAX_REQUEST_BYTES
from reward_server.wire import job_from
from tests.service.harness import WEBGRADER, kill, wait_for
from tests.service.sites import DEAD_BUTTON, FLOW, PLAN, PROSE, REQUIREMENT, WORKING, endless, request
from verifier.pipeline import Grader
from verifier.settings import load_settings

AUTH = [("authorization", "Bearer open sesame")]
MODULE = '<!doctype html><html><body><script type="module" src="/src/main.js"></script></body></html>'


def failure(call, *arguments):
    with pytest.raises(RewardError) as caught:
        call(*arguments)
    return caught.value


@pytest.fixture(scope="module")
def working(server):
    with server.client() as client:
        return client.score(request(WORKING, page_id="good", include_evidence=True))


@pytest.fixture
def blocker(server, stub, client):
    """Holds the only worker until it is cancelled."""
    call = stub.ComputeScore.future(endless(), metadata=AUTH)
    server.wait_until(running_jobs=1)
    yield call
    call.cancel()


def test_the_reply_is_the_local_graders_result(working, client):
    with Grader(load_settings()) as grader:
        local = grader.grade(job_from(request(WORKING)))
    assert (working.reward, working.functional, working.appearance) == (local.reward, 1, local.appearance)
    assert (working.build, working.render) == (pb.STAGE_STATUS_OK, pb.STAGE_STATUS_OK)
    assert [(flow.id, flow.verdict, flow.reason) for flow in working.flows] == [
        ("add-note", pb.VERDICT_PASS, local.flows[0].reason)
    ]
    assert working.fingerprint == local.fingerprint == client.describe().fingerprint
    assert working.page_id == "good"
    assert set(working.timings) == set(local.timings)


def test_a_request_is_logged_counted_and_kept(server, working):
    [line] = [line for line in server.events("request") if line["request_id"] == working.request_id]
    assert (line["code"], line["reward"], line["flows"]) == ("OK", working.reward, {"add-note": "passed"})
    assert not [key for key in line if key.startswith("_")]
    assert server.metric("flows_total", verdict="PASS") >= 1
    assert server.metric("reward_sum") >= working.reward
    assert server.metric("stage_seconds_count") > 0
    assert (server.folder / "evidence" / f"{working.request_id}.zip").read_bytes() == working.evidence
    assert json.loads(zipfile.ZipFile(io.BytesIO(working.evidence)).read("result.json"))["reward"] == working.reward
    assert server.token not in server.log


def test_every_socket_is_on_loopback(server):
    sockets = [socket for process in server.processes() for socket in process.net_connections()]
    assert len(sockets) > 5
    hosts = {end.ip.removeprefix("::ffff:") for socket in sockets for end in (socket.laddr, socket.raddr) if end}
    assert all(map(is_loopback, hosts)), hosts


def test_health_is_open_and_the_rest_needs_the_token(server, channel, stub):
    assert server.serving()
    with server.client(token="wrong") as client:
        assert failure(client.score, request()).code == failure(client.describe).code == "UNAUTHENTICATED"
    for call in (
        lambda: list(stub.ComputeScores(iter([request()]))),
        ProtoReflectionDescriptorDatabase(channel).get_services,
    ):
        with pytest.raises(grpc.RpcError) as caught:
            call()
        assert caught.value.code() == grpc.StatusCode.UNAUTHENTICATED


@pytest.mark.parametrize(
    ("project", "code"),
    [
        ({"reply": ""}, "no_project"),
        ({"reply": "half an emoji: \ud83d"}, "no_project"),
        ({"reply": "/etc/hostname"}, "no_project"),
        ({"reply": (WORKING, MAX_REQUEST_BYTES)}, "project_refused"),
        ({"reply": None, "archive": b"not a zip"}, "project_refused"),
        ({"reply": None, "archive": (b"PK", (MAX_PROJECT_MB + 8) << 20)}, "project_refused"),
    ],
)
def test_a_bad_project_earns_zero_and_not_an_error(client, project, code):
    padded = {key: value[0].ljust(value[1]) if isinstance(value, tuple) else value for key, value in project.items()}
    reply = client.score(request(**padded))
    assert (reply.reward, [(flow.verdict, flow.code) for flow in reply.flows]) == (0, [(pb.VERDICT_FAIL, code)])


@pytest.mark.parametrize(
    ("wrong", "named"),
    [
        (pb.ScoreRequest(requirement=REQUIREMENT), "no project"),
        (score_request(" ", PROSE), "no requirement"),
        (request(plan_json="{"), "plan_json"),
        (request(plan_json=json.dumps(PLAN | {"é" * 50_000: 1})), "plan_json"),
        (request(now="yesterday"), "now"),
    ],
    ids=["project", "requirement", "json", "long message", "now"],
)
def test_a_wrong_request_is_refused(client, wrong, named):
    error = failure(client.score, wrong)
    assert error.code == "INVALID_ARGUMENT"
    assert named in error.message


@pytest.mark.parametrize(
    "untestable",
    [request(WORKING, plan_json=json.dumps(PLAN | {"flows": [FLOW | {"steps": []}]})), score_request("Zzz.", WORKING)],
    ids=["given", "fresh"],
)
def test_a_plan_that_tests_nothing_is_refused_once_and_needs_no_worker(server, blocker, untestable):
    before = server.metric("requests_total", code="INVALID_ARGUMENT")
    with server.client(retries=5) as client:
        error = failure(client.score, untestable)
    assert (error.code, error.reason) == ("INVALID_ARGUMENT", "untestable")
    assert server.metric("requests_total", code="INVALID_ARGUMENT") == before + 1


def test_the_unverified_share_reaches_the_reply_the_log_and_the_hook(server, client, working):
    needs_a_package = f"**src/main.js**\n```js\nimport 'no-such-package'\n```\n**index.html**\n```html\n{MODULE}\n```"
    options = {"target": server.target, "token": server.token}
    scores = asyncio.run(compute_score("", needs_a_package, PLAN, **options))
    [line] = [line for line in server.events("request") if line["request_id"] == scores["request_id"]]
    assert (line["flows"], line["unverified"], scores["unverified"]) == ({"add-note": "package_missing"}, 1, 1)
    assert line["verdicts"] == {"add-note": "FAIL"}
    assert working.unverified == 0


def test_a_draft_in_reasoning_that_the_template_opened_earns_nothing(server):
    def score(reply):
        options = {"target": server.target, "token": server.token, "starts_in_reasoning": True}
        return asyncio.run(compute_score("", reply, PLAN, {"page_id": "drafts"}, **options))["functional"]

    assert (score(f"A draft:\n{WORKING}\nBut"), score(f"A draft:\n{DEAD_BUTTON}</think>{WORKING}")) == (0, 1)
    lines = [line for line in server.events("request") if line["page_id"] == "drafts"]
    assert (lines[0]["reward"], lines[0]["flows"]) == (0, {"add-note": "no_project"})


def test_an_oversize_message_is_not_retried_as_overload(client):
    assert failure(client.score, score_request("x" * MAX_REQUEST_BYTES, PROSE)).code == "RESOURCE_EXHAUSTED"


def test_a_client_can_pin_the_fingerprint(server, working):
    with server.client(fingerprint=working.fingerprint) as right, server.client(fingerprint="other") as wrong:
        assert right.score(request()).reward == 0
        assert failure(wrong.score, request()).code == "FAILED_PRECONDITION"


def test_a_stream_longer_than_the_queue_answers_every_request(stub):
    requests = [request(salt=str(number), page_id=str(number)) for number in range(8)]
    requests[3] = request(plan_json="{")
    items = {item.index: item for item in stub.ComputeScores(iter(requests), metadata=AUTH)}
    assert items.pop(3).failure.code == grpc.StatusCode.INVALID_ARGUMENT.value[0]
    assert {index: item.reply.page_id for index, item in items.items()} == {n: str(n) for n in range(8) if n != 3}


def test_cancelling_a_stream_stops_its_work(server, stub):
    call = stub.ComputeScores(iter([endless()]), metadata=AUTH)
    server.wait_until(running_jobs=1)
    call.cancel()
    server.wait_until(running_jobs=0)


def test_a_deadline_stops_the_work_and_spares_the_worker(server, client):
    lost = len(server.events("worker_lost"))
    with server.client(timeout=3) as hasty:
        assert failure(hasty.score, endless()).code == "DEADLINE_EXCEEDED"
    assert client.score(request()).reward == 0
    assert len(server.events("worker_lost")) == lost


def test_equal_requests_share_a_job_that_outlives_its_first_caller(server, stub, blocker):
    first = stub.ComputeScore.future(request(page_id="first"), metadata=AUTH)
    server.wait_until(queued_jobs=1)
    others = [stub.ComputeScore.future(request(page_id=str(number)), metadata=AUTH) for number in range(6)]
    stub.Describe(pb.DescribeRequest(), metadata=AUTH)  # On the same connection, so the others have arrived.
    server.wait_until(queued_jobs=1)
    first.cancel()
    wait_for(lambda: any(line["page_id"] == "first" for line in server.events("request")))
    blocker.cancel()
    replies = [call.result() for call in others]
    assert [(reply.page_id, reply.shared) for reply in replies] == [(str(number), True) for number in range(6)]
    assert len({reply.request_id for reply in replies}) == 6
    assert len({reply.seconds for reply in replies}) == 1


def test_the_client_waits_out_a_full_queue(server, client, blocker):
    refused = server.metric("requests_total", code="RESOURCE_EXHAUSTED")
    with ThreadPoolExecutor() as threads:
        burst = threads.submit(client.score_many, [request(salt=str(number)) for number in range(5)])
        server.wait_for(lambda: server.metric("requests_total", code="RESOURCE_EXHAUSTED") > refused)
        assert client.describe().queued == 2
        blocker.cancel()
        assert [reply.reward for reply in burst.result()] == [0] * 5


def test_a_client_within_its_bound_never_fills_the_queue(server):
    async def burst():
        async with AsyncClient(server.target, token=server.token, max_concurrency=2) as client:
            return await client.score_many([*(request(salt=str(n)) for n in range(12)), request(now="never")])

    refused = server.metric("requests_total", code="RESOURCE_EXHAUSTED")
    *replies, error = asyncio.run(burst())
    assert ([reply.reward for reply in replies], error.code) == ([0] * 12, "INVALID_ARGUMENT")
    assert server.metric("requests_total", code="RESOURCE_EXHAUSTED") == refused


def test_a_dead_actors_job_runs_again(server, stub, working):
    [actor] = server.named("ray::Worker")
    sandbox = actor.children(recursive=True)
    call = stub.ComputeScore.future(request(WORKING), metadata=AUTH)
    server.wait_until(running_jobs=1)
    kill([actor])
    assert call.result().reward == working.reward
    assert server.metric("worker_events_total", event="job_rerun") == 1
    wait_for(lambda: not set(sandbox) & set(server.processes()))
    assert len(list(server.temporary.glob("wg-worker-*"))) == 1


def test_the_verl_hook_gives_the_same_flat_keys_from_any_event_loop(server, working):
    def score(reply, ground_truth):
        info = {"global_steps": numpy.int64(7), "num_turns": numpy.int64(2), "page_id": "from verl"}
        options = {"target": server.target, "token": server.token, "reward_router_address": None}
        return asyncio.run(compute_score("webgrader", reply, ground_truth, info, **options))

    good, bad = score(WORKING, json.dumps(PLAN)), score(PROSE, REQUIREMENT)
    assert (good["functional"], good["flows_passed"], bad["score"], bad["built"]) == (1, 1, 0, 0)
    assert {key: type(value) for key, value in good.items()} == {key: type(value) for key, value in bad.items()}
    assert {type(value) for value in good.values()} == {float, str}
    assert {line["salt"] for line in server.events("request") if line["page_id"] == "from verl"} == {"7"}
    assert aggregate_score("", "", "", json.loads(working.result_json))["score"] == working.reward


def test_the_trl_function_scores_a_batch(server):
    rewards = make_reward_function(server.target, token=server.token)(
        prompts=[[{"role": "user", "content": REQUIREMENT}]] * 2,
        completions=[[{"role": "assistant", "content": reply}] for reply in (DEAD_BUTTON, PROSE)],
        ground_truth=[json.dumps(PLAN)] * 2,
        trainer_state=SimpleNamespace(global_step=3),
    )
    assert 1.5 >= rewards[0] > rewards[1] == 0


def test_run_grades_a_folder_on_the_server(server, working, tmp_path):
    (tmp_path / "my site").mkdir()
    (tmp_path / "my site" / "index.html").write_text(WORKING)
    record = {"page_id": "a", "instruction": REQUIREMENT, "generated_project_dir": "my site"}
    (tmp_path / "in.jsonl").write_text(json.dumps(record))
    (tmp_path / "plans.jsonl").write_text(json.dumps(PLAN))
    (tmp_path / ".env").write_text(f"WEBGRADER_TOKEN={server.token}")
    command = ["run", "--input-jsonl=in.jsonl", "--contracts=plans.jsonl", "--out-dir=out", "--server", server.target]
    subprocess.run([WEBGRADER, *command], cwd=tmp_path, check=True)
    result = json.loads((tmp_path / "out" / "results.jsonl").read_text())
    assert (result["page_id"], result["reward"]) == ("a", working.reward)
    assert (tmp_path / "out" / result["evidence"] / "flows" / "add-note" / "program.json").exists()
