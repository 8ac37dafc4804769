"""The closed vocabulary in which the model answers, and how each move is made."""

import base64
from typing import Literal

from pydantic import BaseModel

from verifier.contracts.evidence import Entered
from verifier.contracts.page import Control
from verifier.grounder.driver import Driver
from verifier.grounder.files import format_for, make_file
from verifier.grounder.filler import Filler
from verifier.grounder.guide.briefing import Spot
from verifier.state.forms import form_of, label_of
from verifier.state.outline import short

MOST_MOVES = 20
_ON_NOTHING = ("press", "back", "reload")
_ON_A_CONTROL = ("fill", "select", "upload", "autofill")


class Move(BaseModel):
    do: Literal["use", "click", "fill", "autofill", "select", "press", "drag", "upload", "back", "reload"]
    on: int = 0
    value: str = ""
    bad: bool = False


class Reply(BaseModel):
    why: str = ""
    prepare: list[Move] = []
    perform: list[Move] = []
    then: Literal["look", "done", "absent", "blocked", "stands"]

    def check(self, spots: dict[int, Spot]) -> None:
        moves = [*self.prepare, *self.perform]
        if len(moves) > MOST_MOVES:
            raise ValueError(f"give at most {MOST_MOVES} moves")
        for move in moves:
            if move.on not in spots and (move.on or move.do not in _ON_NOTHING):
                raise ValueError(f"nothing has the number {move.on}")
            if move.do in _ON_A_CONTROL and not spots[move.on].hop:
                raise ValueError(f"'{move.do}' needs a control, and {move.on} is none")
            if move.do == "drag" and not (move.value.isdecimal() and int(move.value) in spots):
                raise ValueError("the value of 'drag' is the number of the place to drop on")
            if move.do == "use" and self.perform != [move]:
                raise ValueError("'use' must be the only move of 'perform'")


class Hands:
    """Makes moves on the page at hand. `filler` keeps what was entered."""

    def __init__(self, driver: Driver, filler: Filler, unique_text: str) -> None:
        self._driver, self._filler, self._unique_text = driver, filler, unique_text

    def make(self, move: Move, spots: dict[int, Spot]) -> tuple[bool, str]:
        """Whether the move could be made, and its description."""
        driver, spot = self._driver, spots.get(move.on, Spot())
        control = spot.control(driver.page)
        name = label_of(control) if control else spot.title or (spot.hop.name if spot.hop else "")
        told = " ".join(filter(None, [move.do, short(name, 40), f'"{short(move.value, 40)}"' * bool(move.value)]))
        moves = len(driver.state)
        if move.do == "drag":
            driver.drag(self._ref(spot), self._ref(spots[int(move.value)]), name)
        elif move.do == "press":
            driver.press(move.value, control)
        elif move.do in ("back", "reload"):
            driver.back() if move.do == "back" else driver.reload()
        elif control:
            self._operate(move, control)
        elif held := spot.record(driver.page):
            driver.click(Control(ref=held[1].ref, role="clickable", name=held[1].title))
        return len(driver.state) > moves or move.do == "autofill" or spot == Spot(spot.view), told

    def _operate(self, move: Move, control: Control) -> None:
        driver, filler = self._driver, self._filler
        if move.do == "autofill":
            if form := form_of(driver.page, control):
                filler.fill(form)
        elif move.do == "upload":
            self._upload(move, control)
        elif move.do in ("fill", "select") and control.role in ("textbox", "slider"):
            is_ours = self._unique_text.casefold() in move.value.casefold()
            entry = Entered(field=label_of(control), value=move.value, probe=is_ours, was=control.value, bad=move.bad)
            filler.type(control, entry)
        elif move.do in ("fill", "select") and control.role in ("select", "combobox"):
            filler.pick(control, move.value)
        elif not control.disabled and driver.click(control, answer=move.value or self._unique_text):
            for question in driver.tab.prompts[:1]:
                answer = move.value or self._unique_text
                filler.entered.append(Entered(field=question, value=answer, probe=not move.value, bad=move.bad))

    def _upload(self, move: Move, control: Control) -> None:
        driver, entered = self._driver, self._filler.entered
        extension = format_for(control.limits.get("accept", ""), driver.page, wants_table="\n" in move.value)
        file = make_file(self._filler.probes.name("file"), extension, [])
        if move.value and extension in ("csv", "json", "txt"):
            file = file.model_copy(update={"base64": base64.b64encode(move.value.encode()).decode()})
        if driver.upload(control, file) if control.role == "file" else driver.click(control, file=file):
            entered.append(Entered(field="file", value=file.name, probe=True, bad=move.bad))
            if self._unique_text in move.value:
                entered.append(Entered(field="in the file", value=self._unique_text, probe=True))

    def _ref(self, spot: Spot) -> int:
        page = self._driver.page
        if control := spot.control(page):
            return control.ref
        held = spot.record(page)
        return held[1].ref if held else 0
