"""The figures of a scored run, and tests between two runs."""

import math
from collections import Counter
from collections.abc import Sequence
from typing import Literal, TypeVar, get_args

from pydantic import Field

from verifier.benchmark.bootstrap import (
    Column,
    Difference,
    Estimate,
    Metric,
    Row,
    Totals,
    differences,
    estimates,
    ratio,
)
from verifier.benchmark.outcomes import Mistake, Outcome, Ranked, Reached, Scores, Stage, Unearned
from verifier.benchmark.ranking import (
    GROUP_METRICS,
    NEGATIVE_METRICS,
    Payment,
    Ranking,
    group_rows,
    negative_rows,
    payments,
    ranking,
)
from verifier.benchmark.site import CLEAN, Family
from verifier.contracts.base import Model
from verifier.errors import BadInput

DEEP = 4

Scored = TypeVar("Scored", Outcome, Ranked, Unearned)


class Slice(Model):
    faults: int
    metrics: dict[str, Estimate]


class Summary(Model):
    """The keys up to `by_recipe` are about working sites and their variants."""

    version: Literal[1, 2, 3] = 3
    sites: int
    requirements: int = Field(0, description="What the intervals resample: groups, and sites that stand alone.")
    cases: int
    metrics: dict[str, Estimate] = Field(description="A metric with nothing to count is left out.")
    by_family: dict[str, Slice]
    by_depth: dict[str, Slice]
    by_recipe: dict[str, Slice] = {}
    ranking: Ranking | None = None
    negatives: dict[str, Payment] = {}
    errors: dict[str, dict[Stage, int]] = Field({}, description="By the kind of mistake, and for 'all'.")


class McNemar(Model):
    only_first: int = Field(description="Cases that only the first run got right.")
    only_second: int
    p: float = Field(description="Two-sided and exact.")


class Comparison(Model):
    version: Literal[1, 2] = 2
    sites: int
    requirements: int = 0
    cases: int
    unpaired: int = Field(description="Cases in one run only, which are left out.")
    metrics: dict[str, Difference]
    mcnemar: dict[str, McNemar]
    groups: int = 0
    ranking: dict[str, Difference] = {}
    negative_requirements: int = 0
    negatives: dict[str, Difference] = {}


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
    } | _reached_counts(outcome)


def _reached_counts(outcome: Outcome) -> dict[str, float]:
    """On a working site, every FAIL is wrong."""
    one = outcome.reached if outcome.reached and not outcome.family else Reached(passed=0, failed=0, undone=0)
    return {
        "judged": one.passed + one.failed,
        "judged_fails": one.failed,
        "reached": one.passed + one.failed + one.undone,
        "reached_fails": one.failed + one.undone,
    }


def _macro_f1(total: Totals) -> Column:
    wrong = total["missed"] + total["rejected"]
    caught, accepted = 2 * total["caught"], 2 * total["accepted"]
    return (caught / (caught + wrong) + accepted / (accepted + wrong)) / 2


def _if_faults(metric: Metric) -> Metric:
    """Among working sites alone it would be a number with no meaning."""
    return lambda total: metric(total) * (total["faults"] / total["faults"])


FAULT_METRICS: dict[str, Metric] = {
    "recall": ratio("caught", "faults"),
    "planned": ratio("planned", "faults"),
    "noticed": ratio("noticed", "faults"),
    "ranked_below": ratio("below", "faults"),
}
METRICS: dict[str, Metric] = FAULT_METRICS | {
    "ranked_above": ratio("above", "faults"),
    "wrong_fails": ratio("judged_fails", "judged"),
    "wrong_fails_with_undone": ratio("reached_fails", "reached"),
    "specificity": ratio("cleans_accepted", "cleans"),
    "clean_flows_passed": ratio("clean_passes", "clean_flows"),
    "equivalence": ratio("equal", "equivalents"),
    "precision": _if_faults(lambda total: total["caught"] / (total["caught"] + total["rejected"])),
    "macro_f1": _if_faults(_macro_f1),
    "inconclusive": ratio("inconclusive", "flows"),
    "tokens": ratio("tokens", "cases"),
    "model_steps": ratio("model_steps", "cleans"),
    "seconds": ratio("seconds", "cases"),
}


def twin_metrics(outcomes: list[Outcome]) -> dict[str, Estimate]:
    return estimates(_rows(outcomes), METRICS)


def summarise(scores: Scores) -> Summary:
    outcomes = scores.outcomes
    faults = [outcome for outcome in outcomes if outcome.family]
    by_depth: dict[str, list[Outcome]] = {}
    for outcome in sorted(faults, key=lambda outcome: outcome.depth or 0):
        by_depth.setdefault(f"{DEEP}+" if (outcome.depth or 0) >= DEEP else str(outcome.depth), []).append(outcome)
    recipes = sorted({one.recipe for one in faults if one.recipe})
    return Summary(
        sites=len({outcome.site for outcome in outcomes}),
        requirements=len(dict(_rows(outcomes))),
        cases=len(outcomes),
        metrics=twin_metrics(outcomes),
        by_family=_slices({family: [one for one in faults if one.family == family] for family in get_args(Family)}),
        by_depth=_slices(by_depth),
        by_recipe=_slices({recipe: [one for one in faults if one.recipe == recipe] for recipe in recipes}),
        ranking=ranking(scores.members),
        negatives=payments(scores.negatives),
        errors=_errors(scores),
    )


def compare(first: Scores, second: Scores) -> Comparison:
    ours, theirs = (set(scores.labels()) for scores in (first, second))
    if not ours & theirs:
        raise BadInput("the runs have no case in common: they must be of the same sites, unchanged")
    before, after = _shared(first.outcomes, second.outcomes)
    pairs = list(zip(before, after, strict=True))
    groups = [group_rows(members) for members in _shared(first.members, second.members)]
    negatives = [negative_rows(cases) for cases in _shared(first.negatives, second.negatives)]
    return Comparison(
        sites=len({one.site for one in before}),
        requirements=len(dict(_rows(before))),
        cases=len(pairs),
        unpaired=len(ours ^ theirs),
        metrics=differences(_rows(before), _rows(after), METRICS),
        mcnemar={
            "faults": _mcnemar([pair for pair in pairs if pair[0].family]),
            "clean and equivalent": _mcnemar([pair for pair in pairs if not pair[0].family]),
            "all": _mcnemar(pairs),
        },
        groups=len(groups[0]),
        ranking=differences(groups[0], groups[1], GROUP_METRICS),
        negative_requirements=len(dict(negatives[0])),
        negatives=differences(negatives[0], negatives[1], NEGATIVE_METRICS),
    )


def _shared(first: Sequence[Scored], second: Sequence[Scored]) -> tuple[list[Scored], list[Scored]]:
    by_id = {one.id: one for one in second}
    return [one for one in first if one.id in by_id], [by_id[one.id] for one in first if one.id in by_id]


def _rows(outcomes: list[Outcome]) -> list[Row]:
    """The working sites of one group share a plan, so they are resampled together."""
    return [("/".join(outcome.site.split("/")[:2]), _counts(outcome)) for outcome in outcomes]


def _slices(faults: dict[str, list[Outcome]]) -> dict[str, Slice]:
    return {
        name: Slice(faults=len(some), metrics=estimates(_rows(some), FAULT_METRICS))
        for name, some in faults.items()
        if some
    }


def _errors(scores: Scores) -> dict[str, dict[Stage, int]]:
    kinds = {kind: [one for one in scores.errors if one.mistake == kind] for kind in get_args(Mistake)}
    counts = {
        kind: Counter(one.stage for one in some) for kind, some in (kinds | {"all": scores.errors}).items() if some
    }
    return {kind: {stage: count[stage] for stage in get_args(Stage)} for kind, count in counts.items()}


def _mcnemar(pairs: list[tuple[Outcome, Outcome]]) -> McNemar:
    only_first = sum(one.correct and not other.correct for one, other in pairs)
    only_second = sum(other.correct and not one.correct for one, other in pairs)
    differing = only_first + only_second
    tail = sum(math.comb(differing, count) for count in range(min(only_first, only_second) + 1)) / 2**differing
    return McNemar(only_first=only_first, only_second=only_second, p=min(1.0, 2 * tail))
