"""Summaries and comparisons as Markdown tables. They name no site, so they may be shown for Test."""

from collections.abc import Iterator
from typing import get_args

from verifier.benchmark.bootstrap import Difference, Estimate
from verifier.benchmark.metrics import Comparison, Slice, Summary
from verifier.benchmark.outcomes import Stage
from verifier.benchmark.ranking import Payment

# These are a few in a hundred at most, so two decimals would hide a change.
DECIMALS = {"wrong_fails": 3, "wrong_fails_with_undone": 3}


def summary_tables(summary: Summary) -> str:
    return "\n\n".join(_summary(summary))


def _summary(summary: Summary) -> Iterator[str]:
    if ranking := summary.ranking:
        title = f"{_count(ranking.groups, 'group')}, {_count(ranking.pairs, 'pair')}, {ranking.close_pairs} close"
        yield _values(title, ranking.metrics, ranking.groups > 1)
    if summary.negatives:
        header = ["negatives", "cases", "mean I", "highest I", "mean R", "highest R"]
        yield table(header, [[kind, *_payment(one)] for kind, one in summary.negatives.items()])
    if rows := list(_without_sign_in(summary.negatives)):
        yield table(["negatives, sign-in flows aside", "mean I", "highest I"], rows)
    if summary.cases:
        yield _values(_title(summary.sites, summary.cases), summary.metrics, summary.requirements > 1)
    slices = {"family": summary.by_family, "depth": summary.by_depth, "recipe": summary.by_recipe}
    yield from (_slices(title, one, summary.requirements > 1) for title, one in slices.items() if one)
    if summary.errors:
        rows = [[name, *(str(one[stage]) for stage in get_args(Stage))] for name, one in summary.errors.items()]
        yield table(["errors", *get_args(Stage)], rows)


def comparison_tables(comparison: Comparison) -> str:
    tables = [
        _changes(title, changes, units > 1)
        for title, changes, units in (
            (_count(comparison.groups, "group"), comparison.ranking, comparison.groups),
            ("negatives", comparison.negatives, comparison.negative_requirements),
            (_title(comparison.sites, comparison.cases), comparison.metrics, comparison.requirements),
        )
        if changes
    ]
    tests = [
        [name, str(one.only_first), str(one.only_second), f"{one.p:.4f}"] for name, one in comparison.mcnemar.items()
    ]
    tables += [table(["McNemar", "only first right", "only second right", "p"], tests)] * bool(comparison.cases)
    return "\n\n".join(tables)


def _changes(title: str, changes: dict[str, Difference], has_spread: bool) -> str:
    rows = []
    for name, one in changes.items():
        spec = _format(name)
        change = _interval(one.change, has_spread, f"+{spec}")
        rows.append([name, f"{one.first:{spec}}", f"{one.second:{spec}}", change, f"{one.p:.4f}"])
    return table([title, "first", "second", "change" + " [95% interval]" * has_spread, "p"], rows)


def _values(title: str, metrics: dict[str, Estimate], has_spread: bool) -> str:
    rows = [[name, _interval(estimate, has_spread, _format(name))] for name, estimate in metrics.items()]
    return table([title, "value" + " [95% interval]" * has_spread], rows)


def _payment(one: Payment) -> list[str]:
    mean_i, mean_reward = (_interval(mean, one.requirements > 1) for mean in (one.mean_i, one.mean_reward))
    return [str(one.cases), mean_i, f"{one.highest_i:.2f}", mean_reward, f"{one.highest_reward:.2f}"]


def _without_sign_in(negatives: dict[str, Payment]) -> Iterator[list[str]]:
    for kind, one in negatives.items():
        if mean := one.mean_i_without_sign_in:
            yield [kind, _interval(mean, one.requirements > 1), f"{one.highest_i_without_sign_in:.2f}"]


def _format(metric: str) -> str:
    return f".{DECIMALS.get(metric, 2)}f"


def _title(sites: int, cases: int) -> str:
    return f"{_count(sites, 'site')}, {_count(cases, 'case')}"


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"


def _slices(title: str, slices: dict[str, Slice], has_spread: bool) -> str:
    names = list(next(iter(slices.values())).metrics)
    rows = [
        [name, str(one.faults), *(_interval(one.metrics[metric], has_spread) for metric in names)]
        for name, one in slices.items()
    ]
    return table([title, "faults", *names], rows)


def _interval(estimate: Estimate, has_spread: bool, spec: str = ".2f") -> str:
    """Every resample of one site is that site, so its interval would feign certainty."""
    return f"{estimate.value:{spec}}" + f" [{estimate.low:{spec}}, {estimate.high:{spec}}]" * has_spread


def table(header: list[str], rows: list[list[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(header, *rows, strict=True)]
    lines = [header, ["-" * width for width in widths], *rows]
    return "\n".join("| " + " | ".join(map(str.ljust, line, widths)) + " |" for line in lines)
