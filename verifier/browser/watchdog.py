"""Ends browser calls that do not return, and says whose fault that was."""

import asyncio
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import Error as PlaywrightError

from verifier.browser.chromium import Chromium
from verifier.deadline import Deadline
from verifier.errors import SiteFault, Unavailable, UnclearFault, WebgraderError

POLL_SECONDS = 0.25
IDLE_SECONDS = 45
PROGRESS_CPU_SECONDS = 0.5


class Watchdog:
    """A site is charged for the CPU that it burns, never for the clock, which also runs while we are overloaded."""

    def __init__(self, chromium: Chromium, deadline: Deadline, call_cpu_seconds: float) -> None:
        self._chromium = chromium
        self._deadline = deadline
        self._call_cpu_seconds = call_cpu_seconds
        self._call: object | None = None
        self._cause: WebgraderError | None = None
        self._closed = threading.Event()
        threading.Thread(target=self._patrol, name="watchdog", daemon=True).start()

    def close(self) -> None:
        self._closed.set()

    @contextmanager
    def watching(self) -> Iterator[None]:
        """Turns whatever goes wrong in the browser into SiteFault, UnclearFault or Unavailable."""
        self._deadline.check()
        outer, self._call = self._call, self._call or object()
        try:
            yield
        except (PlaywrightError, asyncio.CancelledError) as error:  # Chromium cancels a dead browser's calls.
            cause, self._cause = self._cause, None
            if not cause and (limit := self._chromium.exceeded()):
                cause = SiteFault("limit_exceeded", f"the page exhausted the browser's {limit}")
            why = error.message.splitlines()[0] if isinstance(error, PlaywrightError) else "the browser ended"
            raise cause or UnclearFault(why) from None
        finally:
            self._call = outer

    def stop(self, cause: WebgraderError) -> None:
        """Ends the browser; the call under way raises `cause`."""
        self._cause = self._cause or cause
        self._chromium.kill()

    def _patrol(self) -> None:
        watched, cpu_at_start, cpu_at_progress, progressed = None, 0.0, 0.0, 0.0
        while not self._closed.wait(POLL_SECONDS):
            call, watched_before = self._call, watched
            watched = call
            if call is None:
                continue
            if not self._deadline.remaining():
                self.stop(Unavailable("the job was cancelled or its deadline passed"))
            cpu = self._chromium.cpu_seconds()
            if call is not watched_before:
                cpu_at_start = cpu
            if call is not watched_before or cpu - cpu_at_progress > PROGRESS_CPU_SECONDS:
                cpu_at_progress, progressed = cpu, time.monotonic()
            if cpu - cpu_at_start > self._call_cpu_seconds:
                self.stop(SiteFault("page_hung", f"the page was busy for {self._call_cpu_seconds:g} CPU seconds"))
            elif time.monotonic() - progressed > IDLE_SECONDS:
                self.stop(UnclearFault("the browser stopped answering"))
