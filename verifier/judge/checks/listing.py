"""The list that a search, a filter or a sort was done to, on both sides of it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from verifier.judge.answer import Answer, violated
from verifier.judge.checks.others import amounts_moved
from verifier.state.difference import Difference
from verifier.state.rows import Row, is_control
from verifier.state.transition import Transition


class Listing(NamedTuple):
    old: Sequence[Row]
    new: Sequence[Row]
    kept: list[Row]  # of `old`, in its order
    fresh: list[Row]  # of `new`, which `old` lacked


def altered(attempts: Sequence[Transition]) -> Iterator[Answer]:
    """Looking at records must not change them."""
    for step in (step for step in attempts if step.here.is_comparable):
        old = listing_of(step).old
        for edit in (edit for edit in step.here.edits if edit.old in old and edit.old.shape == edit.new.shape):
            is_a_record = edit.old.name == edit.new.name and len(edit.old.cells) == len(edit.new.cells)  # and no column
            is_a_record = is_a_record and sum(row.name == edit.old.name for row in old) == 1
            if is_a_record and (not all(map(is_control, edit.lost)) or amounts_moved(edit, len(old))):
                yield violated("the records to stay as they were", str(edit), step.ids, "it may be a rank or a share")


def listing_of(step: Transition) -> Listing:
    """Results on a page or in a panel of their own are the main list there."""
    before, after = step.before, step.after
    sample = before.row_at(step.attempt.collection)
    old = before.table_of(sample) if sample else []
    new = [row for row in after.rows if sample and row.shape == sample.shape]
    shapes = {table.shape for table in before.tables}
    apart = [table for table in after.tables if table.shape not in shapes]
    is_elsewhere = not step.here.is_comparable or not sample or any(table.rows[0].floating for table in apart)
    if step.step.do == "search" and is_elsewhere and (tables := apart or after.tables):
        new = list(max(tables, key=lambda table: table.weight).rows)
        kept = [row for row in old if any(other.says(row.title) for other in new)]
        return Listing(old, new, kept, [row for row in new if not any(row.says(other.title) for other in old)])
    difference = Difference(before, after)
    kept = [row for row in old if row not in difference.removed]
    # A list that is down to one card may no longer be read as a list.
    return Listing(old, new or kept, kept, [row for row in new if row in difference.added])
