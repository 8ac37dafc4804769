"""What runs in a worker process: one warm grader, until the connection to the pool closes."""

import os
import queue
import shutil
import signal
import tempfile
import threading
import time
import traceback
from contextlib import ExitStack, suppress
from multiprocessing.connection import Connection
from pathlib import Path

from verifier.contracts.job import Job
from verifier.contracts.result import Result
from verifier.deadline import Deadline
from verifier.errors import BadInput, Unavailable, WebgraderError
from verifier.pipeline import Grader
from verifier.settings import Settings

ORPHAN_SECONDS = 15

_Order = tuple[Job, Path | None, Deadline]


def main(descriptor: str, scratch: str) -> None:
    """Is sent the settings, then jobs. Answers with the grader's info, then results; or with an error."""
    tempfile.tempdir = os.environ["TMPDIR"] = scratch
    with suppress(EOFError, ConnectionError), ExitStack() as cleanup:
        cleanup.callback(shutil.rmtree, scratch, ignore_errors=True)  # The pool may have been killed.
        connection = Connection(int(descriptor))
        settings: Settings = connection.recv()
        orders: queue.SimpleQueue[_Order | None] = queue.SimpleQueue()
        threading.Thread(target=_listen, args=(connection, orders, settings.job_seconds), daemon=True).start()
        try:
            with Grader(settings) as grader:
                connection.send(grader.info)
                while order := orders.get():
                    connection.send(_grade(grader, *order))
        except WebgraderError as error:
            connection.send(error)


def _grade(grader: Grader, job: Job, evidence_dir: Path | None, deadline: Deadline) -> Result | BadInput:
    try:
        return grader.grade(job, evidence_dir, deadline)
    except BadInput as error:
        return error
    except Exception as error:
        traceback.print_exc()
        raise Unavailable(f"the grader failed: {type(error).__name__}: {error}") from None


def _listen(connection: Connection, orders: "queue.SimpleQueue[_Order | None]", job_seconds: float) -> None:
    deadline = Deadline()
    with suppress(EOFError, OSError):
        while True:
            job, evidence_dir = connection.recv()
            deadline = Deadline(job_seconds)
            orders.put((job, evidence_dir, deadline))
    deadline.cancel()
    orders.put(None)
    # If the pool was killed, nobody else will end a grader that is stuck.
    time.sleep(ORPHAN_SECONDS)
    os.killpg(os.getpid(), signal.SIGKILL)
