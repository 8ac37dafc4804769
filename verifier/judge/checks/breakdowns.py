"""A table that sums up another by group, such as hours by project, follows the step."""

from collections.abc import Iterator, Sequence

from verifier.judge.answer import Answer, holds, violated
from verifier.judge.checks.others import is_partial
from verifier.judge.laws import MOST_COLUMNS, MOST_STATES, Source, sources_of
from verifier.judge.ledger import CHANCE, fits
from verifier.state.difference import Difference
from verifier.state.rows import Row, columns_of
from verifier.state.text import has_phrase, letters, quote
from verifier.state.transition import Transition

MONTH = 31
COUNT = ""  # in place of a column's key


def breakdowns_follow(step: Transition) -> Iterator[Answer]:
    if step.step.do in ("search", "filter", "sort"):  # Hidden records still count.
        return
    changed = (source for source in sources_of(step.differences) if source.difference.is_comparable)
    for source in [source for source in changed if source.has_changed and source.old and _is_plain(source)][:2]:
        for difference in (one for one in step.differences if one.is_comparable):
            for table in (table for table in difference.old.tables if table.shape != source.sample.shape):
                if 1 < len(table.rows) <= MOST_STATES and all(len(letters(row.name)) > 2 for row in table.rows):
                    yield from _follows(source, difference, table.rows)


def _follows(source: Source, difference: Difference, summary: Sequence[Row]) -> Iterator[Answer]:
    """A column is bound if every group's figure was right before the step, and the figures differ."""
    old, new = ({group: _members(group, rows) for group in summary} for rows in (source.old, source.new))
    if sum(map(bool, old.values())) < 2 or max(map(len, old.values())) < 2:
        return
    for column in _amounts(summary):
        groups = [group for group in summary if column in group.fields]
        if len(groups) < len(summary) or len({group.fields[column].value.number for group in groups} - {0}) < 2:
            continue
        keys = (COUNT, *_amounts(source.old))
        bound = [key for key in keys if all(fits(g.fields[column].value, _total(old[g], key)) for g in groups)]
        for group in groups if bound else ():
            now, due = difference.partners.get(group), [_total(new[group], key) for key in bound]
            if now is None or column not in now.fields or due[0] == _total(old[group], bound[0]):
                continue
            shown, cites = now.fields[column].value, (*source.difference.ids, *difference.ids)
            name = f"the figure of {quote(group.title)} {difference.where}"
            if any(fits(shown, number) for number in due):
                yield holds(f"{name} follows its records to {shown.text}", cites)
            else:
                yield violated(f"{name} to follow its records to {due[0]:.10g}", f"it is {shown.text}", cites, CHANCE)


def _is_plain(source: Source) -> bool:
    """The list is whole, and no new state or far date may keep a record out of the sums."""
    difference, known = source.difference, {state for row in source.old for state in row.states}
    common = {state for state in known if all(state in row.states for row in source.old)}
    dates = [field.value.number for row in source.old for field in row.fields.values() if field.value.kind == "date"]
    fresh = (field.value for row in difference.added for field in row.fields.values())
    is_far = any(v.kind == "date" and not min(dates) <= v.number < max(dates) + MONTH for v in fresh if dates)
    is_alike = all(common <= set(row.states) for row in difference.added if row.shape == source.sample.shape)
    return is_alike and not (is_far or is_partial(difference.new, source.sample))


def _members(group: Row, rows: Sequence[Row]) -> list[Row]:
    return [
        row for row in rows if any(has_phrase(part, group.name) for part in (*row.parts, row.group) if len(part) < 50)
    ]


def _amounts(rows: Sequence[Row]) -> list[str]:
    fields = columns_of(rows).items()
    return [key for key, field in fields if field.value.kind in ("number", "money", "duration")][:MOST_COLUMNS]


def _total(rows: Sequence[Row], key: str) -> float:
    return len(rows) if key == COUNT else sum(row.fields[key].value.number for row in rows if key in row.fields)
