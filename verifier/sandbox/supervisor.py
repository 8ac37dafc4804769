"""Process 1 of a container. It runs the command and reports on standard error, a JSON line at a time.

The host may be outside the engine's virtual machine, so it cannot measure the processes itself. When standard input
closes, as it does if the owner is killed, this exits and takes the container with it. Standard library only.
"""

import ctypes
import json
import os
import select
import shutil
import signal
import subprocess
import sys
from contextlib import suppress

from verifier.sandbox.usage import Usage, measure, with_events

PR_SET_DUMPABLE = 4
CGROUP = "/sys/fs/cgroup"
TEXT_CHUNK = 256


def main(order: str) -> None:
    argv, cwd, env, merge_errors, pause = json.loads(order)
    # The command runs as the same user: it must be unable to trace, interrupt or speak for us.
    ctypes.CDLL(None).prctl(PR_SET_DUMPABLE, 0)
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    if not shutil.which(argv[0], path=env["PATH"]):
        sys.exit(f"the image has no program {argv[0]}")
    errors, their_errors = os.pipe()
    child = subprocess.Popen(
        ["choom", "-n", "1000", "--", *argv], cwd=cwd, env=env, stderr=1 if merge_errors else their_errors
    )
    poller = select.poll()
    poller.register(0, select.POLLHUP)
    poller.register(errors, select.POLLIN)
    last = None
    while True:
        status = _reap(child.pid)
        usage = _measure()
        if usage != last or usage.asleep:
            _report("usage", last := usage)
        ready = dict(poller.poll(pause * 1000 if status is None else 0))
        if errors in ready:
            text = os.read(errors, 1 << 16).decode(errors="replace")[-16 * TEXT_CHUNK :]
            for start in range(0, len(text), TEXT_CHUNK):
                _report("errors", text[start : start + TEXT_CHUNK])
        if status is not None or 0 in ready:
            _report("ended", None)
            os._exit(128 + signal.SIGHUP if status is None else status)


def _reap(command: int) -> int | None:
    """Collects orphans too. Returns the command's exit status once it has one."""
    with suppress(ChildProcessError):
        while (ended := os.waitpid(-1, os.WNOHANG))[0]:
            if ended[0] == command:
                status = os.waitstatus_to_exitcode(ended[1])
                return status if status >= 0 else 128 - status
    return None


def _measure() -> Usage:
    usage = measure("", check_sleep=True)
    for folders in ((CGROUP, CGROUP), (f"{CGROUP}/memory", f"{CGROUP}/pids")):
        with suppress(OSError):
            return with_events(usage, *folders)
    return usage


def _report(kind: str, value: object) -> None:
    os.write(2, json.dumps([kind, value]).encode() + b"\n")


if __name__ == "__main__":
    main(sys.argv[1])
