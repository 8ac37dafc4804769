"""The pool's handle on one worker process."""

import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Any

from verifier.deadline import Deadline
from verifier.errors import Unavailable, WebgraderError

# multiprocessing would import the caller's script again, and `-m` would import from the working directory.
_START = "import sys; sys.path[:] = sys.argv[3:]; from verifier.batch.child import main; main(*sys.argv[1:3])"
POLL_SECONDS = 0.1
STOP_SECONDS = 10


class WorkerDied(Unavailable):
    pass


class Worker:
    """It has a session of its own, so Ctrl-C reaches only the pool, which then stops it in good order."""

    def __init__(self, pool_life: Deadline) -> None:
        self._pool_life = pool_life
        self._scratch = tempfile.mkdtemp(prefix="wg-")
        ours, theirs = socket.socketpair()
        self._connection = Connection(ours.detach())
        with theirs:
            self._process = subprocess.Popen(
                [sys.executable, "-c", _START, str(theirs.fileno()), self._scratch, *sys.path],
                stdin=subprocess.DEVNULL,
                pass_fds=[theirs.fileno()],
                start_new_session=True,
            )

    def ask(self, message: object, seconds: float) -> Any:
        """Returns the answer, or raises it if it is an error."""
        deadline = Deadline(seconds)
        try:
            self._connection.send(message)
            while not self._connection.poll(POLL_SECONDS):
                self._pool_life.check()
                if not deadline.remaining():
                    raise Unavailable(f"the worker gave no answer in {seconds:.0f} seconds")
            answer = self._connection.recv()
        except (EOFError, OSError):
            self.stop()
            raise WorkerDied(f"the worker process died with status {self._process.returncode}") from None
        if isinstance(answer, WebgraderError):
            raise answer
        return answer

    def stop(self) -> None:
        if self._connection.closed:
            return
        self._connection.close()
        try:
            with suppress(subprocess.TimeoutExpired):
                self._process.wait(STOP_SECONDS)
        finally:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self._process.pid, signal.SIGKILL)
            self._process.wait()
            shutil.rmtree(self._scratch, ignore_errors=True)
