"""What can be shown without a running server."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from reward_server.cli.main import main
from reward_server.cli.progress import summary
from reward_server.client import Client
from reward_server.cluster.scratch import scratch_folder, sweep
from reward_server.proto.reward_pb2 import ScoreReply
from reward_server.service.access import Access
from reward_server.service.evidence import EvidenceStore
from reward_server.wire import job_from, reply_for, request_for, result_from
from tests.service.harness import free_port
from tests.service.sites import PLAN
from verifier.contracts.job import Job
from verifier.contracts.result import FlowResult, Result
from verifier.errors import BadInput
from verifier.settings import load_settings


@pytest.fixture(autouse=True)
def clean_surroundings(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("signal.signal", lambda *_: None)
    for name in ("WEBGRADER_TOKEN", "WEBGRADER_TARGET"):
        monkeypatch.delenv(name, raising=False)


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        (["--tls-cert=cert.pem"], "--tls-key"),
        (["--tls-cert=big.toml", "--tls-key=big.toml"], "not a PEM certificate"),
        (["--ray=head"], "HOST:PORT"),
        (["--evidence-dir=big.toml"], "cannot keep evidence"),
        (["--config=big.toml"], "intake.max_project_mb"),
    ],
)
def test_serve_refuses_before_it_starts_anything(arguments, named, tmp_path, capsys):
    (tmp_path / "big.toml").write_text("intake.max_project_mb = 65")
    assert main(["serve", *arguments]) == 2
    assert named in capsys.readouterr().err


@pytest.mark.parametrize("host", ["0.0.0.0", "::", "", "localhost.example"])
def test_an_address_other_than_loopback_needs_a_token_or_the_flag(host):
    with pytest.raises(BadInput, match="WEBGRADER_TOKEN"):
        Access(host, 0, "", False, None, None)
    assert Access(host, 0, "secret", False, None, None).interceptors()
    assert not Access(host, 0, "", True, None, None).interceptors()


def test_serve_reports_a_cluster_that_is_not_there(capsys):
    assert main(["serve", f"--ray=127.0.0.1:{free_port()}"]) == 2
    assert "no Ray cluster answers" in capsys.readouterr().err


def test_run_refuses_settings_that_a_server_would_ignore(tmp_path, capsys):
    (tmp_path / "in.jsonl").write_text('{"page_id": "a", "query": "Notes.", "response": ""}')
    command = ["run", "--input-jsonl=in.jsonl", "--out-dir=out", f"--server=127.0.0.1:{free_port()}", "--seed=0"]
    assert main(command) == 2
    assert "--seed" in capsys.readouterr().err


def test_run_does_not_wait_for_a_server_that_was_never_there(tmp_path, capsys, caplog):
    (tmp_path / "in.jsonl").write_text('{"page_id": "a", "query": "Notes.", "response": ""}')
    assert main(["run", "--input-jsonl=in.jsonl", "--out-dir=out", f"--server=127.0.0.1:{free_port()}"]) != 0
    assert "cannot be reached" in capsys.readouterr().err
    assert "waiting" not in caplog.text


def test_the_grpo_recipe_cannot_fall_to_embedded_for_want_of_an_endpoint(monkeypatch):
    monkeypatch.delenv("WEBGRADER_MODE", raising=False)
    assert load_settings(Path(__file__).parents[2] / "training_configs" / "reward.toml").mode == "hybrid"


def test_the_client_needs_a_target():
    with pytest.raises(ValueError, match="WEBGRADER_TARGET"):
        Client()
    with pytest.raises(ValueError, match="HOST:PORT"):
        Client("http://127.0.0.1:50051")


def test_the_client_and_hooks_import_only_grpcio_and_protobuf():
    script = """
import sys, grpc.aio, google.protobuf.message
before = set(sys.modules)
import reward_server.client, reward_server.trainers.verl, reward_server.trainers.trl
print(*sorted({name.split(".")[0] for name in set(sys.modules) - before} - sys.stdlib_module_names - {"google"}))
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).split() == ["reward_server", "verifier"]


@pytest.mark.skipif("CI" not in os.environ, reason="downloads the generator; `protos/generate --check` does the same")
def test_the_committed_stubs_are_current():
    generate = Path(__file__).parents[2] / "protos" / "generate"
    subprocess.run([generate, "--check"], env={"PYTHON": sys.executable} | os.environ, check=True)


@pytest.mark.parametrize("project", [{"response": ""}, {"response": "é\0"}, {"archive": b""}, {"archive": b"\xff"}])
def test_a_job_survives_the_wire(project):
    fields = {"plan": PLAN, "checklist": ["Add."], "now": "2025-03-01T09:30:00+02:00", "salt": "7"}
    job = Job(page_id="a", requirement="Notes.", **fields, **project)
    assert job_from(request_for(job, include_evidence=False)) == job


def test_a_lone_surrogate_from_a_page_does_not_break_the_reply():
    flow = FlowResult(id="a", weight=1, verdict="FAIL", code="postcondition_false", reason="shows \ud83d")
    result = Result(page_id="a", status="complete", reward=0.5, functional=0, appearance=1, flows=[flow])
    reply = ScoreReply.FromString(reply_for(result).SerializeToString())
    assert reply.flows[0].reason == "shows \ufffd"
    assert result_from(reply) == result


def test_an_unverified_pass_keeps_its_feature_and_code_in_the_reply_and_the_summary():
    own = FlowResult(id="add", weight=1, verdict="PASS", code="passed", reason="")
    follow_up = FlowResult(id="kept", feature="add", weight=1, verdict="PASS", code="unverified", reason="")
    result = Result(page_id="a", status="complete", flows=[own, follow_up])
    reply = ScoreReply.FromString(reply_for(result).SerializeToString())
    assert [(flow.feature, flow.code) for flow in reply.flows] == [("", "passed"), ("add", "unverified")]
    assert result_from(reply) == result
    assert summary([result]).split()[-4:] == ["PASS", "2", "unverified", "1"]


def test_evidence_stays_under_its_cap_across_restarts_and_spares_other_files(tmp_path):
    (tmp_path / "mine.zip").write_bytes(b"x" * 500)
    for number in range(5):
        EvidenceStore(tmp_path, 250).keep(f"{number:032x}", b"x" * 100)
    EvidenceStore(tmp_path, 250).keep("f" * 32, b"x" * 251)
    assert sorted(path.stem.lstrip("0") for path in tmp_path.iterdir()) == ["3", "4", "mine"]


def test_evidence_that_cannot_be_written_is_only_logged(tmp_path, caplog):
    store = EvidenceStore(tmp_path / "gone", 250)
    (tmp_path / "gone").rmdir()
    store.keep("a" * 32, b"x")
    assert "evidence_lost" in caplog.text


def test_sweeping_removes_only_folders_with_no_owner(tmp_path, monkeypatch):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    with scratch_folder() as owned:
        (tmp_path / "wg-worker-orphan" / "site").mkdir(parents=True)
        sweep()
        assert list(tmp_path.iterdir()) == [owned]
    assert list(tmp_path.iterdir()) == []
