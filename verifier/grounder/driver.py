"""Acts on the site. A state of the site is the list of moves that leads to it, so any state can be had again."""

from collections.abc import Callable
from functools import partial
from typing import Literal, NamedTuple, TypeVar

from verifier.blame import retried
from verifier.browser.known_good import drive_known_good
from verifier.browser.tab import Tab
from verifier.contracts.page import Control, Snapshot
from verifier.contracts.program import Action, Upload
from verifier.errors import SiteFault, UnclearFault
from verifier.state.forms import label_of
from verifier.state.text import numbers_in

MOST_NUDGES = 25
T = TypeVar("T")


class Move(NamedTuple):
    action: Action
    look: bool


State = tuple[Move, ...]


class Stuck(Exception):
    """A step cannot go on: its control is `absent`, or the site has `blocked` it."""

    def __init__(self, status: Literal["absent", "blocked"], note: str) -> None:
        super().__init__(note)
        self.status = status
        self.note = note


class Driver:
    """The budget is in the tab's charged seconds, so that load on the machine costs a site nothing."""

    def __init__(self, tab: Tab, site_seconds: float) -> None:
        self.tab = tab
        self.state: State = ()
        self.step = -1
        self.by: Literal["code", "model"] = "code"
        self._site_ends = tab.charged_seconds() + site_seconds
        self._site_seconds = site_seconds

    @property
    def page(self) -> Snapshot:
        return self.tab.page

    def live(self, control: Control) -> Control | None:
        """The control as it is now."""
        return next((other for other in self.page.controls if other.ref == control.ref), None)

    def start(self) -> None:
        self.forget()
        self._do(Action(do="start"))
        if self.tab.timers_waiting:
            self.linger()

    def forget(self) -> None:
        """The tab was used behind our back, or failed: the next `restore` begins afresh."""
        self.state = ()

    def retried(self, work: Callable[[], T]) -> T:
        """`work` must begin from a state of its own, since a second try is made in a fresh browser."""

        def reset() -> None:
            self.forget()
            self.tab.replace_browser()

        return retried(work, partial(drive_known_good, self.tab), reset)

    def restore(self, state: State) -> None:
        if self.state != state[: len(self.state)]:
            self.forget()
        # Only the page that the moves end on is read.
        last = max((i for i, move in enumerate(state) if move.look), default=0)
        for index, move in list(enumerate(state))[len(self.state) :]:
            if not self._perform(move.action.model_copy(), move.look, reads=index >= last):
                self.forget()
                name = move.action.name or move.action.do
                raise UnclearFault(f"the site did not repeat itself: {name} was gone", "replay_failed")
            self.state += (move,)
        if self.state:
            self.tab.take_events()

    def click(self, control: Control, answer: str = "", file: Upload | None = None) -> bool:
        """False if no click can reach it, even once passing messages have gone."""
        action = Action(do="click", name=label_of(control), value=answer, file=file)
        if self._do(action, control.ref):
            return True
        self.linger()
        return self._do(action, control.ref)

    def fill(self, field: Control, value: str, look: bool = True) -> bool:
        if field.role == "slider" and field.type != "range":
            return self._slide(field, value)
        return self._do(Action(do="fill", name=label_of(field), value=value), field.ref, look=look)

    def select(self, field: Control, option: str) -> bool:
        return self._do(Action(do="select", name=label_of(field), value=option), field.ref)

    def upload(self, field: Control, file: Upload) -> bool:
        return self._do(Action(do="upload", name=label_of(field), file=file), field.ref)

    def press(self, key: str, control: Control | None = None) -> bool:
        return self._do(Action(do="press", value=key), control.ref if control else 0)

    def drag(self, ref: int, onto: int, name: str) -> bool:
        return self._do(Action(do="drag", name=name), ref, onto)

    def back(self) -> None:
        self._do(Action(do="back"))

    def reload(self) -> None:
        self._do(Action(do="reload"))
        if self.tab.timers_waiting:
            self.linger()

    def linger(self) -> None:
        """Lets slow work finish. What was on show meanwhile is kept among the messages."""
        shown = self.page
        self._do(Action(do="wait"))
        passed = [
            text for text in (*shown.notices, *shown.dialog) if text not in (*self.page.notices, *self.page.lines)
        ]
        self.tab.messages.extend(passed[:12])

    def calm(self) -> None:
        """Learns which lines change by themselves."""
        if self.tab.timers_waiting:
            self._do(Action(do="wait", value="calibrate"))

    def _slide(self, slider: Control, value: str) -> bool:
        """A drawn slider takes no text, so keys move it: in long strides, then in short ones."""
        wanted = numbers_in(value)[:1]

        def gap() -> float:
            shown = numbers_in((self.live(slider) or slider).value)
            return wanted[0] - shown[0] if wanted and shown else 0.0

        for up, down in (("PageUp", "PageDown"), ("ArrowRight", "ArrowLeft")):
            for _ in range(MOST_NUDGES):
                before = gap()
                if not before or not self.press(up if before > 0 else down, slider) or not 0 < gap() / before < 1:
                    break
        return bool(wanted)

    def _do(self, action: Action, ref: int = 0, onto: int = 0, look: bool = True) -> bool:
        action = action.model_copy(update={"step": self.step, "by": self.by})
        done = self._perform(action, look, ref, onto)
        if done:
            self.state += (Move(action, look),)
        return done

    def _perform(self, action: Action, look: bool, ref: int = 0, onto: int = 0, reads: bool = True) -> bool:
        if self.tab.charged_seconds() > self._site_ends:
            raise SiteFault("limit_exceeded", f"the site used up its {self._site_seconds:g} seconds of CPU and waiting")
        try:
            return self.tab.perform(action, ref, onto, look, reads)
        except (SiteFault, UnclearFault):
            self.forget()
            raise
