"""Summaries and comparisons as Markdown tables. They name no site, so they may be shown for Test."""

from verifier.benchmark.metrics import FAULT_METRICS, Comparison, Estimate, Group, Summary


def summary_tables(summary: Summary) -> str:
    overall = [[name, _interval(estimate)] for name, estimate in summary.metrics.items()]
    return "\n\n".join([
        table([f"{summary.sites} sites, {summary.cases} cases", "value [95% interval]"], overall),
        *(_groups(title, groups) for title, groups in (("family", summary.by_family), ("depth", summary.by_depth))),
    ])  # fmt: skip


def comparison_tables(comparison: Comparison) -> str:
    changes = [
        [name, f"{one.first:.2f}", f"{one.second:.2f}", _interval(one.change, "+"), f"{one.p:.4f}"]
        for name, one in comparison.metrics.items()
    ]
    tests = [
        [name, str(one.only_first), str(one.only_second), f"{one.p:.4f}"] for name, one in comparison.mcnemar.items()
    ]
    title = f"{comparison.sites} sites, {comparison.cases} cases"
    return "\n\n".join([
        table([title, "first", "second", "change [95% interval]", "p"], changes),
        table(["McNemar", "only first right", "only second right", "p"], tests),
    ])  # fmt: skip


def _groups(title: str, groups: dict[str, Group]) -> str:
    rows = [[name, str(group.faults), *map(_interval, group.metrics.values())] for name, group in groups.items()]
    return table([title, "faults", *FAULT_METRICS], rows)


def _interval(estimate: Estimate, sign: str = "") -> str:
    return f"{estimate.value:{sign}.2f} [{estimate.low:{sign}.2f}, {estimate.high:{sign}.2f}]"


def table(header: list[str], rows: list[list[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(header, *rows, strict=True)]
    lines = [header, ["-" * width for width in widths], *rows]
    return "\n".join("| " + " | ".join(map(str.ljust, line, widths)) + " |" for line in lines)
