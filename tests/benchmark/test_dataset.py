"""The committed benchmark. A failure here quotes nothing of a Test site."""

import json
from collections import Counter
from pathlib import Path
from typing import get_args

import pytest

from verifier.benchmark import splits
from verifier.benchmark.finding import load_discreetly
from verifier.benchmark.record import load_record, standings
from verifier.benchmark.site import Family

ROOT = Path(__file__).parents[2] / "benchmark"
FOLDERS = [path.parent for path in sorted(ROOT.glob("*/*/site.toml"))]
GROUPS = [path.parent for path in sorted(ROOT.glob("*/*/group.toml"))]
CATEGORIES = {
    "dashboard",
    "crm",
    "ecommerce",
    "erp",
    "jobs",
    "learning",
    "productivity",
    "projects",
    "social",
    "travel",
}
PER_CATEGORY = {"train": 3, "eval": 1, "test": 1}


def check(holds, message):
    if not holds:
        pytest.fail(message, pytrace=False)


@pytest.fixture(scope="module")
def sites():
    return [load_discreetly(folder, named=False) for folder in FOLDERS]


@pytest.fixture(scope="module")
def members():
    return [load_discreetly(path.parent, named=False) for path in sorted(ROOT.glob("*/*/*/member.toml"))]


@pytest.mark.parametrize("folder", GROUPS, ids=lambda folder: f"{folder.parent.name}/{folder.name}")
def test_a_group_has_its_shape_and_every_label_is_proved(folder, members):
    group = [site for site in members if site.folder.parent == folder]
    failed = sorted(len(site.fails) for site in group)
    check(9 <= len(group[0].spec.flows) <= 11, "it needs about ten checks")
    check(len(failed) == 6 and failed[:4] == [0, 0, 1, 2], "it needs two working sites, and two that are close to them")
    check(3 <= failed[4] <= 5 and 6 <= failed[5] <= 8, "it needs sites that fail about four and seven checks")
    counts = Counter(word for site in group for word in standings(site).values())
    check(set(counts) == {"qualified"}, f"{dict(counts)}: run `webgrader bench qualify --site {folder.name}`")


def test_the_groups_are_varied_and_take_the_benchmark_past_the_papers_size(sites, members):
    assert Counter(folder.parent.name for folder in GROUPS) == {"train": 12, "eval": 8, "test": 10}
    check(len({site.spec.requirement for site in members}) == len(GROUPS), "two groups have one requirement")
    check(sum(not site.own.storage for site in members) >= len(members) / 3, "under a third have no storage")
    check(len({site.own.language for site in members}) >= 5, "too few languages")
    working = [site for site in (*sites, *members) if not site.fails]
    check(len(working) > 100 and sum(len(site.spec.faults) for site in working) > 778, "too few sites or faults")


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: f"{folder.parent.name}/{folder.name}")
def test_a_site_has_its_shape_and_every_label_is_proved(folder):
    site = load_discreetly(folder, named=False)
    check(site.spec.category in CATEGORIES, "its category is not one of the ten")
    check(4 <= len(site.spec.flows) <= 8, "it needs 4 to 8 flows")
    check((len(site.spec.faults), len(site.spec.equivalents)) == (8, 2), "it needs 8 faults and 2 equivalents")
    counts = Counter(standings(site).values())
    check(set(counts) == {"qualified"}, f"{dict(counts)}: run `webgrader bench qualify --site {site.name}`")


def test_each_subject_is_described_once_and_in_the_words_of_a_step(sites, members):
    for site in (*sites, *members):
        names = [subject.name for subject in site.spec.subjects]
        named = {step.subject for flow in site.spec.flows for step in flow.steps}
        check(len(set(names) & named) == len(names), f"{site.name} repeats a subject, or has one that no step names")


def test_the_splits_are_balanced_and_share_nothing(sites):
    counts = Counter((site.split, site.spec.category) for site in sites)
    check(all(count <= PER_CATEGORY[split] for (split, _), count in counts.items()), "a category has too many sites")
    check(len({site.name for site in sites}) == len(sites), "two sites have one name")
    check(len({site.spec.requirement for site in sites}) == len(sites), "two sites have one requirement")


@pytest.mark.parametrize("split", sorted({folder.parent.name for folder in FOLDERS}))
def test_a_split_has_every_family_and_deep_faults(sites, split):
    members = [site for site in sites if site.split == split]
    families = {fault.family for site in members for fault in site.spec.faults.values()}
    check(families == set(get_args(Family)), "a family is missing")
    depths = [proof.depth for site in members for proof in load_record(site).variants.values() if proof.depth]
    check(sum(depth >= 4 for depth in depths) >= len(depths) / 4, "under a quarter of the faults are deep")


def test_the_package_knows_exactly_the_test_requirements(sites, members):
    sites = [*sites, *members]
    sources = [site.group.source.sha256 for site in members if site.split == "test"]
    current = splits.hash_file((site.spec.requirement for site in sites if site.split == "test"), sources)
    check(splits.HASHES.read_text() == current, "run `webgrader bench hash-test`")
    for site in sites:
        retyped = "\ufeff " + site.spec.requirement.upper().replace(" ", "\r\n ").rstrip(".\n")
        check(splits.is_test_requirement(retyped) == (site.split == "test"), f"{site.name} is taken for another split")
    assert not splits.is_test_requirement("Build a pantry list.")


def test_no_site_has_a_requirement_of_webgen_bench(sites, members):
    assert len(set(json.loads(splits.WEBGEN_BENCH.read_text())["sha256"])) == 101
    for site in (*sites, *members):
        source = splits.held_out_from(site.spec.requirement)
        check("Test split" in source if site.split == "test" else not source, f"{site.name} is taken for another set")
    ours, theirs = (set(json.loads(path.read_text())["sha256"]) for path in (splits.HASHES, splits.WEBGEN_BENCH))
    assert not ours & theirs


def test_a_public_requirement_that_test_restates_is_kept_from_evolution_only(tmp_path, monkeypatch):
    public = "Please implement a pantry list."
    [source] = json.loads(splits.hash_file([public]))["sha256"]
    monkeypatch.setattr(splits, "HASHES", tmp_path / "held_out.json")
    splits.HASHES.write_text(splits.hash_file(["I need a list for my pantry."], [source]))
    assert splits.is_test_requirement(public)
    assert not splits.held_out_from(public)
