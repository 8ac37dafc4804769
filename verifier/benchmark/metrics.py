"""The benchmark's figures, with bootstrap intervals over sites, and tests between two runs."""

import math
from collections.abc import Callable, Mapping
from typing import Literal, get_args

import numpy as np
from numpy.typing import NDArray
from pydantic import Field

from verifier.benchmark.scoring import Outcome
from verifier.benchmark.site import CLEAN, Family
from verifier.contracts.base import Model
from verifier.errors import BadInput

RESAMPLES = 10_000
DEEP = 4

Column = NDArray[np.float64]
Totals = Mapping[str, Column]


class Estimate(Model):
    value: float
    low: float = Field(description="With `high`, the 95% percentile interval over resampled sites.")
    high: float


class Group(Model):
    faults: int
    metrics: dict[str, Estimate]


class Summary(Model):
    version: Literal[1] = 1
    sites: int
    cases: int
    metrics: dict[str, Estimate] = Field(description="A metric with nothing to count is left out.")
    by_family: dict[str, Group]
    by_depth: dict[str, Group]


class Difference(Model):
    first: float
    second: float
    change: Estimate
    p: float = Field(description="Two-sided, from the paired bootstrap; 1 with a single site.")


class McNemar(Model):
    only_first: int = Field(description="Cases that only the first run got right.")
    only_second: int
    p: float = Field(description="Two-sided and exact.")


class Comparison(Model):
    version: Literal[1] = 1
    sites: int
    cases: int
    unpaired: int = Field(description="Cases in one run only, which are left out.")
    metrics: dict[str, Difference]
    mcnemar: dict[str, McNemar]


def _counts(outcome: Outcome) -> dict[str, float]:
    fault, clean = outcome.family is not None, outcome.variant == CLEAN
    verdicts = list(outcome.verdicts.values())
    return {
        "cases": 1,
        "faults": fault,
        "caught": fault and outcome.correct,
        "missed": fault and not outcome.correct,
        "planned": fault and bool(outcome.own_flows),
        "noticed": fault and bool(outcome.newly_failed),
        "below": fault and outcome.reward_gap < 0,
        "above": fault and outcome.reward_gap > 0,
        "cleans": clean,
        "cleans_accepted": clean and outcome.correct,
        "clean_flows": clean * len(verdicts),
        "clean_passes": clean * verdicts.count("PASS"),
        "equivalents": not fault and not clean,
        "equal": not fault and not clean and outcome.same_as_clean,
        "accepted": not fault and outcome.correct,
        "rejected": not fault and not outcome.correct,
        "flows": len(verdicts),
        "inconclusive": verdicts.count("INCONCLUSIVE"),
        "tokens": outcome.tokens,
        "model_steps": math.nan if outcome.model_steps is None else clean * outcome.model_steps,
        "seconds": outcome.seconds,
    }


def _macro_f1(total: Totals) -> Column:
    wrong = total["missed"] + total["rejected"]
    caught, accepted = 2 * total["caught"], 2 * total["accepted"]
    return (caught / (caught + wrong) + accepted / (accepted + wrong)) / 2


FAULT_METRICS: dict[str, Callable[[Totals], Column]] = {
    "recall": lambda total: total["caught"] / total["faults"],
    "planned": lambda total: total["planned"] / total["faults"],
    "noticed": lambda total: total["noticed"] / total["faults"],
    "ranked_below": lambda total: total["below"] / total["faults"],
}
METRICS: dict[str, Callable[[Totals], Column]] = FAULT_METRICS | {
    "ranked_above": lambda total: total["above"] / total["faults"],
    "specificity": lambda total: total["cleans_accepted"] / total["cleans"],
    "clean_flows_passed": lambda total: total["clean_passes"] / total["clean_flows"],
    "equivalence": lambda total: total["equal"] / total["equivalents"],
    "precision": lambda total: total["caught"] / (total["caught"] + total["rejected"]),
    "macro_f1": _macro_f1,
    "inconclusive": lambda total: total["inconclusive"] / total["flows"],
    "tokens": lambda total: total["tokens"] / total["cases"],
    "model_steps": lambda total: total["model_steps"] / total["cleans"],
    "seconds": lambda total: total["seconds"] / total["cases"],
}


def summarise(outcomes: list[Outcome]) -> Summary:
    faults = [outcome for outcome in outcomes if outcome.family]
    by_depth: dict[str, list[Outcome]] = {}
    for outcome in sorted(faults, key=lambda outcome: outcome.depth or 0):
        by_depth.setdefault(f"{DEEP}+" if (outcome.depth or 0) >= DEEP else str(outcome.depth), []).append(outcome)
    by_family = {family: [one for one in faults if one.family == family] for family in get_args(Family)}
    return Summary(
        sites=len({outcome.site for outcome in outcomes}),
        cases=len(outcomes),
        metrics={name: _estimate(draws) for name, draws in _bootstrap(outcomes).items()},
        by_family={family: _group(members) for family, members in by_family.items() if members},
        by_depth={depth: _group(members) for depth, members in by_depth.items()},
    )


def compare(first: list[Outcome], second: list[Outcome]) -> Comparison:
    by_id = {outcome.id: outcome for outcome in second}
    pairs = [(outcome, by_id[outcome.id]) for outcome in first if outcome.id in by_id]
    if not pairs:
        raise BadInput("the runs have no case in common: they must be of the same sites, unchanged")
    before, after = _bootstrap([one for one, _ in pairs]), _bootstrap([other for _, other in pairs])
    sites = len({one.site for one, _ in pairs})
    return Comparison(
        sites=sites,
        cases=len(pairs),
        unpaired=len(first) + len(second) - 2 * len(pairs),
        metrics={name: _difference(before[name], after[name], sites) for name in before if name in after},
        mcnemar={
            "faults": _mcnemar([pair for pair in pairs if pair[0].family]),
            "clean and equivalent": _mcnemar([pair for pair in pairs if not pair[0].family]),
            "all": _mcnemar(pairs),
        },
    )


def _bootstrap(outcomes: list[Outcome]) -> dict[str, Column]:
    """Each metric on the sites as they are, then on each resample. Equal sets of sites get equal resamples."""
    sites = sorted({outcome.site for outcome in outcomes})
    columns = list(_counts(outcomes[0]))
    table = np.zeros((len(sites), len(columns)))
    for outcome in outcomes:
        table[sites.index(outcome.site)] += list(_counts(outcome).values())
    drawn = np.random.default_rng(0).multinomial(len(sites), np.full(len(sites), 1 / len(sites)), RESAMPLES)
    totals = dict(zip(columns, (np.vstack([np.ones(len(sites)), drawn]) @ table).T, strict=True))
    with np.errstate(invalid="ignore"):
        values = {name: metric(totals) for name, metric in METRICS.items()}
    return {name: draws for name, draws in values.items() if not np.isnan(draws[0])}


def _estimate(draws: Column) -> Estimate:
    low, high = np.nanpercentile(draws[1:], [2.5, 97.5])
    return Estimate(value=draws[0], low=low, high=high)


def _group(faults: list[Outcome]) -> Group:
    draws = _bootstrap(faults)
    return Group(faults=len(faults), metrics={name: _estimate(draws[name]) for name in FAULT_METRICS})


def _difference(before: Column, after: Column, sites: int) -> Difference:
    change = after - before
    drawn = change[1:][~np.isnan(change[1:])]
    tail = (1 + min(np.sum(drawn <= 0), np.sum(drawn >= 0))) / (1 + len(drawn))
    p = min(1.0, 2 * float(tail)) if sites > 1 else 1.0
    return Difference(first=before[0], second=after[0], change=_estimate(change), p=p)


def _mcnemar(pairs: list[tuple[Outcome, Outcome]]) -> McNemar:
    only_first = sum(one.correct and not other.correct for one, other in pairs)
    only_second = sum(other.correct and not one.correct for one, other in pairs)
    differing = only_first + only_second
    tail = sum(math.comb(differing, count) for count in range(min(only_first, only_second) + 1)) / 2**differing
    return McNemar(only_first=only_first, only_second=only_second, p=min(1.0, 2 * tail))
