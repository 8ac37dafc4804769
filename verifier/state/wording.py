"""A view's typed state as lines of text, in reading order, with no repeated value left out."""

from collections.abc import Iterator

from verifier.state.outline import control_text, joined, short
from verifier.state.rows import Row, Table
from verifier.state.transition import Transition
from verifier.state.view import View

MOST_ROWS = 30  # of a table, beside those that the step touched
MOST_CHARACTERS = 3000  # of the text outside tables
ROW_LENGTH = 420


def lines_of(view: View, step: Transition) -> Iterator[str]:
    page = view.page
    yield f'view "{short(view.name, 50)}" at {short(page.url, 60)}'
    parts = {
        "header": joined(page.frame, 240),
        "dialog": joined(page.dialog, 1200),
        "messages": joined(page.notices, 300),
        "images": str(page.media or ""),
    }
    yield from (f"{name}: {text}" for name, text in parts.items() if text)
    for index, chart in enumerate(page.charts[:6]):
        yield f"chart #{chart[:4]}: {joined(page.chart_labels[index] if page.chart_labels else (), 200)}"
    yield from _text(view)
    for table in view.tables[:12]:
        yield from _table(table, step)
    controls = [c for c in page.controls if c.zone == "main" and not (c.record or c.covered or c.role == "header")]
    for start in range(0, min(len(controls), 48), 8):
        yield " ".join(f"[{control_text(control)}]" for control in controls[start : start + 8])


def _text(view: View) -> Iterator[str]:
    """A number stays on the line of its caption, so that a change in it can be read alone."""
    line, room = "", MOST_CHARACTERS
    for text in (short(text, 240) for text in view.loose_lines if text not in view.page.dialog):
        if line and len(line) + len(text) > 100 and len(text) > 12:
            yield line
            line = ""
        line, room = f"{line}; {text}" if line else text, room - len(text)
        if room < 0:
            line += " …"
            break
    if line:
        yield line


def _table(table: Table, step: Transition) -> Iterator[str]:
    record, group = step.attempt.record, None
    for index, row in enumerate(table.rows):
        if row.group != group and len(table.rows) > 1:
            group, count = row.group, sum(other.group == row.group for other in table.rows)
            yield (
                f'list "{short(group, 40)}" of {count}'
                + (f" ({joined(row.headers, 160, ' | ')})" if row.headers else "")
                + ":"
            )
        elif row.headers and len(table.rows) == 1:
            yield f"list of 1 ({joined(row.headers, 160, ' | ')}):"
        if index < MOST_ROWS or step.is_ours(row) or (record and row.title == record.title):
            yield _row(row, ROW_LENGTH * (4 if len(table.rows) == 1 else 1))
        elif index == MOST_ROWS:
            yield "* …"


def _row(row: Row, length: int) -> str:
    cells = short(" | ".join(short(cell, 140) for cell in row.cells), length)
    controls = (control_text(control.model_copy(update={"options": []})) for control in row.controls[:10])
    return f"* {cells} {' '.join(f'[{text}]' for text in controls)}".rstrip()
