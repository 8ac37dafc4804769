"""After a step: looks at the other views, then reloads and looks again where its effect showed."""

from collections.abc import Callable, Sequence

from verifier.contracts.evidence import Attempt, Limit
from verifier.contracts.page import Control, Snapshot
from verifier.grounder.driver import State
from verifier.grounder.scene import Scene
from verifier.grounder.topic import Topic
from verifier.grounder.views import Hop, SiteMap, View
from verifier.language.words import says
from verifier.state.changes import change, has_overlay, same_place
from verifier.state.forms import is_button, is_search
from verifier.state.lists import holds_mark, marks_of
from verifier.state.session import account_form
from verifier.state.text import all_text

MOST_VIEWS = 10
MOST_WITNESSES = 3
MOST_PAGES = 6


class Tour:
    """`branches` are the states that it went through, for the Program."""

    def __init__(self, scene: Scene, site_map: SiteMap, origin: View, topic: Topic, attempt: Attempt) -> None:
        self.branches: list[State] = []
        self._driver, self._recorder = scene.driver, scene.recorder
        self._map, self._origin, self._topic, self._attempt = site_map, origin, topic, attempt
        self._marks = marks_of(attempt.entered)
        self._end = self._as_ourselves = scene.driver.state
        self._seen: list[tuple[View, str, bool]] = []  # a view, its observation, and whether we had to dig

    def look_around(self) -> None:
        driver, attempt = self._driver, self._attempt
        after = driver.page
        landed = self._map.view_at(after)
        if landed and not same_place(self._page(attempt.before), after):
            attempt.elsewhere.append((self._recorder.recall(landed.page, landed.name), attempt.after))
        views = [*self._new_views(after), *self._itinerary()]
        self._visit([view for view in views if not self._is_anothers(view)])
        if self._marks and not any(map(self._shows_ours, (attempt.after, *(name for _, name, _ in self._seen)))):
            self._dig()
        self._as_ourselves = driver.state
        self._visit([view for view in views if self._is_anothers(view)])
        self.branches.append(driver.state)

    def _visit(self, views: list[View]) -> None:
        for view in views:
            moves = len(self._driver.state)
            if self._map.go(self._driver, view) and len(self._driver.state) > moves and self._is_at(view):
                self._note(view)

    def _is_anothers(self, view: View) -> bool:
        """Behind a change of role, which may last."""
        return any(way.acts and way not in list(self._origin.lineage()) for way in view.lineage())

    def discount_noise(self, before: State) -> None:
        """Forgets views that also change when the action is left out: random figures, counts of visits."""
        attempt, driver = self._attempt, self._driver
        moved = [(view, name) for view, name, _ in self._seen if change(view.page, self._page(name))]
        if self._marks or not moved:
            return
        driver.restore(before)
        for view, name in moved:
            if self._map.go(driver, view) and self._is_at(view) and change(view.page, driver.page):
                attempt.elsewhere = [pair for pair in attempt.elsewhere if pair[1] != name]
                self._seen = [seen for seen in self._seen if seen[1] != name]
        driver.restore(self.branches[-1])

    def reload(self, resume: Callable[[], Limit | None]) -> Limit | None:
        """Returns what kept `resume` from signing in again."""
        driver, attempt = self._driver, self._attempt
        witnesses = [s for s in self._seen if s[2] or change(s[0].page, self._page(s[1]), fields=True)]
        witnesses.sort(key=lambda seen: not self._shows_ours(seen[1]))
        if own := [seen for seen in witnesses if not self._is_anothers(seen[0])]:
            driver.restore(self._as_ourselves)
            witnesses = own
        if not witnesses:
            driver.restore(self._end)
            after = self._page(attempt.after)
            place = self._map.view_at(after) or View(after, self._origin)
            witnesses = [(place, attempt.after, False)]
        driver.reload()
        limit = resume()
        for view, name, is_hidden in witnesses[:MOST_WITNESSES]:
            self._map.go(driver, view)
            if is_hidden:
                self._reveal()
            attempt.reloaded.append((name, self._recorder.observe("reloaded", view.name, in_full=not attempt.reloaded)))
        self.branches.append(driver.state)
        return limit

    def _itinerary(self) -> list[View]:
        """The step's own views come last, so that they are seen after being left."""
        own = [view for view in self._origin.lineage() if self._is_worth_a_visit(view)]
        role = [view for view in self._origin.lineage() if view.acts][:1]
        others = [view for view in self._map.views if view not in own and self._is_worth_a_visit(view)]
        others = [view for view in others if [v for v in view.lineage() if v.acts][:1] in ([], role) or view.depth < 3]
        title = self._attempt.record.title if self._attempt.record else ""

        def promise(view: View) -> float:
            is_other_record = view.record and view.record.title != title
            is_own = says(view.name, "my", "history", "dashboard", "overview", "cart", "saved", "profile")
            return self._topic.of_name(view) + 0.5 * is_own - 0.2 * view.depth - bool(is_other_record)

        chosen = sorted(others, key=promise, reverse=True)[: MOST_VIEWS - len(own)]
        chosen = [view for view in chosen if not view.record or view.record.title == title or not title]
        return [*sorted(chosen, key=self._map.views.index), *reversed(own)]

    def _is_worth_a_visit(self, view: View) -> bool:
        page = view.page
        is_menu = has_overlay(page) and len(page.dialog) < 2
        # Such as a card's "Move back", which a visit would do once more.
        is_a_deed = any(
            way.acts and way.record and way.parent and same_place(way.parent.page, way.page) for way in view.lineage()
        )
        return not (is_menu or is_a_deed) and not account_form(page, "sign_in") and not account_form(page, "register")

    def _new_views(self, after: Snapshot) -> list[View]:
        """Those that the step has opened a way to, such as 'View my orders'."""
        known = {control.href for view in self._map.views for control in view.page.controls}
        links = [c for c in after.controls if c.href.startswith(("/", "#")) and c.href not in known and not c.record]
        return [View(Snapshot(), label=c.name, ways=[Hop.of(c, after)]) for c in links[:2] if not c.covered]

    def _is_at(self, view: View) -> bool:
        page = self._driver.page
        is_ours = self._marks and holds_mark(" ".join(page.headings[:1]), self._marks)
        return (
            not view.page.url
            or same_place(view.page, page)
            or bool(is_ours)
            or (view.page.url == page.url and self._map.view_at(page) is None)
        )

    def _note(self, view: View, is_hidden: bool = False) -> None:
        driver = self._driver
        is_telling = bool(view.page.url and change(view.page, driver.page))
        is_first = is_telling and not any(self._recorder.observations[name].dom for _, name, _ in self._seen)
        name = self._recorder.observe("elsewhere", view.name, in_full=is_first or is_hidden)
        is_comparable = view.page.url and not is_hidden
        self._attempt.elsewhere.append((self._recorder.recall(view.page, view.name) if is_comparable else "", name))
        self._seen.append((view, name, is_hidden))

    def _dig(self) -> None:
        """Our record may be on a later page of its list."""
        lists = [(view, name) for view, name, _ in self._seen if view.page.collections]
        view = max((view for view, _ in lists), key=self._topic.of_view, default=self._origin)
        if self._map.go(self._driver, view) and self._reveal():
            self._note(view, is_hidden=True)

    def _reveal(self) -> bool:
        driver = self._driver
        for _ in range(MOST_PAGES):
            if self._is_on_show() or not (more := next(filter(_turns_page, driver.page.controls), None)):
                break
            driver.click(more)
        search = next((c for c in driver.page.controls if is_search(c) and not c.covered), None)
        if search and not self._is_on_show():
            driver.fill(search, next(entry.value for entry in self._attempt.entered if entry.probe)[:40])
        records = (record for collection in driver.page.collections for record in collection.records)
        return any(holds_mark(record.text, self._marks) and len(record.cells) > 1 for record in records)

    def _is_on_show(self) -> bool:
        return holds_mark(all_text(self._driver.page), self._marks)

    def _shows_ours(self, name: str) -> bool:
        return holds_mark(" ".join(self._page(name).lines), self._marks)

    def _page(self, name: str) -> Snapshot:
        return self._recorder.page(name)


def _turns_page(control: Control) -> bool:
    words: Sequence[str] = ("next", "load more", "show more", "›", "»")
    is_pager = says(f"{control.name} {control.hint}".strip(), *words) and not says(control.name, "month", "week", "day")
    return is_pager and is_button(control) and not (control.disabled or control.covered or control.record)
