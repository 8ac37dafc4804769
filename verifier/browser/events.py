"""Listens to a page: dialogs, console, network, downloads and pop-ups."""

import io
import zipfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from playwright.sync_api import ConsoleMessage, Dialog, Page, Request, Response
from playwright.sync_api import Download as PlaywrightDownload
from playwright.sync_api import Error as PlaywrightError

from verifier.browser.chromium import ORIGIN
from verifier.contracts.evidence import Download, Events
from verifier.errors import SiteFault, UnclearFault

MOST_KEPT = 30
MOST_INTERRUPTIONS = 25
DOWNLOAD_BYTES = 2_000_000
DOWNLOAD_TEXT = 20_000
AWAITED = frozenset({"document", "script", "stylesheet", "fetch", "xhr"})
SERVER_FAULT = 503  # Our server answers every address, and gives this status for its own trouble alone.
SERVER_GONE = frozenset({"net::ERR_CONNECTION_REFUSED", "net::ERR_CONNECTION_RESET", "net::ERR_EMPTY_RESPONSE"})


class Listener:
    def __init__(self, page: Page, stop: Callable[[SiteFault | UnclearFault], None], missing: set[str]) -> None:
        self.events = Events()
        self.in_flight: set[Request] = set()
        self.traffic = 0
        self.downloads: list[PlaywrightDownload] = []
        self.prompt_answer = ""
        self.prompts: list[str] = []
        self.interruptions = 0
        self._stop = stop
        self._missing = missing
        page.on("dialog", self._answer)
        page.on("console", self._log)
        page.on("pageerror", lambda error: _keep(self.events.console, f"uncaught: {error.message}"))
        page.on("request", self._sent)
        page.on("response", self._answered)
        page.on("requestfinished", self._ended)
        page.on("requestfailed", self._failed)
        page.on("download", self._download)
        page.on("popup", self._popup)
        # The host may have killed the renderer, so a crash is the site's only if it recurs.
        page.on("crash", lambda _: stop(UnclearFault("the page crashed")))

    def take(self) -> Events:
        """The events since the last call."""
        events, self.events = self.events, Events()
        downloads, self.downloads = self.downloads, []
        for download in downloads[:3]:
            with suppress(PlaywrightError):  # A download that failed is no download.
                events.downloads.append(_read(download.suggested_filename, download.path()))
        return events

    def _interrupted(self, kind: str) -> None:
        self.interruptions += 1
        if self.interruptions > MOST_INTERRUPTIONS:
            self._stop(SiteFault("limit_exceeded", f"one action set off more than {MOST_INTERRUPTIONS} {kind}"))

    def _answer(self, dialog: Dialog) -> None:
        _keep(self.events.messages, dialog.message)
        self._interrupted("dialogs")
        answer = None
        if dialog.type == "confirm":
            _keep(self.events.questions, dialog.message)
        if dialog.type == "prompt":
            self.prompts.append(dialog.message)
            answer = dialog.default_value if dialog.default_value.replace(".", "").isdigit() else self.prompt_answer
        with suppress(PlaywrightError):
            dialog.accept(answer)

    def _popup(self, popup: Page) -> None:
        self._interrupted("windows")
        with suppress(PlaywrightError):
            popup.close()

    def _download(self, download: PlaywrightDownload) -> None:
        self._interrupted("downloads")
        self.downloads.append(download)

    def _log(self, message: ConsoleMessage) -> None:
        if message.type in ("error", "warning"):
            _keep(self.events.console, f"{message.type}: {message.text}")

    def _sent(self, request: Request) -> None:
        if request.resource_type in AWAITED:
            self.in_flight.add(request)
            self.traffic += 1

    def _answered(self, response: Response) -> None:
        request = response.request
        if response.status == SERVER_FAULT:
            self._stop(UnclearFault(f"the site's server failed on {response.url[:200]}"))
            return
        if response.status >= 400 and not response.url.startswith(ORIGIN) and len(self._missing) < MOST_KEPT:
            self._missing.add(response.url.split("?")[0][:200])
        if response.status >= 400 or request.resource_type in ("fetch", "xhr"):
            _keep(self.events.network, f"{request.method} {response.url.removeprefix(ORIGIN)} {response.status}")
            self._ended(request)  # A body that the page never reads is never reported as finished.

    def _failed(self, request: Request) -> None:
        if request.failure in SERVER_GONE and request.url.startswith(f"{ORIGIN}/"):
            self._stop(UnclearFault(f"the site's server did not answer: {request.failure}"))
        self._ended(request)

    def _ended(self, request: Request) -> None:
        if request in self.in_flight:
            self.in_flight.remove(request)
            self.traffic += 1


def _keep(kept: list[str], text: str) -> None:
    if len(kept) < MOST_KEPT:
        kept.append(text[:300].encode("utf-8", "replace").decode())


def _read(name: str, path: Path) -> Download:
    with path.open("rb") as file:
        data = file.read(DOWNLOAD_BYTES)
    # Spreadsheets and documents are zip files, whose text is in their XML parts.
    with suppress(Exception), zipfile.ZipFile(io.BytesIO(data)) as archive:
        parts = [part for part in archive.namelist() if not any(word in part for word in ("theme", "styles", "rels"))]
        data = b" ".join(archive.open(part).read(DOWNLOAD_TEXT) for part in sorted(parts, reverse=True)[:10])
    return Download(name=name, size=path.stat().st_size, text=data[:DOWNLOAD_TEXT].decode("utf-8", "replace"))
