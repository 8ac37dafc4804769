"""What a flow is about, from its contract or, where that has no steps, from its run on the clean app."""

import re
from dataclasses import dataclass
from functools import cached_property

from verifier.benchmark.inject.scene import Run, Scene
from verifier.benchmark.site import Flow
from verifier.benchmark.trace import Line

NUMBER = re.compile(r"\d+(?:,\d{3})*(?:\.\d+)?")


@dataclass(frozen=True)
class Surveyed:
    flow: Flow
    run: Run
    writes: frozenset[int] = frozenset()  # The probes that sit on writes to the app's data.

    @property
    def action(self) -> Line:
        return self.run.trace[self.run.target]

    @property
    def before(self) -> Scene:
        return self.run.scenes[self.run.target]

    @property
    def after(self) -> Scene:
        return self.run.scenes[self.run.target + 1]

    @property
    def later(self) -> tuple[Line, ...]:
        return self.run.trace[self.run.target + 1 :]

    @property
    def intent(self) -> str:
        return self.flow.steps[self.flow.target].do if self.flow.steps else ""

    @property
    def is_refusal(self) -> bool:
        """Its target is refused."""
        if self.flow.steps:
            about_target = (one for one in self.flow.postconditions if self.flow.step_of(one) == self.flow.target)
            if any(one.relation == "refused" for one in about_target):
                return True
        is_unchanged = self.after.stored == self.before.stored and not self.after.gained_since(self.before)
        is_submit = self.action.verb in ("click", "press") and bool(self.before.fields)
        return is_submit and is_unchanged and self.after.substance[1:] == self.before.substance[1:]

    @property
    def has_refusal(self) -> bool:
        """Its target or a later action is."""
        later = self.run.scenes[self.run.target + 1 :]
        if self.is_refusal or any(one.relation == "refused" for one in self.flow.postconditions):
            return True
        return any(set(scene.complaints) - set(self.before.complaints) for scene in later)

    @property
    def is_search(self) -> bool:
        if self.intent:
            return self.intent in ("search", "filter", "sort")
        return self.action.verb in ("fill", "select") and self.after.stored == self.before.stored

    @property
    def is_change(self) -> bool:
        if self.intent not in ("", "act"):  # An act may be to buy something, or only to open a panel.
            return self.intent in ("create", "edit", "delete", "upload", "drag", "register")
        is_sent = any(self.before.fields) and not any(self.after.fields) and self.after.hints == self.before.hints
        return is_sent or self.after.stored != self.before.stored or bool(self.writes & set(self.after.hits))

    @cached_property
    def figures(self) -> set[float]:
        """The numbers that it expects to be shown."""
        texts = (f"{line.selector} {line.value}" for line in self.later if line.is_expectation and line.verb != "count")
        return {float(number.replace(",", "")) for text in texts for number in NUMBER.findall(text)}

    def lines_hitting(self, probe: int) -> list[int]:
        """-1 stands for the first load."""
        return [index - 1 for index, scene in enumerate(self.run.scenes) if probe in scene.hits]

    def numbers_at(self, probe: int) -> set[float]:
        return {number for scene in self.run.scenes for number in scene.hits.get(probe, [])}
