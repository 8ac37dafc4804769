"""Holds each figure to the laws that its values, and then its label, point to."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import takewhile
from typing import NamedTuple

from verifier.judge.answer import Answer, holds, violated
from verifier.judge.checks.adding import new_records
from verifier.judge.checks.others import is_partial
from verifier.judge.laws import MOST_OPERANDS, Law, laws_of_figures, laws_of_table, sources_of
from verifier.judge.lexicon import STEMS, has_word
from verifier.language.words import FILLER, stems
from verifier.state.difference import Difference
from verifier.state.text import quote
from verifier.state.transition import Transition
from verifier.state.values import Value
from verifier.state.view import Figure

CHANCE = "the figure may follow another rule, and fit this one by chance"
SMALL = 20  # Some mean or difference comes to any whole number below this.
_DERIVED = STEMS["sum"] | STEMS["mean"] | STEMS["rest"]
_PLAIN = _DERIVED | STEMS["counting"] | FILLER


class _Entry(NamedTuple):
    """One figure on both sides of the step."""

    difference: Difference
    old: Figure | None
    new: Figure
    words: frozenset[str]  # the stems of its name
    has_a_rate: bool

    @property
    def is_derived(self) -> bool:
        """Its label says that it is made of others."""
        return self.has_a_rate or not _DERIVED.isdisjoint(stems(self.new.label))

    @property
    def is_small(self) -> bool:
        return self.new.value.kind == "number" and self.new.value.precision == 1 and abs(self.new.number) < SMALL

    @property
    def has_moved(self) -> bool:
        return self.old is None or self.old.number != self.new.number

    def is_told_by(self, value: Value, law: Law) -> bool:
        """Whether it is no accident that the law gives this value. Three digits seldom match by chance."""
        digits = len(f"{abs(value.number):.2f}".replace(".", "").strip("0"))
        if law.way in ("count", "share") or not digits:
            return False
        if law.terms > 1 and (self.is_derived or not self.new.row):
            is_of_its_column = law.state is None and bool(self.words & law.words - _PLAIN)
            if digits > (1 if is_of_its_column else 2):
                return True
        if self.new.row or value.kind != "money" or law.way not in ("sum", "product"):
            return False
        is_running = self.has_moved and law.way == "sum" and law.unit == "money" and law.old != law.new
        return (is_running and not self.words & STEMS["rest"]) or (self.is_derived and law.state is None and digits > 1)

    def proof(self, law: Law) -> Answer:
        return holds(f"{quote(self.new.name)} is {self.new.value.text}, which is {law.text}", self._cites(law))

    def fault(self, law: Law) -> Answer:
        expected = f"{quote(self.new.name)} {self.difference.where} to be {round(law.new or 0, 2):.10g}, {law.text}"
        got = f"it {'is' if self.has_moved else 'stays'} {self.new.value.text}"
        return violated(expected, got, self._cites(law), CHANCE)

    def _cites(self, law: Law) -> tuple[str, ...]:
        return tuple(dict.fromkeys((*self.difference.ids, *(law.source.difference.ids if law.source else ()))))


class Ledger:
    """The figures and tables of every view that was seen on both sides of one step."""

    def __init__(self, step: Transition, differences: Sequence[Difference]) -> None:
        self._step, self.differences = step, differences

    def figures(self) -> list[tuple[Difference, Figure | None, Figure]]:
        """Each once, though a header shows it in every view. Those outside records, and that moved, come first."""
        found: dict[object, tuple[Difference, Figure | None, Figure]] = {}
        for difference in self.differences:
            for old, new in difference.figures:
                found.setdefault((new.name, old.number if old else None, new.number), (difference, old, new))
        return sorted(found.values(), key=lambda f: (bool(f[2].row), bool(f[1] and f[1].number == f[2].number)))

    def answer(self, difference: Difference, old: Figure | None, new: Figure) -> Answer | None:
        """None if no law binds the figure."""
        entry = _Entry(difference, old, new, frozenset(stems(new.name)), _has_a_rate(difference, new))
        laws = [law for law in self._laws if _can_give(law, new) and not _holds_it(law, new)]
        laws = [law for law in laws if law.way != "mean" or not entry.is_small or entry.words & STEMS["mean"]]
        laws = [law for law in laws if law.way != "mean" or not _is_a_sum(entry.words)]
        if column := _own_column(entry, laws):  # No other list can excuse it.
            laws = [law for law in laws if law.source is column.source]
            if not any(fits(new.value, law.new) for law in laws) and not self._is_made_of_figures(entry):
                return entry.fault(column)
        named = [law for law in laws if self._names(law, entry.words, new, difference)]
        if _is_a_sum(entry.words) and any(law.words & entry.words - _PLAIN for law in named if law.way == "sum"):
            laws = [law for law in laws if law.way != "product" or law.unit == "money"]  # It would fit by chance.
        if not new.row and (entry.is_derived or (entry.has_moved and not entry.is_small)):
            laws += [law for law in self._combinations(difference, new, entry.words) if _can_give(law, new)]
        was = [law for law in laws if old and fits(old.value, law.old)]
        if bound := [law for law in was if law in named or (old and entry.is_told_by(old.value, law))]:
            return _by_what_it_was(entry, bound, was, named)
        # A tax is not explained by the total that it is a part of.
        fitting = [law for law in laws if fits(new.value, law.new) and (law.way == "rate" or not entry.has_a_rate)]
        if kept := [law for law in fitting if entry.has_moved and law in was]:
            return entry.proof(kept[0])
        if sure := [law for law in fitting if entry.is_derived or law in named or entry.is_told_by(new.value, law)]:
            return entry.proof(min(sure, key=lambda law: law not in named)) if new.number or entry.has_moved else None
        due = [law for law in named if law.new and law.state is None and self._is_at_hand(law, difference)]
        if due and not (fitting or new.row or entry.words & STEMS["rest"]):
            return entry.fault(due[0])
        return self._by_how_it_moved(entry, laws) if entry.has_moved else None

    def _is_made_of_figures(self, entry: _Entry) -> bool:
        """As a bill's total is, with its tax."""
        laws = self._combinations(entry.difference, entry.new, entry.words)
        return entry.new.value.kind == "money" and any(fits(entry.new.value, law.new) for law in laws)

    def _by_how_it_moved(self, entry: _Entry, laws: list[Law]) -> Answer | None:
        """No law gives the figure's whole value. What is left of a budget on show has no such excuse."""
        difference, old, new = entry[:3]
        others = (one for one in difference.new.figures.values() if one is not new and one.value.kind == new.value.kind)
        has_its_whole = entry.words & STEMS["rest"] and any(
            has_word(one.label, "whole") and not one.row for one in others
        )
        if old and not has_its_whole and (step := self._same_step(laws, old, new)):
            moved = f"{quote(new.name)} went from {old.value.text} to {new.value.text}, by as much as {step}"
            return holds(moved, difference.ids, "its whole value follows from nothing on show")
        if entry.is_derived and not new.row and self._has_parts(entry):
            expected = f"{quote(new.name)} {difference.where} to follow from its parts"
            return violated(expected, f"nothing on show comes to {new.value.text}", difference.ids, CHANCE)
        return None

    @cached_property
    def _laws(self) -> list[Law]:
        return [law for source in sources_of(self.differences) for law in laws_of_table(source, self._step.marks)]

    def _names(self, law: Law, words: frozenset[str], figure: Figure, difference: Difference) -> bool:
        """The label says nothing but what the law is about."""
        if not law.source or law.state == frozenset() or (law.state and not law.state & words):
            return False
        if (law.way == "mean") != bool(words & STEMS["mean"]) or (law.way == "share" and not law.state):
            return False
        source = law.source
        table = {*stems(f"{source.sample.group} {source.difference.new.titles[0]}")} - _PLAIN
        table |= {*stems(self._step.step.subject)} - _PLAIN if self._lists_the_subject(law) else set()
        own = (law.words | (law.state or frozenset())) - _PLAIN
        if not words <= table | own | _PLAIN:
            return False
        if law.way in ("count", "share"):
            is_beside = (
                source.difference is difference and source.has_changed and bool(words - FILLER) and not figure.row
            )
            return bool(words & (table | own)) or (is_beside and not words & STEMS["rest"])
        is_only_sum = law.unit == figure.value.kind == "money" or bool(words & STEMS["mean"])
        return bool(words & _DERIVED) and (bool(words & law.words - _PLAIN) or is_only_sum) and len(source.new) > 0

    def _is_the_steps(self, law: Law) -> bool:
        return bool(law.source and law.source.has_changed and law.source.difference.is_comparable)

    def _lists_the_subject(self, law: Law) -> bool:
        """The step's own record came to, went from or changed in the law's table, which a summary's does not."""
        return bool(law.source and self._is_the_steps(law) and law.source.sample.shape in self._own_shapes)

    @cached_property
    def _own_shapes(self) -> set[str]:
        homes = self._step.homes if self._step.step.do != "create" else []
        return {row.shape for _, row in (*homes, *new_records(self._step))}

    def _is_at_hand(self, law: Law, difference: Difference) -> bool:
        """Its table is whole, and surely the one that the label means."""
        source = law.source
        if source is None or len(source.new) < 2 or not _is_whole(law):
            return False
        is_meant = self._lists_the_subject(law) or (bool(law.words) and source.difference is difference)
        return is_meant and bool(source.sample.controls or source.sample.headers)

    def _combinations(self, difference: Difference, figure: Figure, words: frozenset[str]) -> Iterator[Law]:
        loose = [(old, new) for old, new in difference.figures if not new.row]
        place = next(index for index, (_, new) in enumerate(loose) if new is figure)

        def remoteness(index: int) -> float:
            old, new = loose[index]
            is_at_work = (old and old.number != new.number) or has_word(new.label, "whole")
            return (place - index if index < place else 2 * (index - place)) / (3 if is_at_work else 1)

        taken = sorted(sorted(set(range(len(loose))) - {place}, key=remoteness)[: MOST_OPERANDS - 1])
        near = [loose[index] for index in taken]
        unseen = 0.0 if difference.is_comparable else None
        shown = [
            Law(quote(n.label or n.value.text, 30), "figures", o.number if o else unseen, n.number, n.value.kind)
            for o, n in near
        ]
        totals = [law for law in self._laws if law.state is None and law.way in ("sum", "product") and law.source]
        totals = [
            law for law in totals if law.source and (law.source.difference is difference or self._is_the_steps(law))
        ]
        totals = [law for law in totals if not _holds_it(law, figure)]
        typed = [
            Law(f"the {v.text} typed", "figures", None, v.number) for _, v in self._step.typed if v.kind == "number"
        ]
        typed = [] if any(map(self._lists_the_subject, totals)) else typed  # The list holds them by now.
        given = [*list({(law.old, law.new): law for law in totals}.values())[:3], *typed[:2]]
        earlier = sum(index < place for index in taken)
        return laws_of_figures([*given, *shown], len(given) + earlier, bool(words & STEMS["rest"]))

    def _same_step(self, laws: list[Law], old: Figure, new: Figure) -> str:
        """An opening balance, or records on other pages, may be part of it."""
        moved = new.value._replace(number=abs(new.number - old.number), precision=2 * new.value.precision, readings=())
        steps = [(law.text, abs(law.new - law.old)) for law in laws if law.new is not None and law.old is not None]
        steps += [("was typed", abs(value.number)) for _, value in self._step.typed]
        rows = [row for one in self.differences for row in (*one.added, *one.removed)]
        rows += [row for _, row in self._step.homes]
        steps += [
            (f"{quote(row.title, 30)} shows", abs(f.value.number)) for row in rows[:8] for f in row.fields.values()
        ]
        return next((text for text, step in steps if step and fits(moved, step)), "")

    def _has_parts(self, entry: _Entry) -> bool:
        """What it is made of is on show: amounts above it, or the record that the step brought or changed."""
        if entry.old:
            return any(self._is_the_steps(law) and law.way == "sum" and law.old != law.new for law in self._laws)
        above = takewhile(lambda figure: figure is not entry.new, entry.difference.new.figures.values())
        sums = [figure for figure in above if figure.value.kind == "money" and not figure.row]
        is_total = entry.new.value.kind == "money" and len(sums) > 1 and bool(entry.words & STEMS["sum"])
        return is_total or (bool(sums) and entry.has_a_rate)


def _by_what_it_was(entry: _Entry, bound: list[Law], was: list[Law], named: list[Law]) -> Answer | None:
    """`was` are the laws that the figure met before the step, and `bound` those among them that were no accident."""
    kept = [law for law in was if fits(entry.new.value, law.new)]
    tables = [law.source for law in bound]
    # A state that all rows were in may be the one that counts, but a price alone is no total of its quantity.
    excuses = [
        law for law in kept if entry.has_moved or law in bound or (law.source in tables and law.state is not None)
    ]
    product = next((law for law in bound if law.way == "product" and law.state is None and law not in kept), None)
    if product and entry.is_derived and not entry.has_moved and all(law.way != "product" for law in excuses):
        return entry.fault(product)
    if excuses:
        return entry.proof(min(excuses, key=lambda law: law not in named))
    due = sorted((law for law in bound if law.new is not None and _is_whole(law)), key=lambda law: law not in named)
    if entry.old and abs(entry.old.number - entry.new.number) == 1 and all(law.way == "count" for law in due):
        return None  # It may count another side of the same change.
    if due and (entry.has_moved or due[0] in named or not entry.words & STEMS["period"]):
        return entry.fault(due[0])
    return None


def _is_a_sum(words: frozenset[str]) -> bool:
    return bool(words & STEMS["sum"]) and not words & STEMS["mean"]


def _own_column(entry: _Entry, laws: list[Law]) -> Law | None:
    """The sum of the column that a total stands under, in a table that is shown whole."""
    view, own = entry.difference.new, entry.words - _PLAIN
    if entry.new.row or not _is_a_sum(entry.words):
        return None
    sums = [law for law in laws if law.way == "sum" and law.state is None and law.words and _is_whole(law)]
    sums = [law for law in sums if law.source and law.source.difference is entry.difference and own <= law.words]
    footed = (law for law in sums if law.source and entry.new.value.text in view.footer_of(law.source.new))
    return min(footed, key=lambda law: abs((law.new or 0) - entry.new.number), default=None)


def _is_whole(law: Law) -> bool:
    """One page of a longer list proves no figure wrong."""
    return law.source is None or not is_partial(law.source.difference.new, law.source.sample)


def _has_a_rate(difference: Difference, figure: Figure) -> bool:
    """'VAT (20%)' says how the sum beside it is made."""
    figures = list(difference.new.figures.values())
    earlier = figures[figures.index(figure) - 1]
    is_its_own = set(stems(earlier.label)) >= set(stems(figure.label)) != set()
    return earlier.value.kind == "percent" and figure.value.kind == "money" and is_its_own


def fits(value: Value, number: float | None) -> bool:
    """But for rounding and a sign. Cents may be a little out, since each part is rounded too."""
    if number is None:
        return False
    for reading in (value.number, *value.readings):
        step = value.precision * (abs(reading / value.number) if value.number else 1)
        if abs(abs(reading) - abs(number)) <= step * (2.1 if step < 0.05 else 1 if value.kind == "percent" else 0.51):
            return True
    return False


def _can_give(law: Law, figure: Figure) -> bool:
    kind = figure.value.kind
    if law.way == "count":
        return kind == "number" and figure.value.precision == 1
    return law.unit == kind or ("number" in (law.unit, kind) and "percent" not in (law.unit, kind))


def _holds_it(law: Law, figure: Figure) -> bool:
    """The figure is a cell of the law's own table."""
    if law.source is None:
        return False
    if figure.row:
        return figure.row.name in law.source.names
    return law.way != "count" and figure.box in law.source.refs
