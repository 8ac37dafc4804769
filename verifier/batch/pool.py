"""Worker processes on this machine, each with a warm grader."""

import queue
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import Any, Protocol

from verifier.batch.store import empty_folder
from verifier.batch.worker import Worker, WorkerDied
from verifier.contracts.job import Job
from verifier.contracts.result import GraderInfo, Result
from verifier.deadline import Deadline
from verifier.errors import Unavailable
from verifier.settings import Settings

START_SECONDS = 600
OVERTIME_SECONDS = 120


class Pool(Protocol):
    """Somewhere to grade. A future gives an incomplete result for our failures, and raises BadInput."""

    fingerprint: str
    size: int

    def submit(self, job: Job, evidence_dir: Path | None) -> Future[Result]: ...
    def __enter__(self) -> "Pool": ...
    def __exit__(self, *details: Any) -> None: ...


class LocalPool:
    """One worker starts at once, which proves the installation; the others start when there is work for them."""

    def __init__(self, settings: Settings, workers: int = 1) -> None:
        self.size = workers
        self.fingerprint = ""
        self._settings = settings

    def __enter__(self) -> "LocalPool":
        self.fingerprint = ""
        self._life = Deadline()
        self._threads = ThreadPoolExecutor(self.size, thread_name_prefix="pool")
        self._idle: queue.SimpleQueue[Worker] = queue.SimpleQueue()
        self._idle.put(self._start_worker())
        return self

    def __exit__(self, *_: object) -> None:
        self._life.cancel()
        self._threads.shutdown(cancel_futures=True)
        with ThreadPoolExecutor(self.size) as stoppers:
            while not self._idle.empty():
                stoppers.submit(self._idle.get().stop)

    def submit(self, job: Job, evidence_dir: Path | None = None) -> Future[Result]:
        return self._threads.submit(self._grade, job, evidence_dir)

    def _grade(self, job: Job, evidence_dir: Path | None) -> Result:
        try:
            try:
                return self._attempt(self._take_worker(), job, evidence_dir)
            except WorkerDied:
                if evidence_dir:
                    empty_folder(evidence_dir)
                return self._attempt(self._start_worker(), job, evidence_dir)
        except Unavailable as error:
            mode = self._settings.mode
            return Result(
                page_id=job.page_id, status="incomplete", error=str(error), mode=mode, fingerprint=self.fingerprint
            )

    def _attempt(self, worker: Worker, job: Job, evidence_dir: Path | None) -> Result:
        sound = True
        try:
            result: Result = worker.ask((job, evidence_dir), self._settings.job_seconds + OVERTIME_SECONDS)
            return result
        except Unavailable:
            sound = False
            raise
        finally:
            if sound:
                self._idle.put(worker)
            else:
                worker.stop()

    def _take_worker(self) -> Worker:
        try:
            return self._idle.get_nowait()
        except queue.Empty:
            return self._start_worker()

    def _start_worker(self) -> Worker:
        self._life.check()
        worker = Worker(self._life)
        try:
            info: GraderInfo = worker.ask(self._settings, START_SECONDS)
            self.fingerprint = self.fingerprint or info.fingerprint
            if info.fingerprint != self.fingerprint:
                raise Unavailable("the grader's code, toolchain or browser changed during the run")
        except BaseException:
            worker.stop()
            raise
        return worker
