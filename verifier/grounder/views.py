"""The views of a site, and the way to each."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from verifier.contracts.page import Control, Record, Snapshot
from verifier.grounder.driver import Driver, State
from verifier.language.words import names_action, says
from verifier.state.changes import has_overlay, same_place
from verifier.state.forms import is_button, is_dismissal
from verifier.state.lists import record_at
from verifier.state.text import letters


@dataclass(frozen=True)
class Hop:
    """A control, described so that it can be found on a later snapshot."""

    role: str
    name: str
    hint: str
    href: str
    record: str
    is_global: bool  # it leads to the same view from anywhere

    @classmethod
    def of(cls, control: Control, page: Snapshot) -> "Hop":
        held = record_at(page, control.record)
        name = letters(control.name)
        is_global = bool(control.href and not held) or (control.zone == "nav" and not control.floating)
        title = held[1].title if held else ""
        return cls(control.role, name, "" if name else control.hint, control.href, title, is_global)

    def find(self, page: Snapshot) -> Control | None:
        usable = [c for c in page.controls if c.role == self.role and not c.covered and not c.disabled]
        hops = [(Hop.of(control, page), control) for control in usable]
        is_title = bool(self.record) and self.name.startswith(letters(self.record))
        found = (
            [control for hop, control in hops if hop == self]
            or [control for hop, control in hops if self.href and hop.href == self.href]
            or [control for hop, control in hops if is_title and hop.record == self.record]
        )
        return next(iter(found), None)


@dataclass(eq=False)
class View:
    page: Snapshot
    parent: "View | None" = None
    hop: Hop | None = None
    label: str = ""
    record: Record | None = None  # whose details or menu it shows
    acts: bool = False  # entering it changes data or the role
    ways: list[Hop] = field(default_factory=list)  # global hops that lead here

    def lineage(self) -> Iterator["View"]:
        view: View | None = self
        while view:
            yield view
            view = view.parent

    @property
    def depth(self) -> int:
        return sum(1 for _ in self.lineage()) - 1

    @property
    def name(self) -> str:
        return " > ".join(reversed([view.label for view in self.lineage() if view.label])) or "start"


def features_of(page: Snapshot) -> frozenset[str]:
    """What a view offers, whatever its data."""
    offered = (c for c in page.controls if c.role not in ("link", "clickable", "option") or c.zone == "nav")
    return frozenset(
        [
            *(f"heading {letters(heading)}" for heading in page.headings),
            *(f"list {collection.shape}" for collection in page.collections if len(collection.records) > 1),
            *(f"{c.role} {letters(c.name or c.placeholder) or c.hint}" for c in offered if not c.covered),
            *(["dialog"] if page.dialog else []),
        ]
    )


@dataclass
class SiteMap:
    """The views that can be reached from one state. The first is what that state shows."""

    state: State
    views: list[View]

    def view_at(self, page: Snapshot) -> View | None:
        """The view that is most like `page`, of those at its place."""
        here = [v for v in self.views if same_place(v.page, page) and has_overlay(v.page) == has_overlay(page)]
        features = features_of(page)
        return min(here, key=lambda view: len(features ^ features_of(view.page)), default=None)

    def go(self, driver: Driver, view: View) -> bool:
        """Travels by the site's own controls, so that data held only in memory is kept."""
        if self.view_at(driver.page) is view:
            return True
        if has_overlay(driver.page) and self.view_at(driver.page) not in list(view.lineage()):
            dismiss(driver)
            if self.view_at(driver.page) is view:
                return True
        if self._take_way(driver, view):
            return True
        if view.parent is None or view.hop is None:
            return self._return(driver, view)
        if not self.go(driver, view.parent):
            return False
        control = view.hop.find(driver.page)
        return control is not None and driver.click(control)

    def enter(self, driver: Driver, view: View) -> bool:
        """As `go`, but may begin again from the map's state."""
        is_there = self.go(driver, view) and same_place(view.page, driver.page)
        if is_there and (has_overlay(view.page) or not has_overlay(driver.page)):
            return True
        driver.restore(self.state)
        return self.go(driver, view)

    def _take_way(self, driver: Driver, view: View) -> bool:
        control = next(filter(None, (way.find(driver.page) for way in view.ways)), None)
        if control is None or not driver.click(control):
            return False
        self._select_tabs(driver, view)
        return True

    def _select_tabs(self, driver: Driver, view: View) -> None:
        for tab in [control for control in view.page.controls if control.role == "tab" and control.on]:
            if (live := Hop.of(tab, view.page).find(driver.page)) and not live.on:
                driver.click(live)

    def _return(self, driver: Driver, root: View) -> bool:
        for _ in range(4):
            self._select_tabs(driver, root)
            if same_place(root.page, driver.page) or self._take_way(driver, root):
                return True
            controls = [c for c in driver.page.controls if is_button(c) and not c.covered and not c.record]
            way_back = next((c for c in controls if says(c.name, "back", "home", "←") or "left" in c.hint), None)
            if way_back:
                driver.click(way_back)
            elif driver.page.url != root.page.url:
                driver.back()
            else:
                break
        return driver.page.url == root.page.url


def dismiss(driver: Driver) -> None:
    """Closes whatever lies on top of the view."""
    for _ in range(2):
        if not has_overlay(driver.page):
            return
        buttons = [c for c in driver.page.controls if c.floating and not c.covered and is_button(c) and not c.record]
        closers = [c for c in buttons if is_dismissal(c) and not says(c.name, "clear", "reset")]
        closers = closers or [c for c in buttons if letters(c.name) in ("ok", "okay", "done", "got it")]
        closers.sort(key=lambda control: (not says(control.name, "close"), -names_action(control, "dismiss")))
        if not (closers and driver.click(closers[0])):
            driver.press("Escape")
