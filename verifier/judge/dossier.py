"""A flow's evidence in few words, for a model."""

from verifier.contracts.evidence import Attempt, Evidence, Observation
from verifier.contracts.flow import Contract
from verifier.judge.sights import Pair, Sights
from verifier.state.changes import Change, change
from verifier.state.outline import control_text, joined, page_text, short, step_text


class Dossier:
    """Observations get labels of its own, so that equal evidence reads the same wherever it was taken.

    `size` is the number of characters for one page.
    """

    def __init__(self, flow: Contract, evidence: Evidence, size: int) -> None:
        self.ids: dict[str, str] = {}
        self._flow, self._evidence, self._size = flow, evidence, size

    def text(self, in_detail: set[int]) -> str:
        """The steps up to the last that is asked about."""
        rows = []
        for trace in self._evidence.steps[: max(in_detail) + 1]:
            step = self._flow.steps[trace.index]
            rows.append(f"STEP {trace.index + 1}: {step_text(step)}" + (f" ({trace.note})" if trace.note else ""))
            is_asked = trace.index in in_detail
            for number, attempt in enumerate(trace.attempts if is_asked else trace.attempts[:1]):
                sights = Sights(self._evidence, step, attempt)
                rows.append(_deed(attempt, sights.messages))
                size = self._size // (1 if is_asked else 2)
                rows += self._results(sights, size, with_start=is_asked and not number)
        return "\n".join(filter(None, rows))

    def _results(self, sights: Sights, size: int, with_start: bool) -> list[str]:
        before, after, first = sights.before, sights.after, sights.pairs[0]
        is_diffed = before is not after and first.after is after and first.before is before and not after.page.dialog
        is_diffed = is_diffed and sights.step.do not in ("search", "filter", "sort")
        rows = []
        if before is not after and with_start:
            rows.append(self._page(before, "before", size if is_diffed else size * 2 // 3))
        if sights.filled and with_start and sights.step.do != "edit":
            shown = change(before.page, sights.filled.page, fields=True).gained
            texts = [*sights.filled.page.dialog, *(fact for fact in shown if not fact.startswith(("control", "field")))]
            rows.append(f"[{self._label(sights.filled)}] when submitted: {joined(texts, size // 3)}" * bool(texts))
        if is_diffed:
            moved = _difference(change(before.page, after.page), size * 2 // 3)
            flagged = joined((control_text(c) for c in after.page.controls if c.invalid and c.value), 120)
            rows.append(f"[{self._label(after)}] after: {moved}" + (f"; flagged: {flagged}" if flagged else ""))
        else:
            rows.append(self._page(after, "after", size))
        return [*rows, *self._other_views(sights, size), *self._reloads(sights, size)]

    def _other_views(self, sights: Sights, size: int) -> list[str]:
        others = [pair for pair in sights.pairs if pair.after is not sights.after]
        told = {_facts(change(sights.before.page, sights.after.page))}
        rows: list[str] = []
        still = []
        for pair in others:
            moved = sights.effect(pair)
            if not moved:
                still.append(short(pair.after.view, 30))
            elif _facts(moved) not in told and len(rows) < 3:
                told.add(_facts(moved))
                rows.append(self._pair(pair, f'view "{short(pair.after.view, 40)}"', moved, size // 3))
        return [*rows, f"unchanged views: {joined(still, 160)}" * bool(still)]

    def _reloads(self, sights: Sights, size: int) -> list[str]:
        relations = {postcondition.relation for postcondition in self._flow.postconditions}
        if "survives_reload" not in relations and "reload" not in self._flow.checkpoints:
            return []
        pairs = [Pair(*map(self._evidence.seen, names)) for names in sights.attempt.reloaded[:2]]
        return [self._pair(p, "reloaded", change(p.old, p.new, fields=True), size // 2) for p in pairs]

    def _pair(self, pair: Pair, name: str, moved: Change, size: int) -> str:
        if pair.before is None:
            return self._page(pair.after, name, size)
        return f"[{self._label(pair.after)}] {name}: {_difference(moved, size)}"

    def _page(self, observation: Observation, name: str, size: int) -> str:
        events = observation.events
        files = "".join(f"\ndownloaded {file.name}: {short(file.text, size // 3)}" for file in events.downloads[:1])
        place = f"{short(observation.view, 40)}, {short(observation.page.url, 50)}"
        return f"[{self._label(observation)}] {name} ({place}):\n{page_text(observation.page, size)}{files}"

    def _label(self, observation: Observation) -> str:
        label = next((label for label, name in self.ids.items() if name == observation.id), f"e{len(self.ids) + 1}")
        self.ids[label] = observation.id
        return label


def _deed(attempt: Attempt, messages: list[str]) -> str:
    entered = (f'{short(e.field, 24)}="{short(e.value, 30)}"' + " (bad)" * e.bad for e in attempt.entered)
    parts = {
        "used": short(attempt.control, 40),
        "on": short(attempt.record.text, 100) if attempt.record else "",
        "entered": joined(entered, 360, ", "),
        "site said": joined(messages, 200),
        "stopped": attempt.obstacle,
    }
    return "; ".join(f"{name}: {text}" for name, text in parts.items() if text)


def _facts(moved: Change) -> tuple[frozenset[str], frozenset[str]]:
    return frozenset(moved.gained), frozenset(moved.lost)


def _difference(moved: Change, size: int) -> str:
    gained, lost = ([fact.split(" #")[0] for fact in facts] for facts in (moved.gained, moved.lost))
    records = " ".join(fact for fact in (*gained, *lost) if fact.startswith("record: "))
    restyled = [fact for fact in gained if fact in lost]

    def told(facts: list[str]) -> list[str]:
        return [f for f in facts if f not in restyled and (f.startswith("record: ") or len(f) < 4 or f not in records)]

    parts = {"appeared": told(gained), "went": told(lost), "restyled or moved": restyled}
    return (
        "; ".join(f"{name}: {joined(facts, size // 2, ' // ')}" for name, facts in parts.items() if facts)
        or "no change"
    )
