import re
from pathlib import Path

import pytest
import tomli

from tests.benchmark.larder import write_group
from verifier.benchmark.finding import find_sites
from verifier.benchmark.group import load_member
from verifier.benchmark.markers import markers_in
from verifier.benchmark.patches import write_patches, write_variant
from verifier.benchmark.player import contains
from verifier.benchmark.record import project_digests, proof_digest
from verifier.benchmark.site import CLEAN, Injected, SiteSpec, extended, load_site
from verifier.benchmark.trace import depth_of, parse_trace
from verifier.errors import BadInput

SUBJECTS = """
[[subjects]]
name = "item"
fields = [{name="quantity", kind="number", aliases=["amount", "count"]}]
"""


def test_the_guides_example_is_valid():
    guide = (Path(__file__).parents[2] / "docs" / "benchmark-sites.md").read_text()
    spec = SiteSpec.model_validate(tomli.loads(re.search(r"```toml\n(.*?)```", guide, re.S)[1]))
    assert [flow.id for flow in spec.plan.flows] == ["add", "add-empty"]
    assert (spec.plan.version, [subject.name for subject in spec.plan.subjects]) == (2, ["contact"])


def test_subjects_reach_the_plan_and_outlast_injection_and_leave_proofs_valid(folder):
    plain = load_site(folder)
    assert plain.spec.plan.version == 1 and "subjects" not in plain.spec.plan.model_dump()
    with (folder / "site.toml").open("a") as file:
        file.write(SUBJECTS)
    site = extended(load_site(folder), Injected())
    [subject] = site.spec.plan.subjects
    assert (subject.name, subject.fields[0].kind, subject.fields[0].aliases) == ("item", "number", ["amount", "count"])
    before, after = (proof_digest(one, CLEAN, project_digests(one)[CLEAN]) for one in (plain, site))
    assert before == after


def test_a_groups_subjects_reach_each_of_its_sites(tmp_path, replace):
    group = write_group(tmp_path / "train" / "larder")
    assert load_member(group / "a").spec.plan.version == 1
    path = group / "group.toml"
    path.write_text(f"version = 2\n{path.read_text()}{SUBJECTS}")
    plans = [load_member(group / name).spec.plan for name in "abc"]
    assert [(plan.version, plan.subjects[0].fields[0].name) for plan in plans] == [(2, "quantity")] * 3
    replace(path, 'kind="number"', 'kind="weight"')
    with pytest.raises(BadInput, match=r"group\.toml: subjects\.0\.fields\.0\.kind"):
        load_member(group / "a")


def test_setups_nest_and_a_swap_can_add_a_step():
    setups = {"a": "click #a", "b": "use a\nfill #b =>"}
    trace = parse_trace("use b\n! click #c\nsee p => x => y", setups, {"#c": "#c\nclick #sure"})
    assert [(line.verb, line.selector, line.value) for line in trace] == [
        ("click", "#a", ""), ("fill", "#b", ""), ("click", "#c", ""), ("click", "#sure", ""), ("see", "p", "x => y"),
    ]  # fmt: skip
    assert depth_of(trace, 4) == 3


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("click a\nsee b", "exactly one"),
        ("! click a", "end with an expectation"),
        ("! tap a\nsee b", "the verbs are"),
        ("! fill a\nsee b", "fill SELECTOR => VALUE"),
        ("! look\ncount b => many", "whole number"),
        ("! see b", "the target is an action"),
        ("! goto elsewhere\nsee b", "starts with /"),
        ("use loop", "uses itself"),
        ("use other", "not in"),
    ],
)
def test_a_wrong_trace_is_explained(text, message):
    with pytest.raises(ValueError, match=message):
        parse_trace(text, {"loop": "use loop"}, {})


@pytest.mark.parametrize(
    ("text", "wanted", "holds"),
    [
        ("TOTAL\n$ 5", "Total $5", True),
        ("15 items", "5 items", False),
        ("5.50", "5", False),
        ("1,500", "500", False),
        ("1,500", "1", False),
        ("Ada,5,7", "Ada,5", True),
        ("It costs $1,234.50.", "$1,234.50", True),
    ],
)
def test_text_matches_whatever_its_case_and_numbers_only_whole(text, wanted, holds):
    assert contains(text, wanted) == holds


def test_a_site_file_with_bom_and_crlf_reads_the_same(folder):
    plain = load_site(folder)
    path = folder / "site.toml"
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    assert load_site(folder).spec == plain.spec


def test_labels_must_fit_flows_and_patches(folder, replace):
    (folder / "faults" / "forgets.patch").unlink()
    with pytest.raises(BadInput, match="faults/forgets: each needs both"):
        load_site(folder)
    replace(folder / "site.toml", 'flow="add"', 'flow="plus"')
    with pytest.raises(BadInput, match="no flow 'plus'"):
        load_site(folder)
    with pytest.raises(BadInput, match="larder"):
        find_sites(folder.parents[1], names=["larder"])


def test_edits_become_a_patch_that_gives_the_edited_files(folder, tmp_path):
    (folder / "clean" / "app.js").write_bytes(b"one\r\ntwo\r\ntwo")
    write_patches(
        folder, "=== faults/forgets app.js all\ntwo\n--->\n2\n=== faults/forgets lib/new file.js\n--->\nnew\n"
    )
    write_variant(load_site(folder), "faults/forgets", tmp_path / "out")
    assert (tmp_path / "out" / "app.js").read_text() == "one\n2\n2"
    assert (tmp_path / "out" / "lib" / "new file.js").read_text() == "new\n"
    assert len({path.stat().st_mtime for path in (tmp_path / "out").rglob("*")}) == 1


@pytest.mark.parametrize(
    ("edit", "message"),
    [("app.js\nitems\n--->\nx", r"occurs \d+ times"), ("app.js\nitems", "--->"), ("../x\n--->\nx", "outside clean/")],
)
def test_one_wrong_edit_writes_no_patch(folder, edit, message):
    with pytest.raises(BadInput, match=message):
        write_patches(folder, f"=== faults/good app.js\n2000\n--->\n1\n=== faults/bad {edit}\n")
    assert not (folder / "faults" / "good.patch").exists()


def test_markers_are_new_comments_and_telling_words():
    assert markers_in("+++ b/a.js\n-save()\n+brokenSave() // oops\n", "") == ["the word 'broken'", "a comment"]
    assert markers_in("-a(bugs) // all\n+export default b(bugs, 'http://x') // all\n", "let bugs") == []
