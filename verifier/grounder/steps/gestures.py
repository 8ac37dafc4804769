"""Steps on the view at hand: typing, choosing, keys, dragging and reloading."""

from collections.abc import Iterator

from verifier.contracts.evidence import Attempt, Entered
from verifier.grounder.bad_input import Case
from verifier.grounder.driver import Stuck
from verifier.grounder.steps.base import Handler, Target, usable, weighed
from verifier.grounder.views import View
from verifier.state.forms import Form, label_of
from verifier.state.lists import real_records
from verifier.state.text import squash

ELSEWHERE = 0.8


class Fill(Handler):
    changes_data = False

    def targets(self, view: View) -> Iterator[Target]:
        fields = [control for control in usable(view) if control.is_field]
        nearness = self.scene.meaning.nearness
        fits = [max((nearness(v.field, label_of(field)) for field in fields), default=0) for v in self.step.values]
        yield Target(min(fits) * (ELSEWHERE if view.parent else 1), view, self, form=Form(0, fields, []))

    def perform(self, target: Target, attempt: Attempt, case: Case) -> None:
        assert target.form
        filler = self.finisher(attempt, case).filler
        filler.fill_loose(target.form.fields)
        attempt.entered = filler.entered
        if filler.unused_values:
            raise Stuck("absent", f"no field was found for {filler.unused_values[0].field}")


class Choose(Handler):
    changes_data = False
    takes_any_control = True

    def targets(self, view: View) -> Iterator[Target]:
        for control in usable(view):
            if control.role != "textbox" and not control.disabled:
                fit = max(map(self._fit, (control.name, *control.options)))
                yield self.at(control, view, fit * (ELSEWHERE if view.parent else 1))

    def perform(self, target: Target, attempt: Attempt, case: Case) -> None:
        assert target.control
        control, filler = target.control, self.finisher(attempt, case).filler
        if control.role in ("select", "combobox"):
            filler.pick(control, max([self.step.subject, *control.options][::-1], key=self._fit))
            attempt.entered = filler.entered
        elif not self.driver.click(control):
            raise Stuck("blocked", f'"{label_of(control)}" takes no click')
        if self.driver.tab.timers_waiting:
            self.driver.linger()

    def _fit(self, name: str) -> float:
        return 1.05 if squash(name) == squash(self.step.subject) else self.topic.of(name)


class Press(Handler):
    changes_data = False
    is_local = True

    def targets(self, view: View) -> Iterator[Target]:
        yield Target(1, view, self)

    def perform(self, target: Target, attempt: Attempt, case: Case) -> None:
        for key in self.step.keys:
            self.driver.press(key)
        attempt.entered = [Entered(field="keys", value=" ".join(self.step.keys))]


class Reload(Press):
    def perform(self, target: Target, attempt: Attempt, case: Case) -> None:
        self.driver.reload()


class Drag(Handler):
    def targets(self, view: View) -> Iterator[Target]:
        for collection in view.page.collections:
            if records := real_records(collection):
                is_board = sum(other.shape == collection.shape for other in view.page.collections) > 1
                is_there = self.step.by and self.scene.meaning.nearness(self.step.by, collection.heading) > 0.7
                score = weighed(0.5 if is_there else 1 if is_board else 0.8, self.topic.of_list(collection, view))
                yield Target(score, view, self, collection=collection, record=records[0])

    def perform(self, target: Target, attempt: Attempt, case: Case) -> None:
        assert target.collection and target.record
        own, nearness = target.collection, self.scene.meaning.nearness
        others = [c for c in self.driver.page.collections if c.shape == own.shape and c.ref != own.ref]
        place = max(others, key=lambda other: nearness(self.step.by, other.heading), default=None)
        onto = place.records[0] if place else own.records[-1]
        if not self.driver.drag(target.record.ref, onto.ref, target.record.title):
            raise Stuck("blocked", "the record cannot be taken hold of")
