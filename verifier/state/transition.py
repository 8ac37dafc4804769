"""One attempt at a step, as the typed state on both sides of it."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache, cached_property

from verifier.contracts.evidence import Attempt, Observation
from verifier.contracts.flow import Step
from verifier.state.changes import same_place
from verifier.state.difference import Difference
from verifier.state.lists import marks_of
from verifier.state.rows import Row
from verifier.state.text import letters, said_since, squash
from verifier.state.values import Value, values_in
from verifier.state.view import View

Views = Callable[[str], View]


def views_of(observations: Iterable[Observation]) -> Views:
    """Reads each observation once, by its id."""
    known = {observation.id: observation for observation in observations}
    return cache(lambda name: View(known[name]))


@dataclass(eq=False)
class Transition:
    step: Step
    attempt: Attempt
    view: Views

    @property
    def before(self) -> View:
        return self.view(self.attempt.before)

    @property
    def after(self) -> View:
        return self.view(self.attempt.after)

    @property
    def opened(self) -> View | None:
        return self.view(self.attempt.opened) if self.attempt.opened else None

    @property
    def filled(self) -> View | None:
        return self.view(self.attempt.filled) if self.attempt.filled else None

    @property
    def ids(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys((self.attempt.before, self.attempt.after)))

    @cached_property
    def marks(self) -> list[str]:
        """Words that we typed, and that no site could have known."""
        return marks_of(self.attempt.entered)

    @property
    def words(self) -> list[str]:
        return [entry.value for entry in self.attempt.entered]

    @cached_property
    def typed(self) -> list[tuple[str, Value]]:
        """Each field that got a number or a date, and nothing more."""
        read = ((entry, values_in(entry.value)) for entry in self.attempt.entered if not entry.probe)
        return [(entry.field, values[0]) for entry, values in read if values and values[0].text == entry.value.strip()]

    @cached_property
    def messages(self) -> list[str]:
        """A page that is drawn again brings its own parts in as a toast comes in, and those are left out."""
        page = self.after.page
        standing = [*page.lines, *page.frame, *(text for c in page.controls for text in (c.name, *c.options))]
        words = set(letters(" ".join(standing)).split())
        lines = {*page.notices, *self.after.loose_lines} - set(self.before.lines)
        said = said_since(self.before.page, self.after.observation)
        return [text for text in said if text in lines or not set(letters(text).split()) <= words]

    @cached_property
    def differences(self) -> list[Difference]:
        """One for each view that was seen afterwards, first that on which the step ended."""
        others = [Difference(self.view(old) if old else None, self.view(new)) for old, new in self.attempt.elsewhere]
        if any(other.new is self.after for other in others):
            return others
        return [Difference(self.before if same_place(self.before.page, self.after.page) else None, self.after), *others]

    @property
    def here(self) -> Difference:
        return self.differences[0]

    @cached_property
    def changes(self) -> list[Difference]:
        return [difference for difference in self.differences if difference.is_comparable and difference]

    @property
    def has_changed_records(self) -> bool:
        return any(one.added or one.removed or one.edits for one in self.changes)

    @cached_property
    def homes(self) -> list[tuple[Difference, Row]]:
        """The step's record in each view that listed it before, its own list first."""
        record = self.attempt.record
        if record is None:
            return []
        found = ((one, one.old.find(record.title, record.cells)) for one in self.differences)
        homes = [(one, row) for one, row in found if row and _may_be(row, record.cells, one.old)]
        return sorted(
            homes, key=lambda home: (list(home[1].cells) != record.cells, len(home[0].old.table_of(home[1])) < 2)
        )

    def is_ours(self, row: Row) -> bool:
        return any(map(row.says, self.marks))


def _may_be(row: Row, cells: list[str], view: View) -> bool:
    """Where several rows share a title, as an author's posts do, the rest must agree too."""
    is_alone = sum(other.name == row.name for other in view.table_of(row)) == 1
    longest = squash(max(cells, key=len))[:40]
    return list(row.cells) == cells or row.says(longest) or (is_alone and len(row.name) > 3)
