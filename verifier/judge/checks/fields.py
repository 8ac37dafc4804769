"""Whether a record shows each value as it was entered."""

import re
from collections.abc import Iterator, Sequence
from datetime import date

from verifier.judge.answer import Answer, Cites, unknown, violated
from verifier.judge.lexicon import has_word
from verifier.judge.question import Question
from verifier.state.forms import is_unset, label_of
from verifier.state.rows import Field, Row, columns_of
from verifier.state.text import has_phrase, letters, mark_of, quote, squash
from verifier.state.values import Value
from verifier.state.view import View

DERIVED = "what is shown may be another field, or derived from ours"
YEARLESS = 366
SHORT_TEXT = 30  # A longer one is prose, which a list need not show.


def fields_are_ours(question: Question, row: Row, view: View, cites: Cites) -> Iterator[Answer]:
    """Only faults and gaps are told, since a list need not show every field."""
    peers = [other for other in view.table_of(row) if other is not row]
    yield from _texts(question, row, cites)
    yield from _empty_places(question, row, peers, cites)
    yield from _lost_texts(question, row, peers, cites)
    yield from _numbers(question, row, peers, cites)
    yield from _choices(question, row, peers, view, cites)
    yield from _bill(question, row, cites)


def is_same(shown: Value, typed: Value) -> bool:
    """But for rounding, a sign that marks an outgoing sum, a unit, or a year that is left out."""
    if typed.kind == "date":
        days = (shown.number, *shown.readings) if shown.kind == "date" else ()
        return any(
            day == typed.number or (shown.precision >= YEARLESS and _same_day(day, typed.number)) for day in days
        )
    numbers = (shown.number, *shown.readings, *([shown.number / 60] if shown.kind == "duration" else []))
    return any(
        abs(abs(number) - abs(typed.number)) <= min(shown.precision, 0.05 * abs(typed.number)) / 2 + 1e-9
        for number in numbers
    )


def _same_day(a: float, b: float) -> bool:
    first, second = date.fromordinal(int(a)), date.fromordinal(int(b))
    return (first.month, first.day) == (second.month, second.day)


def _texts(question: Question, row: Row, cites: Cites) -> Iterator[Answer]:
    cells = dict(zip(map(letters, row.headers), row.cells, strict=False))
    for entry in (entry for entry in question.first.attempt.entered if entry.probe):
        cell = cells.get(letters(entry.field))
        if cell is not None and mark_of(entry.value) not in squash(cell):
            expected = f"{quote(entry.value, 30)} in the column {quote(entry.field)}"
            yield violated(expected, f"it shows {quote(cell)}", cites, DERIVED)


def _empty_places(question: Question, row: Row, peers: Sequence[Row], cites: Cites) -> Iterator[Answer]:
    """The record has a header or a label for a field of the form, and nothing under it."""
    filled, entered = question.first.filled, question.first.attempt.entered
    given = {letters(label_of(c)): c.value for c in filled.page.controls if c.role == "textbox"} if filled else {}
    for index, header in enumerate(row.headers):
        is_usual = peers and all(peer.cells[index] for peer in peers if peer.headers == row.headers)
        if given.get(letters(header)) and is_usual and not row.cells[index]:
            yield violated(f"{quote(given[letters(header)], 30)} in the column {quote(header)}", "it is empty", cites)
    labels = [letters(cell) for cell in row.cells] if not row.headers else []
    for entry in (entry for entry in entered if entry.probe and not row.says(mark_of(entry.value))):
        has_its_field = any(label_of(control) == entry.field for control in row.controls)
        if letters(entry.field) and letters(entry.field) in labels and not has_its_field:
            expected = f"the record to show {quote(entry.value, 30)} for {quote(entry.field)}"
            yield violated(expected, "it has only the label", cites, DERIVED)


def _lost_texts(question: Question, row: Row, peers: Sequence[Row], cites: Cites) -> Iterator[Answer]:
    """A text of ours is not shown, and the record has a place empty or filled twice where the others have not."""
    entered = question.first.attempt.entered
    lost = next((entry for entry in entered if entry.probe and not row.says(mark_of(entry.value))), None)
    counts = {len(set(peer.parts)) for peer in peers}
    if not lost or len(peers) < 2 or len(set(row.parts)) >= min(counts):
        return
    is_one_short = counts == {len(set(row.parts)) + 1}
    is_doubled = any(letters(part) and row.parts.count(part) > 1 for part in row.parts)
    has_every_number = len(row.fields) >= min(len(peer.fields) for peer in peers)
    if len(lost.value) < SHORT_TEXT:
        is_lost = is_one_short and (is_doubled or (len(row.parts) < min(counts) and has_every_number))
    else:
        is_lost = all(map(_has_prose, peers)) and not _has_prose(row)
    if is_lost:
        expected = f"the record to show {quote(lost.value, 30)} for {quote(lost.field)}"
        yield violated(expected, f"it is {quote(row.text)}", cites, DERIVED)


def _has_prose(row: Row) -> bool:
    return any(len(letters(part).split()) > 4 for part in row.parts if part != row.name)


def _numbers(question: Question, row: Row, peers: Sequence[Row], cites: Cites) -> Iterator[Answer]:
    typed = [(name, value) for name, value in question.first.typed if value.kind in ("number", "date")]
    spare = {key: field for key, field in row.fields.items() if not any(is_same(field.value, v) for _, v in typed)}
    usual = columns_of(peers)
    for name, value in typed:
        if any(is_same(field.value, value) for field in row.fields.values()):
            continue
        alike = {key: f for key, f in spare.items() if (f.value.kind == "date") == (value.kind == "date")}
        alike = {key: field for key, field in alike.items() if field.value.kind not in ("time", "percent")}
        named = [field for field in alike.values() if field.label and question.is_alike(letters(name), field.label)]
        blank = [f for key, f in alike.items() if not f.value.number and key in usual and _is_bare(f, row)]
        slipped = [field for field in alike.values() if value.kind == "date" and _is_a_day_off(field.value, value)]
        if wrong := (named if value.kind != "date" or len(alike) > 1 or row.headers else []) or blank or slipped:
            expected = f"the record to show {value.text} for {quote(name)}"
            yield violated(expected, f"it shows {wrong[0].value.text}", cites, DERIVED)
        elif lacking := [key for key in usual if key not in row.fields and _is_its_column(question, name, usual[key])]:
            got = f"it lacks what the others show, such as {usual[lacking[0]].value.text}"
            yield violated(f"the record to show {value.text} for {quote(name)}", got, cites, DERIVED)
        elif alike:
            yield unknown(f"the record does not show the {value.text} that was typed for {quote(name)}", cites)


def _bill(question: Question, row: Row, cites: Cites) -> Iterator[Answer]:
    """An order is listed at what its buyer was asked to pay."""
    filled = question.first.filled
    figures = [f for f in filled.figures.values() if f.value.kind == "money" and not f.row] if filled else []
    totals = [figure for figure in figures if has_word(figure.label, "sum")]
    sums = [field.value for field in row.fields.values() if field.value.kind == "money"]
    is_bill = len(totals) > 1 and has_word(totals[0].label, "subtotal") and not question.first.typed
    if is_bill and len(row.parts) > 2 and len(sums) == 1 and not is_same(sums[0], totals[-1].value):
        yield violated(
            f"the record to show the total {totals[-1].value.text}", f"it shows {sums[0].text}", cites, DERIVED
        )


def _is_its_column(question: Question, name: str, field: Field) -> bool:
    is_price = field.value.kind == "money" and has_word(name, "money")
    return is_price or (
        bool(field.label) and field.value.kind != "date" and question.is_alike(letters(name), field.label)
    )


def _is_bare(field: Field, row: Row) -> bool:
    """No header or word of its own says that it is something else, as '0 likes' does."""
    return (
        not row.headers
        and squash(field.value.text) in row.parts
        and (len(field.label) < 2 or field.value.kind == "money")
    )


def _is_a_day_off(shown: Value, typed: Value) -> bool:
    return any(is_same(shown, typed._replace(number=typed.number + days)) for days in (-1, 1))


def _choices(question: Question, row: Row, peers: Sequence[Row], view: View, cites: Cites) -> Iterator[Answer]:
    """A record that names a rival of what we chose was filed wrongly."""
    for ours, rivals in (*_options(question), *_parents(question)):
        if has_phrase(f"{' '.join(row.facts)} {row.group}", ours):
            continue
        rival = _named(row, rivals)
        # Other records must show such choices too, or the word may be about something else.
        is_column = len({_named(peer, [ours, *rivals]) for peer in peers} - {""}) > 1
        is_column = is_column or (not peers and rival not in " ".join(question.first.words))
        if rival and is_column and not has_phrase(" ".join(view.page.frame), rival):
            yield violated(f"the record to name {quote(ours)}", f"it names {quote(rival)}", cites, DERIVED)


def _options(question: Question) -> Iterator[tuple[str, list[str]]]:
    filled, entered = question.first.filled, question.first.attempt.entered
    chosen = {(entry.field, entry.value) for entry in entered}
    fields = [field for field in filled.page.controls if field.options and not field.covered] if filled else []
    taken = {_without_remark(field.value) for field in fields}
    for field in fields:
        if (label_of(field), field.value) in chosen and not is_unset(field.value) and len(letters(field.value)) > 2:
            yield _without_remark(field.value), [n for n in map(_without_remark, field.options) if n not in taken]


def _parents(question: Question) -> Iterator[tuple[str, list[str]]]:
    """The record that the step was done on, and the others of its list."""
    for difference, parent in question.first.homes[:1] if question.step.do != "edit" else []:
        yield (
            parent.title,
            [row.title for row in difference.old.table_of(parent) if parent.name != row.name and len(row.name) > 3],
        )


def _without_remark(option: str) -> str:
    """Without the price or count that an option adds to a name."""
    return re.split(r"\s+[-–—·(]", option)[0].strip()


def _named(row: Row, names: Sequence[str]) -> str:
    values = {value.strip("[]") for fact in row.facts for value in re.split(r"\s*[,:×]\s*", fact)}
    return next((name for name in names if letters(name) and squash(name) in {*values, squash(row.group)}), "")
