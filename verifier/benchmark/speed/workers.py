"""Throughput and memory of workers that are each pinned to a core."""

import multiprocessing
import os
import time
from concurrent.futures import ProcessPoolExecutor, wait
from contextlib import suppress
from threading import Barrier
from typing import NamedTuple

import psutil

from verifier.contracts.job import Job
from verifier.pipeline import Grader
from verifier.settings import Settings


class Pinned(NamedTuple):
    rollouts_per_minute: float
    peak_mb: float
    """Of the largest worker with its browser, counting shared pages in proportion."""


def run_pinned(settings: Settings, jobs: list[Job], cores: list[int]) -> Pinned:
    """Each worker grades all the jobs, once all are warm."""
    context = multiprocessing.get_context("spawn")
    with context.Manager() as manager, ProcessPoolExecutor(len(cores), mp_context=context) as pool:
        start = manager.Barrier(len(cores))
        futures = [pool.submit(_work, settings, jobs, core, start) for core in cores]
        peak = 0.0
        while wait(futures, timeout=2).not_done:
            peak = max([peak, *map(_megabytes, psutil.Process().children())])
        return Pinned(60 * len(jobs) * len(cores) / max(future.result() for future in futures), peak)


def _work(settings: Settings, jobs: list[Job], core: int, start: Barrier) -> float:
    os.sched_setaffinity(0, {core})
    with Grader(settings) as grader:
        start.wait(timeout=600)
        began = time.monotonic()
        for job in jobs:
            grader.grade(job)
        return time.monotonic() - began


def _megabytes(worker: psutil.Process) -> float:
    total = 0
    with suppress(psutil.Error):
        for process in [worker, *worker.children(recursive=True)]:
            with suppress(psutil.Error):
                total += process.memory_full_info().pss
    return total / 2**20
