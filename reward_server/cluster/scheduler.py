"""Admits jobs, plans each requirement once, and lets equal jobs share one run."""

import asyncio
import time
from collections import OrderedDict
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial

from reward_server.cluster.fleet import Fleet, Graded
from verifier.contracts.base import digest
from verifier.contracts.flow import Plan
from verifier.contracts.job import Job
from verifier.contracts.result import Result
from verifier.deadline import Deadline
from verifier.errors import Unavailable, UnusableReply
from verifier.planner import make_planner
from verifier.planner.model import ModelPlanner
from verifier.planner.testable import require_testable

MAX_QUEUE = 1024
MAX_HELD_BYTES = 2**30
MAX_PLANS = 10_000
PLANNER_THREADS = 32


class Overloaded(Exception):
    """The queue is full."""


@dataclass(frozen=True)
class Outcome:
    result: Result
    evidence: bytes
    queue_seconds: float
    shared: bool


@dataclass
class _Run:
    task: "asyncio.Task[Graded]"
    size: int
    callers: int = 0


class Scheduler:
    def __init__(self, fleet: Fleet, max_queue: int | None = MAX_QUEUE) -> None:
        self.fleet = fleet
        self.max_queue = max_queue
        self.planner_tokens = 0
        self._runs: dict[str, _Run] = {}
        self._planner = make_planner(fleet.blueprint.settings)
        self._plans: OrderedDict[str, asyncio.Future[tuple[Plan, int]]] = OrderedDict()
        self._planning: set[Deadline] = set()
        self._threads = ThreadPoolExecutor(PLANNER_THREADS)

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
        for deadline in list(self._planning):
            deadline.cancel()

    @property
    def queued(self) -> int:
        return max(0, len(self._runs) - self.fleet.running)

    async def grade(self, job: Job, with_evidence: bool) -> Outcome:
        """Raises Overloaded, BadInput or Unavailable. The work stops when its last caller is cancelled."""
        arrived = time.monotonic()
        if job.plan is not None:
            require_testable(job.plan, self.fleet.blueprint.info.mode)
        project = job.archive if job.archive is not None else job.response or ""
        rest = job.model_dump(exclude={"page_id", "response", "archive"})
        key = digest(project, repr((rest, job.archive is None, with_evidence)))
        shared = key in self._runs
        if not shared:
            self._admit(len(project))
            self._runs[key] = _Run(asyncio.create_task(self._plan_and_grade(job, with_evidence)), len(project))
        run = self._runs[key]
        run.callers += 1
        try:
            graded = await asyncio.shield(run.task)
        finally:
            run.callers -= 1
            if not run.callers:
                run.task.cancel()
                del self._runs[key]
        result = graded.result.model_copy(update={"page_id": job.page_id})
        return Outcome(result, graded.evidence, max(0, graded.started - arrived), shared)

    def _admit(self, size: int) -> None:
        if self.max_queue is None:
            return
        if len(self._runs) >= self.max_queue + self.fleet.workers:
            raise Overloaded(f"the queue is full ({self.max_queue} jobs)")
        if sum(run.size for run in self._runs.values()) + size > MAX_HELD_BYTES:
            raise Overloaded(f"the queue is full ({MAX_HELD_BYTES >> 20} MiB of projects)")

    async def _plan_and_grade(self, job: Job, with_evidence: bool) -> Graded:
        if job.plan is None:
            # Planning outlives a caller that leaves: the rest of its group needs the same plan.
            plan, _ = await asyncio.shield(self._plan_for(job))
            require_testable(plan, self.fleet.blueprint.info.mode)
            job = job.model_copy(update={"plan": plan})
        return await self.fleet.grade(job, with_evidence)

    def _plan_for(self, job: Job) -> "asyncio.Future[tuple[Plan, int]]":
        key = digest(job.requirement, *job.checklist)
        if key not in self._plans:
            self._plans[key] = asyncio.wrap_future(self._threads.submit(self._plan, job.requirement, job.checklist))
            self._plans[key].add_done_callback(partial(self._planned, key))
            if len(self._plans) > MAX_PLANS:
                self._plans.popitem(last=False)
        self._plans.move_to_end(key)
        return self._plans[key]

    def _plan(self, requirement: str, checklist: list[str]) -> tuple[Plan, int]:
        deadline = Deadline(self.fleet.blueprint.settings.job_seconds)
        self._planning.add(deadline)
        try:
            if isinstance(self._planner, ModelPlanner):
                return self._planner.plan_with_tokens(requirement, checklist, deadline)
            return self._planner.plan(requirement, checklist, deadline), 0
        except UnusableReply as error:
            raise Unavailable(str(error)) from None
        finally:
            self._planning.remove(deadline)

    def _planned(self, key: str, plan: "asyncio.Future[tuple[Plan, int]]") -> None:
        if plan.cancelled() or plan.exception():
            self._plans.pop(key, None)
        else:
            self.planner_tokens += plan.result()[1]
