"""Plans many requirements at once."""

from collections.abc import Generator
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

from verifier.contracts.flow import Plan
from verifier.deadline import Deadline
from verifier.errors import WebgraderError
from verifier.planner import Planner
from verifier.planner.model import ModelPlanner

WORKERS = 8


class Task(NamedTuple):
    place: str
    requirement: str
    checklist: list[str]


def plan_all(
    planner: Planner, tasks: list[Task], workers: int = WORKERS
) -> Generator[tuple[Task, tuple[Plan, int] | WebgraderError], None, None]:
    """With their tokens, in input order. What a kill loses is in the reply cache, so it is not paid for twice."""
    stop = Deadline()

    def plan_one(task: Task) -> tuple[Plan, int] | WebgraderError:
        try:
            if isinstance(planner, ModelPlanner):
                return planner.plan_with_tokens(task.requirement, task.checklist, stop)
            return planner.plan(task.requirement, task.checklist, stop), 0
        except WebgraderError as error:
            return error

    pool = ThreadPoolExecutor(workers)
    try:
        yield from zip(tasks, pool.map(plan_one, tasks), strict=True)
    finally:
        stop.cancel()
        pool.shutdown(cancel_futures=True)
