"""The server's workers as a pool for `run_batch`."""

import asyncio
import threading
from collections.abc import Coroutine
from concurrent.futures import Future
from contextlib import AsyncExitStack, ExitStack, closing
from pathlib import Path
from typing import Any, TypeVar

from reward_server.cluster.start import connect
from reward_server.folders import unzip_folder
from verifier.contracts.job import Job
from verifier.contracts.result import Result
from verifier.errors import Unavailable
from verifier.intake import pack
from verifier.settings import Settings

T = TypeVar("T")


class RayPool:
    """With no `address` it starts a private Ray."""

    fingerprint: str
    size: int

    def __init__(self, settings: Settings, address: str | None = None, workers: int | None = None) -> None:
        self._settings = settings
        self._address = address
        self._workers = workers

    def __enter__(self) -> "RayPool":
        with ExitStack() as life:
            life.enter_context(connect(self._address, self._workers))
            from reward_server.cluster.worker import Blueprint

            self._blueprint = Blueprint.freeze(self._settings)
            self.fingerprint = self._blueprint.info.fingerprint
            self._loop = life.enter_context(closing(asyncio.new_event_loop()))
            thread = threading.Thread(target=self._loop.run_forever, daemon=True)
            thread.start()
            life.callback(thread.join)
            life.callback(self._loop.call_soon_threadsafe, self._loop.stop)
            self._in_loop = AsyncExitStack()
            life.callback(lambda: self._start(self._close()).result())
            self._start(self._open()).result()
            self._life = life.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._life.close()

    def submit(self, job: Job, evidence_dir: Path | None) -> Future[Result]:
        return self._start(self._grade(job, evidence_dir))

    def _start(self, work: Coroutine[Any, Any, T]) -> Future[T]:
        return asyncio.run_coroutine_threadsafe(work, self._loop)

    async def _open(self) -> None:
        from reward_server.cluster.fleet import Fleet
        from reward_server.cluster.scheduler import Scheduler

        fleet = await self._in_loop.enter_async_context(Fleet(self._blueprint, self._workers))
        self._scheduler = self._in_loop.enter_context(closing(Scheduler(fleet, max_queue=None)))
        await fleet.first_worker()
        self.size = fleet.planned_workers

    async def _close(self) -> None:
        await self._in_loop.aclose()
        others = asyncio.all_tasks() - {asyncio.current_task()}
        for task in others:
            task.cancel()
        await asyncio.gather(*others, return_exceptions=True)

    async def _grade(self, job: Job, evidence_dir: Path | None) -> Result:
        packed = await asyncio.to_thread(pack, job, self._settings.intake)
        try:
            outcome = await self._scheduler.grade(packed, evidence_dir is not None)
        except Unavailable as error:
            mode = self._settings.mode
            return Result(
                page_id=job.page_id, status="incomplete", error=str(error), mode=mode, fingerprint=self.fingerprint
            )
        if evidence_dir:
            await asyncio.to_thread(unzip_folder, outcome.evidence, evidence_dir)
        return outcome.result
