import json

import pytest

from reward_server.cli.main import main
from tests.stored.files import Page, contents, lost, values

CASES = ["--split=train", "--site=pantry", "--site=badge"]


def test_old_sites_are_still_qualified_and_give_the_same_cases(samples, tmp_path, capsys):
    assert main(["bench", "export", f"--sites={samples}/benchmark", *CASES, f"--out-dir={tmp_path}"]) == 0
    assert capsys.readouterr().out.endswith("; left out 1 quarantined\n")
    old = samples / "bench-runs/planned"
    assert lost(values(old / "cases.jsonl"), values(tmp_path / "cases.jsonl")) == []
    assert contents(tmp_path / "projects") == contents(old / "projects")


def test_qualify_keeps_old_proofs(samples, copy, capsys):
    sites = copy("benchmark")
    assert main(["bench", "qualify", f"--sites={sites}"]) == 1
    assert "13 qualified, 1 quarantined" in capsys.readouterr().out
    for path in sites.glob("*/*/qualification.json"):
        assert lost(values(samples / "benchmark" / path.relative_to(sites)), values(path)) == []


@pytest.mark.parametrize("name", ["bench-runs/planned", "bench-runs/reference"])
def test_an_old_run_scores_as_it_did(samples, copy, name):
    run = copy(name)
    for file in ("scores.json", "metrics.json"):
        (run / file).unlink()
    assert main(["bench", "score", str(run), f"--sites={samples}/benchmark", *CASES]) == 0
    assert lost(values(samples / name / "scores.json"), values(run / "scores.json")) == []
    assert lost(*(rounded((one / "metrics.json").read_text()) for one in (samples / name, run))) == []


def test_old_runs_compare_as_they_did(samples, capsys):
    runs = samples / "bench-runs"
    assert main(["bench", "compare", f"{runs}/planned", f"{runs}/reference", "--json"]) == 0
    assert lost(rounded((runs / "comparison.json").read_text()), rounded(capsys.readouterr().out)) == []


def test_report_labels_the_cases_of_an_old_run(copy):
    run = copy("bench-runs/reference")
    assert main(["report", str(run)]) == 0
    index = Page(run / "report/index.html")
    for case in values(run / "scores.json")[0]["outcomes"]:
        judged = "rightly" if case["correct"] else "wrongly"
        assert Page(index.links[case["id"]]).lacks(case["site"], case["variant"], judged) == []


def rounded(text):
    """Without the p-values, which rest on a stream of random numbers that numpy may change."""
    return json.loads(
        text,
        parse_float=lambda number: round(float(number), 9),
        object_hook=lambda table: {key: value for key, value in table.items() if key != "p" or "change" not in table},
    )
