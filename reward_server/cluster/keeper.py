"""Leads the session in which a Ray node runs, and leaves nothing of the node if its owner is killed.

Standard input is a pipe from the owner, which the kernel closes however the owner ends. Left to themselves, Ray's
agents outlive their node by a minute.
"""

import ctypes
import os
import select
import shutil
import signal
import subprocess
import sys
import time
from contextlib import suppress

import psutil

from reward_server.cluster.scratch import sweep

POLL_SECONDS = 0.1
KILL_SECONDS = 10
PR_SET_PDEATHSIG = 1


def main(folder: str, *command: str) -> int:
    node = subprocess.Popen(command, stdin=subprocess.DEVNULL, preexec_fn=_die_with_parent)
    signal.signal(signal.SIGTERM, lambda *_: node.terminate())
    while node.poll() is None and not _owner_is_gone(POLL_SECONDS):
        pass
    end_session(os.getpid())
    if _owner_is_gone(0):  # Else the owner reads the logs first.
        shutil.rmtree(folder, ignore_errors=True)
    status = node.wait()
    return status if status >= 0 else 128 - status


def end_session(leader: int) -> None:
    """Kills all of it but ourselves, and removes its workers' folders. Each of those has its own process group."""
    ends = time.monotonic() + KILL_SECONDS
    while (left := session(leader)) and time.monotonic() < ends:
        for process in left:
            with suppress(psutil.NoSuchProcess):
                process.kill()
        time.sleep(POLL_SECONDS)
    sweep()


def session(leader: int) -> list[psutil.Process]:
    """Its live processes, other than ourselves."""
    found = []
    for pid in set(psutil.pids()) - {0, os.getpid()}:
        with suppress(OSError, psutil.Error):  # It has just ended, or is another user's.
            if os.getsid(pid) == leader and is_alive(process := psutil.Process(pid)):
                found.append(process)
    return found


def is_alive(process: psutil.Process) -> bool:
    """A process shows as a zombie while its other threads still hold its locks and ports."""
    try:
        return process.is_running() and (process.status() != psutil.STATUS_ZOMBIE or process.num_threads() > 1)
    except psutil.NoSuchProcess:
        return False


def _die_with_parent() -> None:
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(PR_SET_PDEATHSIG, signal.SIGKILL)


def _owner_is_gone(wait_seconds: float) -> bool:
    return bool(select.select([sys.stdin], [], [], wait_seconds)[0])


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
