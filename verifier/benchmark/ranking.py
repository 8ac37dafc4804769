"""How well the reward orders the different sites of a group, and what it pays for negatives."""

import math
from collections import defaultdict
from itertools import combinations

from verifier.benchmark.bootstrap import Estimate, Metric, Row, estimates, ratio
from verifier.benchmark.negatives import UNRELATED
from verifier.benchmark.outcomes import Ranked, Unearned
from verifier.contracts.base import Model

GROUP_METRICS: dict[str, Metric] = {
    "pairs_in_order": ratio("in_order", "pairs"),
    "close_pairs_in_order": ratio("close_in_order", "close_pairs"),
    "pairs_in_order_by_i": ratio("in_order_by_i", "pairs"),
    "close_pairs_in_order_by_i": ratio("close_in_order_by_i", "close_pairs"),
    "working_i": ratio("working_i", "working"),
    "error_of_i": ratio("error", "sites"),
    "tokens": ratio("tokens", "sites"),
}
NEGATIVE_METRICS: dict[str, Metric] = {
    "imitation_i": ratio("imitation_i", "imitations"),
    "unrelated_i": ratio("unrelated_i", "unrelated"),
    "imitation_i_without_sign_in": ratio("imitation_without_sign_in", "imitations"),
    "unrelated_i_without_sign_in": ratio("unrelated_without_sign_in", "unrelated"),
}


class Ranking(Model):
    groups: int
    sites: int
    pairs: int
    close_pairs: int
    metrics: dict[str, Estimate]


class Payment(Model):
    """What one kind of negative was paid."""

    requirements: int
    cases: int
    mean_i: Estimate
    highest_i: float
    mean_reward: Estimate
    highest_reward: float
    mean_i_without_sign_in: Estimate | None = None
    highest_i_without_sign_in: float | None = None


def ranking(members: list[Ranked]) -> Ranking | None:
    rows = group_rows(members)
    if not rows:
        return None
    counts = {name: round(sum(row[name] for _, row in rows)) for name in ("sites", "pairs", "close_pairs")}
    return Ranking(groups=len(rows), metrics=estimates(rows, GROUP_METRICS), **counts)


def group_rows(members: list[Ranked]) -> list[Row]:
    groups = defaultdict(list)
    for member in members:
        groups[member.group].append(member)
    return [(name, _counts(group)) for name, group in groups.items()]


def _counts(group: list[Ranked]) -> dict[str, float]:
    """A tie teaches a policy nothing, so it is not in order."""
    best_first = sorted(group, key=lambda site: site.failed)
    pairs = [(better, worse) for better, worse in combinations(best_first, 2) if better.failed < worse.failed]
    close = [(better, worse) for better, worse in pairs if worse.failed - better.failed == 1]
    working = [site.functional for site in group if not site.failed]
    counts: dict[str, float] = {
        "sites": len(group),
        "working": len(working),
        "working_i": sum(working),
        "error": sum(abs(site.functional - (1 - site.failed / site.checks)) for site in group),
        "tokens": sum(site.tokens for site in group),
    }
    for prefix, some in (("", pairs), ("close_", close)):
        counts[f"{prefix}pairs"] = len(some)
        counts[f"{prefix}in_order"] = sum(better.reward > worse.reward for better, worse in some)
        counts[f"{prefix}in_order_by_i"] = sum(better.functional > worse.functional for better, worse in some)
    return counts


def payments(negatives: list[Unearned]) -> dict[str, Payment]:
    """For all imitations together, for each kind of them, and for unrelated sites."""
    kinds = {"imitations": [one for one in negatives if one.kind != UNRELATED]}
    kinds |= {kind: [one for one in negatives if one.kind == kind] for kind in sorted({one.kind for one in negatives})}
    return {kind: _payment(cases) for kind, cases in kinds.items() if cases}


def _payment(cases: list[Unearned]) -> Payment:
    rows = [
        (one.requirement, {"cases": 1, "i": one.functional, "aside": _without_sign_in(one), "reward": one.reward})
        for one in cases
    ]
    means = estimates(rows, {name: ratio(name, "cases") for name in ("i", "aside", "reward")})
    return Payment(
        requirements=len({one.requirement for one in cases}),
        cases=len(cases),
        mean_i=means["i"],
        highest_i=max(one.functional for one in cases),
        mean_reward=means["reward"],
        highest_reward=max(one.reward for one in cases),
        mean_i_without_sign_in=means.get("aside"),
        highest_i_without_sign_in=max(map(_without_sign_in, cases)) if "aside" in means else None,
    )


def _without_sign_in(one: Unearned) -> float:
    """Older scores lack it, and a figure that is not a number is left out."""
    return math.nan if one.without_sign_in is None else one.without_sign_in


def negative_rows(negatives: list[Unearned]) -> list[Row]:
    def counts(one: Unearned) -> dict[str, float]:
        unrelated = one.kind == UNRELATED
        paid = {"unrelated_i": unrelated * one.functional, "imitation_i": (not unrelated) * one.functional}
        aside = _without_sign_in(one)
        paid |= {"unrelated_without_sign_in": unrelated * aside, "imitation_without_sign_in": (not unrelated) * aside}
        return {"unrelated": unrelated, "imitations": not unrelated} | paid

    return [(one.requirement, counts(one)) for one in negatives]
