"""One attempt's observations, paired so that before and after can be compared."""

from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile
from typing import NamedTuple

from verifier.contracts.evidence import Attempt, Evidence, Observation
from verifier.contracts.flow import Postcondition, Step
from verifier.contracts.page import Snapshot
from verifier.state.changes import Change, change, same_place
from verifier.state.lists import marks_of
from verifier.state.text import said_since


class Finding(NamedTuple):
    """`holds` is None if code cannot say. A model may overrule only what is not `decisive`."""

    holds: bool | None
    reason: str
    cites: tuple[str, ...] = ()
    decisive: bool = True


class Pair(NamedTuple):
    """One view on both sides of the step. `before` is None for a view that the step brought into being."""

    before: Observation | None
    after: Observation

    @property
    def old(self) -> Snapshot:
        return self.before.page if self.before else Snapshot()

    @property
    def new(self) -> Snapshot:
        return self.after.page

    @property
    def ids(self) -> tuple[str, ...]:
        return (self.before.id, self.after.id) if self.before else (self.after.id,)

    @property
    def where(self) -> str:
        return f'in the view "{self.after.view}"' if self.after.moment == "elsewhere" else "on the page"


@dataclass
class Sights:
    evidence: Evidence
    step: Step
    attempt: Attempt

    @cached_property
    def before(self) -> Observation:
        return self.evidence.seen(self.attempt.before)

    @cached_property
    def after(self) -> Observation:
        return self.evidence.seen(self.attempt.after)

    @cached_property
    def filled(self) -> Observation | None:
        return self.evidence.seen(self.attempt.filled) if self.attempt.filled else None

    @property
    def ids(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys((self.before.id, self.after.id)))

    @cached_property
    def marks(self) -> list[str]:
        return marks_of(self.attempt.entered)

    @cached_property
    def earlier_marks(self) -> list[str]:
        attempts = [attempt for trace in self.evidence.steps for attempt in trace.attempts]
        earlier = takewhile(lambda attempt: attempt is not self.attempt, attempts)
        return [mark for attempt in earlier for mark in marks_of(attempt.entered)]

    @cached_property
    def messages(self) -> list[str]:
        return said_since(self.before.page, self.after)

    @cached_property
    def pairs(self) -> list[Pair]:
        """The page that the step ended on comes first."""
        seen = self.evidence.seen
        others = [Pair(seen(old) if old else None, seen(new)) for old, new in self.attempt.elsewhere]
        if any(pair.after is self.after for pair in others):
            return others
        return [Pair(self.before if same_place(self.before.page, self.after.page) else None, self.after), *others]

    def effect(self, pair: Pair) -> Change:
        """What the step changed in one view. What merely echoes a form as it is typed does not count."""
        is_revisit = pair.after is not self.after
        moved = change(pair.old, pair.new, fields=is_revisit and bool(self.attempt.entered))
        if self.filled and not is_revisit and same_place(self.filled.page, pair.new):
            return moved & change(self.filled.page, pair.new)
        return moved

    @cached_property
    def effects(self) -> list[tuple[Pair, Change]]:
        return [(pair, moved) for pair in self.pairs if pair.before and (moved := self.effect(pair))]


@dataclass
class Question:
    """A postcondition, and every attempt at its step."""

    postcondition: Postcondition
    attempts: list[Sights]

    @property
    def first(self) -> Sights:
        return self.attempts[0]
