"""The two ways in which the model has a step done: it points at a control, or makes each move itself."""

from collections.abc import Callable, Iterator

from verifier.contracts.evidence import Attempt
from verifier.grounder.bad_input import Case
from verifier.grounder.guide.briefing import Spot
from verifier.grounder.steps.base import Handler, Target
from verifier.grounder.views import View


class Pointed(Handler):
    """Leaves everything but the choice of target to the step's own handler."""

    def __init__(self, own: Handler, spot: Spot) -> None:
        super().__init__(own.scene, own.task)
        self._own, self._spot = own, spot

    def targets(self, view: View) -> Iterator[Target]:
        control = self._spot.control(view.page)
        self._own.site_map = self.site_map
        if (control or not self._spot.hop) and (target := self._own.aim(view, control)):
            yield target

    def cases(self) -> list[Case]:
        return self._own.cases()

    def perform(self, target: Target, attempt: Attempt, case: Case) -> None:
        self._own.perform(target, attempt, case)


class ByHand(Handler):
    def __init__(self, own: Handler, work: Callable[[Attempt], None]) -> None:
        super().__init__(own.scene, own.task)
        self.changes_data = own.changes_data
        self._work = work

    def targets(self, view: View) -> Iterator[Target]:
        yield Target(1, view, self)

    def cases(self) -> list[Case]:
        return [Case()]

    def perform(self, target: Target, attempt: Attempt, case: Case) -> None:
        self._work(attempt)
