"""Compares a twin's run with the clean app's: is it a fault of its kind, and what would a user say of it?"""

import re
from dataclasses import dataclass

from verifier.benchmark.inject.faults.flows import Surveyed
from verifier.benchmark.inject.faults.kinds import KINDS
from verifier.benchmark.inject.faults.slip import Slip
from verifier.benchmark.inject.scene import Run, Scene
from verifier.benchmark.site import Family, Fault
from verifier.benchmark.trace import Line
from verifier.contracts.base import digest

GARBAGE = re.compile(r"\bNaN\b|\bundefined\b|\[object |Infinity")


@dataclass(frozen=True)
class Effect:
    kind: str
    slip: Slip
    flow: Surveyed
    twin: Run
    line: int  # The expectation that fails.

    @classmethod
    def of(cls, kind: str, slip: Slip, flow: Surveyed, twin: Run | None) -> "Effect | None":
        """None unless the twin gets past the target, fails at an expectation, and is what its kind says."""
        if not twin or not twin.failure:
            return None
        effect = cls(kind, slip, flow, twin, twin.failure.line)
        is_reached = effect.line > twin.target and effect._expectation.is_expectation
        return effect if is_reached and not effect._crashes and effect._is_substantial and effect._is_true else None

    @property
    def way(self) -> str:
        """Equal for two faults that look the same at the same line."""
        return digest(self.flow.flow.id, str(self.line), repr(self._pair[1].substance))

    @property
    def label(self) -> Fault:
        actions = [line for line in self.twin.trace[self.twin.target : self.line] if not line.is_expectation]
        done = ", ".join(f"`{line.text.removeprefix('!').strip()}`" for line in actions if line.verb != "look")
        symptom = f"{KINDS[self.kind].symptom}: {f'after {done}, ' if done else ''}{_unmet(self._expectation)}."
        return Fault(flow=self.flow.flow.id, family=self._family, symptom=symptom, recipe=self.kind)

    @property
    def _expectation(self) -> Line:
        return self.twin.trace[self.line]

    @property
    def _pair(self) -> tuple[Scene, Scene]:
        """The clean page and the twin's as the line begins, or as it ends if the clean app takes its time."""
        clean, twin = self.flow.run.scenes, self.twin.scenes
        index = self.line + (clean[self.line].substance != clean[self.line + 1].substance)
        return clean[index], twin[index]

    @property
    def _crashes(self) -> bool:
        clean, twin = self._pair
        is_blank = not twin.content or (bool(clean.labels) and not twin.labels and not twin.fields)
        is_garbled = any(map(GARBAGE.search, twin.gained_since(clean))) and self.kind != "dropped_constraint"
        return is_blank or is_garbled or self.twin.scenes[-1].errors > self.flow.run.scenes[-1].errors

    @property
    def _is_substantial(self) -> bool:
        """More differs than a message or styling."""
        clean, twin = self._pair
        return clean.substance != twin.substance or self._expectation.verb == "downloaded"

    @property
    def _is_true(self) -> bool:
        clean, twin = self._pair
        if self.slip.shown_by not in ("", self._expectation.verb):
            return False
        starts_alike = self.twin.scenes[self.twin.target].content == self.flow.before.content
        match self.kind:
            case "dropped_constraint":
                says_more = bool(twin.gained_since(clean) or set(twin.notices) - set(clean.notices) or twin.alerts)
                goes_on = says_more and (clean.fields != twin.fields or len(twin.content) > len(clean.content))
                return goes_on or (clean.stored, clean.address) != (twin.stored, twin.address)
            case "wrong_sum":
                is_about_figure = bool(re.search(r"\d", self._expectation.text)) and self._expectation.verb != "count"
                return is_about_figure and (_words(clean) == _words(twin) or len(clean.content) == len(twin.content))
            case "stale_view":
                is_old = set(twin.gained_since(clean)) <= {text for one in self.flow.run.scenes for text in one.content}
                is_redrawn = any(line.verb == "reload" for line in self.twin.trace[self.twin.target : self.line])
                return starts_alike and (is_old or _words(clean) == _words(twin)) and not is_redrawn
            case "wrong_row":  # Another record must show or change; if none does, the control is merely dead.
                shows_another = bool(twin.gained_since(clean)) or (any(twin.fields) and twin.fields != clean.fields)
                is_moved = twin.content != clean.content and sorted(twin.content) == sorted(clean.content)
                return (shows_another or is_moved) and twin.substance != self.flow.before.substance
            case "lost_write":
                return starts_alike or self.slip.family == "persistence"
        return True

    @property
    def _family(self) -> Family:
        flow, (clean, twin) = self.flow, self._pair
        if self.kind in ("dead_handler", "stale_view") and flow.is_search:
            return "search"
        match self.kind:
            case "dead_handler":
                return "crud" if flow.is_change else "binding"
            case "stale_view":
                followed = set(clean.gained_since(flow.before)) & set(twin.gained_since(flow.before))
                is_partial = bool(followed) or _words(clean) == _words(twin)
                return "cross_view" if is_partial else "crud" if flow.is_change else "binding"
            case "inverted_filter":
                return "search" if flow.is_search else "calculation" if _words(clean) == _words(twin) else self._listed
            case "wrong_row":
                return "crud" if clean.stored != twin.stored else self.slip.family if flow.is_change else "binding"
        return self.slip.family

    @property
    def _listed(self) -> Family:
        return "binding" if self.slip.family == "binding" else "search"


def _words(scene: Scene) -> list[str]:
    """The page without its figures. Their order may follow from them."""
    return sorted(filter(None, (re.sub(r"[\W\d]+|s\b", "", text) for text in scene.content)))


def _unmet(line: Line) -> str:
    place = "the page" if line.selector == "body" else f"`{line.selector}`"
    return {
        "see": f'{place} does not show "{line.value}"' if line.value else f"{place} is not shown",
        "absent": f'{place} shows "{line.value}"' if line.value else f"{place} is shown",
        "count": f"the number of {place} is not {line.value}",
        "order": f'{place} does not list "{line.value}" in that order',
        "value": f'{place} does not hold "{line.value}"',
        "url": f'the address does not hold "{line.value}"',
        "alerted": f'no dialog says "{line.value}"',
        "downloaded": f'no download holds "{line.value}"',
        "pictured": f"{place} shows no picture",
        "fits": "the page is wider than the window",
    }[line.verb]
