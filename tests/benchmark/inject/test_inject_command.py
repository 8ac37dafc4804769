"""`bench inject` from end to end, in a real browser."""

import argparse
import shutil
from pathlib import Path

import pytest
import tomli_w

from reward_server.cli import inject
from verifier.benchmark.finding import load_any
from verifier.benchmark.inject.faults.kinds import KINDS
from verifier.benchmark.inject.shelf import Shelf
from verifier.benchmark.inject.workshop import Twin
from verifier.benchmark.qualify import qualify_site
from verifier.benchmark.record import load_record, standings
from verifier.benchmark.site import load_site
from verifier.benchmark.stage import Stage
from verifier.errors import BadInput
from verifier.settings import Settings

PROJECT = Path(__file__).with_name("shopping")
FULL = ("--faults", 7, "--equivalents", 4)


def run(*arguments):
    parser = argparse.ArgumentParser()
    inject.add_arguments(parser)
    return inject.execute(parser.parse_args(list(map(str, arguments))))


def adopt(sites, *flags, project=PROJECT, name="shopping"):
    return run(project, "--requirement", "A shopping list with a total.", "--name", name, "--sites", sites, *flags)


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture(scope="module")
def made_once(tmp_path_factory):
    sites = tmp_path_factory.mktemp("my sites")
    assert adopt(sites, *FULL) == 0
    return sites


@pytest.fixture
def sites(made_once, tmp_path):
    return shutil.copytree(made_once, tmp_path / "sites")


@pytest.fixture
def no_browser(sites, monkeypatch):
    monkeypatch.setattr(Stage, "play", lambda *_: pytest.fail("a trace was played"))


def as_member(sites, split):
    """The same app and traces as a site of a group, whose clean app is proved and which has no variants."""
    alone, folder = sites / "train" / "shopping", sites / split / "lists" / "a"
    spec = load_site(alone).spec
    shutil.copytree(alone / "clean", folder / "app")
    checks = [{"id": flow.id, "title": flow.title} for flow in spec.flows]
    (folder.parent / "group.toml").write_text(tomli_w.dumps({"requirement": spec.requirement, "checks": checks}))
    traces = {flow.id: flow.trace for flow in spec.flows}
    (folder / "member.toml").write_text(tomli_w.dumps({"stack": "plain", "traces": traces}))
    shutil.copy(alone / "qualification.json", folder)
    qualify_site(load_any(folder), Stage(Settings()))
    return folder


def test_a_project_gets_a_proved_twin_of_every_kind(sites, no_browser):
    site = load_site(sites / "train" / "shopping")
    assert {flow.id for flow in site.spec.flows} == {"submit-1", "refuse-1", "search-1", "press-1"}
    assert {fault.recipe for fault in site.spec.faults.values()} == set(KINDS)
    assert {one.recipe for one in site.spec.equivalents.values()} == {"dialog", "icons", "reordered", "reworded"}
    assert set(standings(site).values()) == {"qualified"}
    before = contents(sites)
    qualify_site(site, Stage(Settings()))
    assert contents(sites) == before


def test_the_proofs_hold_in_a_browser_with_no_probes(sites):
    site = load_site(sites / "train" / "shopping")
    with Stage(Settings()) as stage:
        for variant in site.variants[1:4]:
            assert stage.play(site, variant, site.traces(variant)[site.fault(variant).flow], should_fail=True)


def test_the_explorer_gets_past_a_prefilled_sign_in(tmp_path):
    (project := tmp_path / "project").mkdir()
    shutil.copy(PROJECT.with_name("members.html"), project / "index.html")
    assert adopt(tmp_path / "sites", "--faults", 0, "--equivalents", 0, project=project) == 0
    traces = {flow.title: flow.trace for flow in load_site(tmp_path / "sites" / "train" / "shopping").spec.flows}
    assert "see body => Members only" in traces["A wrong password is refused"]
    assert "see body => The hall is being painted" in traces['Open "News"']


def test_running_again_changes_nothing_and_needs_no_browser(sites, no_browser):
    before = contents(sites)
    assert adopt(sites, *FULL) == run("--sites", sites, "--faults", 3) == 0
    assert contents(sites) == before


def test_a_search_that_fell_short_is_not_repeated(sites, monkeypatch):
    assert run("--sites", sites, "--faults", 7, "--equivalents", 5) == 0
    monkeypatch.setattr(Stage, "play", lambda *_: pytest.fail("a trace was played"))
    assert run("--sites", sites, "--faults", 7, "--equivalents", 5) == 0


def test_beside_groups_only_members_are_taken_and_test_is_only_counted(sites, capsys):
    member, alone = as_member(sites, "test"), contents(sites / "train")
    twin = shutil.copytree(sites, sites.with_name("again"))
    assert run("--sites", sites, "--faults", 1, "--equivalents", 0) == 0
    counts, _totals = capsys.readouterr().out.splitlines()
    assert counts.startswith("test/lists/a: 1 faults and 0 equivalents")
    assert contents(sites / "train") == alone
    assert list(standings(load_any(member)).values()) == ["qualified"] * 2

    assert run("--sites", twin, "--site", "lists/a", "--faults", 1, "--equivalents", 0) == 0
    assert ", flow " in capsys.readouterr().out
    assert contents(twin) == contents(sites)


@pytest.mark.parametrize("error", [KeyboardInterrupt, SystemExit])
def test_a_run_that_stops_between_a_patch_and_its_label_is_finished(sites, monkeypatch, error):
    member, rename = as_member(sites, "eval"), Path.replace
    site, variant = load_site(sites / "train" / "shopping"), "faults/wrong-sum-1"
    twin = Twin(site.fault(variant), site.patch(variant).read_bytes(), load_record(site).variants[variant])

    def stopping(path, target):
        if target.name == "injected.toml":
            monkeypatch.undo()
            raise error
        return rename(path, target)

    monkeypatch.setattr(Path, "replace", stopping)
    with pytest.raises(error):
        Shelf(load_any(member)).add(twin)
    if error is SystemExit:  # It stands for a kill, which leaves no time to tidy up.
        assert run("--sites", sites, "--faults", 0, "--equivalents", 0) == 0
    assert list(standings(load_any(member)).values()) == ["qualified"] * 2


def test_a_variant_that_can_no_longer_be_proved_is_dropped(sites):
    folder = sites / "train" / "shopping"
    (folder / "faults" / "wrong-sum-1.patch").write_text("not a patch\n")
    assert run("--sites", sites, "--faults", 0) == 0
    assert "wrong-sum-1" not in load_site(folder).spec.faults


def test_a_site_that_is_not_qualified_is_reported(sites, no_browser, capsys):
    (sites / "train" / "shopping" / "qualification.json").unlink()
    assert run("--sites", sites) == 1
    assert "run `webgrader bench qualify --site shopping`" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("files", "name", "message"),
    [
        ({}, "new", "is not a project"),
        ({"notes.txt": "Buy rice"}, "new", "is not a project"),
        ({"src/App.jsx": "export default () => <p"}, "new", "does not build"),
        ({"index.html": "<p>Hello</p>"}, "new", "recorded 0 of the 2 flows"),
        ({"index.html": "<p>Hello</p>"}, "shopping", "is taken"),
        ({"index.html": "<p>Hello</p>"}, "My Shop", "lower-case"),
        ({"index.html": "<p>Hello</p>"}, "../shop", "not a path"),
    ],
)
def test_a_bad_project_is_refused_and_leaves_nothing(sites, tmp_path, files, name, message):
    project, before = tmp_path / "project", contents(sites)
    (project / "src").mkdir(parents=True)
    for file, text in files.items():
        (project / file).write_text(text)
    with pytest.raises(BadInput, match=message):
        adopt(sites, project=project, name=name)
    assert contents(sites) == before


@pytest.mark.parametrize(
    "arguments", [[PROJECT], ["--name", "a"], [PROJECT, "--name=a", "--requirement=b", "--site=c"]]
)
def test_flags_of_the_two_ways_in_do_not_mix(arguments):
    with pytest.raises(BadInput, match="PROJECT_DIR"):
        run(*arguments)
