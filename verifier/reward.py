"""R = 0.7 · 5 · I + 0.3 · A."""

from collections.abc import Iterable

FUNCTIONAL_WEIGHT = 0.7
APPEARANCE_WEIGHT = 0.3


def functional_score(flows: Iterable[tuple[float, str]]) -> float:
    """I, from (weight, verdict) pairs: the weighted pass rate over PASS and FAIL, or 0 if there is neither."""
    return weighted_share((weight, verdict == "PASS") for weight, verdict in flows if verdict in ("PASS", "FAIL"))


def weighted_share(items: Iterable[tuple[float, bool]]) -> float:
    pairs = list(items)
    total = sum(weight for weight, _ in pairs)
    return sum(weight for weight, counts in pairs if counts) / total if total else 0.0


def reward(
    functional: float,
    appearance: float,
    functional_weight: float = FUNCTIONAL_WEIGHT,
    appearance_weight: float = APPEARANCE_WEIGHT,
) -> float:
    return round(functional_weight * 5 * functional + appearance_weight * appearance, 6)
