"""Holds each figure to the laws that its values, and then its label, point to."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import takewhile
from typing import NamedTuple

from verifier.judge.answer import Answer, holds, violated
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
    is_derived: bool  # its label says that it is made of others

    @property
    def words(self) -> frozenset[str]:
        return frozenset(stems(self.new.name))

    @property
    def has_moved(self) -> bool:
        return self.old is None or self.old.number != self.new.number

    def is_told_by(self, value: Value, law: Law) -> bool:
        """A match in three digits is no accident, unless the law only repeats one row."""
        digits = len(f"{abs(value.number):.2f}".replace(".", "").strip("0"))
        is_total = self.is_derived and law.way in ("sum", "product") and law.state is None and value.kind == "money"
        is_of_several = law.terms > 1 and law.way not in ("count", "share") and (self.is_derived or not self.new.row)
        is_of_its_column = law.state is None and bool(self.words & law.words - _PLAIN)
        is_running = self.has_moved and law.way == "sum" and law.unit == value.kind == "money" and law.old != law.new
        if is_running and value.number and not (self.new.row or self.words & STEMS["rest"]):
            return True
        return (digits > (1 if is_of_its_column else 2) and is_of_several) or (
            digits > 1 and is_total and not self.new.row
        )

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

    def figures(self) -> Iterator[tuple[Difference, Figure | None, Figure]]:
        """Each once, though a header shows it in every view."""
        seen = set()
        for difference in self.differences:
            for old, new in difference.figures:
                key = (new.name, old.number if old else None, new.number)
                if key not in seen:
                    seen.add(key)
                    yield difference, old, new

    def answer(self, difference: Difference, old: Figure | None, new: Figure) -> Answer | None:
        """None if no law binds the figure."""
        entry = _Entry(
            difference, old, new, bool(frozenset(stems(new.label)) & _DERIVED) or _has_a_rate(difference, new)
        )
        laws = [law for law in self._laws if _can_give(law, new) and not _holds_it(law, new)]
        is_small = new.value.kind == "number" and new.value.precision == 1 and abs(new.number) < SMALL
        laws = [law for law in laws if law.way != "mean" or not is_small or entry.words & STEMS["mean"]]
        named = [law for law in laws if self._names(law, entry.words, new, difference)]
        if not new.row and (entry.is_derived or (entry.has_moved and not is_small)):
            laws += [law for law in self._combinations(difference, new, entry.words) if _can_give(law, new)]
        was = [law for law in laws if old and fits(old.value, law.old)]
        if bound := [law for law in was if law in named or (old and entry.is_told_by(old.value, law))]:
            return _by_what_it_was(entry, bound, was, named)
        fitting = [law for law in laws if fits(new.value, law.new)]
        if kept := [law for law in fitting if law in was and entry.has_moved]:
            return entry.proof(kept[0])
        if _has_a_rate(difference, new):  # So it is not explained by the total that it is a part of.
            fitting = [law for law in fitting if law.way == "rate"]
        if sure := [law for law in fitting if law in named or entry.is_told_by(new.value, law) or entry.is_derived]:
            return entry.proof(min(sure, key=lambda law: law not in named)) if new.number or entry.has_moved else None
        due = [law for law in named if law.new and law.state is None and self._is_at_hand(law, difference)]
        if due and not (fitting or new.row or entry.words & STEMS["rest"]):
            return entry.fault(due[0])
        wholes = (one for one in difference.new.figures.values() if has_word(one.label, "whole") and not one.row)
        has_its_whole = bool(entry.words & STEMS["rest"]) and any(
            one is not new and one.value.kind == new.value.kind for one in wholes
        )
        if old and entry.has_moved and not has_its_whole and (step := self._same_step(laws, old, new)):
            moved = f"{quote(new.name)} went from {old.value.text} to {new.value.text}, by as much as {step}"
            return holds(moved, difference.ids, "its whole value follows from nothing on show")
        if entry.has_moved and entry.is_derived and not new.row and self._has_parts(entry):
            expected = f"{quote(new.name)} {difference.where} to follow from its parts"
            return violated(expected, f"nothing on show comes to {new.value.text}", difference.ids, CHANCE)
        return None

    @cached_property
    def _laws(self) -> list[Law]:
        laws: list[Law] = []
        seen = set()
        for source in sources_of(self.differences):
            key = tuple(tuple(frozenset(row.facts) for row in rows) for rows in (source.old, source.new))
            if (key, source.difference.new.name) not in seen:
                seen.add((key, source.difference.new.name))
                laws += laws_of_table(source)
        return laws

    def _names(self, law: Law, words: frozenset[str], figure: Figure, difference: Difference) -> bool:
        """The label says nothing but what the law is about."""
        if not law.source or law.state == frozenset() or (law.state and not law.state & words):
            return False
        if (law.way == "mean") != bool(words & STEMS["mean"]) or (law.way == "share" and not law.state):
            return False
        source = law.source
        table = {*stems(f"{source.sample.group} {source.difference.new.titles[0]}")} - _PLAIN
        table |= {*stems(self._step.step.subject)} - _PLAIN if self._is_the_steps(law) else set()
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

    def _is_at_hand(self, law: Law, difference: Difference) -> bool:
        """Its table is whole, and surely the one that the label means."""
        source = law.source
        if source is None or len(source.new) < 2 or is_partial(source.difference.new, source.sample):
            return False
        is_meant = self._is_the_steps(law) or (bool(law.words) and source.difference is difference)
        return is_meant and bool(source.sample.controls or source.sample.headers)

    def _combinations(self, difference: Difference, figure: Figure, words: frozenset[str]) -> Iterator[Law]:
        loose = [(old, new) for old, new in difference.figures if not new.row]
        place = next(index for index, (_, new) in enumerate(loose) if new is figure)
        start = max(0, place - MOST_OPERANDS * 2 // 3)
        near = [(old, new) for old, new in loose[start : start + MOST_OPERANDS] if new is not figure]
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
        given = [*list({(law.old, law.new): law for law in totals}.values())[:3], *typed[:2]]
        return laws_of_figures([*given, *shown], len(given) + place - start, bool(words & STEMS["rest"]))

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
        return is_total or (bool(sums) and _has_a_rate(entry.difference, entry.new))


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
    due = sorted((law for law in bound if law.new is not None), key=lambda law: law not in named)
    if entry.old and abs(entry.old.number - entry.new.number) == 1 and all(law.way == "count" for law in due):
        return None  # It may count another side of the same change.
    if due and (entry.has_moved or due[0] in named or not entry.words & STEMS["period"]):
        return entry.fault(due[0])
    return None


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
        step = value.precision * (abs(reading / value.number) if value.kind == "duration" and value.number else 1)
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
    rows = law.source.new if law.source else ()
    if figure.row:
        return any(row.name == figure.row.name for row in rows)
    return law.way != "count" and any(row.ref == figure.box and row.says(figure.value.text) for row in rows)
