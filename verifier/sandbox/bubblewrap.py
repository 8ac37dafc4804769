"""The default back end on Linux: new namespaces that hold only the system's programs and the given mounts."""

import json
import os
import platform
import re
import resource
import select
import shutil
import signal
import subprocess
import time
from contextlib import ExitStack, suppress
from pathlib import Path

from verifier.errors import Unavailable
from verifier.sandbox.base import Sandbox
from verifier.sandbox.cgroup import Cgroup, Parents
from verifier.sandbox.inquiry import inquire
from verifier.sandbox.process import Process
from verifier.sandbox.settings import SandboxSettings
from verifier.sandbox.spec import MB, NOBODY, SYSTEM, Command, Limits, Mount, is_system
from verifier.sandbox.sysctls import sysctl_remedy
from verifier.sandbox.usage import SCRATCH, Usage, measure

OTHER_WAYS = "Or set WEBGRADER_SANDBOX=oci to use containers, or pass --unsafe-no-process-sandbox for trusted projects."
IN_A_CONTAINER = "in a container, give it unconfined seccomp, AppArmor and system paths"
ANSWER_SECONDS = 120
"""For bubblewrap to make its namespaces, or the kernel to end them."""


class Bubblewrap(Sandbox):
    def __init__(self, settings: SandboxSettings) -> None:
        program = shutil.which("bwrap")
        if not program:
            raise Unavailable(f"bubblewrap is not installed: run `apt install bubblewrap` (Linux only). {OTHER_WAYS}")
        self._program = program
        self._parents = _cgroup_parents(settings)
        try:
            self._options = inquire([program, "--help"], ANSWER_SECONDS).split()
            self._probe()
        except Unavailable as error:
            remedy = sysctl_remedy() or "no sysctl that shows here forbids them"
            raise Unavailable(
                f"bubblewrap cannot start ({error}). It needs unprivileged user namespaces: {remedy}; "
                f"{IN_A_CONTAINER}. {OTHER_WAYS}"
            ) from None
        self.description = f"bubblewrap, limits by {'cgroup' if self._parents else 'rlimits'} and a watchdog"

    def program(self, path: Path) -> tuple[str, list[Mount]]:
        if is_system(path):
            return str(path), []
        path = path.resolve()
        # Conda and Homebrew keep a program's libraries beside its bin folder.
        libraries = path.parent.parent / "lib"
        has_libraries = path.parent.name == "bin" and any(libraries.glob("*.so*"))
        return str(path), [Mount(path), Mount(libraries)] if has_libraries else [Mount(path)]

    def _probe(self) -> None:
        try:
            outcome = self.run(["true"])
        except Unavailable:
            # A cgroup that can be made may still refuse to take a process.
            if not self._parents:
                raise
            self._parents = None
            outcome = self.run(["true"])
        if outcome.returncode:
            raise Unavailable(outcome.output.strip())

    def _start(self, command: Command, stdin: int, stdout: int) -> Process:
        return _Namespace(command, stdin, stdout, [self._program, *self._arguments(command)], self._parents)

    def _arguments(self, command: Command) -> list[str]:
        found = shutil.which(command.argv[0], path=command.env["PATH"]) or shutil.which(command.argv[0])
        if not found:
            raise Unavailable(f"the sandbox cannot find the program {command.argv[0]}")
        arguments = ["--unshare-all", "--unshare-user", "--uid", NOBODY, "--gid", NOBODY, "--cap-drop", "ALL"]
        arguments += ["--hostname", "sandbox", "--die-with-parent", "--new-session", "--proc", "/proc", "--dev", "/dev"]
        if "--disable-userns" in self._options:
            arguments.append("--disable-userns")
        for folder in SCRATCH:
            if "--size" in self._options:
                arguments += ["--size", str(command.limits.disk_mb * MB)]
            arguments += ["--tmpfs", folder]
        for name in SYSTEM:
            link = Path(name).is_symlink()
            arguments += ["--symlink", str(Path(name).readlink()), name] if link else ["--ro-bind-try", name, name]
        program, needed = self.program(Path(found))
        for mount in (*needed, *command.mounts):
            if mount.writable or not is_system(mount.path):
                arguments += ["--bind" if mount.writable else "--ro-bind", str(mount.path), str(mount.path)]
        arguments += ["--remount-ro", "/dev", "--remount-ro", "/", "--chdir", str(command.cwd)]
        for name, value in command.env.items():
            arguments += ["--setenv", name, value]
        return [*arguments, "--", "prlimit", *self._rlimits(command.limits), "--", program, *command.argv[1:]]

    def _rlimits(self, limits: Limits) -> list[str]:
        """Backstops for what could happen between two looks of the watchdog, so set above its limits."""
        rlimits = {"core": 0, "fsize": limits.disk_mb * MB}
        if not self._parents:
            # Thread stacks count as data although they are hardly touched.
            rlimits["data"] = (2 * limits.memory_mb + 1024) * MB
            # Older kernels count all of the user's processes, not those of the namespace.
            if [int(number) for number in re.findall(r"\d+", platform.release())[:2]] >= [5, 14]:
                rlimits["nproc"] = limits.processes + 16
        for name, wanted in rlimits.items():
            # prlimit would fail, and its status would pass for the command's.
            most = resource.getrlimit(getattr(resource, f"RLIMIT_{name.upper()}"))[1]
            if most != resource.RLIM_INFINITY and most < wanted:
                raise Unavailable(f"the hard {name} limit (`ulimit -H -a`) is {most}, and the sandbox needs {wanted}")
        return [f"--{name}={wanted}" for name, wanted in rlimits.items()]


class _Namespace(Process):
    def __init__(self, command: Command, stdin: int, stdout: int, argv: list[str], parents: Parents | None) -> None:
        self._argv = argv
        self._parents = parents
        self._cgroup: Cgroup | None = None
        self._resources = ExitStack()
        super().__init__(command, stdin, stdout)

    def _spawn(self, stdin: int, stdout: int) -> "subprocess.Popen[bytes]":
        if self._parents:
            self._cgroup = Cgroup(self._parents, self._command.limits)
            self._resources.callback(self._cgroup.remove)
        status, their_status = os.pipe()
        their_gate, gate = os.pipe()
        self._status = self._resources.enter_context(os.fdopen(status, "rb"))
        with os.fdopen(gate, "wb"):  # the command starts when this closes
            with os.fdopen(their_status, "wb"), os.fdopen(their_gate, "rb"):
                child = subprocess.Popen(
                    [
                        self._argv[0],
                        "--json-status-fd",
                        str(their_status),
                        "--block-fd",
                        str(their_gate),
                        *self._argv[1:],
                    ],
                    stdin=stdin,
                    stdout=stdout,
                    stderr=subprocess.STDOUT if self._command.merge_errors else subprocess.PIPE,
                    env={},
                    pass_fds=(their_status, their_gate),
                    start_new_session=True,
                )
            line = self._status.readline() if _has_news(status) else b""
            if not line:
                raise OSError(_last_words(child) or "bubblewrap ended or hung before it had made its namespaces.")
            self._init = json.loads(line)["child-pid"]
            try:
                # A descriptor keeps naming this process even if its id is used again.
                self._folder = os.open(f"/proc/{self._init}", os.O_RDONLY)
                self._resources.callback(os.close, self._folder)
                if self._cgroup:
                    self._cgroup.add(self._init)
            except OSError as error:
                with suppress(ProcessLookupError):
                    os.kill(self._init, signal.SIGKILL)
                raise OSError(_last_words(child) or error) from error
        return child

    def _measure(self, check_sleep: bool) -> Usage:
        usage = Usage()
        root = f"/proc/self/fd/{self._folder}/root"
        with suppress(OSError):  # it is starting or ending
            # Until it has changed its root, the host's /proc shows there.
            if Path(root, "proc/1").stat().st_dev != Path("/proc/self").stat().st_dev:
                usage = measure(root, check_sleep)
        return self._cgroup.with_events(usage) if self._cgroup else usage

    def _end_tree(self) -> None:
        # The kernel ends a PID namespace's other processes before its init.
        ends = time.monotonic() + ANSWER_SECONDS
        try:
            if self._init_lives():
                with suppress(ProcessLookupError):
                    os.kill(self._init, signal.SIGKILL)
            while self._init_lives():
                if time.monotonic() > ends:
                    raise OSError(f"its processes outlived SIGKILL by {ANSWER_SECONDS} s, as on a disk that hangs.")
                time.sleep(0.002)
        except OSError:
            self._child.kill()  # The namespace dies with it.
            raise

    def _confirm_it_ran(self) -> None:
        if self._child.returncode < 0 or b"exit-code" not in self._status.read():
            raise OSError("bubblewrap did not run the command to its end.")

    def _init_lives(self) -> bool:
        try:
            return Path(f"/proc/self/fd/{self._folder}/stat").read_bytes().rpartition(b") ")[2][:1] not in b"ZX"
        except (FileNotFoundError, ProcessLookupError):
            return False

    def _release(self) -> None:
        self._resources.close()


def _has_news(pipe: int) -> bool:
    poller = select.poll()
    poller.register(pipe, select.POLLIN)
    return bool(poller.poll(ANSWER_SECONDS * 1000))


def _last_words(child: "subprocess.Popen[bytes]") -> str:
    """Ends a start that has failed. A half-made init would wait for ever, and hold the pipes."""
    with suppress(ProcessLookupError):
        os.killpg(child.pid, signal.SIGKILL)
    return b"".join(filter(None, child.communicate())).decode(errors="replace").strip()


def _cgroup_parents(settings: SandboxSettings) -> Parents | None:
    if settings.cgroup == "off":
        return None
    try:
        parents = Parents.own() if settings.cgroup == "auto" else Parents(settings.cgroup, settings.cgroup)
        Cgroup(parents, Limits()).remove()
    except OSError as error:
        if settings.cgroup == "auto":
            return None
        raise Unavailable(
            f"cannot make a cgroup in {settings.cgroup} ({error}): it must be a writable version 2 cgroup "
            "with memory and pids in its cgroup.subtree_control"
        ) from None
    parents.sweep()
    return parents
