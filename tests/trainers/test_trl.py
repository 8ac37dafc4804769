"""Real TRL on CPU. docs/training.md says how to make the environment that VERL_PYTHON names."""

import json
import os
import subprocess
from pathlib import Path

import pytest

from tests.service.harness import Server, free_port
from tests.service.scripted import Scripted, refuse
from tests.service.sites import DEAD_BUTTON, PLAN, WORKING


@pytest.mark.optin
@pytest.mark.skipif("VERL_PYTHON" not in os.environ, reason="set VERL_PYTHON to a Python with TRL 1.21 and webgrader")
def test_trl_trains_on_a_group_that_spans_two_processes_beside_a_second_reward(tmp_path):
    def relay(request, context):
        if "INCOMPLETE" in request.response:
            refuse(context, "UNAVAILABLE", "incomplete")
        return client.score(request).reward

    replies = [f"Plan.</think>{WORKING}", f"Plan.</think>{DEAD_BUTTON}", f"A draft:\n{WORKING}", "INCOMPLETE"]
    with Server("--workers=1") as server, server.ready().client() as client, Scripted(relay) as relayed:
        given = {"target": relayed.target, "truth": json.dumps(PLAN), "replies": replies}
        (tmp_path / "given.json").write_text(json.dumps(given))
        script = [os.environ["VERL_PYTHON"], Path(__file__).with_name("in_trl.py"), tmp_path]
        world = {"MASTER_ADDR": "127.0.0.1", "MASTER_PORT": str(free_port()), "GLOO_SOCKET_IFNAME": "lo"}
        world |= {"WORLD_SIZE": "2", "LOCAL_WORLD_SIZE": "2", "OMP_NUM_THREADS": "1", "HF_HUB_DISABLE_TELEMETRY": "1"}
        ranks = [subprocess.Popen(script, env=os.environ | world | {"RANK": n, "LOCAL_RANK": n}) for n in "01"]
        assert [rank.wait() for rank in ranks] == [0, 0]
    report = json.loads((tmp_path / "report.json").read_text())
    print(report)

    assert report["names"] == ["webgrader", "second_reward"]
    assert [request.salt for request in relayed.requests] == ["0"] * 4 + ["1"] * 4
    assert len(report["steps"]) == 2
    for step in report["steps"]:
        working, broken, cut_off, _ = step["rewards"]
        assert working > 3.5 > broken > cut_off == 0
        assert step["advantages"][0] > 0 == pytest.approx(step["advantages"][3], abs=1e-5)
