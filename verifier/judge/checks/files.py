"""A downloaded file holds the data on show."""

from collections.abc import Sequence

from verifier.judge.answer import Answer, holds, unknown, violated
from verifier.judge.question import Question
from verifier.state.rows import Row
from verifier.state.text import quote, squash

_TEXT_FILES = (".csv", ".json", ".txt", ".tsv", ".md", ".xml", ".html", ".ics", ".vcf", ".svg")
LEAST_BYTES_OF_A_DOCUMENT = 300
LEAST_SHARED = 12  # characters of the page, which a row of headers alone seldom has


def download_holds_data(question: Question) -> Answer:
    step = question.first
    events, record = step.after.observation.events, step.attempt.record
    if not events.downloads:
        if "print" in events.opened:
            return holds("the page was printed", step.ids, "a file may have been meant")
        return violated("a download", "no file came", step.ids)
    file = events.downloads[0]
    name, text = quote(file.name), squash(file.text)
    own = step.before.find(record.title, record.cells) if record else None
    table = max(step.before.tables, key=lambda one: one.weight, default=None)
    rows = [own] if own else list(table.rows) if table else []
    held = [row for row in rows if any(part.strip("$€£") in text for part in (row.name, *row.parts) if len(part) > 3)]
    if "[object object]" in text or file.size < 8:
        return violated("a file of data", f"{name} reads {quote(file.text)}", step.ids)
    made = [mark for one in question.earlier if one.step.do == "create" for mark in one.marks]
    if made and file.name.lower().endswith(_TEXT_FILES) and not any(mark in text for mark in made) and not own:
        return violated("the record that we made", f"{name} lacks it", step.ids, "it may show other fields")
    is_cut = file.size > len(file.text.encode())
    if held and (amount := _lacking_amount(held, text)):
        return violated(f"amounts such as {amount}", f"{name} lacks them", step.ids, "they may be written otherwise")
    if held and (len(held) == len(rows) or is_cut):
        return holds(f"{name} holds {len(held)} of the {len(rows)} records on show", step.ids)
    if not file.name.lower().endswith(_TEXT_FILES) and file.size >= LEAST_BYTES_OF_A_DOCUMENT and not held:
        return holds(f"{name} came, with {file.size} bytes", step.ids, "code cannot read this kind of file")
    if made and len(file.text.splitlines()) > len(rows):  # The table beside the button may be a summary.
        return holds(f"{name} holds the record that we made", step.ids, "it may lack others")
    if len(rows) > 1 and rows[0].headers:
        return violated(f"all {len(rows)} records", f"{name} holds {len(held)}", step.ids, "it may be of other data")
    labels = {*step.before.page.headings, *(control.name for control in step.before.page.controls)}
    shared = [line for line in (*step.before.lines, *step.marks, *made) if line not in labels and squash(line) in text]
    if sum(map(len, set(shared))) >= LEAST_SHARED:
        return holds(f"{name} holds {quote(max(shared, key=len))}", step.ids, "it may lack other data")
    return unknown(f"{name} begins {quote(file.text)}, and nothing on show is in it", step.ids)


def _lacking_amount(rows: Sequence[Row], text: str) -> str:
    """A sum of money that a record shows, if the file lacks most of them."""
    amounts = [
        field.value for row in rows if row.controls for field in row.fields.values() if field.value.kind == "money"
    ]
    amounts = [value for value in amounts if abs(value.number) >= 1]
    is_held = (str(int(abs(value.number))) in text or squash(value.text) in text for value in amounts)
    return amounts[0].text if len(amounts) > 1 and 2 * sum(is_held) < len(amounts) else ""
