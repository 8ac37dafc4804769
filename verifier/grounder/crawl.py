"""Maps a site by following whatever looks like navigation, and nothing that looks like an action."""

import heapq
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial

from verifier.contracts.evidence import Limit
from verifier.contracts.page import Control, Record, Snapshot
from verifier.contracts.result import LIMIT_CODES
from verifier.errors import SiteFault
from verifier.grounder.driver import Driver, State
from verifier.grounder.views import Hop, SiteMap, View, features_of
from verifier.language.messages import is_success
from verifier.language.words import ACTIONS, is_named, names_action, says
from verifier.state.changes import change, has_overlay, place_of, same_place
from verifier.state.forms import form_of, is_button, is_dismissal, submit_of
from verifier.state.lists import controls_in, holds_mark, real_records, record_at, weight_of
from verifier.state.text import letters

MOST_CLICKS = 48
MOST_DEPTH = 4
MOST_SIBLINGS = 5
MOST_HANGS = 2
NAVIGATION, LINK, DETAIL, BUTTON, OTHER_DETAIL = range(5)
_LEADS = ("view", "menu", "sign_in", "register", "filter")
_DEEDS = tuple(action for action in ACTIONS if action not in _LEADS)
_NEVER = ("dark", "light", "theme", "language", "moon", "sun", "reset", "collapse", "sidebar", "copy", "forgot")

Dead = tuple[str, Hop]


class Atlas:
    """The maps of one site, by state. `limit` is one of ours that kept a view off them."""

    def __init__(self, driver: Driver) -> None:
        self.limit: Limit | None = None
        self._driver = driver
        self._maps: list[SiteMap] = []
        self._dead_ends: set[Dead] = set()

    def glance(self, state: State) -> SiteMap:
        """The one view that the state shows."""
        self._driver.restore(state)
        return SiteMap(state, [View(self._driver.page)])

    def map_of(self, state: State, marks: Sequence[str] = ()) -> SiteMap:
        """Records that hold one of `marks` are opened first."""
        if known := next((site_map for site_map in self._maps if site_map.state == state), None):
            return known
        crawl = _Crawl(self._driver, state, self._dead_ends, marks)
        self._maps.append(crawl.run())
        self.limit = self.limit or crawl.limit
        return self._maps[-1]


class _Crawl:
    def __init__(self, driver: Driver, state: State, dead_ends: set[Dead], marks: Sequence[str]) -> None:
        self._marks = marks
        driver.restore(state)
        self._driver = driver
        self._map = SiteMap(state, [])
        self._dead_ends = dead_ends
        self._queue: list[tuple[int, int, int, View, Hop, Control]] = []
        self._queued: set[tuple[object, ...]] = set()
        self._tried_in_group: Counter[tuple[int, int]] = Counter()
        self._spoilt = False
        self.limit: Limit | None = None

    def run(self) -> SiteMap:
        self._add(View(self._driver.page))
        clicks = hangs = 0
        while self._queue and clicks < MOST_CLICKS and hangs < MOST_HANGS:
            rank, _, _, parent, hop, control = heapq.heappop(self._queue)
            group = (id(parent), control.group or control.ref)
            if rank != NAVIGATION and self._tried_in_group[group] >= MOST_SIBLINGS:
                continue
            if (place_of(parent.page)[0], hop) in self._dead_ends:
                self._tried_in_group[group] += 3
                continue
            clicks += 1
            try:
                self._tried_in_group[group] += 1 if self._driver.retried(partial(self._follow, parent, hop)) else 3
            except SiteFault as fault:  # The flows that need this hop meet the fault, or miss what lies behind it.
                self._dead_ends.add((place_of(parent.page)[0], hop))
                if fault.code in LIMIT_CODES:
                    self.limit = Limit(code=fault.code, detail=f'the view behind "{hop.name}" is unknown: {fault}')
                self._spoilt = True
                hangs += 1
        return self._map

    def _follow(self, parent: View, hop: Hop) -> bool:
        """True if the hop leads to another view."""
        driver = self._driver
        if self._spoilt or not driver.state:
            driver.restore(self._map.state)
        self._spoilt = any(view.acts for view in parent.lineage())
        is_at_hand = hop.is_global and not self._spoilt and not has_overlay(driver.page) and hop.find(driver.page)
        if not (is_at_hand or self._map.enter(driver, parent)) or not (control := hop.find(driver.page)):
            return False
        origin = driver.page
        stored = None if hop.href else driver.tab.storage()
        driver.tab.take_events()
        if not driver.click(control):
            return False
        page = driver.page
        acts = any(map(is_success, [*driver.tab.messages, *set(page.notices) - set(origin.notices)]))
        acts = acts or (stored is not None and control.zone != "nav" and driver.tab.storage() != stored)
        acts = acts or (not hop.href and not has_overlay(page) and bool(_menu(origin) - _menu(page)))
        self._spoilt |= acts
        if known := self._known(page):
            differs = bool(change(known.page, page))
            self._spoilt |= differs
            if hop.is_global and not acts and hop not in known.ways:
                known.ways.insert(len(known.ways) if differs else 0, hop)
            elif known is parent and not hop.is_global:
                self._dead_ends.add((place_of(parent.page)[0], hop))
            return known is not parent
        held = record_at(origin, control.record)
        record = held[1] if held else parent.record if not hop.is_global or page.url == origin.url else None
        if control.zone == "nav" and not control.floating:
            record = None
        with suppress(SiteFault):
            driver.calm()
        label = control.name if not held or control.role == "button" else held[1].title
        ways = [hop] if hop.is_global and not acts else []
        self._add(View(driver.page, parent, hop, label[:40] or control.hint, record, acts, ways))
        # What opens in place, such as a panel of filters, would stay open and alter the next sight of this view.
        self._spoilt |= same_place(origin, page) and not has_overlay(page) and not hop.is_global
        return True

    def _known(self, page: Snapshot) -> View | None:
        features = features_of(page)
        alike = (v for v in self._map.views if same_place(v.page, page) and has_overlay(v.page) == has_overlay(page))
        return next((view for view in alike if features <= features_of(view.page)), None)

    def _add(self, view: View) -> None:
        self._map.views.append(view)
        if view.depth >= MOST_DEPTH:
            return
        for rank, control in _leads(view, self._marks):
            hop = Hop.of(control, view.page)
            if control.on and hop.is_global and control.role != "button" and not control.popup and not view.parent:
                view.ways.append(hop)
            shapes = tuple(collection.shape for collection in view.page.collections if control.record)
            scope = () if hop.is_global else (bool(view.record) or place_of(view.page)[:2], shapes)
            key = (hop.href,) if hop.href and not control.on else (hop, *scope)
            if key not in self._queued:
                self._queued.add(key)
                rank = max(rank, BUTTON) if view.record and not control.floating and control.role != "tab" else rank
                heapq.heappush(self._queue, (rank, view.depth, len(self._queued), view, hop, control))


def _menu(page: Snapshot) -> set[str]:
    """A menu that loses entries while it stays on show means that the role has changed."""
    names = {letters(control.name) for control in page.controls if control.zone == "nav" and not control.floating}
    return names - {""}


def _leads(view: View, marks: Sequence[str]) -> Iterator[tuple[int, Control]]:
    page = view.page
    for control in page.controls:
        if not control.record and _may_lead(control, page):
            if control.role == "tab" or (control.zone == "nav" and not view.acts) or control.role == "menuitem":
                yield NAVIGATION, control
            elif control.zone != "footer" or control.href:
                yield (LINK if control.href and control.zone != "footer" else BUTTON), control
    lists = sorted((c for c in page.collections if not c.covered), key=weight_of, reverse=True)
    for position, collection in enumerate(lists[:3]):
        records = real_records(collection)
        # Tiles that lead to a section each, as opposed to records that all lead to the same kind of view.
        are_tiles = not collection.columns and all(len(record.cells) <= 3 for record in records)
        if len(records) > 2 and not are_tiles:
            records[:2] = records[1::-1]  # A page that always shows or changes the first record must not pass.
        records.sort(key=lambda record: not holds_mark(record.text, marks))
        for index, record in enumerate(records[: 8 if are_tiles else 2]):
            rank = DETAIL if index == 0 and position == 0 else BUTTON if index == 0 or are_tiles else OTHER_DETAIL
            if view.record and not are_tiles:
                rank = OTHER_DETAIL
            opener = opener_of(record, page)
            for control in controls_in(page, record):
                is_menu = control.role == "button" and (control.popup or names_action(control, "menu") >= 0.8)
                if control is opener or is_menu:
                    yield rank, control
                elif index == 0 and control.name and control.role == "button" and _may_lead(control, page):
                    yield OTHER_DETAIL, control


def opener_of(record: Record, page: Snapshot) -> Control | None:
    """The control that shows a record's details."""

    def fitness(control: Control) -> float:
        if control.href.startswith(("/", "#")) and not is_named(control, "edit", "delete"):
            return 1 + (letters(record.title) in letters(control.name)) + names_action(control, "view")
        if names_action(control, "view") >= 0.7 and not is_named(control, "edit", "delete"):
            return 1.5
        is_itself = control.ref == record.ref or letters(record.title) in letters(control.name)
        return 0.9 + 0.05 * (control.role == "link") if is_itself and not control.href else 0

    usable = [control for control in controls_in(page, record) if is_button(control) and not control.disabled]
    return max((control for control in usable if fitness(control)), key=fitness, default=None)


def _may_lead(control: Control, page: Snapshot) -> bool:
    if control.is_field or control.covered or control.disabled or control.role in ("option", "header"):
        return False
    label = control.name if letters(control.name) else control.hint
    is_setting = not control.href and len(control.name.split()) < 4 and says(label, *_NEVER)
    if control.type == "download" or is_named(control, "sign_out") or is_setting:
        return False
    if control.href:
        return control.href.startswith(("/", "#")) and "." not in control.href.replace(".html", "").rpartition("/")[2]
    if control.role == "tab":
        return not control.on
    form = form_of(page, control)
    if form and (submit_of(form, page) == control or (form.texts and not is_named(control, "sign_in", "register"))):
        return False
    if control.zone == "nav" and not control.floating:
        return not is_named(control, "delete", "download") and bool(control.name or control.hint)
    if is_named(control, "sign_in", "register") or says(control.name, "get started"):
        return True
    is_worded = bool(letters(control.name)) or names_action(control, "menu") >= 0.8 or "cart" in control.hint
    is_deed = any(names_action(control, action) >= 0.85 for action in _DEEDS) and "cart" not in control.hint
    is_deed = is_deed and not _is_among_tabs(control, page)
    return is_worded and not is_deed and not is_dismissal(control) and not is_named(control, "add_to_cart")


def _is_among_tabs(control: Control, page: Snapshot) -> bool:
    """In a row with one entry selected, "Archive" is a place."""
    row = [other for other in page.controls if control.group and other.group == control.group and not other.record]
    return len(row) > 2 and sum(other.on for other in row) == 1 and not control.floating
