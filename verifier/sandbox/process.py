"""A running process tree and the watchdog that holds it to its limits."""

import math
import os
import subprocess
import threading
import time
from abc import ABC, abstractmethod
from contextlib import suppress
from pathlib import Path
from typing import IO

from verifier.errors import Unavailable
from verifier.sandbox.spec import MB, Command, Exceeded, Limits
from verifier.sandbox.usage import Usage

KILLED = 137
SAMPLE_SECONDS = 0.05
RELAXED_SAMPLE_SECONDS = 0.2
DISK_SCAN_SECONDS = 0.5
LAST_WORDS_SECONDS = 5
BLOCK = 4096
ERRORS_KEPT = 4000


def sample_seconds(limits: Limits) -> float:
    return SAMPLE_SECONDS if math.isfinite(limits.idle_seconds) else RELAXED_SAMPLE_SECONDS


class Process(ABC):
    """A back end says how to start, measure and end a tree."""

    def __init__(self, command: Command, stdin: int, stdout: int) -> None:
        self.exceeded: Exceeded | None = None
        self.errors = ""
        """The end of standard error."""
        self._command = command
        self._cpu_seconds = 0.0
        self._idle_seconds = 0.0
        self._written_before = self._bytes_in_mounts(math.inf)
        self._written = 0
        self._killed = False
        self._failure: Exception | None = None
        self._lock = threading.RLock()
        self._started = threading.Event()
        self._wake = threading.Event()
        self._ended = threading.Event()
        # One thread starts and outlives the tree: the kernel's parent-death signal follows the starting thread.
        threading.Thread(target=self._own, args=(stdin, stdout), name="sandbox", daemon=True).start()
        self._started.wait()
        if self._failure:
            self.wait()

    @property
    def stdin(self) -> IO[bytes]:
        assert self._child.stdin
        return self._child.stdin

    @property
    def stdout(self) -> IO[bytes]:
        assert self._child.stdout
        return self._child.stdout

    @property
    def running(self) -> bool:
        return not self._ended.is_set()

    def cpu_seconds(self) -> float:
        """Of the whole tree so far, ended processes included."""
        with self._lock:
            if self.running:
                self._sample()
            return self._cpu_seconds

    def is_asleep(self) -> bool:
        """Whether no thread is running, or waiting for a core or the disk, at this moment."""
        with self._lock:
            return self.running and self._sample(check_sleep=True).asleep

    def check(self) -> Exceeded | None:
        """`exceeded`, without waiting for the watchdog's next look."""
        with self._lock:
            if self.running and (limit := self._limit_passed(self._sample())):
                self.kill(limit)
            return self.exceeded

    def kill(self, exceeded: Exceeded | None = None) -> None:
        """May be called from any thread, and does not wait."""
        with self._lock:
            self.exceeded = self.exceeded or exceeded
            self._killed = True
        self._wake.set()

    def wait(self, seconds: float | None = None) -> int | None:
        """The exit status once the whole tree is gone, or None if `seconds` pass first."""
        if not self._ended.wait(seconds):
            return None
        if self._failure:
            raise Unavailable(f"the sandbox failed: {self._failure} {self.errors}".strip()) from self._failure
        status = self._child.returncode
        return KILLED if self.exceeded else status if status >= 0 else 128 - status

    def close(self) -> None:
        self.kill()
        self._ended.wait()
        for pipe in filter(None, (self._child.stdin, self._child.stdout)):
            with suppress(BrokenPipeError):
                pipe.close()

    def __enter__(self) -> "Process":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @abstractmethod
    def _spawn(self, stdin: int, stdout: int) -> "subprocess.Popen[bytes]": ...

    @abstractmethod
    def _measure(self, check_sleep: bool) -> Usage: ...

    @abstractmethod
    def _end_tree(self) -> None:
        """Ends whatever still runs."""

    def _confirm_it_ran(self) -> None:  # noqa: B027
        """Raises OSError if the exit status is the sandbox's own, and not the command's."""

    def _hear(self, line: bytes) -> None:
        self.errors = (self.errors + line.decode(errors="replace"))[-ERRORS_KEPT:]

    def _release(self) -> None:  # noqa: B027
        """Frees what `_spawn` took, even if that failed half way."""

    def _own(self, stdin: int, stdout: int) -> None:
        try:
            self._child = self._spawn(stdin, stdout)
            self._started.set()
            listener = threading.Thread(target=self._listen, name="sandbox-errors", daemon=True)
            listener.start()
            threading.Thread(target=self._await_exit, name="sandbox-exit", daemon=True).start()
            try:
                self._watch()
            finally:
                self._end_tree()
                self._child.wait()
                listener.join(LAST_WORDS_SECONDS)
            if not self._killed:
                self._scan_mounts()
            if not self.check() and not self._killed:
                self._confirm_it_ran()
        except Exception as error:
            self._failure = error
        finally:
            with self._lock:
                self._release()
                self._ended.set()
            self._started.set()

    def _listen(self) -> None:
        if self._child.stderr:
            with self._child.stderr as errors:
                while line := errors.readline(ERRORS_KEPT):
                    self._hear(line)

    def _await_exit(self) -> None:
        self._child.wait()
        self._wake.set()

    def _watch(self) -> None:
        watches_sleep = math.isfinite(self._command.limits.idle_seconds)
        pause = sample_seconds(self._command.limits)
        scanned = time.monotonic()
        while not self._wake.wait(pause):
            if time.monotonic() - scanned > DISK_SCAN_SECONDS:
                self._scan_mounts()
                scanned = time.monotonic()
            usage = self._sample(watches_sleep)
            # The pause that we asked for, not the one that a busy host gave us.
            self._idle_seconds += pause * usage.asleep
            if limit := self._limit_passed(usage):
                self.kill(limit)

    def _sample(self, check_sleep: bool = False) -> Usage:
        with self._lock:
            usage = self._measure(check_sleep)
            self._cpu_seconds = max(self._cpu_seconds, usage.cpu_seconds)
            return usage

    def _limit_passed(self, usage: Usage) -> Exceeded | None:
        limits = self._command.limits
        if usage.starved:
            return "host_memory"
        if usage.fork_refused or usage.threads > limits.processes:
            return "processes"
        if usage.out_of_memory or usage.memory_bytes > limits.memory_mb * MB:
            return "memory"
        if usage.scratch_bytes + self._written >= limits.disk_mb * MB:
            return "disk"
        if self._cpu_seconds > limits.cpu_seconds:
            return "cpu"
        return "stalled" if self._idle_seconds > limits.idle_seconds else None

    def _scan_mounts(self) -> None:
        enough = self._written_before + self._command.limits.disk_mb * MB
        self._written = self._bytes_in_mounts(enough) - self._written_before

    def _bytes_in_mounts(self, enough: float) -> int:
        """Every entry costs at least a block, so that empty files cannot make the scan endless."""
        total = 0
        folders: list[Path | str] = [mount.path for mount in self._command.mounts if mount.writable]
        while folders and total < enough:
            with suppress(OSError), os.scandir(folders.pop()) as entries:
                for entry in entries:
                    total += max(BLOCK, entry.stat(follow_symlinks=False).st_size)
                    if entry.is_dir(follow_symlinks=False):
                        folders.append(entry.path)
        return total
