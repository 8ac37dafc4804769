"""What a page offers and states, after some lines have been played."""

from pathlib import Path

from playwright.sync_api import Error as PlaywrightError
from playwright.sync_api import Page

from verifier.benchmark.player import TraceError
from verifier.benchmark.site import CLEAN, Site
from verifier.benchmark.stage import Stage
from verifier.benchmark.trace import parse_trace
from verifier.contracts.base import Model

INVENTORY = Path(__file__).with_name("inventory.js").read_text(encoding="utf-8")

Lines = tuple[str, ...]


class Control(Model):
    selector: str
    label: str
    sort: str  # The same for the like buttons of different rows.
    is_navigation: bool
    floats: bool


class Input(Model):
    selector: str
    type: str
    hint: str
    value: str
    options: list[str]
    least: str
    most: str


class Form(Model):
    fields: list[Input]
    submit: str
    label: str

    @property
    def identity(self) -> tuple[str, ...]:
        return self.label, *(f"{field.hint} {bool(field.value)}" for field in self.fields)


class Inventory(Model):
    text: str
    facts: list[str]
    rows: dict[str, int]  # How many there are of each sort of row or card, by selector.
    stored: str
    controls: list[Control]
    forms: list[Form]
    filters: list[Input]  # The fields outside any form.


class Visitor:
    """Plays each path from the start, as a trace will be played, and remembers where it led."""

    def __init__(self, site: Site, stage: Stage) -> None:
        self._site, self._stage = site, stage
        self._seen: dict[Lines, Inventory | None] = {}

    @property
    def visits(self) -> int:
        return len(self._seen)

    def after(self, lines: Lines) -> Inventory | None:
        """None if a line does not work. Raises SiteFault if the project does not build."""
        if lines not in self._seen:
            self._seen[lines] = self._visit(lines)
        return self._seen[lines]

    def _visit(self, lines: Lines) -> Inventory | None:
        trace = parse_trace("\n".join([*lines, "! look", "count html => 1"]), {}, {})
        found = []

        def watch(index: int, page: Page) -> None:
            if index == len(lines) + 1:
                found.append(Inventory.model_validate(page.evaluate(INVENTORY)))

        try:
            self._stage.play(self._site, CLEAN, trace, True, watch)
        except (TraceError, PlaywrightError):
            return None
        return found[0] if found else None
