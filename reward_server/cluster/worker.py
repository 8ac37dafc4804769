"""The Ray actor that holds one warm grader."""

import asyncio
import os
import tempfile
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from reward_server.cluster.environment import USER_HOME
from reward_server.cluster.scratch import scratch_folder
from reward_server.folders import zip_folder
from verifier.contracts.job import Job
from verifier.contracts.result import GraderInfo, Result
from verifier.deadline import Deadline
from verifier.intake.stored import read_path, write_zip
from verifier.pipeline import Grader
from verifier.settings import Settings

T = TypeVar("T")


@dataclass(frozen=True)
class Blueprint:
    """What every worker is made from, fixed when the pool starts."""

    settings: Settings
    info: GraderInfo
    base_template: bytes | None

    @classmethod
    def freeze(cls, settings: Settings) -> "Blueprint":
        with Grader(settings) as grader:
            info = grader.info
        template = None
        if settings.intake.base_template:
            template = write_zip(read_path(settings.intake.base_template.expanduser(), settings.intake).files)
        return cls(settings.model_copy(deep=True), info, template)


class Worker:
    """The grader has a thread of its own, so that `cancel` is heard while it works."""

    def __init__(self, blueprint: Blueprint) -> None:
        # Ray runs under a private HOME; browsers and container engines need the real one.
        os.environ["HOME"] = os.environ.get(USER_HOME, str(Path.home()))
        self._life = ExitStack()
        scratch = self._life.enter_context(scratch_folder())
        tempfile.tempdir = os.environ["TMPDIR"] = str(scratch)
        self._settings = blueprint.settings
        if "WEBGRADER_HOME" in os.environ and not self._settings.home.is_dir():
            self._settings.home = Path(os.environ["WEBGRADER_HOME"])
        if blueprint.base_template:
            self._settings.intake.base_template = scratch / "template.zip"
            self._settings.intake.base_template.write_bytes(blueprint.base_template)
        self._browser_life = self._life.enter_context(ExitStack())
        self._thread = ThreadPoolExecutor(1)
        self._deadline = Deadline()

    async def open(self) -> GraderInfo:
        """Opens a fresh grader, closing any earlier one."""
        return await self._in_thread(self._open)

    async def begin(self) -> None:
        """Starts a job's clock. Once this has returned, `cancel` applies to that job."""
        self._deadline = Deadline(self._settings.job_seconds)

    async def grade(self, job: Job, with_evidence: bool) -> tuple[Result, bytes]:
        return await self._in_thread(lambda: self._grade(job, with_evidence))

    async def cancel(self) -> None:
        self._deadline.cancel()

    async def close(self) -> None:
        self._deadline.cancel()
        await self._in_thread(self._life.close)

    def _open(self) -> GraderInfo:
        self._browser_life.close()
        self._grader = self._browser_life.enter_context(Grader(self._settings))
        return self._grader.info

    def _grade(self, job: Job, with_evidence: bool) -> tuple[Result, bytes]:
        if not with_evidence:
            return self._grader.grade(job, None, self._deadline), b""
        with tempfile.TemporaryDirectory() as folder:
            return self._grader.grade(job, Path(folder), self._deadline), zip_folder(Path(folder))

    async def _in_thread(self, work: Callable[[], T]) -> T:
        return await asyncio.wrap_future(self._thread.submit(work))
