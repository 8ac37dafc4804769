"""The figures and plots of a whole run."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from verifier.contracts.result import Result

BINS = 10


@dataclass(frozen=True)
class Overview:
    complete: list[Result]
    means: dict[str, float]
    top_reward: int
    histogram: list[int]
    """Counts of rewards in equal bins from 0 to `top_reward`."""
    reasons: list[tuple[tuple[str, str], int]]
    """((verdict, code), flows), most common first."""


def overview(results: Sequence[Result]) -> Overview:
    complete = [result for result in results if result.status == "complete"]
    measures = ("reward", "functional", "appearance", "coverage", "seconds", "model_tokens") if complete else ()
    means = {name: fmean(getattr(result, name) or 0 for result in complete) for name in measures}
    rewards = [result.reward or 0 for result in complete]
    top = math.ceil(max([5, *rewards]))
    bins = Counter(min(BINS - 1, int(reward / top * BINS)) for reward in rewards)
    reasons = Counter((str(flow.verdict), str(flow.code)) for result in complete for flow in result.flows)
    return Overview(complete, means, top, [bins[index] for index in range(BINS)], reasons.most_common())
