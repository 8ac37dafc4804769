import pytest

from verifier.benchmark.metrics import compare, summarise
from verifier.benchmark.outcomes import Ranked, Scores, Unearned
from verifier.benchmark.tables import comparison_tables, summary_tables


def group(name, *sites):
    return [
        Ranked(
            id=f"{name}{n}", site=f"train/{name}/{n}", checks=10, failed=failed, functional=i, reward=reward, tokens=6
        )
        for n, (failed, i, reward) in enumerate(sites)
    ]


def scores(**cases):
    return Scores(fingerprint="", planners=[], skipped={}, outcomes=[], **cases)


def test_each_figure_has_the_value_worked_out_by_hand():
    members = group("g", (0, 1.0, 4.5), (0, 0.8, 3.5), (1, 0.8, 3.6), (2, 0.9, 3.6), (7, 0.3, 2.0))
    ranking = summarise(scores(members=members)).ranking
    assert (ranking.groups, ranking.sites, ranking.pairs, ranking.close_pairs) == (1, 5, 9, 3)
    assert {name: one.value for name, one in ranking.metrics.items()} == pytest.approx({
        "pairs_in_order": 6 / 9, "close_pairs_in_order": 1 / 3, "pairs_in_order_by_i": 6 / 9,
        "close_pairs_in_order_by_i": 1 / 3, "working_i": 0.9, "error_of_i": 0.4 / 5, "tokens": 6,
    })  # fmt: skip


def test_pairs_stay_within_a_group_and_intervals_resample_groups():
    right, wrong = group("g", (0, 1, 5), (4, 0.5, 3)), group("h", (0, 0.1, 1), (4, 0.2, 2))
    summary = summarise(scores(members=right + wrong))
    pairs = summary.ranking.metrics["pairs_in_order"]
    assert (summary.ranking.pairs, pairs.low, pairs.value, pairs.high) == (2, 0, 0.5, 1)
    assert "close_pairs_in_order" not in summary.ranking.metrics
    assert "0.50 [0.00, 1.00]" in summary_tables(summary)


def test_negatives_give_their_mean_and_highest():
    paid = [("g", "log", 0.2), ("g", "poster", 0.0), ("h", "log", 0.7), ("h", "unrelated", 0.4)]
    cases = [
        Unearned(id=name + kind, requirement=name, kind=kind, functional=i, reward=3 * i) for name, kind, i in paid
    ]
    summary = summarise(scores(negatives=cases))
    found = {kind: (round(one.mean_i.value, 2), one.highest_i) for kind, one in summary.negatives.items()}
    assert found == {"imitations": (0.3, 0.7), "log": (0.45, 0.7), "poster": (0, 0), "unrelated": (0.4, 0.4)}
    assert "specificity" not in summary_tables(summary)
    assert summary.negatives["log"].highest_i_without_sign_in is None  # As in scores of version 2, no case has it.


def test_two_runs_are_compared_on_the_sites_that_both_have():
    def run(worse):
        return [site for name in "abcdefgh" for site in group(name, (0, 0.5, 3), (1, 0.5, worse))]

    comparison = compare(scores(members=run(3)), scores(members=run(2) + group("new", (0, 0, 0), (1, 1, 5))))
    pairs = comparison.ranking["close_pairs_in_order"]
    assert (comparison.groups, comparison.unpaired, pairs.first, pairs.second) == (8, 2, 0, 1)
    assert pairs.p < 0.001
    assert "McNemar" not in comparison_tables(comparison)
