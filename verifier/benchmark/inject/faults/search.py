"""Takes the kinds in turn, and tries the most promising slip of each on the flows most likely to show it."""

import random
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from verifier.benchmark.inject.faults.effect import Effect
from verifier.benchmark.inject.faults.flows import Surveyed
from verifier.benchmark.inject.faults.promise import promise
from verifier.benchmark.inject.faults.slip import Slip
from verifier.benchmark.inject.probes import Probe
from verifier.benchmark.inject.scene import Run
from verifier.benchmark.inject.shelf import Shelf
from verifier.benchmark.inject.workshop import Twin, Workshop

TRIES_A_FAULT = 4
FLOWS_A_TRY = 2
MISSES_A_TURN = 2  # So many misses put a kind as far back as one kept fault does.
USED_FLOW = 0.6  # The share of its promise that a flow keeps for each fault that it already shows.


@dataclass
class _Candidate:
    slip: Slip
    probe: int | None
    promises: dict[str, float]  # By flow


class FaultSearch:
    def __init__(
        self,
        workshop: Workshop,
        shelf: Shelf,
        slips: Mapping[str, list[Slip]],
        probes: Sequence[Probe],
        runs: Mapping[str, Run],
    ) -> None:
        self._workshop, self._shelf, self._slips = workshop, shelf, slips
        self._numbers = {probe: number for number, probe in enumerate(probes)}
        writes = frozenset(self._numbers[slip.probe] for slip in slips["lost_write"] if slip.probe)
        self._flows = {flow.id: Surveyed(flow, runs[flow.id], writes) for flow in workshop.site.spec.flows}

    def twins(self, wanted: int, chance: random.Random) -> Iterator[Twin]:
        """The caller shelves each twin before it asks for the next."""
        waiting = {kind: self._candidates(kind, found, chance) for kind, found in self._slips.items()}
        misses: Counter[str] = Counter()
        for _ in range(wanted * TRIES_A_FAULT):
            kept = Counter(fault.recipe for fault in self._shelf.injected.faults.values())
            kinds = [kind for kind in waiting if waiting[kind]]
            if kept.total() >= wanted or not kinds:
                return
            kind = min(kinds, key=lambda kind: kept[kind] * MISSES_A_TURN + misses[kind])
            best = max(waiting[kind], key=lambda candidate: max(self._worth(kind, candidate).values()))
            waiting[kind] = [other for other in waiting[kind] if other.slip.edits != best.slip.edits]
            if twin := self._try(kind, best):
                yield twin
                waiting[kind] = [other for other in waiting[kind] if not _overlap(other.slip, best.slip)]
            else:
                misses[kind] += 1

    def _candidates(self, kind: str, slips: list[Slip], chance: random.Random) -> list[_Candidate]:
        found = []
        for slip in slips:
            probe, luck = self._numbers[slip.probe] if slip.probe else None, chance.uniform(0.9, 1.1)
            if kind == "dropped_constraint" and probe is not None and self._fires_on_good_input(probe):
                continue
            if kind == "dead_handler" and probe is not None and self._is_needed_by_all(probe):
                continue
            promises = {name: luck * promise(kind, slip, probe, flow) for name, flow in self._flows.items()}
            if any(promises.values()):
                found.append(_Candidate(slip, probe, {name: value for name, value in promises.items() if value}))
        return found

    def _fires_on_good_input(self, probe: int) -> bool:
        """Then it is an early return of some other sort, and refuses nothing."""
        taken = (flow for flow in self._flows.values() if flow.is_change and not flow.has_refusal)
        return any(flow.run.target in flow.lines_hitting(probe) for flow in taken)

    def _is_needed_by_all(self, probe: int) -> bool:
        """As a sign-in is. With it dead, no other flow could pass."""
        return all(flow.lines_hitting(probe) for flow in self._flows.values())

    def _worth(self, kind: str, candidate: _Candidate) -> dict[str, float]:
        """Spreads the faults over the flows, and those of one kind above all."""
        used: Counter[str] = Counter()
        for fault in self._shelf.injected.faults.values():
            used[fault.flow] += 4 if fault.recipe == kind else 1
        return {name: value * USED_FLOW ** used[name] for name, value in candidate.promises.items()}

    def _try(self, kind: str, candidate: _Candidate) -> Twin | None:
        self._workshop.load(candidate.slip.edits)
        played: dict[str, int | None] = {}
        worth = self._worth(kind, candidate)
        for name in sorted(worth, key=lambda name: -worth[name])[:FLOWS_A_TRY]:
            flow = self._flows[name]
            run = self._workshop.play(flow.run.trace, should_fail=True)
            if not run:
                return None
            played[name] = run.failure.line if run.failure else None
            if (effect := Effect.of(kind, candidate.slip, flow, run)) and self._is_new(effect):
                is_isolated = self._another_passes(candidate, played)
                return self._workshop.prove(effect.label, played, effect.way) if is_isolated else None
        return None

    def _is_new(self, effect: Effect) -> bool:
        for name, fault in self._shelf.injected.faults.items():
            lines = self._shelf.record.variants[f"faults/{name}"].runs.values()
            if (fault.recipe, fault.flow) == (effect.kind, effect.flow.flow.id) and effect.line in lines:
                return False
        return effect.way not in self._shelf.notes.ways.values()

    def _another_passes(self, candidate: _Candidate, played: dict[str, int | None]) -> bool:
        def risk(name: str) -> tuple[int, int]:
            flow = self._flows[name]
            is_hit = candidate.probe is not None and bool(flow.lines_hitting(candidate.probe))
            return is_hit + (name in candidate.promises), len(flow.run.trace)

        for name in sorted((name for name in self._flows if name not in played), key=risk)[:FLOWS_A_TRY]:
            if None in played.values():
                break
            run = self._workshop.play(self._flows[name].run.trace, should_fail=True)
            if run and not run.failure:
                played[name] = None
        return None in played.values()


def _overlap(one: Slip, other: Slip) -> bool:
    """Two slips in one statement are much the same fault."""
    pairs = [(first.span, second.span) for first in one.edits[:1] for second in other.edits]
    pairs += [(one.probe.span, other.probe.span)] if one.probe and other.probe else []
    return any(a.file == b.file and a.start <= b.end and b.start <= a.end for a, b in pairs)
