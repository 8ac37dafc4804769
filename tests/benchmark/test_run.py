import json
import shutil

import pytest

from reward_server.cli.main import main
from verifier.benchmark.cases import select_cases
from verifier.benchmark.metrics import compare, summarise
from verifier.benchmark.negatives import Negative
from verifier.benchmark.outcomes import load_scores
from verifier.benchmark.scoring import score
from verifier.benchmark.site import load_site
from verifier.benchmark.tables import summary_tables
from verifier.contracts.flow import Contract, Plan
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


def made_up(case, *flows):
    """Each flow is (id, verdict, code, reached_target)."""
    keys = ("id", "verdict", "code", "reached_target")
    flows = [FlowResult(**dict(zip(keys, flow, strict=True)), weight=1, reason="") for flow in flows]
    result = Result(page_id=case.id, status="complete", flows=flows, evidence=".")
    result.add_up(0.7, 0.3)
    return result


def test_wrong_fails_count_among_the_flows_that_reached_their_target_on_working_sites(qualified):
    site = load_site(qualified)
    cases = {case.variant: case for case in select_cases([site])[0]}
    (qualified / "plan.json").write_text(site.spec.plan.model_dump_json())
    results = [
        made_up(
            cases["clean"],
            ("a", "PASS", "passed", True),
            ("b", "PASS", "unverified", True),
            ("c", "FAIL", "postcondition_false", True),
            ("d", "FAIL", "action_impossible", True),
            ("e", "FAIL", "page_hung", False),
            ("f", "INCONCLUSIVE", "needs_model", True),
        ),
        made_up(cases["equivalents/slow"], ("a", "FAIL", "unverified", True), ("b", "PASS", "passed", True)),
        made_up(cases["faults/forgets"], ("a", "FAIL", "postcondition_false", True)),
    ]
    summary = summarise(score(list(cases.values()), {}, results, qualified))
    assert [summary.metrics[name].value for name in ("wrong_fails", "wrong_fails_with_undone")] == [2 / 5, 3 / 6]
    assert " 0.400 " in summary_tables(summary)


def test_the_i_of_a_negative_is_also_given_without_its_sign_in_flows(folder):
    steps = {"join": ["register", "sign_out", "sign_in"], "post": ["sign_in", "create"], "read": ["open"]}
    contracts = [
        Contract(id=name, title="", steps=[{"do": one} for one in some], postconditions=[{"relation": "shown"}])
        for name, some in steps.items()
    ]
    (folder / "plan.json").write_text(Plan(requirement="A blog.", flows=contracts).model_dump_json())
    cases = [Negative(name, load_site(folder), "unrelated", None) for name in "ab"]
    passes, fails = ("PASS", "passed", True), ("FAIL", "control_not_found", False)
    results = [
        made_up(cases[0], ("join", *passes), ("post", *passes), ("read", *fails)),
        made_up(cases[1], ("join", *passes), ("post", *fails), ("read", *fails)),
    ]
    scores = score(cases, {}, results, folder)
    paid = summarise(scores).negatives["unrelated"]
    assert (paid.highest_i, paid.highest_i_without_sign_in, paid.mean_i_without_sign_in.value) == (2 / 3, 0.5, 0.25)
    assert summary_tables(summarise(scores)).split()[-6:] == ["unrelated", "|", "0.25", "|", "0.50", "|"]
    assert compare(scores, scores).negatives["unrelated_i_without_sign_in"].first == 0.25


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
