"""Intervals and paired tests, by resampling whole sites or groups: the cases of one are not independent."""

from collections.abc import Callable, Iterable, Mapping

import numpy as np
from numpy.typing import NDArray
from pydantic import Field

from verifier.contracts.base import Model

RESAMPLES = 10_000

Column = NDArray[np.float64]
Totals = Mapping[str, Column]
Metric = Callable[[Totals], Column]
Row = tuple[str, Mapping[str, float]]  # What is resampled, and counts that belong to it.


class Estimate(Model):
    value: float
    low: float = Field(description="With `high`, the 95% percentile interval over resampled sites or groups.")
    high: float


class Difference(Model):
    first: float
    second: float
    change: Estimate
    p: float = Field(description="Two-sided, from the paired bootstrap; 1 with a single site or group.")


def ratio(top: str, bottom: str) -> Metric:
    return lambda total: total[top] / total[bottom]


def estimates(rows: Iterable[Row], metrics: Mapping[str, Metric]) -> dict[str, Estimate]:
    """A metric with nothing to count is left out."""
    return {name: _estimate(draws) for name, draws in _resampled(list(rows), metrics).items()}


def differences(first: list[Row], second: list[Row], metrics: Mapping[str, Metric]) -> dict[str, Difference]:
    """Both must have rows of the same units, which then get the same resamples."""
    before, after = _resampled(first, metrics), _resampled(second, metrics)
    is_single = len({unit for unit, _ in first}) == 1
    return {name: _difference(before[name], after[name], is_single) for name in before if name in after}


def _resampled(rows: list[Row], metrics: Mapping[str, Metric]) -> dict[str, Column]:
    """Each metric on the units as they are, then on each resample."""
    if not rows:
        return {}
    units, columns = sorted({unit for unit, _ in rows}), list(rows[0][1])
    table = np.zeros((len(units), len(columns)))
    for unit, counts in rows:
        table[units.index(unit)] += [counts[column] for column in columns]
    drawn = np.random.default_rng(0).multinomial(len(units), np.full(len(units), 1 / len(units)), RESAMPLES)
    totals = dict(zip(columns, (np.vstack([np.ones(len(units)), drawn]) @ table).T, strict=True))
    with np.errstate(invalid="ignore"):
        values = {name: metric(totals) for name, metric in metrics.items()}
    return {name: draws for name, draws in values.items() if not np.isnan(draws[0])}


def _estimate(draws: Column) -> Estimate:
    low, high = np.nanpercentile(draws[1:], [2.5, 97.5])
    return Estimate(value=draws[0], low=low, high=high)


def _difference(before: Column, after: Column, is_single: bool) -> Difference:
    change = after - before
    drawn = change[1:][~np.isnan(change[1:])]
    tail = (1 + min(np.sum(drawn <= 0), np.sum(drawn >= 0))) / (1 + len(drawn))
    p = 1.0 if is_single else min(1.0, 2 * float(tail))
    return Difference(first=before[0], second=after[0], change=_estimate(change), p=p)
