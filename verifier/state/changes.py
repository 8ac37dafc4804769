"""What differs between two sights of one view."""

from collections import Counter
from dataclasses import dataclass

from verifier.contracts.page import Control, Snapshot
from verifier.language.messages import is_complaint
from verifier.state.lists import is_announcement
from verifier.state.text import letters, steady

RECORD, CONTROL, FIELD = "record: ", "control: ", "field: "


@dataclass(frozen=True)
class Change:
    gained: Counter[str]
    lost: Counter[str]

    def __bool__(self) -> bool:
        return bool(self.gained or self.lost)

    def __and__(self, other: "Change") -> "Change":
        return Change(self.gained & other.gained, self.lost & other.lost)

    def example(self) -> str:
        fact = next(iter(self.gained or self.lost)).split(" #")[0]
        return f'"{fact[:90]}" {"appeared" if self.gained else "went"}'


def has_overlay(page: Snapshot) -> bool:
    return bool(page.dialog) or any(control.floating for control in page.controls)


def place_of(page: Snapshot) -> tuple[str, str, tuple[str, ...]]:
    """Equal for two sights of one view, whatever its data and whatever lies on top of it."""
    tabs = tuple(letters(c.name) for c in page.controls if c.role == "tab" and c.on and not c.floating)
    return page.url.split("?")[0].removesuffix("index.html").rstrip("#/"), _first_heading(page), tabs


def same_place(a: Snapshot, b: Snapshot) -> bool:
    (url, heading, tabs), (other_url, other_heading, other_tabs) = place_of(a), place_of(b)
    if url != other_url or tabs != other_tabs:
        return False
    if has_overlay(a) or has_overlay(b):  # Headings behind a modal layer are not reported.
        return not heading or not other_heading or heading == other_heading
    return heading == other_heading


def change(before: Snapshot, after: Snapshot, fields: bool = False, charts: bool = False) -> Change:
    """`fields` counts what forms hold, which is telling only once the view has been left and entered again."""
    floating = has_overlay(before) and has_overlay(after) and before.dialog[:1] == after.dialog[:1]
    old, new = (_facts(page, floating, fields, charts) for page in (before, after))
    return Change(new - old, old - new)


def _first_heading(page: Snapshot) -> str:
    return next((letters(heading) for heading in page.headings if heading not in page.dialog), "")


def _facts(page: Snapshot, floating: bool, fields: bool, charts: bool) -> Counter[str]:
    restless = set(page.restless)
    lines = Counter(line for line in (*page.lines, *page.frame) if line not in restless)
    if not floating:
        lines -= Counter(page.dialog)
    facts = Counter(steady(line) for line in lines.elements() if not _is_message(line))
    titles = {}
    for collection in page.collections:
        for record in collection.records:
            titles[record.ref] = steady(record.title)
            is_receipt = len(collection.records) == 1 and not collection.columns and any(map(_is_message, record.cells))
            if (floating or not collection.floating) and not is_receipt:
                cells = " | ".join(steady(cell) for cell in record.cells if cell not in restless)
                facts[f"{RECORD}{cells} #{letters(collection.heading)}"] += 1
    for control in page.controls:
        if (floating or not control.floating) and control.name not in restless:
            facts[_state(control, titles.get(control.record, ""), fields)] += 1
    if charts:
        facts.update(f"drawing #{chart}" for chart in page.charts)
    del facts[""]
    return facts


def _is_message(line: str) -> bool:
    return not any(letter.isdigit() for letter in line[:2]) and (is_announcement(line) or is_complaint(line))


def _state(control: Control, title: str, fields: bool) -> str:
    owner = f"{title}: " if title else ""
    if control.is_field:
        is_state = control.role == "switch" or (control.record and control.role in ("checkbox", "select", "combobox"))
        if not (is_state or fields) or control.type == "password":
            return ""
        value = ("on" if control.on else "off") if control.role in ("checkbox", "radio", "switch") else control.value
        return f"{CONTROL if is_state else FIELD}{owner}{steady(control.name)} = {value}"
    if control.zone != "main" or control.role in ("tab", "link", "header") or control.popup:
        return f"{CONTROL}{owner}{steady(control.name)}" if control.name else ""
    # How a form's buttons are painted follows what is typed, and says nothing of the data.
    paint = "" if control.form and not control.record else f" #{control.look} {control.on}"
    return f"{CONTROL}{owner}{steady(control.name) or control.hint}{paint}"
