"""What became of the record that an action was done to."""

from collections.abc import Callable, Iterator, Sequence

from verifier.contracts.flow import Consequence
from verifier.judge.answer import Answer
from verifier.judge.question import Question
from verifier.language.words import says
from verifier.state.changes import same_place
from verifier.state.difference import Difference, Edit
from verifier.state.transition import Transition
from verifier.state.view import View

# The observation that proves one consequence, or None. The last argument says that its opposite is a fault.
Proof = Callable[[Question, Consequence, bool], Answer | None]


def own_changes(step: Transition) -> Iterator[tuple[Difference, Edit]]:
    """The step's record in each view that still shows it. A view that lists no such record is the record."""
    for difference, row in step.homes:
        if (edit := difference.edit_of(row)) is not None:
            yield difference, edit
    record = step.attempt.record
    listed = [row for row in step.before.rows if record and list(row.cells) == record.cells]
    if not listed or len(step.before.table_of(listed[0])) == 1:
        for difference in step.differences:
            if difference.is_comparable and same_place(difference.old.page, step.before.page):
                yield difference, Edit(difference.old.whole, difference.new.whole)


def is_named(view: View, words: Sequence[str]) -> bool:
    return any(says(title, *words) for title in view.titles[:3])
