"""Whether a view holds anything but names."""

from verifier.contracts.page import Snapshot
from verifier.language.messages import is_unbuilt
from verifier.state.forms import forms_on
from verifier.state.lists import real_records

LEAST_PROSE = 160


def substance_of(page: Snapshot) -> str:
    """What it holds, in a few words; empty if that is nothing."""
    lines = [line for line in page.dialog or page.lines if line not in page.headings]
    if len(lines) < 6 and any(map(is_unbuilt, (*lines, *page.headings))):
        return ""
    records = [r for c in page.collections if not c.covered for r in real_records(c) if len(r.cells) > 1 or r.title]
    if records and (len(records) > 1 or len(records[0].cells) > 1):
        return f"{len(records)} records"
    if page.charts or page.media:
        return "a chart" if page.charts else "pictures"
    if len(page.figures) > 1:
        return f"{len(page.figures)} figures"
    if any(len(form.fields) > 1 for form in forms_on(page)):
        return "a form"
    return "text" if sum(map(len, lines)) >= LEAST_PROSE else ""


def is_blank(page: Snapshot) -> bool:
    return not (page.lines or page.frame or page.notices or page.controls or page.charts or page.media)
