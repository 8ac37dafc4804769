"""Times the browser's calls, ends those that do not return, and says whose fault that may be."""

import asyncio
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from playwright.sync_api import Error as PlaywrightError

from verifier.browser.chromium import Chromium
from verifier.deadline import Deadline
from verifier.errors import SiteFault, Unavailable, UnclearFault, WebgraderError
from verifier.sandbox.spec import STARVED

POLL_SECONDS = 0.25
MOST_IDLE_SECONDS = 30


@dataclass
class _Call:
    cpu_at_start: float | None = None
    cpu_seconds: float = 0
    idle_seconds: float = 0
    was_asleep: bool = False


class Watchdog:
    """A site is charged for the CPU that it burns, and for the time that we wait on it while the browser sleeps.

    It is never charged by the clock, which also runs while we are overloaded: waiting for a core is not sleep.
    """

    def __init__(self, chromium: Chromium, deadline: Deadline, call_cpu_seconds: float) -> None:
        self.idle_seconds = 0.0
        self._chromium = chromium
        self._deadline = deadline
        self._call_cpu_seconds = call_cpu_seconds
        self._call: _Call | None = None
        self._cause: WebgraderError | None = None
        self._closed = threading.Event()
        threading.Thread(target=self._patrol, name="watchdog", daemon=True).start()

    def close(self) -> None:
        self._closed.set()

    @property
    def call_seconds(self) -> float:
        """What the call under way has been charged so far."""
        return self._call.cpu_seconds + self._call.idle_seconds if self._call else 0.0

    @contextmanager
    def watching(self) -> Iterator[None]:
        """Turns whatever goes wrong in the browser into SiteFault, UnclearFault or Unavailable."""
        self._deadline.check()
        outer, self._call = self._call, self._call or _Call()
        try:
            yield
        except (PlaywrightError, asyncio.CancelledError) as error:  # Chromium cancels a dead browser's calls.
            why = error.message.splitlines()[0] if isinstance(error, PlaywrightError) else "the browser ended"
            raise self._take_cause() or self._explain(UnclearFault(why)) from None
        finally:
            self._call = outer
        # A call may still return after the browser was told to end. What it saw cannot be trusted.
        if cause := self._take_cause():
            raise cause

    def stop(self, cause: WebgraderError) -> None:
        """Ends the browser; the call under way raises `cause`."""
        if self._chromium.is_running:  # Events of a browser that has ended still trickle in.
            self._cause = self._explain(cause) if isinstance(cause, UnclearFault) else cause
            self._chromium.kill()

    def _take_cause(self) -> WebgraderError | None:
        cause, self._cause = self._cause, None
        return cause

    def _explain(self, fault: UnclearFault) -> WebgraderError:
        limit = self._chromium.exceeded()
        if limit == "host_memory":
            return Unavailable(STARVED)
        # The sites before this one may have brought the browser close to its limit.
        return UnclearFault(f"the page exhausted the browser's {limit}", "limit_exceeded") if limit else fault

    def _patrol(self) -> None:
        while not self._closed.wait(POLL_SECONDS):
            if call := self._call:
                self._charge(call)
                if call is self._call and (cause := self._overrun(call)):
                    self.stop(cause)

    def _charge(self, call: _Call) -> None:
        cpu = self._chromium.cpu_seconds()
        is_known = call.cpu_at_start is not None
        if call.cpu_at_start is None:
            call.cpu_at_start = cpu
        call.cpu_seconds = cpu - call.cpu_at_start
        # The browser also naps between two of our messages, so only sleep that is seen twice running counts.
        was_asleep, call.was_asleep = call.was_asleep, is_known and self._chromium.is_asleep()
        if was_asleep and call.was_asleep:
            call.idle_seconds += POLL_SECONDS
            self.idle_seconds += POLL_SECONDS

    def _overrun(self, call: _Call) -> WebgraderError | None:
        if not self._deadline.remaining():
            return Unavailable("the job was cancelled or its deadline passed")
        if call.cpu_seconds > self._call_cpu_seconds:
            return SiteFault("page_hung", f"the page was busy for {self._call_cpu_seconds:g} CPU seconds")
        if call.idle_seconds > MOST_IDLE_SECONDS:
            return UnclearFault(f"the page gave no answer in {MOST_IDLE_SECONDS:g} seconds", "page_hung")
        return None
