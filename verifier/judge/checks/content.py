"""What a view must show: content about its subject, a chart of its data, or a given text."""

from collections.abc import Sequence

from verifier.judge.answer import Answer, holds, unknown, violated
from verifier.judge.question import Question
from verifier.language.filler import is_filler
from verifier.language.messages import is_empty_state, is_unbuilt
from verifier.language.words import FILLER, stems
from verifier.state.changes import same_place
from verifier.state.forms import forms_on
from verifier.state.rows import Row
from verifier.state.substance import LEAST_PROSE
from verifier.state.text import letters, quote, squash
from verifier.state.view import View

BEARS_ON = 0.5
UNREAD = "code cannot tell whether this is the content that was asked for"


def shown(question: Question) -> Answer:
    step = question.first
    view, name = step.after, question.postcondition.subject or question.step.subject or "its subject"
    expected, place = f"content about {quote(name)}", f'the view "{view.name}"'
    sample = view.row_at(step.attempt.collection)
    main = max((table for table in view.tables if len(table.rows) > 1), key=lambda table: table.weight, default=None)
    rows = view.table_of(sample) if sample else main.rows if main else []
    body = [row.text for row in rows] or _body(view)
    if is_filler(" ".join(body[:12])) or any(map(is_unbuilt, body[:2] if rows or len(body) > 5 else body)):
        return violated(expected, f"{place} holds filler, such as {quote(body[0])}", step.ids, "it may be real text")
    are_names = len(rows) > 1 and (bool(rows[0].controls) or not question.step.subject)
    if _are_records(rows, question.requirement, are_names):
        return holds(f"{place} lists {len(rows)} records, such as {quote(rows[0].text)}", step.ids, UNREAD)
    prose = _own_words(" ".join(_body(view)), question.requirement)
    if len(prose) >= LEAST_PROSE and question.meaning.aboutness(question.requirement, prose[:600]) >= BEARS_ON:
        return holds(f"{place} holds text on it, such as {quote(max(_body(view), key=len))}", step.ids, UNREAD)
    figures = [figure for figure in view.figures.values() if figure.label]
    if len(figures) > 1 or view.page.charts:
        return holds(f"{place} holds {len(figures)} figures and {len(view.page.charts)} charts", step.ids, UNREAD)
    if not rows and any(len(form.fields) > 1 for form in forms_on(view.page)):
        return holds(f"{place} holds a form for it", step.ids, UNREAD)
    if not (view.page.media or rows or len(prose) >= LEAST_PROSE // 4 or any(map(is_empty_state, view.lines))):
        return violated(expected, f"{place} holds little but its name", step.ids, "code may not see its content")
    return unknown(f"expected {expected}, and nothing in {place} shows that it is", step.ids)


def _are_records(rows: Sequence[Row], requirement: str, may_be_names: bool) -> bool:
    """Cards that are headed by the requirement's own words, or that all say the same, only advertise records."""
    if not (may_be_names or any(len(row.parts) > (1 if len(rows) > 1 else 2) for row in rows)):
        return False
    if all(row.fields or row.headers for row in rows):
        return True
    remarks = {row.text.replace(row.title, "") for row in rows}
    is_named = 2 * sum(bool(_own_words(row.title, requirement)) for row in rows) > len(rows)
    return is_named and (len(remarks) > 1 or len(rows) < 3 or len(rows[0].cells) == 1)


def _own_words(text: str, requirement: str) -> str:
    """Repeating the requirement says nothing about its subject."""
    asked = set(stems(requirement)) - FILLER
    return " ".join(word for word in text.split() if not (stems(word) and set(stems(word)) <= asked))


def _body(view: View) -> list[str]:
    return [line for line in view.page.dialog or view.lines if line not in view.page.headings]


def chart_shown(question: Question) -> Answer:
    """A drawing is a chart of the site's data if it follows a step, or its labels name that data."""
    step = question.first
    page = step.after.page
    if not page.charts:
        return violated("a chart", f'the view "{step.after.name}" draws none', step.ids, "code may not see it")
    depicts = "code cannot see what the chart depicts"
    # Only steps that changed some record, and after which this view was seen again, can tell.
    changing = (one for one in question.site if one.has_changed_records)
    again = [d for one in changing for d in one.differences if d.old.page.charts and same_place(d.new.page, page)]
    for moved in (one for one in again if one.old.page.charts != one.new.page.charts):
        return holds("the chart follows a change in the data", (*step.ids, *moved.ids), depicts)
    rows = [(d, row) for one in question.site for d in one.differences for row in d.new.rows]
    grown = {row.shape for d, row in rows if d.is_comparable and row in d.added}
    data = {part for _, row in rows if row.shape not in grown for part in row.parts}  # which gave it no cause to move
    for heading, *labels in page.chart_labels:
        is_of_data = not again or len({squash(label) for label in labels if letters(label)} & data) > 1
        if len(set(labels)) > 1 and is_of_data and not is_filler(" ".join(labels)):
            return holds(f"the chart {quote(heading)} plots {', '.join(labels[:4])}", step.ids, depicts)
    return unknown("a drawing is shown, but neither its labels nor any change tie it to the site's data", step.ids)


def text_shown(question: Question) -> Answer:
    step, text = question.first, question.postcondition.text
    for view in (difference.new for difference in step.differences):
        if view.shows([squash(text)]) or squash(text) in squash(" ".join([*view.page.notices, *step.messages])):
            return holds(f"{quote(text)} is shown", (view.id,))
    return violated(f"{quote(text)} to be shown", "it is not", (step.after.id,), "it may be written otherwise")


def text_absent(question: Question) -> Answer:
    view, text = question.first.after, question.postcondition.text
    if view.shows([squash(text)]) or squash(text) in squash(" ".join(view.page.notices)):
        return violated(f"{quote(text)} not to be shown", "it is", (view.id,))
    return holds(f"{quote(text)} is not among the view's {len(view.lines)} lines", (view.id,))
