"""Tries the kinds of equivalent in turn, and keeps a twin that looks different and passes every trace."""

import random
from collections.abc import Callable, Iterator
from dataclasses import replace

from verifier.benchmark.inject.equivalents import dialog, icons, reordered, reworded
from verifier.benchmark.inject.equivalents.draft import Draft, Part, Survey
from verifier.benchmark.inject.scene import Run, Scene
from verifier.benchmark.inject.shelf import Shelf
from verifier.benchmark.inject.workshop import Twin, Workshop
from verifier.benchmark.site import Equivalent

KINDS: dict[str, Callable[[Survey], Iterator[Draft]]] = {
    "dialog": dialog.drafts,
    "reworded": reworded.drafts,
    "icons": icons.drafts,
    "reordered": reordered.drafts,
}
TRIES_A_KIND = 3


class EquivalentSearch:
    def __init__(self, workshop: Workshop, shelf: Shelf, survey: Survey) -> None:
        self._workshop, self._shelf, self._survey = workshop, shelf, survey
        self._tried: list[Draft] = []

    def twins(self, wanted: int, chance: random.Random) -> Iterator[Twin]:
        """Only another order can be used twice. The caller shelves each twin before it asks for the next."""
        rarest, *others = KINDS  # Few sites have a form that suits a dialog, so those that do get one.
        for kind in [rarest, *chance.sample(others, len(others))]:
            kept = [one.recipe for one in self._shelf.injected.equivalents.values()]
            if len(kept) < wanted and kind not in kept and (twin := self._first_of(kind)):
                yield twin
        if len(self._shelf.injected.equivalents) < wanted and (twin := self._first_of("reordered")):
            yield twin

    def _first_of(self, kind: str) -> Twin | None:
        made = {one.change for one in self._shelf.injected.equivalents.values()}
        drafts = KINDS[kind](self._survey)
        waiting = [draft for draft in drafts if draft.description not in made and draft not in self._tried]
        for _ in range(TRIES_A_KIND):
            if not waiting:
                break
            draft = waiting.pop(0)
            self._tried.append(draft)
            outcome = self._try(kind, draft)
            if isinstance(outcome, Twin):
                return outcome
            if outcome and (rest := _without_suspects(draft, outcome)):
                waiting.insert(0, replace(draft, parts=rest))
        return None

    def _try(self, kind: str, draft: Draft) -> Twin | Run | None:
        """The twin, or else the run that it failed, if that is why it is not kept."""
        swap = {old: new for part in draft.parts for old, new in part.swap.items()}
        # A swap of 'click A' also catches the end of 'dblclick A', so the longer goes first.
        swap = dict(sorted(swap.items(), key=lambda pair: -len(pair[0])))
        traces, runs = self._workshop.site.spec.traces(swap), self._survey.runs
        shows = frozenset(text for part in draft.parts for text in part.shows)
        self._workshop.load(edit for part in draft.parts for edit in part.edits)

        def exposure(name: str) -> tuple[bool, int]:
            seen = {text for scene in runs[name].scenes for text in scene.content}
            return traces[name] != runs[name].trace, len(shows & seen) if shows else len(seen)

        is_different = False
        for tried, name in enumerate(sorted(runs, key=exposure, reverse=True)):
            run = self._workshop.play(traces[name], should_fail=True)
            if not run or run.failure:
                return run
            if (
                not draft.keeps(runs[name].scenes[-1], run.scenes[-1])
                or run.scenes[-1].errors > runs[name].scenes[-1].errors
            ):
                return None
            is_different |= _looks(run.scenes) != _looks(runs[name].scenes)
            if tried and not is_different:
                return None
        label = Equivalent(change=draft.description, swap=swap, recipe=kind)
        return self._workshop.prove(label, dict.fromkeys(runs)) if is_different else None


def _looks(scenes: list[Scene]) -> set[tuple[str, ...]]:
    return {(*scene.content, *scene.hints) for scene in scenes}


def _without_suspects(draft: Draft, failed: Run) -> tuple[Part, ...]:
    """The parts that neither the failing line nor the action before it mentions. Empty if that is all of them."""
    assert failed.failure
    so_far = failed.trace[: failed.failure.line + 1]
    for line in [so_far[-1], *reversed([one for one in so_far[:-1] if not one.is_expectation])]:
        text = line.text.casefold()
        rest = tuple(part for part in draft.parts if not _is_named(part, text))
        if len(rest) < len(draft.parts):
            return rest
    return ()


def _is_named(part: Part, line: str) -> bool:
    swapped = (new.strip().casefold() for new in part.swap.values())
    return any(text.casefold() in line for text in part.shows) or any(line.endswith(new) for new in swapped)
