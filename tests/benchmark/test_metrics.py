import pytest

from verifier.benchmark import metrics
from verifier.benchmark.matching import is_asked_for, own_flows
from verifier.benchmark.outcomes import Outcome, Scores
from verifier.benchmark.tables import comparison_tables, summary_tables
from verifier.contracts.flow import Contract, Plan
from verifier.errors import BadInput


def scores(outcomes):
    return Scores(fingerprint="", planners=[], skipped={}, outcomes=outcomes)


def summarise(outcomes):
    return metrics.summarise(scores(outcomes))


def compare(first, second):
    return metrics.compare(scores(first), scores(second))


def outcome(site, variant, correct, **more):
    fault = {"family": "crud", "depth": 1} if variant.startswith("faults/") else {}
    usual = {"verdicts": {"a": "PASS"}, "same_as_clean": True, "reward_gap": 0, "tokens": 10, "seconds": 2}
    return Outcome(id=site + variant, site=site, variant=variant, correct=correct, **usual | fault | more)


def test_each_metric_has_the_value_worked_out_by_hand():
    summary = summarise([
        outcome("a", "clean", True, verdicts={"a": "PASS", "b": "INCONCLUSIVE"}),
        outcome("a", "faults/1", True, own_flows=["a"], newly_failed=["a"], reward_gap=-1),
        outcome("a", "faults/2", False, newly_failed=["a"], reward_gap=-1, family="search", depth=6),
        outcome("a", "equivalents/1", True),
        outcome("b", "clean", False, verdicts={"a": "FAIL"}),
        outcome("b", "faults/1", False, own_flows=["a"], reward_gap=1, depth=4),
        outcome("b", "equivalents/1", True, same_as_clean=False),
    ])  # fmt: skip
    assert {name: estimate.value for name, estimate in summary.metrics.items()} == pytest.approx({
        "recall": 1 / 3, "planned": 2 / 3, "noticed": 2 / 3, "ranked_below": 2 / 3, "ranked_above": 1 / 3,
        "specificity": 1 / 2, "clean_flows_passed": 1 / 3, "equivalence": 1 / 2, "precision": 1 / 2,
        "macro_f1": (2 / 5 + 6 / 9) / 2, "inconclusive": 1 / 8, "tokens": 10, "seconds": 2,
    })  # fmt: skip
    assert {name: group.faults for name, group in summary.by_depth.items()} == {"1": 1, "4+": 2}
    assert summary.by_family["crud"].metrics["recall"].value == 1 / 2


def test_intervals_resample_sites_and_not_cases():
    faults = [outcome(site, f"faults/{number}", site == "a") for site in "ab" for number in range(50)]
    found = summarise(faults).metrics
    assert (found["recall"].low, found["recall"].value, found["recall"].high) == (0, 0.5, 1)
    assert "equivalence" not in found


def test_model_steps_count_on_clean_apps_alone():
    steps = [("a", "clean", 3), ("a", "faults/1", 50), ("b", "clean", 6)]
    summary = summarise([outcome(site, variant, True, model_steps=count) for site, variant, count in steps])
    assert summary.metrics["model_steps"].value == 4.5


def test_working_sites_alone_give_no_precision():
    assert not {"precision", "macro_f1"} & set(summarise([outcome("a", "clean", False)]).metrics)


def test_the_sites_of_one_group_are_resampled_together():
    faults = [outcome(f"train/{group}/{site}", "faults/1", site == "a") for group in "gh" for site in "ab"]
    recall = summarise(faults).metrics["recall"]
    assert (recall.low, recall.high) == (0.5, 0.5)


def test_one_site_gives_no_interval_and_no_significance():
    comparison = compare([outcome("a", "clean", True)], [outcome("a", "clean", True, seconds=3)])
    assert (comparison.metrics["seconds"].change.value, comparison.metrics["seconds"].p) == (1, 1)
    assert "[" not in comparison_tables(comparison) + summary_tables(summarise([outcome("a", "faults/1", True)]))


def test_the_comparison_is_paired():
    def run(gain):
        return [outcome(str(site), f"faults/{n}", n < site + gain) for site in range(8) for n in range(8)]

    comparison = compare(run(0), [*run(1), outcome("new", "clean", True)])
    recall = comparison.metrics["recall"]
    assert (recall.change.low, recall.change.high) == pytest.approx((1 / 8, 1 / 8))
    assert recall.p < 0.001
    assert comparison.mcnemar["faults"].model_dump() == {"only_first": 0, "only_second": 8, "p": 2 / 2**8}
    assert comparison.unpaired == 1
    same = compare(run(0), run(0))
    assert same.metrics["recall"].p == same.mcnemar["all"].p == 1
    with pytest.raises(BadInput, match="no case in common"):
        compare(run(0), [outcome("new", "clean", True)])


def flow(relations, **step):
    steps, checks = [step], [{"relation": relation, "text": "x"} for relation in relations.split()]
    if "refused" in relations:
        steps.append(step | {"input": "valid"})
        checks.append({"relation": "record_added", "step": 1})
    return Contract(id="flow", title="", steps=steps, postconditions=checks)


ADD = {"do": "create", "subject": "job listing"}
CART = {"do": "act", "verb": "add to cart", "subject": "product"}
SORT = {"do": "sort", "subject": "job"}


@pytest.mark.parametrize(
    ("family", "reference", "planned", "matches"),
    [
        ("crud", flow("record_added", **ADD), flow("record_added", do="create", subject="listings"), True),
        ("crud", flow("record_added", **ADD), flow("record_added", do="create", subject="company"), False),
        ("crud", flow("record_added", **ADD), flow("record_removed", do="delete", subject="job"), False),
        ("crud", flow("record_added", **ADD), flow("refused", **ADD, input="empty"), False),
        ("persistence", flow("record_added survives_reload", **ADD), flow("record_added", **ADD), False),
        ("persistence", flow("record_added survives_reload", **ADD), flow("survives_reload", **ADD), True),
        ("validation", flow("refused", **ADD, input="bad_email"), flow("refused", **ADD, input="invalid"), True),
        ("validation", flow("refused", **ADD, input="bad_email"), flow("refused", **ADD, input="empty"), False),
        ("calculation", flow("semantic", **CART), flow("totals_add_up", do="act", verb="add", subject="product"), True),
        ("crud", flow("state_changed", **CART), flow("state_changed", **CART | {"verb": "remove from cart"}), False),
        (
            "crud",
            flow("record_added", do="create", subject="booking"),
            flow("state_changed", do="act", verb="book", subject="room"),
            True,
        ),
        (
            "crud",
            flow("record_added", do="create", subject="booking"),
            flow("record_added", do="create", verb="book", subject="room"),
            True,
        ),
        ("search", flow("ordered", **SORT, by="salary"), flow("ordered", **SORT), True),
        ("search", flow("ordered", **SORT, by="salary"), flow("ordered", **SORT, by="date"), False),
    ],
)
def test_a_faults_own_flow_checks_the_same_thing_about_the_same_action(family, reference, planned, matches):
    plan = Plan(requirement="x", planner="embedded", flows=[planned, Contract(id="unplanned", title="")])
    assert own_flows(reference, family, plan) == ["flow"] * matches


@pytest.mark.parametrize(
    ("step", "is_asked"),
    [
        ({"do": "act", "verb": "redeem", "subject": "gift"}, True),
        ({"do": "act", "verb": "redeem", "subject": "point"}, True),
        ({"do": "open", "subject": "point"}, True),
        ({"do": "create", "subject": "point"}, False),
        ({"do": "open", "subject": "history"}, False),
    ],
)
def test_a_flow_is_asked_for_if_a_check_takes_or_names_its_action(step, is_asked):
    check = flow("semantic", do="act", verb="redeem", subject="gift")
    check.title = "A user can redeem points for a gift."
    assert is_asked_for(flow("state_changed", **step), [check]) == is_asked
