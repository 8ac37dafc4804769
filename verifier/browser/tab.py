"""One site in one browser tab: performs actions and returns what a user then sees."""

import base64
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from typing import Any

from playwright.sync_api import Error as PlaywrightError
from playwright.sync_api import FileChooser

from verifier.blame import expecting_our_format
from verifier.browser.chromium import ORIGIN, Chromium
from verifier.browser.events import Listener
from verifier.browser.figures import FigureLine, figures_in
from verifier.browser.watchdog import Watchdog
from verifier.browser.world import DocumentGone, World
from verifier.contracts.base import Model
from verifier.contracts.evidence import Events
from verifier.contracts.page import Snapshot
from verifier.contracts.program import Action, Upload
from verifier.deadline import Deadline
from verifier.errors import SiteFault

WIDTH, HEIGHT = 1280, 900
SETTLE_MS = 2500
LOAD_MS = 4000
LINGER_MS = 8000
MOST_NAVIGATIONS = 12
NETWORK_SECONDS = 8
DOWNLOAD_SECONDS = 5
MOST_ELEMENTS = 60_000  # As in layout.js, which stops there.
WIPE = "if (window === top) { localStorage.clear(); sessionStorage.clear(); }"


class _Look(Model):
    page: Snapshot
    figure_lines: list[FigureLine]
    messages: list[str]
    opened: list[str]
    downloading: bool
    elapsed: int
    waiting: bool


class Tab:
    """A new browser context for each tab, so nothing passes between rollouts. After a fault, `start` again."""

    def __init__(self, chromium: Chromium, now: datetime, seed: int, deadline: Deadline, hang_seconds: float) -> None:
        self.page = Snapshot()
        self.missing: set[str] = set()
        self.elapsed_ms = 0
        self.timers_waiting = False
        self._chromium = chromium
        self.now, self.seed = now, seed
        self._deadline, self._hang_seconds = deadline, hang_seconds
        self._address = f"{ORIGIN}/"
        self._watchdog = Watchdog(chromium, deadline, hang_seconds)
        self._actions = 0
        self._offered: Upload | None = None
        self._is_open = False
        self._is_drawn = False

    def __enter__(self) -> "Tab":
        return self

    def __exit__(self, *_: object) -> None:
        with suppress(Exception), self._watchdog.watching():
            if self._is_open:
                self._tab.context.close()
                self._is_open = False
        self._watchdog.close()
        if self._is_open:
            self._chromium.kill()

    @property
    def messages(self) -> list[str]:
        """Those since `take_events`."""
        return self._listener.events.messages

    @property
    def prompts(self) -> list[str]:
        """What the last action asked through prompt()."""
        return self._listener.prompts

    def charged_seconds(self) -> float:
        """The browser's CPU time, and the time for which this tab has kept us waiting. It never falls."""
        return self._chromium.cpu_seconds() + self._watchdog.idle_seconds

    def replace_browser(self) -> None:
        self._is_open = False
        self._chromium.restart()

    @contextmanager
    def another(self, page: bytes) -> Iterator["Tab"]:
        """A tab like this one, in the same browser, that starts on `page`."""
        with (
            self._chromium.also_serving(page) as address,
            Tab(self._chromium, self.now, self.seed, self._deadline, self._hang_seconds) as tab,
        ):
            tab._address = address
            yield tab

    def perform(self, action: Action, ref: int = 0, onto: int = 0, look: bool = True, reads: bool = True) -> bool:
        """Acts on `ref`, or else on `action.selector`, which it fills in. False if the target cannot be reached.

        Without `reads`, the page settles as usual, but `page` is left empty.
        """
        if action.do == "start" and not (self._is_open and self._chromium.is_running):
            self._open()
        with self._watchdog.watching():
            if action.do == "start":
                self._actions = self.elapsed_ms = 0
            began = self.elapsed_ms
            if action.do != "wait":
                self._actions += 1
                self.elapsed_ms += 250 * (action.do != "start")  # Ids taken from the clock must differ.
            self._listener.interruptions = 0
            self._listener.prompts = []
            self._listener.prompt_answer = action.value
            try:
                if not self._act(action, ref or action.selector, onto or action.value):
                    return False
            except DocumentGone:
                look = True
            if action.do == "wait":
                self._look(LINGER_MS, action.value == "idle", calibrate=action.value == "calibrate", reads=reads)
            elif look:
                horizon = LOAD_MS if action.do in ("start", "reload") else SETTLE_MS
                self._look(horizon, background=action.do == "press", reads=reads)
            action.waited_ms = self.elapsed_ms - began
            return True

    def await_download(self, seconds: float) -> None:
        with self._watchdog.watching():
            self._wait_until(lambda: bool(self._listener.downloads), seconds)

    def take_events(self) -> Events:
        with self._watchdog.watching():
            return self._listener.take()

    def storage(self) -> dict[str, str]:
        return dict(self.evaluate("grader.storage()") or {})

    def html(self) -> str:
        return str(self.evaluate("grader.html()"))

    def evaluate(self, expression: str) -> Any:
        with self._watchdog.watching():
            for _ in range(MOST_NAVIGATIONS):
                with suppress(DocumentGone):
                    return self._world.evaluate(expression)
        raise SiteFault("page_hung", "the page keeps reloading")

    def resize(self, width: int, height: int) -> None:
        with self._watchdog.watching():
            self._tab.set_viewport_size({"width": width, "height": height})
            self._look(SETTLE_MS)

    @contextmanager
    def drawn(self) -> Iterator[None]:
        """The page is painted only inside this block."""
        was_drawn, self._is_drawn = self._is_drawn, True
        try:
            self.evaluate("grader.draw(true)")
            yield
        finally:
            self._is_drawn = was_drawn
        if not was_drawn:
            self.evaluate("grader.draw(false)")

    def screenshot(self) -> bytes:
        with self.drawn(), self._watchdog.watching():
            shot = self._world.cdp.send("Page.captureScreenshot", {"format": "jpeg", "quality": 70})
        return base64.b64decode(shot["data"])

    def _open(self) -> None:
        if not self._chromium.is_running:
            self._chromium.restart()
        major = self._chromium.version.split(".")[0]
        with self._watchdog.watching():
            context = self._chromium.browser.new_context(
                viewport={"width": WIDTH, "height": HEIGHT},
                locale="en-US",
                timezone_id="UTC",
                service_workers="block",
                permissions=["clipboard-read", "clipboard-write", "geolocation"],
                geolocation={"latitude": 40.7, "longitude": -74.0},
                user_agent="Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) "
                f"Chrome/{major}.0.0.0 Safari/537.36",
            )
            context.set_default_timeout(0)  # The watchdog keeps the time.
            self._tab = context.new_page()
            self._tab.on("filechooser", self._choose_file)
            self._listener = Listener(self._tab, self._watchdog.stop, self.missing)
            self._world = World(self._tab, self.now, self.seed)
        self._is_open = True

    @property
    def _clock(self) -> dict[str, int]:
        return {"elapsed": self.elapsed_ms, "action": self._actions}

    def _prepare(self, kind: str, target: int | str, **arguments: Any) -> Any:
        return self._world.call("prepare", kind=kind, target=target, clock=self._clock, **arguments)

    def _act(self, action: Action, target: int | str, onto: int | str) -> bool:
        self._offered = action.file
        if action.do in ("start", "reload", "back"):
            self._navigate(action.do)
            return True
        if action.do == "wait" or (action.do == "press" and not target):
            if action.do == "press":
                self._world.call("begin", clock=self._clock)
                return self._press(action.value)
            return True
        kind = {"click": "point", "drag": "point", "press": "focus"}.get(action.do, action.do)
        end = self._prepare("point", onto) if action.do == "drag" else None
        found = self._prepare(kind, target, value=action.value, file=action.file and action.file.model_dump())
        if not found or (action.do == "drag" and not end):
            return False
        action.selector = found["selector"]
        if action.do == "click":
            self._tab.mouse.click(found["x"], found["y"])
        elif action.do == "press":
            return self._press(action.value)
        elif end:
            action.value = end["selector"]
            self._drag(found, end)
        return True

    def _press(self, key: str) -> bool:
        try:
            self._tab.keyboard.press(key)
        except PlaywrightError as error:
            if "Unknown key" not in error.message:
                raise
            return False
        return True

    def _drag(self, start: dict[str, float], end: dict[str, float]) -> None:
        mouse = self._tab.mouse
        mouse.move(start["x"], start["y"])
        mouse.down()
        for x, y in ((start["x"] + 12, start["y"] + 12), (end["x"] - 4, end["y"] - 4), (end["x"], end["y"])):
            mouse.move(x, y, steps=3)
            self._look(300)  # Drag libraries follow the pointer on animation frames, which are virtual.
        mouse.up()

    def _navigate(self, how: str) -> None:
        if how == "back":
            self._world.evaluate("navigation.canGoBack && navigation.back().committed.then(() => 0, () => 0)")
            return
        wipe = None
        if how == "start":
            self._world.cdp.send("Storage.clearDataForOrigin", {"origin": ORIGIN, "storageTypes": "all"})
            wipe = self._world.add_script(WIPE)  # It runs after the last document's unload handlers.
        self._listener.in_flight.clear()
        try:
            if wipe:
                self._tab.goto(self._address, wait_until="commit")
            else:
                self._tab.reload(wait_until="commit")
        except PlaywrightError as error:
            if "ERR_ABORTED" not in error.message and "interrupted" not in error.message:
                raise
        if wipe:
            self._world.remove_script(wipe)
            with suppress(PlaywrightError):  # The page may already be on its way elsewhere.
                self._world.cdp.send("Page.resetNavigationHistory")
            self._listener.take()

    def _look(self, horizon: int, background: bool = False, calibrate: bool = False, reads: bool = True) -> None:
        listener = self._listener
        for attempt in range(MOST_NAVIGATIONS):
            self._wait_until(lambda: not listener.in_flight, NETWORK_SECONDS)
            listener.in_flight.clear()
            traffic = listener.traffic
            try:
                reply = self._world.call(
                    "look", clock=self._clock, horizon=horizon, background=background, calibrate=calibrate, reads=reads
                )
            except DocumentGone:
                continue
            with expecting_our_format():
                look = _Look.model_validate_json(reply)
            if look.page.nodes >= MOST_ELEMENTS:
                raise SiteFault("limit_exceeded", f"the page shows {MOST_ELEMENTS:,} elements or more")
            look.page.figures = figures_in(look.figure_lines)
            self.page, self.timers_waiting = look.page, look.waiting
            self.elapsed_ms = max(self.elapsed_ms, look.elapsed)
            listener.events.messages += look.messages
            listener.events.opened += look.opened
            if look.downloading:
                self._wait_until(lambda: bool(listener.downloads), DOWNLOAD_SECONDS)
            if traffic == listener.traffic or attempt > 3:  # A page that polls is never without traffic.
                return
        raise SiteFault("page_hung", "the page keeps reloading")

    def _wait_until(self, done: Callable[[], bool], seconds: float) -> None:
        """`seconds` are charged ones, so that a busy machine cuts no wait short."""
        ends = self._watchdog.call_seconds + seconds
        while not done() and self._watchdog.call_seconds < ends:
            self._tab.wait_for_timeout(5)

    def _choose_file(self, chooser: FileChooser) -> None:
        if file := self._offered:
            with suppress(PlaywrightError):
                chooser.set_files({"name": file.name, "mimeType": file.mime, "buffer": base64.b64decode(file.base64)})
