"""Judging a saved run again, through the command."""

import json
import shutil

import pytest

from reward_server.cli.main import main
from tests.fake_endpoint import FakeEndpoint, Status
from tests.fake_judge import rulings
from tests.grading import shed
from tests.skills import desk
from tests.stored.files import contents
from verifier import Job, load_settings
from verifier.batch import LocalPool, run_batch
from verifier.batch.store import load_results
from verifier.judge.answer import violated
from verifier.judge.checks.table import CHECKS

CLAIM = {"relation": "semantic", "text": "The new tool shows a price."}


def graded(folder, jobs, **overrides):
    with LocalPool(load_settings(overrides={"screenshots": False} | overrides), 1) as pool:
        run_batch([job.model_copy(update={"page_id": name}) for name, job in jobs.items()], folder, pool)
    return folder


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    honest = shed.job("clean", "add", "delete", priced=shed.flow([shed.ADD], "record_added", CLAIM))
    empty = Job(requirement=honest.requirement, response="No site today.", plan=honest.plan)
    return graded(
        tmp_path_factory.mktemp("run"), {"honest": honest, "pretends": shed.job("pretends", "add"), "empty": empty}
    )


@pytest.fixture
def run(saved, tmp_path):
    return shutil.copytree(saved, tmp_path / "run")


def results(folder):
    return {result.page_id: result for result in load_results(folder / "results.jsonl")}


def test_the_same_judge_changes_nothing(run, tmp_path, capsys):
    assert main(["rejudge", str(run), f"--out-dir={tmp_path / 'again'}"]) == 0
    assert capsys.readouterr().out.startswith("0 of 7 verdicts changed, in 0 of 3 rollouts")
    for name, again in results(tmp_path / "again").items():
        first = results(run)[name]
        assert again.fingerprint != first.fingerprint
        assert again.model_dump(exclude={"fingerprint"}) == first.model_dump(exclude={"fingerprint"})
    assert main(["report", str(tmp_path / "again")]) == 0
    assert main(["rejudge", str(run), f"--out-dir={run}"]) == 2


def test_another_judge_changes_verdicts_and_rewards_and_leaves_the_run_alone(run, tmp_path, capsys, monkeypatch):
    before = contents(run)
    monkeypatch.setitem(CHECKS, "record_removed", lambda question: violated("an undo", "none came", ()))
    assert main(["rejudge", str(run), f"--out-dir={tmp_path / 'again'}"]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert lines[1:3] == [
        "  delete: PASS to FAIL (postcondition_false): expected an undo, but none came",
        "1 of 7 verdicts changed, in 1 of 3 rollouts",
    ]
    first, again = results(run)["honest"], results(tmp_path / "again")["honest"]
    assert (again.functional, again.reward) == (0.5, pytest.approx(first.reward - 1.75))
    assert json.loads((tmp_path / "again" / again.evidence / "result.json").read_text())["functional"] == 0.5
    assert contents(run) == before


@pytest.mark.parametrize(
    ("reply", "status", "printed"),
    [
        (rulings("true"), 0, "priced: INCONCLUSIVE to PASS"),
        (Status(500), 1, "honest: not judged"),
    ],
)
def test_a_model_judges_what_code_left_open_and_its_outage_is_no_verdict(run, tmp_path, capsys, reply, status, printed):
    with FakeEndpoint([reply]) as endpoint:
        config = tmp_path / "models.toml"
        model = f'api_base = "{endpoint.url}"\nmodel = "fake"\nretries = 0'
        config.write_text(f'[models]\ncache = "{tmp_path / "replies"}"\n[models.judge]\n{model}\n')
        assert main(["rejudge", str(run), "--mode=hybrid", f"--config={config}"]) == status
    assert printed in capsys.readouterr().out


@pytest.mark.parametrize("damage", [lambda path: path.unlink(), lambda path: path.write_text("{")])
@pytest.mark.parametrize("page", ["honest", "pretends"])
def test_lost_evidence_gives_no_reward(run, tmp_path, capsys, damage, page):
    damage(run / "evidence" / page / "flows" / "add" / "evidence.json")
    assert main(["rejudge", str(run), f"--out-dir={tmp_path / 'again'}"]) == 1
    assert f"{page}: not judged" in capsys.readouterr().out
    assert results(tmp_path / "again")[page].reward is None


def test_a_run_with_skills_is_judged_with_them(tmp_path, capsys):
    keeps = desk.skill("keeps", {"kind": "follow_up", "check": "survives_reload"}, "plan")
    graph = tmp_path / "graph.json"
    graph.write_text(desk.graph(keeps, desk.skill("stores", None, "judge", obligations=["stored"])).model_dump_json())
    run = graded(tmp_path / "run", {"forgets": desk.job("add", fault="forgets")}, skill_graph=graph)
    assert main(["rejudge", str(run)]) == 2
    assert "give its graph with --skill-graph" in capsys.readouterr().err
    assert main(["rejudge", str(run), f"--skill-graph={graph}", f"--out-dir={tmp_path / 'again'}"]) == 0
    flows = results(tmp_path / "again")["forgets"].flows
    assert flows == results(run)["forgets"].flows and flows[0].code == "obligation_unmet"
