"""The quantities that a figure may stand for, each worked out on both sides of a step."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations, permutations
from statistics import fmean

from verifier.language.words import stems
from verifier.state.difference import Difference
from verifier.state.rows import Row, columns_of
from verifier.state.text import letters

# A site decides how much there is to mine, so each part is bounded.
MOST_TABLES = 16
MOST_STATES = 14
MOST_COLUMNS = 6
MOST_OPERANDS = 10
_AMOUNTS = ("number", "money", "duration", "percent")


@dataclass(eq=False, slots=True)
class Law:
    """`old` and `new` are None where it is undefined, as the mean of no rows is."""

    text: str
    way: str  # count, share, sum, mean, product (a sum of products); or, of other figures, rate or figures
    old: float | None
    new: float | None
    unit: str = "number"  # the kind of value that it gives
    words: frozenset[str] = frozenset()  # the stems of its column
    state: frozenset[str] | None = None  # the stems of the state that selects its rows; None if it takes them all
    source: "Source | None" = None
    terms: int = 2  # the rows that it took before the step, or else after it


@dataclass(eq=False)
class Source:
    """One table on both sides of the step."""

    difference: Difference
    old: Sequence[Row]
    new: Sequence[Row]

    @property
    def sample(self) -> Row:
        return (self.new or self.old)[0]

    @cached_property
    def refs(self) -> dict[int, Row]:
        return {row.ref: row for row in self.new}

    @cached_property
    def names(self) -> set[str]:
        return {row.name for row in self.new}

    @cached_property
    def has_changed(self) -> bool:
        return Counter(row.text for row in self.old) != Counter(row.text for row in self.new) or any(
            edit.new.shape == self.sample.shape for edit in self.difference.edits
        )


def sources_of(differences: Sequence[Difference]) -> list[Source]:
    """The tables that changed come first. One that several views show is taken for each, with its figures."""
    sources = []
    for difference in differences:
        came, went, origins = set(difference.added), set(difference.removed), difference.origins
        for shape in dict.fromkeys(table.shape for view in (difference.old, difference.new) for table in view.tables):
            old, new = ({r: None for r in view.rows if r.shape == shape} for view in (difference.old, difference.new))
            # A row that neither came nor went is on both sides, at whatever level it was read there.
            kept = [row for row in old if row not in went and difference.partners.get(row) not in new]
            known = [row for row in new if row not in came and origins.get(row) not in old]
            sources.append(Source(difference, [*old, *known], [*new, *kept]))
    return sorted(sources, key=lambda source: (not source.has_changed, len(source.new) < 2))[:MOST_TABLES]


def laws_of_table(source: Source, marks: Sequence[str]) -> Iterator[Law]:
    """`marks` are words that we typed, which are no state to count by."""
    rows = [*source.old, *source.new]
    keys = [key for key, field in columns_of(rows).items() if field.value.kind in _AMOUNTS][:MOST_COLUMNS]
    columns = [_column(rows, key) for key in keys]
    products = [product for a, b in combinations(columns[:4], 2) if (product := _product(a, b))]
    columns = [column for column in columns if not _is_a_unit_price(column, columns)]
    is_comparable = source.difference.is_comparable
    for name, state, taken in _selections(source, marks):
        old, new = ([row for row in side if row in taken] for side in (source.old, source.new))
        count = Law(f"the count of {name}", "count", len(old) if is_comparable else None, len(new))
        count = replace(count, state=state, source=source, terms=len(old if is_comparable else new))
        yield count
        if state is not None:
            was, now = (100 * len(part) / max(len(side), 1) for part, side in ((old, source.old), (new, source.new)))
            yield replace(count, text=f"the share of {name}", way="share", old=was, new=now, unit="percent")
        for column in (*columns, *products) if old or new else ():
            before, after = ([column.numbers[row] for row in side if row in column.numbers] for side in (old, new))
            law = replace(count, unit=column.unit, words=frozenset(() if column in products else stems(column.label)))
            way = "product" if column in products else "sum"
            text = f"{column.label or 'the amounts'} over {name}"
            yield replace(
                law, text=f"the sum of {text}", way=way, old=sum(before) if is_comparable else None, new=sum(after)
            )
            yield replace(law, text=f"the mean of {text}", way="mean", old=_mean(before), new=_mean(after))


@dataclass(eq=False)
class _Column:
    label: str
    unit: str
    numbers: dict[Row, float]


def _column(rows: Sequence[Row], key: str) -> _Column:
    """Durations that all have one unit are taken in that unit."""
    fields = {row: row.fields[key] for row in rows if key in row.fields}
    label, sample = next(iter(fields.values()))
    values = {row: field.value for row, field in fields.items()}
    units = {
        round(value.number / value.readings[0]) if value.readings else 0 for value in values.values() if value.number
    }
    if sample.kind == "duration" and len(units) == 1 and units != {0}:
        return _Column(label, "number", {row: value.number / max(units) for row, value in values.items()})
    return _Column(label, sample.kind, {row: value.number for row, value in values.items()})


def _product(a: _Column, b: _Column) -> _Column | None:
    if a.unit == b.unit == "money":
        return None
    scale = 0.01 if "percent" in (a.unit, b.unit) else 1
    numbers = {row: scale * number * b.numbers[row] for row, number in a.numbers.items() if row in b.numbers}
    label = f"{a.label or 'amount'} × {b.label or 'quantity'}"
    return _Column(label, "money" if "money" in (a.unit, b.unit) else "number", numbers)


def _is_a_unit_price(column: _Column, columns: Sequence[_Column]) -> bool:
    """Each row shows it times a quantity too, so adding it up alone makes no total."""
    for quantity, amount in permutations([other for other in columns if other is not column], 2):
        product = _product(column, quantity) if column.unit == amount.unit == "money" else None
        if product and quantity.unit == "number" and product.numbers != column.numbers:
            due = {row: round(number, 2) for row, number in product.numbers.items()}
            if due == amount.numbers:
                return True
    return False


def _selections(source: Source, marks: Sequence[str]) -> Iterator[tuple[str, frozenset[str] | None, set[Row]]]:
    """All rows, then those in each state and those not in it."""
    states = {row: _states(row) for row in (*source.old, *source.new)}
    yield "the records", None, set(states)
    changed = {*source.difference.added, *source.difference.removed, *(edit.new for edit in source.difference.edits)}
    counts = Counter(state for row, own in states.items() for state in own * (2 if row in changed else 1))
    for name in _names(source.new):
        del counts[name]
    for state, count in counts.most_common(MOST_STATES):
        if (count > 2 or len(states) < 9) and not any(mark in state for mark in marks):
            having = {row for row, own in states.items() if state in own}
            yield f'the records that show "{state}"', frozenset(stems(state)), having
            yield f'the records without "{state}"', frozenset(), set(states) - having


def _names(rows: Sequence[Row]) -> set[str]:
    """Names and addresses, of which each record has its own, are no states."""
    columns = zip(*(row.parts for row in rows), strict=False) if len(rows) > 2 else ()
    own = (one for one in columns if len(set(one)) == len(one) and all(" " in part or "@" in part for part in one))
    return {part for column in own for part in column}


def _states(row: Row) -> list[str]:
    states = [state for state in row.states if len(state) < 26 and "#" not in state and state.strip("~") != row.name]
    return [*states, *filter(None, [letters(row.group), "struck out" * row.title.startswith("~")])]


def _mean(numbers: list[float]) -> float | None:
    return fmean(numbers) if numbers else None


def laws_of_figures(operands: Sequence[Law], earlier: int, may_look_ahead: bool) -> Iterator[Law]:
    """Sums, differences, products and shares of other figures, of which the first `earlier` stand before it.

    A subtotal is not explained by the total less the tax, so only `may_look_ahead` takes from a later figure.
    """

    def law(text: str, of: Callable[..., float], unit: str, *parts: Law) -> Law:
        def on(numbers: list[float | None]) -> float | None:
            try:
                return None if None in numbers else float(of(*numbers))
            except ZeroDivisionError:
                return None

        named = text.format(*(part.text for part in parts))
        way = "rate" if parts[0].unit == "percent" else "figures"
        return Law(named, way, on([part.old for part in parts]), on([part.new for part in parts]), unit)

    rates = [one for one in operands if one.unit == "percent"]
    amounts = [(index, one) for index, one in enumerate(operands) if one.unit != "percent"]
    for (i, a), (j, b) in permutations(amounts, 2):
        unit = "money" if "money" in (a.unit, b.unit) else "number"
        if a.unit == b.unit and (may_look_ahead or max(i, j) < earlier):
            yield law("{} less {}", lambda a, b: a - abs(b), a.unit, a, b)
        if a.unit == b.unit:
            yield law("{} as a share of {}", lambda a, b: 100 * a / b, "percent", a, b)
            yield law("the change from {1} to {0}", lambda a, b: 100 * (a - b) / b, "percent", a, b)
        if i < j and a.unit == b.unit:
            yield law("{} plus {}", lambda a, b: a + b, a.unit, a, b)
        if i < j and (a.unit, b.unit) != ("money", "money"):
            yield law("{} times {}", lambda a, b: a * b, unit, a, b)
        if b.unit != "money":
            yield law("{} divided by {}", lambda a, b: a / b, a.unit, a, b)
    sums = [one for _, one in amounts if one.unit == "money"] or [one for _, one in amounts]
    before = [one for index, one in amounts if index < earlier and one in sums][-5:]
    for parts in (*combinations(sums, 3), *combinations(before, 4), *combinations(before, 5)):
        text = " and ".join(["{}"] * len(parts))
        yield law(f"{text} together", lambda *numbers: sum(numbers), parts[0].unit, *parts)
        for less in range(1, len(parts)) if may_look_ahead or all(part in before for part in parts) else ():
            yield law(f"{text}, with one taken off", lambda *n, k=less: sum(n) - 2 * n[k], parts[0].unit, *parts)
        if may_look_ahead:
            yield law(f"{text}, the first less the rest", lambda *n: 2 * n[0] - sum(n), parts[0].unit, *parts)
    for rate in rates:
        for base in sums:
            yield law("{} of {}", lambda r, a: r * a / 100, base.unit, rate, base)
            yield law("{} included in {}", lambda r, a: r * a / (100 + r), base.unit, rate, base)
            yield law("{1} with {0} on top", lambda r, a: a + r * a / 100, base.unit, rate, base)
            yield law("{1} with {0} off", lambda r, a: a - r * a / 100, base.unit, rate, base)
        for base, other in permutations(before, 2):
            yield law("{} of {} with {}", lambda r, a, b: r * (a + b) / 100, base.unit, rate, base, other)
            yield law("{} of {} less {}", lambda r, a, b: r * (a - abs(b)) / 100, base.unit, rate, base, other)
