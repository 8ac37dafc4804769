"""The time limit and cancellation of one job."""

import math
import threading
import time

from verifier.errors import Unavailable


class Deadline:
    """Long-running stages poll this. `cancel` may be called from any thread."""

    def __init__(self, seconds: float = math.inf) -> None:
        self._ends = time.monotonic() + seconds
        self._cancelled = threading.Event()

    def cancel(self) -> None:
        self._cancelled.set()

    def remaining(self) -> float:
        return 0.0 if self._cancelled.is_set() else max(0.0, self._ends - time.monotonic())

    def check(self) -> None:
        if not self.remaining():
            raise Unavailable("the job was cancelled" if self._cancelled.is_set() else "the job's deadline passed")

    def sleep(self, seconds: float) -> None:
        self._cancelled.wait(min(seconds, self.remaining()))
        self.check()
