"""What a page showed at each line of a run."""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from playwright.sync_api import Dialog, Download, Page
from playwright.sync_api import Error as PlaywrightError

from verifier.benchmark.player import Failure
from verifier.benchmark.trace import Trace, target_of
from verifier.contracts.base import Model

SCENE = Path(__file__).with_name("scene.js").read_text(encoding="utf-8")


class Form(Model):
    probe: int
    is_inline: bool
    text: str
    typed: list[str]
    submit: str
    is_pointed: bool


class Scene(Model):
    content: list[str] = []
    notices: list[str] = []  # Passing messages, such as toasts.
    complaints: list[str] = []  # Messages that refuse something.
    address: str = ""
    stored: str = ""
    fields: list[str] = []
    hints: list[str] = []  # What each field is for.
    labels: list[str] = []  # Of buttons and links.
    images: list[str] = []
    forms: list[Form] = []
    pointed: str = ""  # The label of the control that the coming line is about.
    hits: dict[int, list[float]] = {}  # The probes that ran since the last scene, with the numbers that they saw.
    alerts: int = 0
    downloads: int = 0
    errors: int = 0

    @property
    def substance(self) -> tuple[object, ...]:
        """All that a user sees but messages and styling."""
        return self.content, self.fields, self.address, self.images, self.downloads

    def gained_since(self, earlier: "Scene") -> list[str]:
        return list((Counter(self.content) - Counter(earlier.content)).elements())


@dataclass
class Run:
    """`scenes[i]` is the page before line i. One more follows the last line that was tried."""

    trace: Trace
    scenes: list[Scene] = field(default_factory=list)
    failure: Failure | None = None

    @property
    def target(self) -> int:
        return target_of(self.trace)


class Camera:
    """Watches one run, and counts what no script in the page can see."""

    def __init__(self, trace: Trace) -> None:
        self._run = Run(trace)
        self._page: Page | None = None
        self._events: Counter[str] = Counter()

    def watch(self, index: int, page: Page) -> None:
        if not self._page:
            self._page = page
            page.on("dialog", self._on_dialog)
            page.on("download", self._on_download)
            page.on("pageerror", self._on_error)
        self._take(page, self._run.trace[index].selector)

    def finish(self, failure: Failure | None) -> Run:
        if page := self._page:
            self._take(page, "")
            page.remove_listener("dialog", self._on_dialog)
            page.remove_listener("download", self._on_download)
            page.remove_listener("pageerror", self._on_error)
        self._run.failure = failure
        return self._run

    def _take(self, page: Page, selector: str) -> None:
        seen = {}
        with suppress(PlaywrightError):  # The page may be navigating, or have left the site.
            seen = page.locator(selector or "html").filter(visible=True).evaluate_all(SCENE)
        self._run.scenes.append(Scene.model_validate(seen | self._events))

    def _on_dialog(self, _: Dialog) -> None:
        self._events["alerts"] += 1

    def _on_download(self, _: Download) -> None:
        self._events["downloads"] += 1

    def _on_error(self, _: PlaywrightError) -> None:
        self._events["errors"] += 1
