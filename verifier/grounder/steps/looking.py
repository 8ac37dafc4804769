"""Opening a view, and the details of one record."""

from collections.abc import Iterator

from verifier.contracts.evidence import Attempt
from verifier.contracts.page import Control, Record
from verifier.grounder.bad_input import Case
from verifier.grounder.crawl import opener_of
from verifier.grounder.driver import Stuck
from verifier.grounder.steps.base import DoesNotApply, Handler, Target, weighed
from verifier.grounder.views import View
from verifier.language.words import ACTIONS, is_named, says
from verifier.state.forms import label_of
from verifier.state.lists import controls_in, real_records
from verifier.state.substance import substance_of


class Open(Handler):
    changes_data = False

    def targets(self, view: View) -> Iterator[Target]:
        page, topic = view.page, self.topic
        if says(self.step.subject, "chart", "graph") and page.charts:
            yield Target(0.9 + 0.1 * topic.of_view(view), view, self)
        if self.step.subject == "dashboard" and view.parent is None and (page.charts or len(page.figures) > 2):
            yield Target(0.7, view, self)
        lists = [c for c in page.collections if not c.covered and real_records(c)]
        names = " ".join([view.label, *(way.name for way in view.ways)])
        is_catalogue = says(names, "discover", "browse", "explore", "directory")
        for collection in lists:
            about = max(topic.of_list(collection, view), 0.38 * (is_catalogue and len(collection.records) > 2))
            yield Target(about + 0.08 - 0.02 * view.depth, view, self, collection=collection)
        sections = (0.85 * topic.of(heading) for heading in page.headings[:20])
        labels = [0.65 * topic.of(figure.label) for figure in page.figures[:20] if not figure.record]
        labels += [0.6 * topic.of(line) for line in page.frame[:12] if view.parent is None]
        named = max(topic.of_name(view), *sections, *labels, 0.5 * topic.is_mentioned(page))
        yield Target(named * (0.95 if substance_of(page) else 0.7) - 0.02 * view.depth, view, self)

    def perform(self, target: Target, attempt: Attempt, case: Case) -> None:
        attempt.control = target.view.name


class Pick(Handler):
    changes_data = False
    takes_any_control = True

    def targets(self, view: View) -> Iterator[Target]:
        for collection in view.page.collections:
            about = self.topic.of_list(collection, view)
            for record in real_records(collection):
                if opener := opener_of(record, view.page):
                    is_tile = not collection.columns and len(record.cells) < 3
                    score = weighed(0.85 if is_tile else 1, about) + 0.002 * len(record.cells[:8])
                    yield self._beside(opener, record, view, score) or self.at(opener, view, score)

    def _favoured(self, records: list[Record]) -> list[Record]:
        """A late one, which is seldom the first of its kind. The very last may be a tile that adds one."""
        return records[:8][-2:-1] if len(records) > 3 else records[1:2]

    def _beside(self, opener: Control, record: Record, view: View, score: float) -> Target | None:
        """A panel that holds a row of names shows one of them already, so another is picked."""
        names = [c for c in controls_in(view.page, record) if c.group and c.group == opener.group and c != opener]
        names = [c for c in names if not is_named(c, *ACTIONS)]
        if opener.role != "button" or opener.name != record.title or len(names) < 2:
            return None
        chosen = Record(ref=0, title=names[1].name, cells=[names[1].name])
        return Target(score, view, self, names[1], record=chosen)

    def cases(self) -> list[Case]:
        """A second record shows up details that are the same for all."""
        return [Case(), Case(nth=1)]

    def perform(self, target: Target, attempt: Attempt, case: Case) -> None:
        if case.nth:
            records = real_records(target.collection) if target.collection else []
            other = next((one for one in reversed(records[:2]) if one != target.record), None)
            opener = opener_of(other, self.driver.page) if other else None
            if not (opener and self.driver.click(opener)):
                raise DoesNotApply
            attempt.record, attempt.control = other, label_of(opener)
        elif not (target.control and self.driver.click(target.control)):
            raise Stuck("blocked", "the record takes no click")
        if self.driver.tab.timers_waiting:
            self.driver.linger()
