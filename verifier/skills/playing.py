"""Plays a procedure on a site, with no model."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from verifier.contracts.evidence import Attempt, Entered, Recovery
from verifier.contracts.page import Control, Snapshot
from verifier.grounder.bad_input import Case
from verifier.grounder.driver import Stuck
from verifier.grounder.execute import Outcome
from verifier.grounder.filler import Filler
from verifier.grounder.seek import Find
from verifier.grounder.steps.base import Handler, Target
from verifier.grounder.views import Hop, View
from verifier.skills.binding import Bound, bind, named
from verifier.skills.skill import ANY, PROBE, TARGET, Move, Procedure
from verifier.state.forms import forms_on, label_of

ON_TOPIC = 0.4


class Play(Handler):
    """Stands in for a step's own handler. Its targets are the places where the procedure can start."""

    def __init__(self, procedure: Procedure, find: Find) -> None:
        super().__init__(find.handler.scene, find.handler.task)
        self.changes_data, self.site_map = find.handler.changes_data, find.site_map
        self.recoveries: list[Recovery] = []
        self._find, self._own, self._moves = find, find.handler, procedure.moves
        self._is_lost = False
        self._earlier: Snapshot | None = None  # the page before the last move that prepared

    def start(self) -> Target | None:
        """Nothing is touched yet."""
        starts = (target for view in self._find.site_map.views for target in self._starts(view))
        return max(starts, key=lambda target: target.score, default=None)

    def run(self, start: Target, run: Callable[[Find], Outcome]) -> Outcome | None:
        """None if the site turns out not to be what the procedure is for."""
        find = self._prepared(start) if self._moves[0].prepares else self._find
        target = self.best_in(find.site_map.views[0] if find is not self._find else start.view) if find else None
        if not (find and target):
            return None
        outcome = run(replace(find, handler=self, target=replace(target, score=1)))
        return None if self._is_lost or outcome.trace.status == "absent" else outcome

    def targets(self, view: View) -> Iterator[Target]:
        move = self._moves[0]
        if self._earlier is None:
            found = list(self._starts(view))
        elif bound := self._bind(move, view.page, self._earlier):
            found = [self.at(bound.control, view)]
        else:
            found = [Target(1, view, self)] if move.do in ("fill", "press") else []
        for target in sorted(found, key=lambda target: -target.score)[:1]:
            if self._earlier is None and target.control:
                self._note_start(target.control, view)
            self._own.site_map = self.site_map
            if aimed := self._own.aim(view, target.control) if move.do == "use" else target:
                yield aimed

    def cases(self) -> list[Case]:
        return self._own.cases()

    def perform(self, target: Target, attempt: Attempt, case: Case) -> None:
        finisher = self.finisher(attempt, case)
        filler = finisher.filler
        attempt.entered = filler.entered
        if not self._play(self._moves, target.control, filler, attempt, finisher.fills):
            # Once bad input is in, a site that will not go on has refused it.
            self._is_lost = self._is_lost or not (self.task.is_refusal and any(entry.bad for entry in filler.entered))
            raise Stuck("blocked", "the site did not let the procedure go on")
        finisher.settle()

    def _starts(self, view: View) -> Iterator[Target]:
        ranked = self._find.target
        if TARGET in self._moves[0].labels and ranked and ranked.control and view.name == ranked.view.name:
            control = Hop.of(ranked.control, ranked.view.page).find(view.page)
            yield from [self.at(control, view)] if control else []
        for fit, control in named(self._moves[0], self.step, view.page, self.scene.meaning):
            about = min(1.0, max(self.about(control, view), self.topic.of(control.name)))
            if about >= ON_TOPIC:
                yield self.at(control, view, fit * (0.5 + 0.5 * about))

    def _note_start(self, control: Control, view: View) -> None:
        for bound in named(self._moves[0], self.step, view.page, self.scene.meaning):
            if bound.control is control and TARGET not in self._moves[0].labels:
                self._note(self._moves[0], bound)

    def _prepared(self, start: Target) -> Find | None:
        """The step begins after the moves that lead up to it, so that their effects are not taken for its own."""
        driver, find = self.driver, self._find
        driver.restore(find.site_map.state)
        live = replace(start.view, page=driver.page) if find.site_map.go(driver, start.view) else None
        first = max(self._starts(live), key=lambda target: target.score, default=None) if live else None
        if not (live and first and first.control):
            return None
        self._note_start(first.control, live)
        leading = [move for move in self._moves if move.prepares]
        if not self._play(leading, first.control, Filler(driver, self.probes, self.scene.meaning), None, True):
            return None
        self._moves, self._earlier = self._moves[len(leading) :], live.page
        footing = replace(find.footing, state=driver.state)
        self.site_map = self.scene.atlas.map_of(footing.state, footing.marks)
        return Find(footing, self.site_map, self, None)

    def _play(
        self, moves: list[Move], first: Control | None, filler: Filler, attempt: Attempt | None, fills: bool
    ) -> bool:
        driver = self.driver
        earlier = self._earlier or driver.page
        for index, move in enumerate(moves):
            page = driver.page
            fills = fills or any(entry.bad for entry in filler.entered)  # Later pages of an empty form are filled.
            if move.do == "fill" and ANY in move.labels:
                self._fill_all(page, earlier, filler, fills)
                continue
            bound = Bound(1, first) if first and not index else self._bind(move, page, earlier)
            if move.labels and not bound and driver.tab.timers_waiting:
                driver.linger()
                bound = self._bind(move, driver.page, earlier)
            if move.labels and (bound is None or bound.control.disabled):
                return False
            if bound and move.do == "fill":
                self._fill(bound.control, move.value, filler, fills)
                continue
            if attempt and filler.entered:
                attempt.filled = self.scene.recorder.observe("filled")
            control = bound.control if bound else None
            if not (driver.press(move.value, control) if move.do == "press" else control and driver.click(control)):
                return False
            if attempt and not attempt.opened and index + 1 < len(moves):
                attempt.opened = self.scene.recorder.observe("opened", in_full=False)
            earlier = page if _offered(driver.page) - _offered(page) else earlier
        return True

    def _fill_all(self, page: Snapshot, earlier: Snapshot, filler: Filler, fills: bool) -> None:
        """The form that has appeared, or else the one on top."""
        fresh = _offered(page) - _offered(earlier)
        forms = forms_on(page)
        forms.sort(key=lambda form: (any((f.ref, f.name) in fresh for f in form.fields), form.floating))
        for form in forms[-1:]:
            filler.fill(form) if fills else filler.clear(form)
        for field in page.controls:
            if field.role == "textbox" and not field.form and (field.ref, field.name) in fresh and not field.value:
                self._fill(field, PROBE, filler, fills)

    def _fill(self, field: Control, value: str, filler: Filler, fills: bool) -> None:
        """What the step gives for the field, bad input included, beats the procedure's own value."""
        count = len(filler.entered)
        if not fills and field.role == "textbox":
            filler.type(field, Entered(field=label_of(field), value="", was=field.value, bad=True))
            return
        filler.fill_loose([field])
        if len(filler.entered) > count:
            return
        if value in ("", PROBE):
            filler.alter(field)
        elif field.role == "textbox":
            filler.type(field, Entered(field=label_of(field), value=value, was=field.value))
        else:
            filler.pick(field, value)

    def _bind(self, move: Move, page: Snapshot, earlier: Snapshot) -> Bound | None:
        is_loose = not move.labels or (move.do == "fill" and ANY in move.labels)
        bound = None if is_loose else bind(move, self.step, page, earlier, self.scene.meaning)
        if bound:
            self._note(move, bound)
        return bound

    def _note(self, move: Move, bound: Bound) -> None:
        recovery = Recovery(wanted=move.labels[0], found=label_of(bound.control))
        if bound.fit < 1 and recovery not in self.recoveries:
            self.recoveries.append(recovery)


def _offered(page: Snapshot) -> set[tuple[int, str]]:
    return {(control.ref, control.name) for control in page.controls if not control.covered}
