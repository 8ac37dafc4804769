"""A server on a cluster whose nodes come and go. The tests run in order."""

import json
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

import pytest

import verifier
from reward_server.client import RewardError
from reward_server.wire import request_for, result_from
from tests.service.harness import PATIENCE, RAY_TOKEN, WEBGRADER, Node, Server, free_port
from tests.service.sites import PLAN, REQUIREMENT, WORKING, endless, request
from tests.skills import desk
from verifier.skills.graph import Provenance

ONLY_A_README = '<webArtifact><webAction type="file" filePath="README.md">Notes</webAction></webArtifact>'
PROVENANCE = Provenance(grader="g", train="t", eval="e", proposers=["code"], proposals=1, before={}, after={})
SKILLS = desk.graph(desk.skill("assign", desk.POINTER)).frozen(PROVENANCE)


def other_grader(folder):
    """The variables of a node that runs another version of the verifier."""
    copy = shutil.copytree(Path(verifier.__file__).parent, folder / "verifier")
    with (copy / "reward.py").open("a") as source:
        source.write("# Another version.\n")
    return {"PYTHONPATH": str(folder)}


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    """A head with no worker. Its server's base template and skill graph are deleted once it has started."""
    port = free_port()
    template = tmp_path_factory.mktemp("template")
    (template / "index.html").write_text(WORKING)
    skills = tmp_path_factory.mktemp("skills") / "graph.json"
    skills.write_text(SKILLS.to_json())
    with ExitStack() as stack:
        stack.address = f"127.0.0.1:{port}"
        stack.enter_context(Node("--head", port, "--workers=0", **RAY_TOKEN)).ready()
        stack.server = stack.enter_context(
            Server("--ray", stack.address, "--base-template", template, "--skill-graph", skills, **RAY_TOKEN)
        ).ready()
        (template / "index.html").unlink()
        skills.unlink()
        stack.join = lambda **more: stack.enter_context(
            Node("--join", stack.address, "--workers=1", **RAY_TOKEN, **more)
        )
        yield stack


def test_a_node_with_another_fingerprint_does_not_serve(cluster, tmp_path):
    server = cluster.server
    other = other_grader(tmp_path)
    node = cluster.join(**other)
    [refusal, *_] = server.wait_for(lambda: server.events("worker_refused"))
    assert refusal["error"].endswith("differs from the server's in: code")
    assert server.metric("workers") == 0
    assert not server.serving()
    node.stop()


def test_a_job_waits_for_a_node_and_needs_no_file_of_the_servers(cluster):
    server = cluster.server
    with server.client() as client, ThreadPoolExecutor() as threads:
        call = threads.submit(client.score, request(ONLY_A_README))
        server.wait_until(queued_jobs=1)
        cluster.join()
        assert call.result().functional == 1
    server.wait_for(server.serving)


def test_a_node_that_joined_later_grades_with_the_servers_skills(cluster):
    with cluster.server.client() as client:
        reply = client.score(request_for(desk.job("add", opener="Assign ticket"), include_evidence=False))
        assert client.describe().parts["skills"] == SKILLS.digest
    assert [(flow.verdict, flow.skills) for flow in result_from(reply).flows] == [("PASS", ["assign"])]


def test_a_second_signal_ends_the_drain(cluster):
    server = cluster.server
    with server.client() as client, ThreadPoolExecutor() as threads:
        call = threads.submit(client.score, endless())
        server.wait_until(running_jobs=1)
        server.process.terminate()
        server.wait_for(lambda: server.events("draining"))
        server.process.terminate()
        assert server.process.wait(PATIENCE) == 0
        client.close()  # It would wait for the server's return.
        assert isinstance(call.exception(), RewardError)


def test_run_uses_the_cluster_as_its_pool(cluster, tmp_path, monkeypatch):
    cluster.server.stop()
    (tmp_path / "site").mkdir()
    (tmp_path / "site" / "index.html").write_text(WORKING)
    record = {"page_id": "a", "instruction": REQUIREMENT, "generated_project_dir": "site"}
    (tmp_path / "in.jsonl").write_text(json.dumps(record))
    (tmp_path / "plans.jsonl").write_text(json.dumps(PLAN))
    monkeypatch.setenv("RAY_AUTH_TOKEN", RAY_TOKEN["RAY_AUTH_TOKEN"])
    command = ["run", "--input-jsonl=in.jsonl", "--contracts=plans.jsonl", "--out-dir=out", "--ray", cluster.address]
    subprocess.run([WEBGRADER, *command], cwd=tmp_path, check=True, timeout=PATIENCE)
    result = json.loads((tmp_path / "out" / "results.jsonl").read_text())
    assert result["functional"] == 1
    assert (tmp_path / "out" / result["evidence"] / "result.json").exists()
