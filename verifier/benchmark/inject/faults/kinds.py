"""The kinds of fault. The rarer come first, because the first to fail at a line in some way keeps it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from verifier.benchmark.inject.faults import (
    dead_handler,
    dropped_constraint,
    inverted_filter,
    lost_write,
    stale_view,
    wrong_row,
    wrong_sum,
)
from verifier.benchmark.inject.faults.slip import Slip
from verifier.benchmark.inject.source.project import Source


@dataclass(frozen=True)
class Kind:
    slips: Callable[[Source], Iterator[Slip]]
    symptom: str


KINDS = {
    "dropped_constraint": Kind(dropped_constraint.slips, "What should be refused is accepted"),
    "wrong_sum": Kind(wrong_sum.slips, "A figure is wrong"),
    "wrong_row": Kind(wrong_row.slips, "The wrong record is used"),
    "inverted_filter": Kind(inverted_filter.slips, "A filter or an order works the wrong way round"),
    "stale_view": Kind(stale_view.slips, "A view does not follow"),
    "lost_write": Kind(lost_write.slips, "A change is lost"),
    "dead_handler": Kind(dead_handler.slips, "A control does nothing"),
}


def find_slips(source: Source) -> dict[str, list[Slip]]:
    return {name: list(dict.fromkeys(kind.slips(source))) for name, kind in KINDS.items()}
