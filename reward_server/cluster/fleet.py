"""Keeps a worker on each CPU of the cluster, and hands jobs to them in order."""

import asyncio
import logging
import time
from collections import Counter, deque
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

import ray
from ray.exceptions import RayError, RayTaskError
from ray.util.scheduling_strategies import NodeAffinitySchedulingStrategy

from reward_server.cluster.scratch import sweep
from reward_server.cluster.worker import Blueprint, Worker
from verifier.contracts.job import Job
from verifier.contracts.result import GraderInfo, Result
from verifier.errors import BadInput, Unavailable, Untestable

RECYCLE_AFTER = 200
MAX_RUNS = 3
POLL_SECONDS = 1
PING_SECONDS = 10
OPEN_SECONDS = 300
ANSWER_SECONDS = 60  # For a ping, or for a job to stop once it has been told to.
BAR_SECONDS = 30
NO_WORKER_SECONDS = 120

_log = logging.getLogger(__name__)


class NoWorker(Unavailable):
    """There is nobody to try the job, which says nothing about the job."""


@dataclass(frozen=True)
class Graded:
    result: Result
    evidence: bytes
    started: float
    """When its worker took it, by `time.monotonic`."""


@dataclass(eq=False)
class _Ticket:
    job: Job
    with_evidence: bool
    outcome: "asyncio.Future[Graded]" = field(default_factory=asyncio.Future)
    runs: int = 0


class Fleet:
    def __init__(self, blueprint: Blueprint, max_workers: int | None = None, recycle_after: int = RECYCLE_AFTER):
        self.blueprint = blueprint
        self.workers = 0
        self.running = 0
        self.events: Counter[str] = Counter()
        self._max_workers = max_workers
        self._recycle_after = recycle_after
        self._waiting: deque[_Ticket] = deque()
        self._arrival = asyncio.Event()
        self._nodes_of: dict[asyncio.Task[None], str] = {}
        self._barred_until: dict[str, float] = {}
        self._trouble = ""

    async def __aenter__(self) -> "Fleet":
        self._follower = asyncio.create_task(self._follow_nodes())
        return self

    async def __aexit__(self, *_: object) -> None:
        tasks = [self._follower, *self._nodes_of]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)
        self._fail_waiting("the workers have been stopped")
        sweep()

    @property
    def planned_workers(self) -> int:
        return len(self._nodes_of)

    async def first_worker(self) -> None:
        """Waits until a worker is ready. Raises if none is going to be."""
        ends = time.monotonic() + NO_WORKER_SECONDS
        while not self.workers:
            if not self._nodes_of and (self._trouble or time.monotonic() > ends):
                raise Unavailable(self._no_worker())
            await asyncio.sleep(0.1)

    async def grade(self, job: Job, with_evidence: bool) -> Graded:
        """Cancelling this call stops the work."""
        ticket = _Ticket(job, with_evidence)
        self._waiting.append(ticket)
        self._arrival.set()
        try:
            return await ticket.outcome
        finally:
            with suppress(ValueError):
                self._waiting.remove(ticket)

    async def _follow_nodes(self) -> None:
        last_staffed = time.monotonic()
        while True:
            try:
                nodes = await asyncio.to_thread(ray.nodes)
            except Exception as error:  # Ray raises more than RayError, and jobs would wait for ever without this loop.
                _log.warning("cluster_unreachable", extra={"error": str(error)})
            else:
                self._staff({node["NodeID"]: int(node["Resources"].get("CPU", 0)) for node in nodes if node["Alive"]})
            if self.workers:
                last_staffed = time.monotonic()
            elif time.monotonic() - last_staffed > NO_WORKER_SECONDS:
                self._fail_waiting(self._no_worker())
            await asyncio.sleep(POLL_SECONDS)

    def _staff(self, cpus: dict[str, int]) -> None:
        """Gives each free CPU a worker, on the emptiest node first."""
        self._barred_until = {node: ends for node, ends in self._barred_until.items() if ends > time.monotonic()}
        free = Counter({node: count for node, count in cpus.items() if node not in self._barred_until})
        free -= Counter(self._nodes_of.values())
        while +free and len(self._nodes_of) != self._max_workers:
            [(node, _)] = free.most_common(1)
            free[node] -= 1
            task = asyncio.create_task(self._keep_worker(node))
            self._nodes_of[task] = node
            task.add_done_callback(self._nodes_of.pop)

    async def _keep_worker(self, node: str) -> None:
        """The life of one actor. When it ends, `_staff` fills its place if the node is still there."""
        placement = NodeAffinitySchedulingStrategy(node, soft=False)
        options = {"num_cpus": 1, "scheduling_strategy": placement, "enable_task_events": False}
        actor: Any = ray.remote(Worker).options(**options).remote(self.blueprint)
        ready = False
        try:
            await self._open(actor)
            ready = True
            self.workers += 1
            self._note("worker_ready", node)
            await self._serve(actor, node)
        except (RayError, Unavailable, asyncio.TimeoutError) as error:
            self._trouble = _explain(error)
            self._note("worker_lost" if ready else "worker_refused", node, self._trouble)
            if not ready:
                self._barred_until[node] = time.monotonic() + BAR_SECONDS
        finally:
            self.workers -= ready
            try:
                with suppress(RayError, asyncio.TimeoutError):
                    await asyncio.wait_for(actor.close.remote(), PING_SECONDS)
            finally:
                ray.kill(actor)

    async def _open(self, actor: Any) -> None:
        theirs: GraderInfo = await asyncio.wait_for(actor.open.remote(), OPEN_SECONDS)
        ours = self.blueprint.info
        if theirs.fingerprint != ours.fingerprint:
            names = sorted({name for name, _ in theirs.parts.items() ^ ours.parts.items()})
            raise Unavailable(f"its fingerprint differs from the server's in: {', '.join(names)}")

    async def _serve(self, actor: Any, node: str) -> None:
        jobs = 0
        while True:
            if not self._waiting:
                self._arrival.clear()
                with suppress(asyncio.TimeoutError):
                    await asyncio.wait_for(self._arrival.wait(), PING_SECONDS)
            # An actor that died while idle fails here, before it can use up one of a job's runs.
            await asyncio.wait_for(actor.begin.remote(), ANSWER_SECONDS)
            if not self._waiting:
                continue
            sound = await self._run(actor, self._waiting.popleft())
            jobs += 1
            if jobs >= self._recycle_after or not sound:
                await self._open(actor)
                self._note("browser_recycled", node)
                jobs = 0

    async def _run(self, actor: Any, ticket: _Ticket) -> bool:
        """Settles the ticket, or puts it back if the actor fails. False casts doubt on the actor's grader."""
        started = time.monotonic()
        call = asyncio.ensure_future(actor.grade.remote(ticket.job, ticket.with_evidence))
        self.running += 1
        try:
            limit = self.blueprint.settings.job_seconds
            await asyncio.wait([call, ticket.outcome], timeout=limit, return_when=asyncio.FIRST_COMPLETED)
            if not call.done():
                actor.cancel.remote()
            result, evidence = await asyncio.wait_for(call, ANSWER_SECONDS)
            if ticket.outcome.done():
                return True
            if result.status == "complete" and result.fingerprint != self.blueprint.info.fingerprint:
                raise Unavailable("its fingerprint has changed")
            ticket.outcome.set_result(Graded(result, evidence, started))
            return bool(result.status == "complete")
        except BadInput as error:
            kind = Untestable if isinstance(error, Untestable) else BadInput
            _fail(ticket, kind(_explain(error)))
            return True
        except BaseException as error:
            self._put_back(ticket, _explain(error))
            raise
        finally:
            call.cancel()
            self.running -= 1

    def _put_back(self, ticket: _Ticket, why: str) -> None:
        ticket.runs += 1
        if ticket.runs >= MAX_RUNS:
            _fail(ticket, Unavailable(f"{MAX_RUNS} workers failed on this job; the last: {why}"))
        elif not ticket.outcome.done():
            self.events["job_rerun"] += 1
            self._waiting.appendleft(ticket)
            self._arrival.set()

    def _fail_waiting(self, why: str) -> None:
        while self._waiting:
            _fail(self._waiting.popleft(), NoWorker(why))

    def _no_worker(self) -> str:
        return f"no worker is ready: {self._trouble or 'no node of the cluster has a CPU'}"

    def _note(self, event: str, node: str, error: str = "") -> None:
        self.events[event] += 1
        _log.log(logging.WARNING if error else logging.INFO, event, extra={"node": node, "error": error or None})


def _fail(ticket: _Ticket, error: Exception) -> None:
    if not ticket.outcome.done():
        ticket.outcome.set_exception(error)


def _explain(error: BaseException) -> str:
    """Ray wraps an actor's own error in its traceback."""
    cause = error.cause if isinstance(error, RayTaskError) else error
    return str(cause) or type(cause).__name__
