"""One step, carried out in conversation with the model."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Literal

from verifier.contracts.evidence import Attempt, Deed, Limit, StepTrace
from verifier.contracts.flow import Contract
from verifier.grounder.driver import State, Stuck
from verifier.grounder.execute import Outcome
from verifier.grounder.filler import Filler
from verifier.grounder.guide.briefing import Briefing, Spot
from verifier.grounder.guide.handlers import ByHand, Pointed
from verifier.grounder.guide.moves import Hands, Move, Reply
from verifier.grounder.guide.source import source_hints
from verifier.grounder.seek import Find
from verifier.grounder.steps.base import Handler, Target
from verifier.grounder.steps.sessions import SignIn
from verifier.grounder.views import SiteMap, View
from verifier.llm import ModelSession, load_prompt, quoted
from verifier.state.changes import has_overlay
from verifier.state.forms import label_of
from verifier.state.lists import main_list, marks_of
from verifier.state.outline import joined, short, step_text

PROMPT = Path(__file__).with_name("prompt.md")


@dataclass(frozen=True)
class Allowance:
    """Turns for a step and for a site, and the characters of page text, other views and source in a turn."""

    alone: bool
    turns: int
    site_turns: int
    text: int
    records: int
    views: int
    source: int

    def widened(self) -> "Allowance":
        return replace(self, text=2500, records=8, views=6000, source=4000)


BESIDE_CODE = Allowance(alone=False, turns=10, site_turns=120, text=300, records=2, views=1800, source=400)
ALONE = Allowance(alone=True, turns=12, site_turns=360, text=2000, records=8, views=0, source=4000)
LOOK_AGAIN = "you said `absent`; more of the site is shown now, so check whether it offers the step in other words"


class Errand:
    """`pointing` is the model's choice of target, if it left the rest to code."""

    def __init__(
        self, session: ModelSession, allowance: Allowance, files: Mapping[str, bytes], flow: Contract, find: Find
    ) -> None:
        self.pointing: tuple[Find, Spot] | None = None
        self._made: list[Deed] = []
        self._session, self._allowance, self._files, self._flow, self._find = session, allowance, files, flow, find
        self._own, self._driver = find.handler, find.handler.driver
        self._unique_text = self._own.probes.name("by hand")
        self.turns = 0
        self._is_second_look = self._was_cut_short = False
        self._history: list[str] = []
        self._spots: dict[int, Spot] = {}
        self._marks = find.footing.marks
        self._view: View | None = None  # of the site map, for as long as only its ways have been taken

    @property
    def deeds(self) -> list[Deed]:
        """What the model did on the page, without its travels between views."""
        found, spot = self.pointing or (None, Spot())
        control = spot.control(found.target.view.page) if found and found.target else None
        return [*self._made, *([Deed(do="use", label=label_of(control), role=control.role)] if control else [])]

    def run(self, run: Callable[[Find], Outcome], doubt: Callable[[Outcome], str], tried: Outcome | None) -> Outcome:
        """`tried` is what code has done, and `doubt` says what is wrong with an outcome, if anything."""
        self._return(self._find.footing.state, self._find.target.view if self._find.target else None)
        self._history = [doubt(tried)] if tried else []
        if missed := self._own.task.missed:
            self._history.append(f"a first try (since undone) did not test the flow, so make your own moves: {missed}")
        while self.turns < self._allowance.turns:
            reply = self._ask(is_performing=False)
            if reply.then == "stands" and tried:
                return tried
            if not self._make(reply.prepare, self._filler()):
                continue
            if reply.perform and reply.perform[0].do != "use":
                self.pointing = None
                found = self._find_at(self._spots.get(reply.perform[0].on, Spot()))
                by_hand = run(self._with(found, ByHand(self._own, partial(self._perform, reply))))
                return self._out_of_turns(by_hand) if self._was_cut_short else by_hand
            if reply.perform or reply.then == "done":
                spot = self._spots[reply.perform[0].on] if reply.perform else Spot()
                if outcome := self._use(spot, run, is_fallback=not reply.perform):
                    is_second = tried is not None and tried.trace.by == "model"
                    if is_second or not doubt(outcome):
                        return outcome
                    tried, outcome.trace.by = outcome, "model"
                    self._history.append(doubt(outcome))
            elif reply.then == "absent" and not self._is_second_look:
                self._is_second_look = True  # Several flows may fail on this one word, and the outline is short.
                self._history.append(LOOK_AGAIN)
            elif reply.then != "look":
                return tried or self._ended("blocked" if reply.then == "blocked" else "absent", short(reply.why, 200))
        return self._out_of_turns(tried or self._ended("blocked", "the step was not done"))

    def _ended(self, status: Literal["absent", "blocked"], note: str) -> Outcome:
        return Outcome(StepTrace(index=0, status=status, note=note), self._driver.state, [self._driver.state])

    def _out_of_turns(self, outcome: Outcome) -> Outcome:
        outcome.trace.limit = Limit(code="model_out_of_turns", detail="the grounder model ran out of turns")
        return outcome

    def _use(self, spot: Spot, run: Callable[[Find], Outcome], is_fallback: bool) -> Outcome | None:
        """With `is_fallback`, the model made no move of the step itself: the page at hand is the evidence."""
        state, found = self._driver.state, self._find_at(spot)
        pointed = point(found, self._own, spot)
        if self._allowance.alone or (is_fallback and self._own.step.do != "open"):
            pointed = self._with(found, ByHand(self._own, lambda attempt: None))
        outcome = run(pointed) if pointed else None
        self.pointing = (found, spot) if outcome else None
        if outcome is None:
            self._history.append("code cannot `use` that for this step: make the moves yourself")
        self._driver.restore(state)
        return outcome

    def _find_at(self, spot: Spot) -> Find:
        """Where the step starts. After moves of the model's, the data may differ, so the site is mapped again."""
        find, view = self._find, spot.view or self._view
        if view:
            return replace(find, target=Target(1, view, self._own))
        footing = replace(find.footing, state=self._driver.state, marks=self._marks)
        if has_overlay(self._driver.page):  # A dialog shuts off the other views, which are known from before.
            site_map = SiteMap(footing.state, [View(self._driver.page), *find.site_map.views])
        else:
            site_map = self._own.scene.atlas.map_of(footing.state, footing.marks)
        return Find(footing, site_map, self._own, Target(1, site_map.views[0], self._own))

    @staticmethod
    def _with(found: Find, handler: Handler) -> Find:
        return replace(found, handler=handler)

    def _perform(self, reply: Reply, attempt: Attempt) -> None:
        driver, filler, page = self._driver, self._filler(), self._driver.page
        attempt.entered = filler.entered
        for spot in (self._spots[move.on] for move in reply.perform if move.on):
            if control := spot.control(page):
                attempt.control = attempt.control or label_of(control)
            if not attempt.record and (held := spot.record(page)):
                attempt.collection, attempt.record = held[0].ref, held[1]
        if not attempt.collection and (listing := main_list(page)):
            attempt.collection = listing.ref
        self._spots = {number: replace(spot, view=None) for number, spot in self._spots.items()}
        moves = reply.perform
        while not (self._make(moves, filler, attempt) and reply.then != "look"):
            if self.turns >= self._allowance.turns:
                self._was_cut_short = True
                raise Stuck("blocked", "the step was not finished")
            reply = self._ask(is_performing=True)
            moves = [*reply.prepare, *reply.perform]
        if driver.tab.timers_waiting:
            driver.linger()
        if reply.then in ("absent", "blocked"):
            raise Stuck("absent" if reply.then == "absent" else "blocked", short(reply.why, 200))

    def _make(self, moves: list[Move], filler: Filler, attempt: Attempt | None = None) -> bool:
        """Stops at a move that cannot be made. The history says what happened."""
        driver, hands = self._driver, Hands(self._driver, filler, self._unique_text)
        for move in moves:
            spot = self._spots.get(move.on, Spot())
            if spot.view and self._find.site_map.go(driver, spot.view):
                self._history.append(f"went to {short(spot.view.name, 40)}")
                self._view = spot.view if self._view else None
            if spot.view and not spot.hop:
                continue
            if attempt and filler.entered and move.do in ("click", "press"):
                attempt.filled = self._own.scene.recorder.observe("filled")
            heard, self._view = len(driver.tab.messages), None
            control = spot.control(driver.page)
            is_made, told = hands.make(move, self._spots)
            said = joined(driver.tab.messages[heard:], 120)
            self._history.append(told + (f" -> {said}" if said else "") + ("" if is_made else " -> NOT POSSIBLE"))
            if not is_made:
                return False
            label, role = (label_of(control), control.role) if control else (spot.title or "", "")
            self._made.append(Deed(do=move.do, label=label, role=role, value=move.value, prepares=not attempt))
        if not attempt:
            self._marks = (*self._marks, *marks_of(filler.entered))
        return True

    def _return(self, state: State, view: View | None) -> None:
        site_map = self._find.site_map
        self._driver.restore(state)
        self._view = view if view and site_map.go(self._driver, view) else site_map.view_at(self._driver.page)

    def _filler(self) -> Filler:
        return Filler(self._driver, self._own.probes, self._own.scene.meaning)

    def _ask(self, is_performing: bool) -> Reply:
        allowance, own, briefing = self._allowance, self._own, Briefing(self._marks)
        allowance = allowance.widened() if self._is_second_look else allowance
        site = [briefing.here(self._driver.page, allowance.text, allowance.records)]
        if self._view and not (is_performing or allowance.alone):
            others = [view for view in self._find.site_map.views if view is not self._view]
            site.append(briefing.elsewhere(sorted(others, key=lambda v: -own.topic.of_view(v)), allowance.views))
        if allowance.alone or self._is_second_look or (self._find.target is None and not self.turns):
            site.append(f"source:\n{source_hints(self._files, own.step, allowance.source)}")
        if self._history:
            site.append(f"so far: {'; '.join(self._history[-16:])}")
        self.turns, self._spots = self.turns + 1, briefing.spots

        def check(reply: Reply) -> None:
            reply.check(briefing.spots)
            if (is_performing or allowance.alone) and any(move.do == "use" for move in reply.perform):
                raise ValueError("'use' is not available now")

        user = f"{self._task(is_performing)}\n{quoted(chr(10).join(site), limit=24_000)}"
        return self._session.ask("grounder", load_prompt(PROMPT, alone=allowance.alone), user, Reply, check=check)

    def _task(self, is_performing: bool) -> str:
        own, steps = self._own, self._flow.steps
        earlier = steps[: steps.index(own.step)] if own.step in steps and own.task.depth else []
        rows = [f"Flow: {self._flow.title}", *(f"Already done: {step_text(step)}" for step in earlier)]
        role = f" as {own.task.role}" if own.task.role else ""
        rows.append(f"STEP{role}: {step_text(own.step)}" + " (the site should refuse it)" * own.task.is_refusal)
        if isinstance(own, SignIn) and own.credential:
            rows.append(f"Account: {quoted(f'{own.credential.user} / {own.credential.password}', 200)}")
        rows.append(f'Today is {self._driver.tab.now:%Y-%m-%d}. Unique text: "{self._unique_text}"')
        return "\n".join([*rows, *["You are performing the step: go on, or end it."] * is_performing])


def point(found: Find, own: Handler, spot: Spot) -> Find | None:
    """None if the step's handler can do nothing with that spot."""
    assert found.target
    handler = Pointed(own, spot)
    handler.site_map = found.site_map
    target = handler.best_in(found.target.view)
    return replace(found, handler=handler, target=replace(target, score=1)) if target else None
