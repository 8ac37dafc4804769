"""Plans one flow in which two stated searches or filters must apply together."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from verifier.contracts.flow import Contract, Step
from verifier.planner import flows, lexicon
from verifier.planner.candidates import Candidate
from verifier.planner.phrases import attributes_in
from verifier.planner.recipes import IMPLIED
from verifier.planner.subjects import known_field


def combined_narrowing(chosen: list[Candidate]) -> Contract | None:
    """The stated filter comes last, so that this flow is taken for granted with it."""
    for first, last in _pairs(chosen):
        title = f"{last.draft.title}: also with a {first.do}" + (f" by {first.by}" if first.by else "")
        return flows.contract(
            replace(last.draft, title=title, steps=(first, last.draft.step), weight=IMPLIED), last.source
        )
    return None


def _pairs(chosen: list[Candidate]) -> Iterator[tuple[Step, Candidate]]:
    filters = [c for c in chosen if c.draft.step.do == "filter"]
    searches = [c for c in chosen if c.draft.step.do == "search" and not c.draft.step.by]
    for first, last in product(searches + filters, filters):
        subjects = {first.draft.step.subject, last.draft.step.subject}
        # One that names no subject is about the other's only within a sentence.
        is_same = first.source == last.source if "" in subjects else len(subjects) == 1
        if is_same and first is not last and (first in searches or (first.draft.step.by and last.draft.step.by)):
            yield first.draft.step, last
    for last in filters:
        step = last.draft.step
        # In "filter by active or completed" these are values of one filter.
        named = [by for c in last.asked_by for by in attributes_in(c.tail) if _is_attribute(by)]
        if step.by in named:
            yield from ((step.model_copy(update={"by": by}), last) for by in named if by != step.by)


def _is_attribute(name: str) -> bool:
    name = name.removesuffix(" range")
    return lexicon.is_a(name, lexicon.PROPERTIES) or known_field(name) is not None
