"""Searching, filtering and sorting a list."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from verifier.contracts.evidence import Attempt, Entered
from verifier.contracts.page import Collection, Control, Record, Snapshot
from verifier.grounder.bad_input import Case
from verifier.grounder.driver import Stuck
from verifier.grounder.pickers import choose, open_choices
from verifier.grounder.steps.base import DoesNotApply, Handler, Target, usable, weighed
from verifier.grounder.views import View, dismiss
from verifier.language.words import is_named, names_action, says
from verifier.state.changes import has_overlay
from verifier.state.forms import (
    form_of,
    is_button,
    is_search,
    is_sorter,
    is_unset,
    label_of,
    means_everything,
    submit_of,
)
from verifier.state.lists import alike, holds_mark, marks_of, real_records
from verifier.state.rows import split_parts
from verifier.state.text import has_phrase, letters, squash
from verifier.state.values import values_in

NAMES_AN_ATTRIBUTE = 0.75
OPTIONS_TRIED = 3
_NAMED = (
    "client",
    "customer",
    "company",
    "employer",
    "supplier",
    "vendor",
    "seller",
    "author",
    "artist",
    "venue",
    "city",
)


class _OnList(Handler):
    changes_data = False
    takes_any_control = True

    def cases(self) -> list[Case]:
        return [Case(), Case(nth=1)]

    def aim(self, view: View, control: Control | None) -> Target | None:
        target, collection = super().aim(view, control), self._list_of(view)[1]
        return replace(target, collection=collection, record=None) if target and collection else None

    def _list_of(self, view: View) -> tuple[float, Collection | None]:
        lists = [c for c in view.page.collections if real_records(c) and not c.floating]
        best = max(lists, key=lambda collection: self.topic.of_list(collection, view), default=None)
        if best is None:
            return 0.0, None
        return self.topic.of_list(best, view) * (1 if len(alike(best, view.page)) > 1 else 0.6), best

    def _apply(self, earlier: Snapshot, control: Control) -> None:
        """Some sites wait for a button."""
        driver = self.driver
        if driver.tab.timers_waiting:
            driver.linger()
        if _listing(driver.page) == _listing(earlier):
            buttons = [c for c in driver.page.controls if c.role == "button" and not (c.covered or c.record or c.popup)]
            names = ("apply", "search", "show results", "go", "find", "filter")
            button = next((c for c in buttons if letters(c.name).startswith(names) and c.ref > control.ref), None)
            if button and driver.click(button) and driver.tab.timers_waiting:
                driver.linger()
        if has_overlay(driver.page) and control.floating:
            dismiss(driver)


def _listing(page: Snapshot) -> list[str]:
    return [record.title for collection in page.collections if not collection.floating for record in collection.records]


class Search(_OnList):
    def cases(self) -> list[Case]:
        """A word in lower case, a word that nothing holds, and one of another record with a capital."""
        return [Case(nth=nth) for nth in range(2 + (not self.step.values))]

    def targets(self, view: View) -> Iterator[Target]:
        about, collection = self._list_of(view)
        for field in usable(view):
            if is_search(field) and not field.disabled:
                named = self.topic.of(re.sub(r"(?i)search|\bby\b.*", "", f"{field.name} {field.placeholder}"))
                score = weighed(1, max(about, named * (1 if collection else 0.6), 0.3)) + 0.05 * about
                yield Target(score - 0.015 * view.depth - 0.03 * (field.zone == "nav"), view, self, field, collection)
            elif collection and _stands_alone(field, view.page):
                yield Target(weighed(0.65, about) - 0.015 * view.depth, view, self, field, collection)

    def perform(self, target: Target, attempt: Attempt, case: Case) -> None:
        assert target.control
        driver, field, page = self.driver, target.control, self.driver.page
        attempt.record, word = self._word(target, is_second=case.nth == 2)
        word = [word, self.probes.name("nothing").replace(" ", "").lower(), word.capitalize()][case.nth]
        driver.fill(field, word)
        attempt.entered = [Entered(field=label_of(field), value=word, probe=case.nth == 1)]
        if _listing(driver.page) == _listing(page) and (live := driver.live(field)):
            driver.press("Enter", live)
        self._apply(page, field)

    def _word(self, target: Target, is_second: bool) -> tuple[Record | None, str]:
        """From late in a title and in lower case, as a search for prefixes or for capitals would miss it."""
        if self.step.values:
            return None, self.step.values[0].value
        elsewhere = max(((*self._list_of(view), view) for view in self.site_map.views), key=lambda found: found[0])
        is_global = target.control and target.control.zone == "nav"
        is_here = target.collection and self._list_of(target.view)[0] >= (0.8 if is_global else 0.4) * elsewhere[0]
        collection, view = (target.collection, target.view) if is_here else elsewhere[1:]
        records = alike(collection, view.page) if collection else []
        texts = self._attribute(records, collection.columns if collection else [])
        if self.step.by and not texts:
            texts = self._proper_names(records, is_second)
        elif self.step.by and is_second:
            raise DoesNotApply
        choices = []
        for index, (record, words) in enumerate(texts or _names_of(records)):
            for place, word in enumerate(words[:4]):
                holders = sum(word in squash(other.text) for other in records)
                choices.append(((holders < len(records), len(word) > 3, -holders, place > 0, index > 0), record, word))
        if not choices:
            raise Stuck("absent", "there are no records to search for")
        best = max(choices, key=lambda choice: choice[0])
        others = [choice for choice in choices if is_second and choice[1] is not best[1] and all(choice[0][:2])]
        return max(others or [best], key=lambda choice: choice[0])[1:]

    def _attribute(self, records: list[Record], columns: list[str]) -> list[tuple[Record, list[str]]]:
        """Words of `by` that no title would match: from its column, or else from what the flow typed for it."""

        def fit(label: str) -> float:
            return self.scene.meaning.nearness(self.step.by, letters(label)) if self.step.by else 0.0

        column = max(columns, key=fit, default="")
        entry = max(self.task.entered, key=lambda entry: fit(entry.field), default=None)
        texts = []
        if fit(column) >= NAMES_AN_ATTRIBUTE:
            texts = [(r, r.cells[columns.index(column)]) for r in records if len(r.cells) == len(columns)]
            texts = [(r, "" if r.title in text and text != r.title else text) for r, text in texts]
        elif entry and fit(entry.field) >= NAMES_AN_ATTRIBUTE:
            texts = [(r, entry.value) for r in records if holds_mark(r.text, marks_of(self.task.entered))]
        worded = ((r, [word for word in _words(text) if word not in squash(r.title)]) for r, text in texts)
        return [(record, words) for record, words in worded if words]

    def _proper_names(self, records: list[Record], is_second: bool) -> list[tuple[Record, list[str]]]:
        """Cards have no headers, so a client or a venue is sought in the first two places that hold proper names."""
        rows = [[part for cell in record.cells for part in split_parts(cell)] for record in records]
        columns = list(filter(_are_proper_names, zip(*rows, strict=False))) if says(self.step.by, *_NAMED) else []
        is_beside = [column for column in columns if column[0] != records[0].title]
        # A title may be in capitals whatever it names.
        columns = is_beside or columns
        if is_second and len(columns) < 2:
            raise DoesNotApply
        pairs = zip(records, columns[is_second] if columns else (), strict=False)
        worded = ((r, [w for w in _words(text) if not is_beside or w not in squash(r.title)]) for r, text in pairs)
        return [(record, words) for record, words in worded if words]


def _are_proper_names(texts: Sequence[str]) -> bool:
    is_named = (re.fullmatch(r"(\w+:? ){0,2}([A-Z&][^\s\d]* ?){1,4}", text[:60]) for text in texts)
    return len(set(texts)) > 2 and 2 * sum(map(bool, is_named)) > len(texts)


def _stands_alone(field: Control, page: Snapshot) -> bool:
    """A text box beside a list, with nothing to submit it, may be a search that does not say so."""
    if field.role != "textbox" or field.type != "text" or field.record or field.floating or field.disabled:
        return False
    form = form_of(page, field)
    button = submit_of(form, page) if form else None
    return not form or (len(form.texts) == 1 and not (button and is_named(button, "create", "submit", "send")))


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W\d_]{3,}", squash(text))


def _names_of(records: list[Record]) -> list[tuple[Record, list[str]]]:
    """Records that are all headed by codes have their names beside them."""
    titles = [(record, _words(record.title)) for record in records]
    if any(words for _, words in titles):
        return titles
    return [(record, next(filter(None, map(_words, record.cells)), [])) for record in records]


class _ByOption(_OnList):
    def _take(self, target: Target, attempt: Attempt, case: Case, peers: Sequence[Control]) -> None:
        assert target.control
        driver, control, page = self.driver, target.control, self.driver.page
        is_menu = control.role in ("select", "combobox") or control.popup
        options: dict[str, Control | None] = {label_of(peer): peer for peer in peers if not peer.on}
        options = open_choices(driver, control) if is_menu else options
        names = [name for name in options if not (means_everything(name) or is_unset(name))]
        names = [name for name in names if name not in (control.value, control.placeholder)]
        names = [given.value for given in self.step.values if given.value in names] or self._ranked(names, target)
        if case.nth >= len(names):
            raise DoesNotApply if case.nth else Stuck("blocked", f'"{label_of(control)}" offers nothing to choose')
        name, option = names[case.nth], options[names[case.nth]]
        if not (choose(driver, control, options, name) if is_menu else option and driver.click(option)):
            raise Stuck("blocked", f'"{name}" takes no click')
        attempt.entered = [Entered(field=label_of(control) if is_menu else control.context, value=name)]
        attempt.options = list(options)[:40]
        self._apply(page, control)

    def _ranked(self, names: list[str], target: Target) -> list[str]:
        raise NotImplementedError

    def _by(self, *texts: str) -> float:
        if not self.step.by:
            return 0.0
        return max(self.scene.meaning.nearness(self.step.by, letters(text)) for text in texts)


def _peers(control: Control, page: Snapshot) -> list[Control]:
    return [c for c in page.controls if control.group and c.group == control.group and not c.disabled] or [control]


def _shown(name: str, records: Sequence[Record]) -> int:
    name = re.sub(r"\s*\(?\d+\)?$|^\W+", "", name) if letters(name) else name
    return sum(has_phrase(record.text, name) for record in records)


class Filter(_ByOption):
    def cases(self) -> list[Case]:
        return [Case(nth=nth) for nth in range(OPTIONS_TRIED)]

    def targets(self, view: View) -> Iterator[Target]:
        about, collection = self._list_of(view)
        if collection is None:
            return
        records = alike(collection, view.page)
        for control in usable(view):
            peers = _peers(control, view.page)
            is_first = control is peers[0] or control.popup
            if is_first and not control.record and (fit := self._fit(control, peers, records, view.page)):
                label = f"{control.name} {control.placeholder} {control.value}"
                by = self._by(label, control.context, control.hint, label_of(peers[0]))
                score = weighed(fit, max(about, 0.35)) + 0.2 * by * (by >= 0.5) - 0.015 * view.depth
                yield Target(score, view, self, control, collection)

    def perform(self, target: Target, attempt: Attempt, case: Case) -> None:
        assert target.control and target.collection
        control, page = target.control, self.driver.page
        if control.role not in ("textbox", "slider"):
            return self._take(target, attempt, case, _peers(control, page))
        if case.nth:
            raise DoesNotApply
        shown = (
            value for record in alike(target.collection, page) for cell in record.cells for value in values_in(cell)
        )
        amounts = sorted(value.number for value in shown if value.kind == "money")
        value = f"{(amounts[0] + amounts[-1]) // 2:.0f}" if amounts else control.limits.get("min", "3")
        if control.type in ("number", "text", "range"):
            self.driver.fill(control, value)
        else:
            for _ in range(6):
                self.driver.press("PageDown" if control.value != control.limits.get("min") else "PageUp", control)
        live = self.driver.live(control) or control
        attempt.entered = [Entered(field=f"{control.name} {control.placeholder}".strip(), value=live.value)]
        return self._apply(page, control)

    def _fit(self, control: Control, peers: Sequence[Control], records: Sequence[Record], page: Snapshot) -> float:
        label = f"{control.name} {control.placeholder} {control.hint}"
        names = control.options or [label_of(peer) for peer in peers]
        has_all = any(map(means_everything, [*names[:2], control.value, control.placeholder]))
        is_setting = says(f"{label} {control.value}", "page", "language", "theme") and not has_all
        if control.disabled or is_sorter(control) or is_setting:
            return 0.0
        splits = sum(0 < _shown(name, records) < len(records) for name in names)
        form = form_of(page, control)
        button = submit_of(form, page) if form and form.texts else None
        is_entry = button and (is_named(button, "create", "submit") or button.type == "submit")
        is_entry = is_entry or bool(form and any(field.type == "textarea" for field in form.texts))
        if button and is_entry and not has_all and not says(button.name, "apply", "search", "find", "filter"):
            return 0.0
        if control.role in ("textbox", "slider"):
            is_bound = control.role == "slider" or (says(label, "min", "max") and control.type in ("number", "text"))
            return 0.7 * is_bound
        is_marked = says(label, "filter") or names_action(control, "filter") > 0
        if control.role in ("select", "combobox") or (control.popup and (has_all or is_marked)):
            is_plain = has_all or is_marked or splits > 0
            return (0.9 if is_plain else 0.4 if control.zone == "nav" else 0.7) + 0.1 * bool(splits)
        if len(peers) < 2:
            return (0.8 if says(label, "only", "show", "hide") else 0.6) * (
                control.role in ("checkbox", "switch") and control.zone == "main"
            )
        if has_all or splits > 1:
            return 0.85 + 0.1 * bool(splits) + 0.05 * has_all
        return 0.75 if control.role in ("checkbox", "radio") else 0.55 * (control.role == "tab")

    def _ranked(self, names: list[str], target: Target) -> list[str]:
        records = alike(target.collection, target.view.page) if target.collection else []
        names = [name for name in names if not says(name, "clear", "reset", "filter", "filters")]
        return sorted(names, key=lambda name: not 0 < _shown(name, records) < len(records))


class Sort(_ByOption):
    def targets(self, view: View) -> Iterator[Target]:
        about, collection = self._list_of(view)
        if collection is None:
            return
        columns = {letters(column) for column in collection.columns} - {""}
        for control in usable(view):
            is_header = control.role == "header" or (control.role == "button" and letters(control.name) in columns)
            is_chooser = control.role in ("select", "combobox", "radio", "tab") or is_button(control)
            if not control.record and not control.disabled and (is_header or (is_chooser and is_sorter(control))):
                fit = 0.85 if is_header or control.href else 1.0 if control.is_field or control.popup else 0.9
                fit *= 0.8 if is_header and not letters(control.name) else 1
                by = self._by(control.name, *control.options)
                yield Target(
                    weighed(fit, max(about, 0.4)) + 0.1 * by - 0.015 * view.depth, view, self, control, collection
                )

    def perform(self, target: Target, attempt: Attempt, case: Case) -> None:
        assert target.control
        control, page = target.control, self.driver.page
        peers = [peer for peer in _peers(control, page) if peer.floating or names_action(peer, "sort") or peer.is_field]
        if control.role in ("select", "combobox") or control.popup or len(peers) > 1:
            return self._take(target, attempt, case, peers)
        for _ in range(case.nth + 1):
            control = self.driver.live(control) or next(
                (c for c in self.driver.page.controls if letters(c.name) == letters(control.name)), control
            )
            if not self.driver.click(control):
                raise Stuck("blocked", f'"{control.name}" takes no click')
        # A button that flips the order may name either the order that it gives or the next.
        attempt.entered = [Entered(field="column" if control.role == "header" else "toggle", value=control.name)]
        return self._apply(page, control)

    def _ranked(self, names: list[str], target: Target) -> list[str]:
        def can_be_checked(name: str) -> float:
            return 2 * self._by(name) + says(name, "price", "amount") + 0.5 * says(name, "name", "title", "rating", "z")

        return sorted(
            (n for n in names if not says(n, "default", "featured", "relevance")), key=can_be_checked, reverse=True
        )
