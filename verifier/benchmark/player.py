"""Plays reference traces with plain Playwright. It shares nothing with the grounder or the judge."""

import io
import mimetypes
import re
import time
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from PIL import Image
from playwright.sync_api import Browser, Dialog, Download, FilePayload, Locator, Page, ViewportSize
from playwright.sync_api import Error as PlaywrightError

from verifier.benchmark.trace import MOVES, Line, Trace, target_of

CLOCK = Path(__file__).with_name("clock.js").read_text(encoding="utf-8")
OBSTACLE = Path(__file__).with_name("obstacle.js").read_text(encoding="utf-8")
TEXTS = "all => all.filter(one => one.checkVisibility({opacityProperty: true})).map(e => e.innerText ?? e.textContent)"
VALUES = "all => all.map(one => ['checkbox', 'radio'].includes(one.type) ? String(one.checked) : one.value)"
PICTURES = "all => all.filter(one => one.complete && one.naturalWidth).map(one => one.currentSrc)"
OVERFLOW = "document.scrollingElement.scrollWidth - document.scrollingElement.clientWidth"

WINDOW: ViewportSize = {"width": 1280, "height": 900}
POINTER_VERBS = ("click", "dblclick", "pick", "hover", "drag")
MOVE_MS = 1000
FIELD_MS = 250
RETRY_MS = (250, 250, 500, 500, 500, 1000, 1000, 1000, 1000)
# Only a line that ought to work waits in real time, for files and databases, which no virtual clock hurries.
PATIENCE_SECONDS = 4
HUNG_MS = 90_000

Watcher = Callable[[int, Page], None]  # Is shown the page before each line.


@dataclass(frozen=True)
class Failure:
    line: int
    why: str


class Player:
    """One page, emptied between traces: a new context for each would cost more than the trace."""

    def __init__(self, browser: Browser, origin: str, now: datetime, script: str = "") -> None:
        self._origin = origin
        self._context = browser.new_context(viewport=WINDOW, locale="en-US", timezone_id="UTC", service_workers="block")
        self._context.set_default_timeout(HUNG_MS)
        self._context.add_init_script(f"({CLOCK}\n)({round(now.timestamp() * 1000)});\n{script}")
        self._answer = ""
        self._alerts: list[str] = []
        self._errors: list[str] = []
        self._downloads: list[Download] = []
        self._page = self._context.new_page()
        self._page.on("dialog", self._on_dialog)
        self._page.on("download", lambda download: self._downloads.append(download))
        self._page.on("pageerror", lambda error: self._errors.append(error.message))
        self._devtools = self._context.new_cdp_session(self._page)

    def close(self) -> None:
        self._context.close()

    def forget_files(self) -> None:
        """Call it when the origin serves another variant, whose files have the same names."""
        self._page.goto("about:blank")
        self._devtools.send("Network.clearBrowserCache")

    def play(self, trace: Trace, should_fail: bool, watch: Watcher | None = None) -> Failure | None:
        """The first line that does not work. After a TraceError the page may hang, so close the player."""
        index = 0
        try:
            self._restart()
            for index, line in enumerate(trace):
                if watch:
                    watch(index, self._page)
                patient = not (should_fail and line.is_expectation and index > target_of(trace))
                if why := self._carry_out(line, patient):
                    return Failure(index, why + (self._scene() if patient else ""))
        except PlaywrightError as error:
            raise TraceError(index, error.message.splitlines()[0]) from None
        return None

    def _on_dialog(self, dialog: Dialog) -> None:
        self._alerts.append(dialog.message)
        dialog.accept(self._answer or dialog.default_value)

    def _restart(self) -> None:
        self._page.goto("about:blank")
        self._page.evaluate("window.name = ''")
        if self._page.viewport_size != WINDOW:
            self._page.set_viewport_size(WINDOW)
        self._devtools.send("Storage.clearDataForOrigin", {"origin": self._origin, "storageTypes": "all"})
        self._answer, self._alerts, self._errors, self._downloads = "", [], [], []
        self._page.goto(self._origin + "/")
        self._advance(MOVE_MS)

    def _advance(self, milliseconds: int) -> None:
        # Unlike `evaluate`, this has a timeout and starts again if the page navigates.
        self._page.wait_for_function("ms => referenceClock.advance(ms)", arg=milliseconds)

    def _carry_out(self, line: Line, patient: bool) -> str:
        if line.is_unmet:
            return "" if self._retry(lambda: self._unmet(line), patient=False) else "the site meets it"
        if line.is_expectation:
            return self._retry(lambda: self._unmet(line), patient)
        if line.selector and (obstacle := self._retry(lambda: self._obstacle(line), patient)):
            return obstacle
        self._act(line)
        self._advance(MOVE_MS if line.verb in MOVES or line.is_target else FIELD_MS)
        return ""

    def _retry(self, problem: Callable[[], str], patient: bool) -> str:
        def look() -> str:
            try:
                return problem()
            except PlaywrightError as error:
                if "context was destroyed" not in error.message:
                    raise
                return "the page keeps navigating"

        for milliseconds in RETRY_MS:
            if not look():
                return ""
            self._advance(milliseconds)
        gives_up = time.monotonic() + PATIENCE_SECONDS * patient
        while (why := look()) and time.monotonic() < gives_up:
            self._page.wait_for_timeout(500)
            self._advance(FIELD_MS)
        return why

    def _visible(self, selector: str) -> Locator:
        return self._page.locator(selector).filter(visible=True)

    def _obstacle(self, line: Line) -> str:
        if line.verb == "upload":
            return "" if self._page.locator(line.selector).count() else "nothing matches"
        matches = self._visible(line.selector)
        if line.verb == "drag" and not self._visible(line.value).count():
            return "nothing visible matches the place to drop on"
        if line.verb in POINTER_VERBS:
            obstacle = str(matches.evaluate_all(OBSTACLE))
            # A disabled submit button is one way to refuse input, and pressing it does nothing.
            return "" if obstacle == "disabled" and line.is_target else obstacle
        if not matches.count():
            return "nothing visible matches"
        if line.verb == "select":
            options = matches.first.locator("option").evaluate_all("all => all.flatMap(o => [o.label, o.value])")
            return "" if line.value in options else f"its native options are {list(dict.fromkeys(options))[:20]}"
        return "" if line.verb == "press" or matches.first.is_editable() else "the field is disabled or read-only"

    def _act(self, line: Line) -> None:
        # `force` skips Playwright's own waiting, which would be in vain while the clock stands still.
        page, element = self._page, self._visible(line.selector or "html").first
        match line.verb:
            case "click" | "pick":
                element.click(force=True)
            case "dblclick":
                element.dblclick(force=True)
            case "hover":
                element.hover(force=True)
            case "fill":
                element.fill(line.value, force=True)
            case "select":
                element.select_option(line.value, force=True)
            case "press":
                element.press(line.value)
            case "upload":
                page.locator(line.selector).first.set_input_files(_file(line.value))
            case "drag":
                self._drag(element, self._visible(line.value).first)
            case "reload":
                page.reload()
            case "back":
                page.go_back()
            case "goto":
                page.goto(self._origin + line.value)
            case "wait":
                self._advance(int(line.value))
            case "window":
                page.set_viewport_size({"width": int(line.value), "height": WINDOW["height"]})
            case "answer":
                self._answer = line.value

    def _drag(self, source: Locator, place: Locator) -> None:
        source.hover(force=True)
        self._page.mouse.down()
        # Drag libraries take the first move to start, and the later ones to find the place.
        for _ in range(3):
            self._advance(FIELD_MS)
            place.hover(force=True)
        self._page.mouse.up()

    def _unmet(self, line: Line) -> str:
        found = self._read(line)
        match line.verb:
            case "count":
                holds = len(found) == int(line.value)
            case "order":
                wanted = line.value.split("|")
                holds = len(found) >= len(wanted) and all(map(contains, found, wanted))
            case "value":
                holds = found[:1] == [line.value]
            case _:
                holds = any(contains(text, line.value) for text in found) != (line.verb in ("absent", "fits"))
        return "" if holds else f"found {len(found)}: {[_brief(text, 200) for text in found[:8]]}"

    def _read(self, line: Line) -> list[str]:
        match line.verb:
            case "url":
                return [self._page.evaluate("location.href")]
            case "fits":
                excess = self._page.evaluate(OVERFLOW)
                return [f"{excess} pixels beyond the window"] if excess > 0 else []
            case "pictured":
                return [str(address) for address in self._visible(line.selector).evaluate_all(PICTURES)]
            case "alerted":
                return self._alerts
            case "downloaded":
                return [
                    f"{one.suggested_filename}\n{one.path().read_text('utf-8', 'replace')}" for one in self._downloads
                ]
        matches = self._visible(line.selector)
        return [str(text) for text in matches.evaluate_all(VALUES if line.verb == "value" else TEXTS)]

    def _scene(self) -> str:
        text = _brief(self._page.evaluate("document.body?.innerText ?? ''"), 2000)
        shown = text if len(text) < 600 else f"{text[:300]} … {text[-300:]}"
        return f"\n{self._page.url.removeprefix(self._origin)} shows: {shown}" + "".join(
            f"\nthe page threw: {_brief(error, 200)}" for error in self._errors[:1]
        )


class TraceError(Exception):
    """A line could not be tried at all (a wrong selector, a hung page), so it shows nothing about the app."""

    def __init__(self, line: int, why: str) -> None:
        super().__init__(why)
        self.line = line


def contains(text: str, wanted: str) -> bool:
    """Ignores case and spacing. A number matches only whole."""
    pieces = []
    for piece in re.findall(r"\d+(?:\.\d+|,\d{3}(?!\d))*|\S", wanted):
        if piece[0].isdecimal():
            not_thousands = r"(?<!\d,)" if re.match(r"\d{3}(?!\d)", piece) else ""
            pieces.append(rf"(?<!\d)(?<!\d\.){not_thousands}{re.escape(piece)}(?!\.?\d|,\d{{3}}(?!\d))")
        else:
            pieces.append(re.escape(piece))
    return re.search(r"\s*".join(pieces), text, re.IGNORECASE) is not None


def _brief(text: str, length: int) -> str:
    return " ".join(text.split())[:length]


def _file(value: str) -> FilePayload:
    name, _, text = value.partition(" ")
    mime = mimetypes.guess_type(name)[0] or "text/plain"
    content = io.BytesIO(text.replace("\\n", "\n").encode())
    if not text and mime in ("image/png", "image/jpeg"):
        Image.new("RGB", (64, 64), "teal").save(content, mime.removeprefix("image/"))
    return {"name": name, "mimeType": mime, "buffer": content.getvalue()}
