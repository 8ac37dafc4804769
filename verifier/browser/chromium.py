"""A warm Chromium inside the sandbox, beside the server that gives it one site at a time."""

import asyncio
import math
import os
import secrets
import shlex
import shutil
import socket
import sys
import tempfile
import threading
from collections.abc import Iterator
from concurrent.futures import Future
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from playwright.sync_api import Browser, sync_playwright
from playwright.sync_api import Error as PlaywrightError

from verifier.browser.launcher.flags import FLAGS
from verifier.browser.launcher.fonts import Fonts, find_fonts
from verifier.browser.launcher.locate import find_chromium, install_chromium, installation_of
from verifier.errors import Unavailable
from verifier.sandbox import Exceeded, Limits, Mount, Process, Sandbox
from verifier.settings import Settings

if TYPE_CHECKING:
    from verifier.build import Toolchain

__all__ = ["ORIGIN", "Chromium", "Fonts", "find_chromium", "find_fonts", "install_chromium"]

ORIGIN = "http://site.localhost"
LAUNCHER = Path(__file__).resolve().with_name("launcher")
LAUNCH_SECONDS = 180
LOST_CALL_SECONDS = 2
LONGEST_SOCKET_PATH = 107
_STARTING_PLAYWRIGHT = threading.Lock()


class Chromium:
    """Use it from one thread. Only `cpu_seconds`, `is_asleep`, `exceeded` and `kill` may be called from others."""

    browser: Browser
    fonts: Fonts
    version: str

    def __init__(self, settings: Settings, sandbox: Sandbox, toolchain: "Toolchain") -> None:
        self._settings = settings
        self._sandbox = sandbox
        self._toolchain = toolchain
        self._binary = find_chromium(settings)
        self._process: Process | None = None
        self._cpu_before = 0.0
        self._lock = threading.Lock()

    def __enter__(self) -> "Chromium":
        with ExitStack() as resources:
            self._scratch = Path(resources.enter_context(tempfile.TemporaryDirectory(prefix="webgrader-"))).resolve()
            self._site, self._downloads = self._scratch / "site", self._scratch / "downloads"
            self._site.mkdir()
            self._downloads.mkdir()
            self.fonts = find_fonts(self._sandbox)
            self._font_config = self.fonts.write_config(self._scratch / "fonts")
            self._driver = resources.enter_context(ExitStack())
            self._start_driver()
            resources.callback(self._stop)
            self._launch()
            self._resources = resources.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._resources.close()

    def serve(self, site_dir: Path) -> None:
        """Puts a copy of this built site at ORIGIN, and deletes the last site and its downloads."""
        _empty(self._site)
        _empty(self._downloads)
        _copy_files(site_dir, self._site)

    @contextmanager
    def also_serving(self, page: bytes) -> Iterator[str]:
        """Puts a page beside the site, and gives its address."""
        path = self._site / f"{secrets.token_hex(8)}.html"
        path.write_bytes(page)
        try:
            yield f"{ORIGIN}/{path.name}"
        finally:
            path.unlink()

    @property
    def is_running(self) -> bool:
        """False from the moment of a `kill`, before Playwright has noticed it."""
        return not self._is_killed and self.browser.is_connected()

    def is_asleep(self) -> bool:
        with self._lock:
            return not self._process or not self._process.running or self._process.is_asleep()

    def cpu_seconds(self) -> float:
        """Of the browser, its pages and the site's server. It never falls, not even on a restart."""
        with self._lock:
            return self._cpu_before + (self._process.cpu_seconds() if self._process else 0)

    def exceeded(self) -> Exceeded | None:
        """The limit at which the sandbox ended the browser. `restart` clears it."""
        with self._lock:
            return self._process.check() if self._process else None

    def kill(self) -> None:
        """Ends the browser, so that a blocked Playwright call raises."""
        with self._lock:
            self._is_killed = True
            if self._process:
                self._process.kill()

    def restart(self) -> None:
        """Replaces `browser` with a fresh one. The site stays."""
        self._stop()
        _empty(self._downloads)
        try:
            self._launch()
        except Unavailable:  # Playwright's own process may be what has died.
            self._stop()
            self._driver.close()
            self._start_driver()
            self._launch()

    def _start_driver(self) -> None:
        # Playwright may end before it has deleted its folders, so it makes them inside ours.
        with _children_write_to(self._scratch):
            self._playwright = self._driver.enter_context(sync_playwright())

    def _launch(self) -> None:
        self._is_killed = False
        address = self._scratch / "handover"
        if len(bytes(address)) > LONGEST_SOCKET_PATH:
            raise Unavailable(f"{address} is too long for a socket: set TMPDIR to a folder with a shorter path")
        address.unlink(missing_ok=True)
        started: Future[Process] = Future()
        with socket.socket(socket.AF_UNIX) as listener:
            listener.bind(str(address))
            listener.listen()
            listener.settimeout(LAUNCH_SECONDS)
            threading.Thread(target=self._adopt, args=(listener, started), name="chromium", daemon=True).start()
            try:
                self.browser = self._playwright.chromium.launch(
                    executable_path=sys.executable,
                    args=["-I", "-S", str(LAUNCHER / "handover.py"), str(address), str(self._scratch)],
                    ignore_default_args=True,
                    downloads_path=self._downloads,
                    timeout=LAUNCH_SECONDS * 1000,
                    # Whether a signal ends the work at once or lets it drain is for our caller to decide.
                    handle_sigint=False,
                    handle_sigterm=False,
                    handle_sighup=False,
                )
            except PlaywrightError as error:
                raise Unavailable(f"Chromium did not start in the sandbox: {_cause(started) or error}") from error
        self.version = self.browser.version
        self._playwrights_own = asyncio.all_tasks()
        self.browser.on("disconnected", self._cancel_lost_calls)

    def _cancel_lost_calls(self, browser: Browser) -> None:
        """Playwright never answers some calls, such as `new_page`, if the browser dies under them."""
        if browser is self.browser and self._process:
            for call in asyncio.all_tasks() - self._playwrights_own:
                asyncio.get_running_loop().call_later(LOST_CALL_SECONDS, call.cancel)

    def _adopt(self, listener: socket.socket, started: "Future[Process]") -> None:
        """Starts the real browser on the pipe that Playwright gave to handover.py, and reports its end."""
        with suppress(OSError), listener.accept()[0] as handover:
            pipe = socket.recv_fds(handover, 1, 2)[1]
            try:
                process = self._start(*pipe)
            except Exception as error:
                started.set_exception(error)
            else:
                with self._lock:
                    self._process = process
                started.set_result(process)
            for descriptor in pipe:
                os.close(descriptor)
            with suppress(Exception):  # _launch reports it
                started.result().wait()
            handover.sendall(b".")

    def _start(self, stdin: int, stdout: int) -> Process:
        settings = self._settings.sandbox
        node, *server_arguments = self._toolchain.server_argv(self._site)
        node, node_mounts = self._sandbox.program(Path(node))
        # A page that outgrows its heap then crashes alone, before the whole browser reaches its limit.
        heap = f"--max-old-space-size={settings.browser_memory_mb // 2}"
        js_flags = f"--js-flags=--no-opt --no-maglev --single-threaded-gc {heap}"
        return self._sandbox.start(
            ["sh", LAUNCHER / "start.sh", shlex.join([node, *server_arguments]), self._binary, *FLAGS, js_flags],
            mounts=[
                *self._toolchain.mounts,
                *node_mounts,
                *([] if settings.backend == "oci" else [Mount(installation_of(self._binary))]),
                Mount(LAUNCHER),
                Mount(self._font_config.parent),
                Mount(self._site),
                Mount(self._downloads, writable=True),
            ],
            env={"FONTCONFIG_FILE": str(self._font_config)},
            limits=Limits(
                cpu_seconds=math.inf,
                idle_seconds=math.inf,
                memory_mb=settings.browser_memory_mb,
                processes=settings.browser_processes,
                disk_mb=settings.browser_disk_mb,
            ),
            stdin=stdin,
            stdout=stdout,
        )

    def _stop(self) -> None:
        if not self._process:
            return
        self._process.cpu_seconds()
        self._process.close()
        with self._lock:
            self._cpu_before += self._process.cpu_seconds()
            self._process = None
        if hasattr(self, "browser"):
            with suppress(PlaywrightError, asyncio.CancelledError):
                self.browser.close()


@contextmanager
def _children_write_to(folder: Path) -> Iterator[None]:
    with _STARTING_PLAYWRIGHT:
        usual = tempfile.gettempdir()
        os.environ["TMPDIR"] = str(folder)
        try:
            yield
        finally:
            os.environ["TMPDIR"] = usual


def _cause(started: "Future[Process]") -> str:
    if not started.done():
        return ""
    if error := started.exception():
        return str(error)
    process = started.result()
    process.close()
    return f"it exceeded its limit on {process.exceeded}" if process.exceeded else process.errors[-1000:].strip()


def _empty(folder: Path) -> None:
    """The folder itself is mounted, so it must stay."""
    for entry in folder.iterdir():
        if entry.is_dir() and not entry.is_symlink():
            shutil.rmtree(entry)
        else:
            entry.unlink(missing_ok=True)


def _copy_files(source: Path, target: Path) -> None:
    """Plain files only: a build may have left a link to a host file, or a pipe that would block us."""
    with os.scandir(source) as entries:
        for entry in entries:
            if entry.is_dir(follow_symlinks=False):
                (target / entry.name).mkdir()
                _copy_files(Path(entry.path), target / entry.name)
            elif entry.is_file(follow_symlinks=False):
                shutil.copyfile(entry.path, target / entry.name)
