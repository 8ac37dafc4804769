"""A group's way from its files, through its proofs, to its figures."""

import json
import shutil
from collections import Counter

import pytest

from reward_server.cli.main import main
from tests.benchmark.larder import REQUIREMENT, write_group
from verifier.benchmark.finding import find_sites, load_any, load_discreetly
from verifier.benchmark.imitations import KINDS, imitation
from verifier.benchmark.negatives import Negative
from verifier.benchmark.outcomes import load_scores
from verifier.benchmark.selection import Selection
from verifier.errors import BadInput

OTHER = "Make a guest book in which visitors can leave entries."


@pytest.fixture(scope="module")
def root(tmp_path_factory):
    root = tmp_path_factory.mktemp("groups")
    write_group(root / "train" / "larder")
    write_group(root / "train" / "guests", OTHER, {"a": ()})
    assert main(["bench", "qualify", f"--sites={root}"]) == 0
    return root


@pytest.fixture(scope="module")
def run(root, tmp_path_factory):
    run = tmp_path_factory.mktemp("run")
    flags = ["--split=train", "--site=larder", "--mode=embedded", "--no-screenshots", "--workers=1"]
    assert main(["bench", "run", f"--sites={root}", *flags, f"--out-dir={run}"]) == 0
    return run


@pytest.fixture
def group(root, tmp_path):
    return shutil.copytree(root / "train" / "larder", tmp_path / "test" / "larder")


def test_a_run_ranks_the_sites_and_names_the_stage_of_each_miss(run):
    scores, summary = load_scores(run), json.loads((run / "metrics.json").read_text())
    by_site = {one.site[-1]: one for one in scores.members}
    assert [by_site[name].failed for name in "abc"] == [0, 1, 2]
    assert by_site["a"].functional == by_site["b"].functional == 1 > by_site["c"].functional
    values = {name: one["value"] for name, one in summary["ranking"]["metrics"].items()}
    assert (values["pairs_in_order_by_i"], values["close_pairs_in_order_by_i"]) == pytest.approx((2 / 3, 1 / 2))
    errors = {(error.case, error.about, error.stage) for error in scores.errors}
    assert errors == {(by_site[name].id, "sort", "not_planned") for name in "bc"}
    assert summary["errors"]["missed_check"]["not_planned"] == 2


def test_a_run_grades_every_kind_of_negative(run):
    paid = json.loads((run / "metrics.json").read_text())["negatives"]
    assert {kind: one["cases"] for kind, one in paid.items()} == dict.fromkeys([*KINDS, "unrelated"], 1) | {
        "imitations": 4
    }
    assert paid["poster"]["highest_i"] < 1
    results = [json.loads(line) for line in (run / "results.jsonl").read_text().splitlines()]
    assert {result["render"] for result in results} == {"ok"}


def test_compare_and_report_cover_groups_and_negatives(run, capsys):
    assert main(["bench", "compare", str(run), str(run)]) == 0
    printed = capsys.readouterr().out
    assert "close_pairs_in_order" in printed and "imitation_i" in printed
    assert main(["report", str(run)]) == 0
    index = (run / "report" / "index.html").read_text()
    assert "larder/c: fails 2 of 3 checks (not planned)" in index and "a negative (poster)" in index


def test_parts_and_samples_take_cases_of_the_whole(root):
    def ids(**choice):
        return {case.id for case in Selection(root, "train", **choice).cases()[0]}

    assert ids(parts=["groups"]) | ids(parts=["negatives"]) == ids()
    assert len(ids(parts=["groups"])) == 4
    assert ids(sample=1) < ids(sample=2) == ids()
    assert ids(names=["larder/b"], parts=["groups"]) < ids(names=["larder"]) < ids()
    with pytest.raises(BadInput, match="no case of the part injected"):
        ids(parts=["injected"])


def test_an_unrelated_site_works_and_is_of_another_requirement(root):
    strangers = [case for case in Selection(root, "train").cases()[0] if isinstance(case, Negative) and case.stranger]
    assert {(case.site.spec.requirement, case.stranger.name) for case in strangers} == {
        (REQUIREMENT, "guests/a"),
        (OTHER, "larder/a"),
    }


def test_an_imitation_uses_only_words_of_the_requirement_and_keeps_them_text(group, replace):
    replace(group / "group.toml", "add items", "add <b>items</b>")
    replace(group / "group.toml", 'do="sort", subject="item"', 'do="act", verb="shelve", subject="jar"')
    replace(group / "group.toml", 'subject="item"', 'subject="<b>item</b>"')
    for kind in KINDS:
        page = imitation(kind, load_any(group / "a").spec)["index.html"].lower()
        assert "&lt;b&gt;item" in page and "<b>" not in page
        assert "shelve" not in page and "jar" not in page


def test_a_false_label_is_quarantined_and_an_edit_makes_a_proof_stale(group, replace, capsys):
    shutil.copy(group / "a" / "app" / "app.js", group / "b" / "app")
    assert Selection(group.parents[1], "test", parts=["groups"]).cases()[1] == {"stale": 1}
    assert main(["bench", "qualify", f"--sites={group.parents[1]}", "--site=larder/b"]) == 1
    assert "`unmet order li => Lentils | Rice`: the site meets it" in capsys.readouterr().out
    cases, skipped = Selection(group.parents[1], "test", parts=["groups"]).cases()
    assert (Counter(case.site.name for case in cases), skipped) == ({"larder/a": 1, "larder/c": 1}, {"quarantined": 1})


@pytest.mark.parametrize(
    ("old", "new", "why"),
    [
        ('sort = "It does not."', "", "sort: each check in .fails., and no other"),
        ("[fails]", '[fails]\nadd = "No."', "add: each check in .fails., and no other"),
        ("[fails]", '[fails]\nswim = "No."', "names swim, which is no check"),
        ("add = '''", "adding = '''", "add, adding: each check needs a trace"),
        ("\norder li => Rice | Lentils", "", "follow it with what the site shows instead"),
        ("\norder li => Rice | Lentils", "\nabsent li => Barley", "follow it with what the site shows instead"),
        ("unmet order li => Lentils | Rice", "unmet reload", "'unmet' goes before an expectation"),
    ],
)
def test_a_slip_in_the_labels_is_named_but_not_quoted_from_test(group, replace, old, new, why):
    replace(group / "b" / "member.toml", old, new)
    with pytest.raises(BadInput, match=why):
        load_discreetly(group / "b", named=True)
    with pytest.raises(BadInput, match="is malformed; for details"):
        load_discreetly(group / "b", named=False)


def test_a_site_or_its_group_is_found_by_name(root):
    assert list(find_sites(root, None, ["guests", "larder/c"])) == ["train/guests/a", "train/larder/c"]
    with pytest.raises(BadInput, match="no site or group"):
        find_sites(root, "train", ["c"])


def test_a_site_with_no_labels_is_not_passed_over(group, capsys):
    (group / "b" / "member.toml").unlink()
    assert main(["bench", "qualify", f"--sites={group.parents[1]}", "--site=larder"]) == 1
    assert "b/member.toml: No such file" in capsys.readouterr().out


def test_checks_with_no_steps_cannot_serve_as_contracts(group, tmp_path, capsys):
    lines = (group / "group.toml").read_text().splitlines()
    (group / "group.toml").write_text("\n".join(line for line in lines if not line.startswith(("steps", "postcond"))))
    flags = ["--split=test", "--reference-contracts", f"--out-dir={tmp_path / 'run'}"]
    assert main(["bench", "run", f"--sites={group.parents[1]}", *flags]) == 2
    assert "needs contracts with steps" in capsys.readouterr().err
