"""What differs between two sights of one view, in rows and figures."""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from functools import cached_property

from verifier.contracts.page import Snapshot
from verifier.state.rows import Field, Row, masked
from verifier.state.text import letters, quote
from verifier.state.view import Figure, View

MOST_RIVALS = 12


@dataclass(frozen=True, eq=False)
class Edit:
    """One record on both sides of a step."""

    old: Row
    new: Row

    def __bool__(self) -> bool:
        return self.old.facts != self.new.facts or self.has_moved

    @cached_property
    def gained(self) -> list[str]:
        return list(self.new.states - self.old.states)

    @cached_property
    def lost(self) -> list[str]:
        return list(self.old.states - self.new.states)

    @property
    def has_moved(self) -> bool:
        """To another column or section."""
        old, new = (letters(row.group) for row in (self.old, self.new))
        return bool(old and new) and old != new

    @cached_property
    def numbers(self) -> dict[str, tuple[Field, Field]]:
        """Those that changed."""
        pairs = {key: (field, self.new.fields[key]) for key, field in self.old.fields.items() if key in self.new.fields}
        return {key: (old, new) for key, (old, new) in pairs.items() if old.value.number != new.value.number}

    def __str__(self) -> str:
        gained, lost = (
            ", ".join(facts) for facts in (self.new.facts - self.old.facts, self.old.facts - self.new.facts)
        )
        name = quote(self.old.title, 40) if self.old.title else "the view"
        if not (gained or lost):
            return f"{name} moved to {quote(self.new.group)}" if self.has_moved else f"{name} is as it was"
        if gained and lost:
            return f"{name} went from {quote(lost)} to {quote(gained)}"
        return f"{name} {'gained' if gained else 'lost'} {quote(gained or lost)}"


class Difference:
    """`old` is None for a view that the step brought into being."""

    def __init__(self, old: View | None, new: View) -> None:
        self.is_comparable = old is not None
        self.old, self.new = old or View.of(Snapshot()), new

    def __bool__(self) -> bool:
        return bool(self.added or self.removed or self.edits or self.moved or Edit(self.old.whole, self.new.whole))

    @property
    def ids(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(filter(None, (self.old.id, self.new.id))))

    @property
    def where(self) -> str:
        return f'in the view "{self.new.name}"' if self.new.observation.moment == "elsewhere" else "on the page"

    @cached_property
    def partners(self) -> dict[Row, Row]:
        return match(self.old.rows, self.new.rows)

    @cached_property
    def origins(self) -> dict[Row, Row]:
        return {new: old for old, new in self.partners.items()}

    @cached_property
    def edits(self) -> list[Edit]:
        return [edit for old, new in self.partners.items() if (edit := Edit(old, new))]

    @cached_property
    def added(self) -> list[Row]:
        return [
            row for row in self.new.rows if row not in self.origins and not _is_shown_as_often(row, self.new, self.old)
        ]

    @cached_property
    def removed(self) -> list[Row]:
        return [r for r in self.old.rows if r not in self.partners and not _is_shown_as_often(r, self.old, self.new)]

    @cached_property
    def figures(self) -> list[tuple[Figure | None, Figure]]:
        """Every figure on show afterwards, with what it was."""
        return [(self.old.figures.get(key), figure) for key, figure in self.new.figures.items()]

    @cached_property
    def moved(self) -> list[tuple[Figure, Figure]]:
        return [(old, new) for old, new in self.figures if old and old.number != new.number]

    @cached_property
    def fresh_lines(self) -> list[str]:
        return list((self.new.counts - self.old.counts).elements())

    def edit_of(self, row: Row) -> Edit | None:
        """None if the row has gone."""
        return Edit(row, self.partners[row]) if row in self.partners else None


def match(old: Sequence[Row], new: Sequence[Row]) -> dict[Row, Row]:
    """Which new row each old one became. Position proves nothing, as lists are sorted and drawn anew."""
    partners: dict[Row, Row] = {}
    free = list(new)
    keys: list[Callable[[Row], Hashable]] = [
        lambda row: (frozenset(row.facts.items()), row.group, row.shape, row.ref),
        lambda row: (frozenset(row.facts.items()), row.group, row.shape),
        lambda row: (frozenset(row.facts.items()), row.floating),
    ]
    for key in keys:
        waiting: dict[Hashable, list[Row]] = {}
        for row in free:
            waiting.setdefault(key(row), []).append(row)
        partners |= {row: waiting[key(row)].pop(0) for row in old if row not in partners and waiting.get(key(row))}
        taken = set(partners.values())
        free = [row for row in free if row not in taken]
    holders = Counter((row.shape, part) for row in old for part in set(row.parts))
    left = [row for row in old if row not in partners]
    # Only rows that share a title or some words of their own can be one record, which keeps long lists quick.
    places: dict[str, list[int]] = {}
    for j, row in enumerate(free):
        for part in {row.name, *(part.strip("~") for part in row.parts)}:
            places.setdefault(part, []).append(j)
    scored = []
    for i, row in enumerate(left):
        own = (part.strip("~") for part in row.parts if holders[row.shape, part] == 1)
        rivals = {j for part in (row.name, *own) for j in places.get(part, [])[:MOST_RIVALS]}
        scored += [(_likeness(row, free[j], holders), -i, -j) for j in rivals]
    for likeness, i, j in sorted(scored, reverse=True):
        if likeness and left[-i] not in partners and free[-j] not in taken:
            partners[left[-i]] = free[-j]
            taken.add(free[-j])
    return {row: partners[row] for row in old if row in partners}


def _likeness(old: Row, new: Row, holders: Counter[tuple[str, str]]) -> float:
    """0 unless they share words that no other row of the list had."""
    before, after = ({part.strip("~") for part in row.parts} for row in (old, new))
    shared = before & after
    own = [part for part in old.parts if part.strip("~") in shared and holders[old.shape, part] == 1]
    share = len(shared) / max(len(before), len(after), 1)
    if old.floating != new.floating:
        return 0.0
    if old.name == new.name:
        return 1 + share + (old.shape == new.shape) if own or share >= 0.5 else 0.0
    is_alike = old.shape == new.shape and share >= 0.5 and any(not part.isdigit() for part in own)
    return share if is_alike else 0.0


def _is_shown_as_often(row: Row, here: View, there: View) -> bool:
    """It did not come or go: its list was read at another level."""

    def is_kept(text: str) -> bool:
        return 0 < here.counts[text] <= there.counts[text]

    # A section's title may hold its count.
    is_titled = is_kept(row.title) or (masked(row.title) in there.patterns and " " in row.title)
    return is_titled and is_kept(
        max(row.cells, key=lambda cell: len(letters(cell)) * (cell != row.title or is_kept(cell)))
    )
