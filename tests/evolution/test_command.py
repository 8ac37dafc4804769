import json

import pytest

from reward_server.cli.main import main
from tests.evolution.desks import write_site
from verifier.benchmark import splits
from verifier.skills.graph import load_graph


@pytest.fixture
def evolve(tmp_path):
    write_site(tmp_path / "train", "ticket")
    write_site(tmp_path / "eval", "parcel")
    return lambda *flags: main(["evolve", f"--sites={tmp_path}", f"--out-dir={tmp_path}/out", "--workers=1", *flags])


@pytest.mark.parametrize(
    ("flag", "message"),
    [
        ("--train-split=test", "nothing from the Test split"),
        ("--eval-split=renamed", "requirement of the Test split"),
        ("--eval-split=train", "must be apart"),
        ("--site=absent", "a site named absent"),
    ],
)
def test_test_is_refused_by_name_and_by_content(evolve, tmp_path, monkeypatch, capsys, flag, message):
    write_site(tmp_path / "renamed", "secret", requirement="A held-out requirement.")
    held_out = frozenset(json.loads(splits.hash_file(["a HELD out requirement"]))["sha256"])
    monkeypatch.setattr(splits, "_held_out", lambda: held_out)
    assert evolve(flag) == 2
    assert message in capsys.readouterr().err
    assert not (tmp_path / "out").exists()


def test_a_bench_run_is_reused_and_a_dry_run_writes_nothing(evolve, tmp_path, capsys):
    assert (
        main(["bench", "run", f"--sites={tmp_path}", "--split=train", f"--out-dir={tmp_path}/base", "--workers=1"]) == 0
    )
    assert evolve(f"--baseline={tmp_path}/base", "--dry-run") == 0
    out = capsys.readouterr().out
    assert "Train: 1 sites, 1 cases, 0 of them" in out and "Eval: 1 sites, 1 cases, 1 of them" in out
    assert not (tmp_path / "out").exists()

    assert evolve(f"--baseline={tmp_path}/base") == 0
    assert len(list(tmp_path.glob("out/rollouts/*"))) == 1
    assert load_graph(tmp_path / "out/graph.json").is_intact
    assert "Eval by round" in (tmp_path / "out/report/index.html").read_text()
