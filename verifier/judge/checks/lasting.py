"""A step's effect is still there after a reload."""

from collections import Counter
from collections.abc import Iterator

from verifier.judge.answer import Answer, holds, unknown, violated
from verifier.judge.checks.adding import new_records
from verifier.judge.question import Question
from verifier.state.changes import same_place
from verifier.state.difference import Difference
from verifier.state.forms import label_of
from verifier.state.lists import is_announcement
from verifier.state.text import quote, squash
from verifier.state.transition import Transition
from verifier.state.view import View

EXPECTED = "the change to outlast a reload"


def survives_reload(question: Question) -> Answer:
    step = question.first
    seen = [
        (one, step.view(new)) for old, new in step.attempt.reloaded for one in step.differences if one.new.id == old
    ]
    cites = tuple(name for pair in step.attempt.reloaded for name in pair) or step.ids
    stores = [step.after.observation.storage, *(view.observation.storage for _, view in seen[:1])]
    is_new = step.marks and not step.before.shows(step.marks)
    if wrong := next(_fields_undone(step, [view for _, view in seen]), None):
        return wrong
    if is_new and any(_shows(view, step) for _, view in seen):
        return holds("our value is still shown after a reload", cites)
    # A reload that undoes every earlier step also looks as if it had kept a removal.
    if not any(stores) and not (step.marks and step.after.page.url != step.before.page.url):
        return violated(EXPECTED, "the site stores nothing, so a reload starts it afresh", cites)
    back = [(one, view) for one, view in seen if _is_back(step, one, view)]
    is_stored = any(mark in squash(" ".join(store.values())) for store in stores for mark in step.marks)
    if is_new and any(_shows(one.new, step) for one, _ in back):
        doubt = "it is in storage, and may be hidden" * is_stored
        return violated(EXPECTED, "our value is no longer shown", cites, doubt)
    # Other views may differ by what our tour opened in them.
    own = [one for one, row in step.homes if one.edit_of(row) is None or one.edit_of(row)]
    own += [one for one, _ in new_records(step)]
    telling = [(one, view) for one, view in back if one in own] or back
    answers = [answer for one, view in telling if (answer := _kept(one, view))]
    if answers:
        return min(answers, key=lambda answer: (answer.holds, bool(answer.doubt)))
    was_shown = any(_shows(one.new, step) for one in step.differences)
    if not any(stores) or (step.marks and not (is_stored or was_shown)):
        got = "no view shows it, and storage does not hold it"
        return violated(EXPECTED, got, cites, "it may be stored in another form" * any(stores))
    beside = (row for one, ours in new_records(step) for row in one.new.table_of(ours) if row is not ours)
    stored = squash(" ".join(stores[-1].values()))
    if step.marks and not is_stored and any(len(row.name) > 8 and row.name in stored for row in beside):
        got = "storage holds the records beside it, and not ours"
        return violated(EXPECTED, got, cites, "it may be stored in another form")
    return unknown("the view that showed the change was not found again after the reload", cites)


def _fields_undone(step: Transition, reloaded: list[View]) -> Iterator[Answer]:
    """A standing form, as of a profile, must be filled from what was saved."""
    for entry in (entry for entry in step.attempt.entered if entry.probe and entry.was and step.attempt.form_stayed):
        for view in (view for view in reloaded if same_place(view.page, step.after.page) and not step.homes):
            if any((label_of(field), field.value) == (entry.field, entry.was) for field in view.page.controls):
                yield violated(EXPECTED, f"its form holds {quote(entry.was)} again", (step.after.id, view.id))


def _is_back(step: Transition, difference: Difference, reloaded: View) -> bool:
    """One address may show any of several tabs or conversations, so what the step left alone must be there too."""
    view = difference.new
    if not same_place(view.page, reloaded.page):
        return False
    frame = {text for row in view.rows for text in row.headers if text in view.lines}
    frame |= {row.group for row in view.rows if row.group in view.lines and not difference.is_comparable}
    if reloaded.rows and not frame <= set(reloaded.lines):
        return False
    beside = (row for ours in difference.added for row in view.table_of(ours))
    neighbours = [row for row in beside if row not in difference.added or (step.marks and not step.is_ours(row))]
    return (
        not (neighbours and difference.is_comparable)
        or reloaded.shows(row.name for row in neighbours)
        or not reloaded.rows
    )


def _shows(view: View, step: Transition) -> bool:
    return view.shows(step.marks) or any(mark in squash(c.value) for c in view.page.controls for mark in step.marks)


def _kept(difference: Difference, reloaded: View) -> Answer | None:
    """By the first kind of fact in which the step shows: rows, then figures, then the rest."""
    if not difference.is_comparable:
        return None
    cites = (difference.new.id, reloaded.id)
    for facts in (_of_rows, _of_figures, _of_the_rest, _of_paint):
        old, new, later = facts(difference.old), facts(difference.new), facts(reloaded)
        moved = (new - old) + (old - new)
        if not moved:
            continue
        undone = ((new - old) - (later - old)) + ((old - new) - (old - later))
        if not undone:
            return holds(f"{quote(next(iter(moved)))} is as the step left it after a reload", cites)
        got = f"{quote(next(iter(undone)))} is as it was before the step"
        is_all_back = bool(new - old) and not (new - old) & later and bool((old - new) & later)
        if undone == moved or is_all_back:
            return violated(EXPECTED, got, cites, "the change may have been a passing one" * (facts is not _of_rows))
        return holds(f"a part of the change is there after a reload, though {got}", cites, "another part was undone")
    return None


def _of_rows(view: View) -> Counter[str]:
    rows = (row for row in view.rows if not row.floating and not any(map(is_announcement, row.cells)))
    return Counter(f"{row.name}: {fact}" for row in rows for fact in (*row.facts.elements(), f"in {row.group}"))


def _of_figures(view: View) -> Counter[str]:
    return Counter(f"{figure.name} {figure.value.text}" for figure in view.figures.values())


def _of_the_rest(view: View) -> Counter[str]:
    fields = (field for field in view.page.controls if field.role == "textbox" and field.type != "password")
    return view.whole.facts + Counter(f"{label_of(field)} = {field.value}" for field in fields)


def _of_paint(view: View) -> Counter[str]:
    return Counter(f"the paint of {row.name} #{look}" for row in view.rows for look in row.paint)
