"""Graded replies as conversations for SFT."""

from collections import defaultdict
from pathlib import Path
from typing import Any

from reward_server.datasets.files import read_lines
from reward_server.datasets.prompt import conversation
from verifier.benchmark.splits import is_test_requirement
from verifier.contracts.job import Job
from verifier.contracts.result import Result
from verifier.errors import BadInput
from verifier.intake import BadRecord, read_records


def read_graded(records: Path, results: Path) -> list[tuple[Job, float]]:
    """The replies that have a reward."""
    rewards = {result.page_id: result.reward for _, result in read_lines(results, Result)}
    graded = []
    for job in read_records(records, Path()):
        if isinstance(job, BadRecord):
            raise BadInput(f"{records}, line {job.line}: {job.message}")
        if is_test_requirement(job.requirement):
            raise BadInput(f"{records}: {job.page_id!r} is from a Test split and must not be trained on")
        if job.response is not None and (reward := rewards.get(job.page_id)) is not None:
            graded.append((job, reward))
    return graded


def best_rows(graded: list[tuple[Job, float]], min_reward: float, keep: int, system: str) -> list[dict[str, Any]]:
    """The `keep` best different replies to each requirement, if they are good enough."""
    replies: defaultdict[str, dict[str | None, dict[str, Any]]] = defaultdict(dict)
    for job, reward in sorted(graded, key=lambda pair: -pair[1]):
        kept = replies[job.requirement]
        if reward >= min_reward and len(kept) < keep:
            messages = [*conversation(system, job.requirement), {"role": "assistant", "content": job.response}]
            kept.setdefault(job.response, {"messages": messages, "page_id": job.page_id, "reward": reward})
    return [row for kept in replies.values() for row in kept.values()]
