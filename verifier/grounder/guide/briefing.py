"""What the model is shown of the site, with a number for each thing that it may name."""

from collections.abc import Sequence
from dataclasses import dataclass

from verifier.contracts.page import Collection, Control, Record, Snapshot
from verifier.grounder.views import Hop, View
from verifier.state.lists import controls_in, holds_mark, real_records, record_at, weight_of
from verifier.state.outline import control_text, joined, list_text, loose_lines, short

MOST_CONTROLS = 70
MOST_CONTROLS_ELSEWHERE = 14


@dataclass(frozen=True)
class Spot:
    """A view, or a control or a record in it. With no `view`, it is on the page at hand."""

    view: View | None = None
    hop: Hop | None = None
    title: str | None = None
    nth: int = 0

    def control(self, page: Snapshot) -> Control | None:
        if self.hop is None:
            return None
        twins = _twins(self.hop, page)
        return twins[self.nth] if self.nth < len(twins) else self.hop.find(page)

    def record(self, page: Snapshot) -> tuple[Collection, Record] | None:
        if control := self.control(page):
            return record_at(page, control.record)
        return next(((c, r) for c in page.collections for r in c.records if r.title == self.title), None)


def _twins(hop: Hop, page: Snapshot) -> list[Control]:
    return [c for c in page.controls if c.role == hop.role and not c.covered and Hop.of(c, page) == hop]


class Briefing:
    """Records that hold one of `marks` are ours, and are shown first."""

    def __init__(self, marks: Sequence[str]) -> None:
        self.spots: dict[int, Spot] = {}
        self._marks = marks
        self._told: set[str] = set()

    def here(self, page: Snapshot, text_limit: int, most_records: int) -> str:
        rows = [f"#{self._add(Spot())} the page at hand, {short(page.url, 60)}"]
        parts = {
            "dialog": joined(page.dialog, text_limit),
            "messages": joined(page.notices, 200),
            "text": joined((short(line, 80) for line in loose_lines(page)), text_limit // (3 if page.dialog else 1)),
            "header": joined(page.frame, 100),
            "controls": self._controls(page, None, self._loose(page), MOST_CONTROLS),
        }
        rows += [f"{name}: {text}" for name, text in parts.items() if text]
        for collection in self._lists(page)[:5]:
            rows.append(list_text(collection))
            for record in self._telling(collection, page, most_records):
                controls = self._controls(page, None, controls_in(page, record), 8)
                rows.append(f" #{self._add(Spot(title=record.title))} {short(record.text, 110)} {{{controls}}}")
        self._told |= {control_text(control) for control in page.controls if control.zone != "main"}
        return "\n".join(rows)

    def elsewhere(self, views: Sequence[View], limit: int) -> str:
        """Once `limit` is used up, a view gets its name alone."""
        rows: list[str] = []
        for view in views:
            row = f'#{self._add(Spot(view))} view "{short(view.name, 50)}"'
            rows.append(row if sum(map(len, rows)) > limit else f"{row}: {self._gist(view)}")
        return "\n".join(rows)

    def _gist(self, view: View) -> str:
        page = view.page
        fresh = [control for control in self._loose(page) if control_text(control) not in self._told]
        self._told |= {control_text(control) for control in fresh if control.zone != "main"}
        parts = [joined(page.headings, 60, "/"), f"{len(page.charts)} charts" * bool(page.charts)]
        parts.append(self._controls(page, view, fresh, MOST_CONTROLS_ELSEWHERE))
        for collection in self._lists(page)[:2]:
            for record in self._telling(collection, page, 1):
                controls = self._controls(page, view, controls_in(page, record), 6)
                parts.append(f"{len(collection.records)} records like {short(record.text, 50)} {{{controls}}}")
        return "; ".join(filter(None, parts))

    def _telling(self, collection: Collection, page: Snapshot, most: int) -> list[Record]:
        """Ours, then those that offer other controls than the ones before."""
        records = real_records(collection)
        records = sorted([*records[1:2], *records[:1], *records[2:]], key=lambda r: not holds_mark(r.text, self._marks))
        kinds: dict[tuple[str, ...], Record] = {}
        for record in records:
            buttons = (c for c in controls_in(page, record) if c.role == "button" and not c.disabled)
            kinds.setdefault(tuple(c.name or c.hint for c in buttons if not c.name.isdigit()), record)
        distinct = list(kinds.values())[: most + 1]
        return [*distinct, *(record for record in records if record not in distinct)][: max(most, len(distinct))]

    def _controls(self, page: Snapshot, view: View | None, controls: Sequence[Control], most: int) -> str:
        texts = []
        for control in controls[:most]:
            hop = Hop.of(control, page)
            number = self._add(Spot(view, hop, nth=_twins(hop, page).index(control)))
            is_record = control.record and control.role in ("clickable", "link") and len(control.name) > 24
            texts.append(f"#{number} {'(open it)' if is_record else control_text(control)}")
        return ", ".join(texts)

    def _add(self, spot: Spot) -> int:
        self.spots[len(self.spots) + 1] = spot
        return len(self.spots)

    @staticmethod
    def _lists(page: Snapshot) -> list[Collection]:
        return sorted((c for c in page.collections if not c.covered and real_records(c)), key=weight_of, reverse=True)

    @staticmethod
    def _loose(page: Snapshot) -> list[Control]:
        """Outside records; those on top first. Of a menu item and the link inside it, one is enough."""
        links = {control.name for control in page.controls if control.role == "link"}
        loose = [c for c in page.controls if not (c.covered or c.record or (c.role == "menuitem" and c.name in links))]
        return sorted((c for c in loose if c.zone != "footer"), key=lambda c: (not c.floating, c.zone != "main"))
