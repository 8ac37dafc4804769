"""Graded replies as conversations for SFT."""

from collections import defaultdict
from typing import Any

from reward_server.datasets.limits import TokenLimit
from reward_server.datasets.prompt import conversation
from verifier.contracts.job import Job


def best_rows(
    graded: list[tuple[Job, float]], min_reward: float, keep: int, system: str, limit: TokenLimit
) -> tuple[list[dict[str, Any]], int]:
    """The `keep` best different replies to each requirement that are good enough and fit, and how many did not fit."""
    rows: defaultdict[str, list[dict[str, Any]]] = defaultdict(list)
    seen: set[tuple[str, str | None]] = set()
    too_long = 0
    for job, reward in sorted(graded, key=lambda pair: -pair[1]):
        kept = rows[job.requirement]
        if reward < min_reward or len(kept) == keep or (job.requirement, job.response) in seen:
            continue
        seen.add((job.requirement, job.response))
        messages = [*conversation(system, job.requirement), {"role": "assistant", "content": job.response or ""}]
        if limit.allows(messages):
            kept.append({"messages": messages, "page_id": job.page_id, "reward": reward})
        else:
            too_long += 1
    return [row for kept in rows.values() for row in kept], too_long
