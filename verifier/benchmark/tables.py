"""Summaries and comparisons as Markdown tables. They name no site, so they may be shown for Test."""

from verifier.benchmark.metrics import FAULT_METRICS, Comparison, Estimate, Group, Summary


def summary_tables(summary: Summary) -> str:
    has_spread = summary.sites > 1
    overall = [[name, _interval(estimate, has_spread)] for name, estimate in summary.metrics.items()]
    groups = ("family", summary.by_family), ("depth", summary.by_depth)
    return "\n\n".join([
        table([_title(summary.sites, summary.cases), "value" + " [95% interval]" * has_spread], overall),
        *(_groups(title, members, has_spread) for title, members in groups),
    ])  # fmt: skip


def comparison_tables(comparison: Comparison) -> str:
    has_spread = comparison.sites > 1
    changes = [
        [name, f"{one.first:.2f}", f"{one.second:.2f}", _interval(one.change, has_spread, "+"), f"{one.p:.4f}"]
        for name, one in comparison.metrics.items()
    ]
    tests = [
        [name, str(one.only_first), str(one.only_second), f"{one.p:.4f}"] for name, one in comparison.mcnemar.items()
    ]
    title = _title(comparison.sites, comparison.cases)
    return "\n\n".join([
        table([title, "first", "second", "change" + " [95% interval]" * has_spread, "p"], changes),
        table(["McNemar", "only first right", "only second right", "p"], tests),
    ])  # fmt: skip


def _title(sites: int, cases: int) -> str:
    return f"{sites} site{'s' * (sites != 1)}, {cases} case{'s' * (cases != 1)}"


def _groups(title: str, groups: dict[str, Group], has_spread: bool) -> str:
    rows = [
        [name, str(group.faults), *(_interval(estimate, has_spread) for estimate in group.metrics.values())]
        for name, group in groups.items()
    ]
    return table([title, "faults", *FAULT_METRICS], rows)


def _interval(estimate: Estimate, has_spread: bool, sign: str = "") -> str:
    """Every resample of one site is that site, so its interval would feign certainty."""
    return f"{estimate.value:{sign}.2f}" + f" [{estimate.low:{sign}.2f}, {estimate.high:{sign}.2f}]" * has_spread


def table(header: list[str], rows: list[list[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(header, *rows, strict=True)]
    lines = [header, ["-" * width for width in widths], *rows]
    return "\n".join("| " + " | ".join(map(str.ljust, line, widths)) + " |" for line in lines)
