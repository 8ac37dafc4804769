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


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: f"{folder.parent.name}/{folder.name}")
def test_a_site_has_its_shape_and_every_label_is_proved(folder):
    site = load_discreetly(folder, named=False)
    check(site.spec.category in CATEGORIES, "its category is not one of the ten")
    check(4 <= len(site.spec.flows) <= 8, "it needs 4 to 8 flows")
    check((len(site.spec.faults), len(site.spec.equivalents)) == (8, 2), "it needs 8 faults and 2 equivalents")
    counts = Counter(standings(site).values())
    check(set(counts) == {"qualified"}, f"{dict(counts)}: run `webgrader bench qualify --site {site.name}`")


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


def test_the_package_knows_exactly_the_test_requirements(sites):
    current = splits.hash_file(site.spec.requirement for site in sites if site.split == "test")
    check(splits.HASHES.read_text() == current, "run `webgrader bench hash-test`")
    for site in sites:
        retyped = "\ufeff " + site.spec.requirement.upper().replace(" ", "\r\n ").rstrip(".\n")
        check(splits.is_test_requirement(retyped) == (site.split == "test"), f"{site.name} is taken for another split")
    assert not splits.is_test_requirement("Build a pantry list.")


def test_no_site_has_a_requirement_of_webgen_bench(sites):
    assert len(set(json.loads(splits.WEBGEN_BENCH.read_text())["sha256"])) == 101
    for site in sites:
        source = splits.held_out_from(site.spec.requirement)
        check("Test split" in source if site.split == "test" else not source, f"{site.name} is taken for another set")
    ours, theirs = (set(json.loads(path.read_text())["sha256"]) for path in (splits.HASHES, splits.WEBGEN_BENCH))
    assert not ours & theirs
