"""A site's evidence in words, for a model. Each view is written once, and then as its differences."""

from collections.abc import Sequence
from difflib import SequenceMatcher

from verifier.state.outline import joined, short, step_text
from verifier.state.transition import Transition
from verifier.state.view import View
from verifier.state.wording import lines_of

# Claims on which a view that did not change may bear.
_NEED_OTHER_VIEWS = {
    "views_agree", "totals_add_up", "semantic", "state_changed", "number_moves", "number_equals", "record_added",
}  # fmt: skip


class Dossier:
    """Labels are its own, so that equal evidence reads the same wherever it was taken."""

    def __init__(self) -> None:
        self._steps: dict[Transition, tuple[Transition | None, set[str]]] = {}
        self._views: dict[tuple[str, ...], str] = {}
        self._observations: dict[str, list[str]] = {}
        self._rows: list[str] = []

    def add(self, path: Sequence[Transition], attempts: Sequence[Transition], relation: str) -> None:
        """`path` has the steps that lead up to the attempts, of which `relation` is claimed."""
        last = None
        for step in path:
            self._steps.setdefault(step, (last, set()))
            last = step if step.step.input == "valid" else last
        for attempt in attempts:
            self._steps.setdefault(attempt, (last, set()))[1].add(relation)

    @property
    def text(self) -> str:
        if not self._rows:
            for step, (last, relations) in self._steps.items():
                self._write(step, last, relations)
        return "\n".join(self._rows)

    def name_of(self, step: Transition) -> str:
        return f"s{list(self._steps).index(step) + 1}"

    def label_of(self, observation_id: str) -> str:
        observations = self._observations if self.text else {}  # Writing the text gives out the labels.
        return next((label for label, names in observations.items() if label[0] == "v" and observation_id in names), "")

    def observations_of(self, label: str) -> list[str]:
        return self._observations.get(label, [])

    def _write(self, step: Transition, last: Transition | None, relations: set[str]) -> None:
        name = self.name_of(step)
        self._observations[name] = list(step.ids)
        self._rows.append(f"\n{name}: {step_text(step.step)}" + (f", after {self.name_of(last)}" if last else ""))
        self._show("it starts on", step.before, step)
        if step.opened and step.step.do == "edit" and relations:
            self._show("the form opens as", step.opened, step, step.before)
        elif step.filled and relations:
            self._show("just before the submit", step.filled, step, step.before)
        elif step.opened and relations:
            self._show("after the first click we clicked on, from", step.opened, step, step.before)
        self._rows += filter(None, [_deed(step)])
        if step.after is not step.before:
            self._show("it ends on", step.after, step, step.here.old if step.here.is_comparable else None)
        if relations - {""}:
            self._other_views(step, needs_all=bool(relations & _NEED_OTHER_VIEWS))
        for old, new in step.attempt.reloaded if relations & {"survives_reload", "semantic"} else ():
            self._show("after a reload", step.view(new), step, step.view(old))

    def _other_views(self, step: Transition, needs_all: bool) -> None:
        for other in (one for one in step.differences if one.new is not step.after):
            is_repeat = other.new.name == step.before.name and other.new.lines == step.after.lines
            if is_repeat or not (other or (needs_all and other.new.lines)):
                continue
            if not other.is_comparable:
                self._show("a new view:", other.new, step)
            elif other:
                self._show("another view was", other.old, step)
                self._show("and is now", other.new, step, other.old)
            else:
                self._show("another view, unchanged:", other.new, step, other.old)

    def _show(self, lead: str, view: View, step: Transition, earlier: View | None = None) -> None:
        lines = tuple(lines_of(view, step))
        label = self._views.get(lines)
        if label:
            self._rows.append(f"{lead} {label}")
        else:
            base = tuple(lines_of(earlier, step)) if earlier else ()
            label = f"v{len(self._views) + 1}"
            self._rows.append(f"{lead} {label}{self._in_few_words(lines, base)}")
            self._views[lines] = label
        self._observations.setdefault(label, []).append(view.id)

    def _in_few_words(self, lines: tuple[str, ...], base: tuple[str, ...]) -> str:
        whole = "".join(f"\n  {line}" for line in lines)
        if base not in self._views:
            base = max(self._views, key=lambda known: len(set(known) & set(lines)), default=())
        rows: list[str] = []
        went, came = set[str](), set[str]()
        for tag, a, b, c, d in SequenceMatcher(None, base, lines, autojunk=False).get_opcodes():
            if tag != "equal":
                rows += [*(f"- {line}" for line in base[a:b]), *(f"+ {line}" for line in lines[c:d])]
                went, came = went | set(base[a:b]), came | set(lines[c:d])
        changes = "".join(f"\n  {row}" for row in rows)
        # A new order is easier to read in full.
        is_shorter = base and len(changes) < len(whole) and not went & came
        return f", as {self._views[base]} but:{changes}" if is_shorter else f":{whole}"


def _deed(step: Transition) -> str:
    attempt, events = step.attempt, step.after.observation.events
    entered = (f'{short(e.field, 30)}="{short(e.value, 40)}"' + " (bad)" * e.bad for e in attempt.entered)
    parts = {
        "used": short(attempt.control, 50) if step.after is not step.before else "",
        "on": short(attempt.record.text, 200) if attempt.record else "",
        "entered": joined(entered, 700, ", "),
        "the site said": joined(step.messages, 300),
        "stopped": attempt.obstacle,
        "it opened": joined(events.opened, 120),
        "downloaded": joined((f"{file.name} ({file.size} bytes): {file.text}" for file in events.downloads), 1200),
    }
    return "; ".join(f"{name}: {text}" for name, text in parts.items() if text)
