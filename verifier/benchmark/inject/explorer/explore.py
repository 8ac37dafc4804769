"""Walks through a site breadth first, and records each thing that it did and saw as a flow."""

import re
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass

from verifier.benchmark.inject.explorer.expecting import changes, holding, refusal
from verifier.benchmark.inject.explorer.inventory import Control, Form, Input, Inventory, Lines, Visitor
from verifier.benchmark.inject.explorer.typing_in import filled, has_password

MOST_VISITS = 70
MOST_FLOWS = 14
MOST_OF_A_SORT = {"open": 4, "submit": 4, "refuse": 3, "press": 5, "search": 1, "filter": 2}
DEEPEST = 2
MOST_CONTROLS = 6
BACKS_OUT = re.compile(r"(?i)cancel|close|^no$|keep|back|^[×✕]$|(log|sign) ?out")
SIGNS_IN = re.compile(r"(?i)(log|sign) ?in")


@dataclass(frozen=True)
class Recording:
    sort: str
    title: str
    lines: Lines


class Explorer:
    def __init__(self, visitor: Visitor) -> None:
        self._visitor = visitor
        self._recordings: list[Recording] = []
        self._views: deque[tuple[Lines, int]] = deque()
        self._tried: set[object] = set()
        self._entry: Lines = ()

    def explore(self) -> list[Recording]:
        self._sign_in()
        self._views.append((self._entry, 0))
        while self._views and self._has_room("open", "submit", "press"):
            path, depth = self._views.popleft()
            if page := self._visitor.after(path):
                self._look_around(path, page, depth)
        # If there are too many, views that are merely opened give way.
        kept = sorted(self._recordings, key=lambda one: one.sort == "open")[:MOST_FLOWS]
        return [one for one in self._recordings if one in kept]

    def _has_room(self, *sorts: str) -> bool:
        made = [one.sort for one in self._recordings]
        return self._visitor.visits < MOST_VISITS and any(made.count(sort) < MOST_OF_A_SORT[sort] for sort in sorts)

    def _is_first_try(self, thing: object) -> bool:
        is_new = thing not in self._tried
        self._tried.add(thing)
        return is_new

    def _record(self, sort: str, title: str, path: Lines, target: str, outcome: Lines) -> None:
        if outcome and sum(one.sort == sort for one in self._recordings) < MOST_OF_A_SORT[sort]:
            self._recordings.append(Recording(sort, title, (*path, f"! {target}", *outcome)))

    def _sign_in(self) -> None:
        home = self._visitor.after(())
        links = [(f"click {one.selector}",) for one in (home.controls if home else []) if SIGNS_IN.search(one.label)]
        for path in [(), *links[:1]]:
            page = self._visitor.after(path)
            for form in page.forms if page else []:
                password = next((field for field in form.fields if field.type == "password" and field.value), None)
                submit = f"click {form.submit}"
                if page and password and (inside := self._visitor.after((*path, submit))):
                    self._tried.add(form.identity)
                    self._entry = (*path, submit)
                    self._record("submit", "Sign in", path, submit, changes(page, inside))
                    wrong = (*path, f"fill {password.selector} => not-{password.value}")
                    if refused := self._visitor.after((*wrong, submit)):
                        outcome = refusal(page, inside, refused)
                        self._record("refuse", "A wrong password is refused", wrong, submit, outcome)
                    return

    def _look_around(self, path: Lines, page: Inventory, depth: int) -> None:
        for form in page.forms:
            self._use_form(path, page, form, path)
        for field in page.filters:
            self._use_filter(path, page, field)
        for control in _worth_pressing(page):
            identity = control.selector if control.is_navigation else control.sort
            if self._has_room("open", "submit", "press") and self._is_first_try(identity):
                self._press(path, page, control, depth)

    def _use_form(self, path: Lines, page: Inventory, form: Form, view: Lines) -> None:
        if not self._has_room("submit") or not self._is_first_try(form.identity):
            return
        typed, submit = filled(form), f"click {form.submit}"
        if not (taken := self._visitor.after((*path, *typed, submit))):
            return
        start = self._visitor.after(view) or page
        outcome = changes(start, taken, typed)
        self._record(
            "submit",
            f'Submit "{form.label}"',
            (*path, *typed),
            submit,
            self._lasting(view, (*path, *typed, submit), start, outcome),
        )
        if {one.identity for one in taken.forms} - {one.identity for one in page.forms} or has_password(form):
            self._views.append(((*path, *typed, submit), DEEPEST))  # A wizard's next step, or what a new account sees
        if self._has_room("refuse") and (refused := self._visitor.after((*path, submit))):
            self._record("refuse", f'"{form.label}" refuses empty input', path, submit, refusal(page, taken, refused))

    def _use_filter(self, path: Lines, page: Inventory, field: Input) -> None:
        if not self._has_room("search", "filter") or not self._is_first_try((field.selector, field.hint)):
            return
        if field.type == "select":
            tries = [("filter", f"select {field.selector} => {option}") for option in field.options[:1]]
        elif field.type == "checkbox":
            tries = [("press", f"click {field.selector}")]
        else:
            words = [
                word for fact in page.facts[len(page.facts) // 2 :] for word in re.findall(r"[^\W\d]{4,}", fact)[:1]
            ]
            rare = [word for word in words if page.text.casefold().count(word.casefold()) == 1]
            tries = [
                ("search", f"fill {field.selector} => {word}") for word in rare[:3] if field.type in ("search", "text")
            ]
        for sort, action in tries:
            after = self._visitor.after((*path, action))
            word = action.partition(" => ")[2]
            found = [fact for fact in (after.facts if after else []) if word in fact and fact in page.facts]
            if after and (found or sort != "search") and (outcome := changes(page, after)):
                title = f'{sort.capitalize()} by "{word}"' if word else "Tick a box"
                self._record(
                    sort, title, path, action, (*(f"see body => {fact}" for fact in found[:1] if word), *outcome)
                )
                return

    def _press(self, path: Lines, page: Inventory, control: Control, depth: int) -> None:
        before, action = path, f"click {control.selector}"
        if not (after := self._visitor.after((*path, action))):
            return
        known = {one.identity for one in page.forms}
        forms = [form for form in after.forms if form.identity not in known]
        old = {one.selector for one in page.controls}
        offers = [
            one for one in after.controls if one.floats and one.selector not in old and not BACKS_OUT.search(one.label)
        ]
        if forms and not control.is_navigation and after.stored == page.stored:
            self._use_form((*path, action), after, forms[0], path)
        elif offers and after.stored == page.stored and not control.is_navigation:  # It asks to be confirmed.
            before, action = (*path, action), f"click {offers[-1].selector}"
            after = self._visitor.after((*before, action)) or page
        outcome = changes(page, after)
        is_elsewhere = control.is_navigation or len(set(page.facts) & set(after.facts)) < len(page.facts) / 2
        if is_elsewhere and outcome and depth < DEEPEST and self._is_first_try(after.text):
            self._views.append(((*before, action), depth + 1))
            self._record("open", f'Open "{control.label}"', before, action, outcome)
        elif not is_elsewhere and not forms and self._has_room("press"):
            outcome = self._lasting(path, (*before, action), page, outcome)
            self._record("press", f'Press "{control.label or control.selector}"', before, action, outcome)

    def _lasting(self, view: Lines, done: Lines, start: Inventory, outcome: Lines) -> Lines:
        """If the site saved something, adds a reload and what then still holds."""
        after = self._visitor.after(done)
        if outcome and after and after.stored != start.stored:
            held: dict[Lines, Lines] = {}
            for way_back in dict.fromkeys([(), view[len(self._entry) :], view]):
                if outcome not in held.values() and (page := self._visitor.after((*done, "reload", *way_back))):
                    held[way_back] = holding(outcome, page)
            best = max(held, key=lambda way_back: len(held[way_back]), default=())
            if any(not line.startswith("absent") for line in held.get(best, ())):
                return (*outcome, "reload", *best, *held[best])
        return outcome


def _worth_pressing(page: Inventory) -> Iterator[Control]:
    """Of the like buttons of several rows it takes the second, since the first is where a wrong row often lands."""
    sorts: dict[str, list[Control]] = {}
    for control in page.controls:
        if not control.is_navigation and not BACKS_OUT.search(control.label):
            sorts.setdefault(control.sort, []).append(control)
    yield from (alike[:2][-1] for alike in list(sorts.values())[:MOST_CONTROLS])
    yield from [one for one in page.controls if one.is_navigation and not BACKS_OUT.search(one.label)][:MOST_CONTROLS]
