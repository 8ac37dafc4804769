"""How much a label, a view or a list is about a step's subject."""

from collections.abc import Sequence

from verifier.contracts.page import Collection, Snapshot
from verifier.grounder.views import View
from verifier.language.meaning import Meaning
from verifier.language.words import content_stems, stems
from verifier.state.lists import weight_of
from verifier.state.text import letters

ANY_SUBJECT = 0.55
MAIN_SUBJECT = 0.45
MENTIONED = 0.55
_AREAS = frozenset(stems("admin administration dashboard home overview panel manage management"))


def is_area(name: str) -> bool:
    """Such a name says where to look, among records of many kinds, and not what to look for."""
    return set(content_stems(name)) <= _AREAS


class Topic:
    """A site seldom names what it is all about, so its main subject fits any view a little."""

    def __init__(
        self,
        meaning: Meaning,
        subject: str,
        aliases: Sequence[str] = (),
        is_main: bool = False,
        areas: Sequence[str] = (),
    ) -> None:
        self.subject = subject
        self.floor = ANY_SUBJECT if not subject else MAIN_SUBJECT if is_main else 0.0
        self._meaning = meaning
        self._aliases = {alias: MENTIONED if alias in areas else 0.8 for alias in aliases}

    def of(self, text: str) -> float:
        text = letters(text)
        if not text:
            return 0.0
        nearness = ((self._meaning.nearness(alias, text), worth) for alias, worth in self._aliases.items())
        by_alias = (near * worth for near, worth in nearness if near >= 0.6)
        return max([self._meaning.nearness(self.subject, text), *by_alias])

    def of_name(self, view: View) -> float:
        """What the view calls itself."""
        page = view.page
        headings = [heading for heading in page.headings if not page.dialog or heading in page.dialog]
        path = page.url.split("?")[0].removesuffix(".html").removesuffix("index")
        tabs = [control.name for control in page.controls if control.on and control.role in ("tab", "link")]
        links = [control.name for control in page.controls if control.zone == "nav" and control.href == page.url]
        names = [view.label, *headings[:1], *(way.name for way in view.ways[:2]), *([] if page.dialog else links[-1:])]
        return max(*map(self.of, names), *(0.9 * self.of(name) for name in (path, *tabs[:3], *headings[1:2])))

    def of_view(self, view: View) -> float:
        inherits = view.parent and (view.record or not view.ways)
        inherited = 0.85 * self.of_view(view.parent) if view.parent and inherits else 0.0
        return max(self.of_name(view), inherited, MENTIONED * self.is_mentioned(view.page), self.floor)

    def of_list(self, collection: Collection, view: View) -> float:
        heaviest = max(map(weight_of, view.page.collections), default=0.0) or 1.0
        share = (weight_of(collection) / heaviest) ** 0.25
        named = max([self.of(collection.heading), *(0.85 * self.of(column) for column in collection.columns[:2])])
        own = max(self.of_name(view), MENTIONED * self.is_mentioned(view.page), self.floor)
        # The lists on a record's own page are of other things: its reviews, its lessons.
        around = 0.7 * own if view.record else max(own, 0.8 * self.of_view(view))
        is_outnamed = named < MENTIONED and any(self.of(other.heading) > 0.9 for other in view.page.collections)
        around *= 0.7 if is_outnamed else 1
        return float(max(named * (0.7 + 0.3 * share), max(around, 0.05) * share))

    def is_mentioned(self, page: Snapshot) -> bool:
        head = content_stems(self.subject)[-1:]
        labels = [f"{c.name} {c.placeholder}" for c in page.controls if c.zone == "main" and not c.record]
        return bool(head) and any(head[0] in stems(text) for text in (*page.lines[:12], *labels) if len(text) < 70)
