"""No isolation at all, for trusted projects. Only the watchdog's limits and the clean environment remain."""

import os
import shutil
import signal
import subprocess
import tempfile
from contextlib import ExitStack, suppress

import psutil

from verifier.sandbox.base import Sandbox
from verifier.sandbox.process import Process
from verifier.sandbox.spec import Command
from verifier.sandbox.usage import Usage

# A second member of the process group ends it when our end of a pipe closes, as it does if we are killed.
WITH_LIFELINE = '(read -r _ <"/dev/fd/$0"; kill -s KILL 0) >/dev/null 2>&1 & exec "$@"'
AWAKE = (psutil.STATUS_RUNNING, psutil.STATUS_DISK_SLEEP)


class Unconfined(Sandbox):
    description = "none (unsafe), limits by a watchdog"

    def _start(self, command: Command, stdin: int, stdout: int) -> Process:
        return _Group(command, stdin, stdout)


class _Group(Process):
    def __init__(self, command: Command, stdin: int, stdout: int) -> None:
        self._resources = ExitStack()
        self._seen: set[psutil.Process] = set()
        super().__init__(command, stdin, stdout)

    def _spawn(self, stdin: int, stdout: int) -> "subprocess.Popen[bytes]":
        name, *arguments = self._command.argv
        program = shutil.which(name, path=self._command.env["PATH"]) or shutil.which(name)
        if not program:
            raise OSError(f"cannot find the program {name}")
        home = self._resources.enter_context(tempfile.TemporaryDirectory(prefix="webgrader-"))
        theirs, ours = os.pipe()
        self._resources.callback(os.close, ours)
        with os.fdopen(theirs, "rb"):
            child = subprocess.Popen(
                ["/bin/sh", "-c", WITH_LIFELINE, str(theirs), program, *arguments],
                stdin=stdin,
                stdout=stdout,
                stderr=subprocess.STDOUT if self._command.merge_errors else subprocess.PIPE,
                cwd=self._command.cwd,
                env={**self._command.env, "HOME": home, "TMPDIR": home},
                pass_fds=(theirs,),
                start_new_session=True,
            )
        self._root = psutil.Process(child.pid)
        return child

    def _measure(self, check_sleep: bool) -> Usage:
        cpu, memory, threads, asleep = 0.0, 0, 0, check_sleep
        with suppress(psutil.Error):
            self._seen |= {self._root, *self._root.children(recursive=True)}
        self._seen = {process for process in self._seen if process.is_running()}
        for process in self._seen:
            with suppress(psutil.Error), process.oneshot():
                cpu += sum(process.cpu_times()[:4])
                sizes = process.memory_info()
                memory += sizes.rss - getattr(sizes, "shared", 0)
                threads += process.num_threads()
                asleep = asleep and process.status() not in AWAKE and not _has_waking_thread(process)
        return Usage(cpu, memory, threads, asleep=asleep)

    def _end_tree(self) -> None:
        self._sample()
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(self._child.pid, signal.SIGKILL)
        for process in list(self._seen):
            with suppress(psutil.Error):
                process.kill()

    def _release(self) -> None:
        self._resources.close()


def _has_waking_thread(process: psutil.Process) -> bool:
    """Linux gives a process the state of its main thread alone."""
    return psutil.LINUX and any(psutil.Process(thread.id).status() in AWAKE for thread in process.threads())
