import json
import shutil

import pytest

from reward_server.cli.main import main
from verifier.benchmark.cases import select_cases
from verifier.benchmark.outcomes import load_scores
from verifier.benchmark.scoring import score
from verifier.benchmark.site import load_site
from verifier.contracts.result import FlowResult, Result
from verifier.errors import BadInput


def bench(action, folder, *flags):
    return main(["bench", action, "--sites", str(folder.parents[1]), "--split", "train", *map(str, flags)])


def test_an_export_holds_no_label(qualified, tmp_path):
    out = tmp_path / "cases"
    assert bench("export", qualified, "--out-dir", out) == 0
    records = [json.loads(line) for line in (out / "cases.jsonl").read_text().splitlines()]
    assert len({(out / record["generated_project_dir"] / "app.js").read_text() for record in records}) == 4
    everything = "".join(str(path.relative_to(out)) + path.read_text() for path in out.rglob("*.*"))
    for label in ("forgets", "takes-blank", "slow", "clean", "faults", "equivalent", "persistence", "record_added"):
        assert label not in everything


def test_stale_cases_are_left_out_and_counted(qualified, replace):
    replace(qualified / "faults" / "forgets.patch", '"item"', '"other"')
    cases, skipped = select_cases([load_site(qualified)])
    assert {case.variant for case in cases} == {"clean", "faults/takes-blank", "equivalents/slow"}
    assert skipped == {"stale": 1}
    replace(qualified / "clean" / "index.html", "Pantry", "Larder")
    with pytest.raises(BadInput, match="bench qualify"):
        select_cases([load_site(qualified)])


def test_a_larger_sample_holds_the_smaller(qualified, tmp_path):
    for name in "abc":
        shutil.copytree(qualified, qualified.with_name(name))
    for size in (1, 2):
        assert bench("export", qualified, "--sample", size, "--variants", size, "--out-dir", tmp_path / "out") == 0
        assert len(list((tmp_path / "out" / "projects").iterdir())) == size * (size + 1)


def result(case, add, empty):
    verdicts = {"add": add, "empty": empty}
    flows = [FlowResult(id=name, weight=1, verdict=one, code="passed", reason="") for name, one in verdicts.items()]
    return Result(page_id=case.id, status="complete", reward=[add, empty].count("PASS"), flows=flows, evidence=".")


@pytest.mark.parametrize(
    ("on_clean", "on_fault", "caught"),
    [
        (("PASS", "PASS"), ("FAIL", "PASS"), True),
        (("PASS", "PASS"), ("PASS", "FAIL"), False),
        (("FAIL", "PASS"), ("FAIL", "PASS"), False),
        (("PASS", "PASS"), ("INCONCLUSIVE", "PASS"), False),
    ],
)
def test_a_fault_is_caught_only_if_its_own_flow_turns_from_pass_to_fail(qualified, on_clean, on_fault, caught):
    site = load_site(qualified)
    cases = {case.variant: case for case in select_cases([site])[0]}
    (qualified / "plan.json").write_text(site.spec.plan.model_copy(update={"planner": "embedded"}).model_dump_json())
    results = [
        result(cases["clean"], *on_clean),
        result(cases["faults/forgets"], *on_fault),
        Result(page_id=cases["faults/takes-blank"].id, status="incomplete"),
    ]
    scores = score(list(cases.values()), {}, results, qualified)
    assert [one.correct for one in scores.outcomes] == ["FAIL" not in on_clean, caught]
    assert scores.skipped == {"incomplete": 2}


def test_a_run_resumes_and_agrees_with_its_export_graded_apart(qualified, tmp_path, capsys):
    run, apart = tmp_path / "run", tmp_path / "apart"
    flags = ("--variants", 1, "--mode", "embedded")
    assert bench("run", qualified, *flags, "--out-dir", run) == 0
    first = load_scores(run)
    assert len(first.outcomes) == 2
    assert bench("run", qualified, *flags, "--out-dir", run) == 0
    assert load_scores(run) == first

    records = ["--input-jsonl", str(run / "cases.jsonl"), "--root", str(run)]
    assert main(["run", *records, "--mode", "embedded", "--out-dir", str(apart)]) == 0
    assert bench("score", qualified, apart, "--variants", 1) == 0
    assert [one.verdicts for one in load_scores(apart).outcomes] == [one.verdicts for one in first.outcomes]
    capsys.readouterr()
    assert main(["bench", "compare", str(run), str(apart), "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["mcnemar"]["all"]["p"] == 1
