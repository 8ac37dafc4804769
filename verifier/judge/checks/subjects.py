"""The records that the steps worked on are the kind that was asked for."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from verifier.contracts.flow import Attribute, Subject
from verifier.contracts.page import Control
from verifier.judge.answer import Answer, holds, unknown, violated
from verifier.judge.checks.adding import new_records
from verifier.judge.question import ALIKE
from verifier.language.meaning import Meaning
from verifier.state.forms import forms_on, label_of
from verifier.state.rows import Row
from verifier.state.text import letters, quote
from verifier.state.transition import Transition

OTHER_LABELS = "the site may give a field another name"
_OF_ITS_OWN = ("money", "date", "duration")  # A value of such a kind says by itself what it is.
_TYPED_AS = {
    "money": ("number",),
    "duration": ("number", "choice", "time"),
    "number": ("money", "duration", "percent", "choice"),
    "date": ("time", "choice"),
    "choice": ("text",),
    "text": ("choice",),
}


class _Slot(NamedTuple):
    """A field of a form, or a value that a record shows."""

    label: str
    kind: str


def has_its_fields(subject: Subject, steps: Sequence[Transition], meaning: Meaning, needs_all: bool) -> Answer:
    """`steps` are the site's steps on this subject. A form must ask for every field, and a list show some."""
    cites = tuple(dict.fromkeys(step.attempt.filled or step.attempt.before for step in steps[:2]))
    sources = [slots for step in steps for slots in _slots(step)]
    if not any(sources):
        return unknown(f"no form or record of a {subject.name} was read", cites)
    slots = [slot for source in sources for slot in source]
    named = [field for field in subject.fields if any(_is_named(field, slot, meaning) for slot in slots)]
    shown = [
        field for field in subject.fields if field.kind in _OF_ITS_OWN and any(s.kind == field.kind for s in slots)
    ]
    proved = [field for field in subject.fields if field in named or field in shown]
    left = [field for field in subject.fields if field not in proved]
    # Where labels are missing, as on cards, each field still needs a value of its own.
    missing = min((_unplaced(left, proved, source, meaning) for source in sources), key=len)
    found = [field for field in subject.fields if field not in missing]
    if not found or (needs_all and missing):
        labels = ", ".join(dict.fromkeys(quote(slot.label, 24) for slot in slots if slot.label)) or "no labelled field"
        expected = f"a {subject.name} to have {' and '.join(quote(field.name) for field in missing)}"
        return violated(expected, f"the site's has {labels[:160]}", cites, OTHER_LABELS)
    is_sure = len(proved) == len(subject.fields) or (bool(named) and not needs_all)
    return holds(
        f"a {subject.name} has {', '.join(field.name for field in found)}", cites, "" if is_sure else OTHER_LABELS
    )


def rows_of(step: Transition) -> Sequence[Row]:
    """The list that the step worked on."""
    if step.step.do == "create":
        found = [(difference.new, row) for difference, row in new_records(step)]
    else:
        found = [(difference.old, row) for difference, row in step.homes]
        found += [(step.before, row) for row in step.before.rows if row.ref == step.attempt.collection]
    return [other for view, row in found[:1] for other in view.table_of(row) if other.group == row.group]


def _slots(step: Transition) -> Iterator[list[_Slot]]:
    """Those of the step's form, of its fullest record, and of the details that it opened."""
    for view in filter(None, (step.opened, step.filled)):
        for form in forms_on(view.page):
            groups = {field.group or field.ref: field for field in form.fields}
            yield [
                *map(_of_field, groups.values()),
                *(_Slot(b.context or b.name, "choice") for b in form.buttons if b.popup),
            ]
    if step.attempt.entered and step.step.do != "search":
        yield [_Slot(entry.field, "text" if entry.probe else "choice") for entry in step.attempt.entered]
    if rows := rows_of(step):
        yield _of_row(max(rows, key=lambda row: len(row.parts)))
    is_a_page = step.step.do == "pick" or (step.step.do == "open" and len(rows) < 2)
    confirmation = step.here.fresh_lines[:12] if step.filled else []
    lines = (step.after.page.dialog or step.after.lines) if is_a_page else confirmation
    yield [_Slot(line.partition(":")[0][:40], "text" * is_a_page) for line in lines[:60]]
    yield [_Slot(f.label, f.value.kind) for f in step.after.figures.values() if not f.row and (is_a_page or not rows)]


def _of_field(field: Control) -> _Slot:
    label = field.context if field.role == "radio" else label_of(field)
    if field.role != "textbox":
        return _Slot(label, "number" if field.role == "slider" else "choice")
    kinds = {"date": "date", "datetime-local": "date", "month": "date", "time": "time", "number": "number"}
    return _Slot(label, kinds.get(field.type, "text"))


def _of_row(row: Row) -> list[_Slot]:
    typed = [_Slot(field.label, field.value.kind) for field in row.fields.values() if field.value.number]
    worded = [part for part in row.parts if not any(f.value.text.casefold() in part for f in row.fields.values())]
    chosen = [_of_field(control) for control in row.controls if control.is_field]
    headers = [_Slot(header, "") for header in row.headers]
    return [
        *(_Slot(part.partition(":")[0] if ":" in part else "", "text") for part in worded),
        *typed,
        *chosen,
        *headers,
    ]


def _is_named(field: Attribute, slot: _Slot, meaning: Meaning) -> bool:
    return any(
        meaning.nearness(name, letters(slot.label)) >= ALIKE for name in (field.name, *field.aliases) if slot.label
    )


def _unplaced(left: list[Attribute], proved: list[Attribute], slots: list[_Slot], meaning: Meaning) -> list[Attribute]:
    free = [slot for slot in slots if not any(_is_named(field, slot, meaning) for field in proved)]
    title = next((slot for slot in free if slot.kind == "text"), None)
    if title:
        free.remove(title)
    missing = []
    for field in left:
        fitting = [slot for kind in (field.kind, *_TYPED_AS[field.kind]) for slot in free if slot.kind == kind]
        if fitting:
            free.remove(fitting[0])
        else:
            missing.append(field)
    return missing
