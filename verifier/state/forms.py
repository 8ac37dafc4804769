"""The forms on a page, and the button that submits each."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from verifier.contracts.page import Control, Snapshot
from verifier.language.words import ACTIONS, is_named, names_action, position, says

_UNSET = re.compile(r"^\W*$|^\W*(select|choose|pick|please)\b|^\W*none\W*$", re.IGNORECASE)
_EVERYTHING = re.compile(r"^\W*(all|any|every\w*|show all)\b", re.IGNORECASE)
_SUBMITS = {"submit": 1.0, "buy": 0.95, "sign_in": 0.9, "register": 0.9, "book": 0.9, "create": 0.8, "edit": 0.8}
_SUBMITS |= {"calculate": 0.8, "next": 0.75, "send": 0.8, "upload": 0.6, "start": 0.6, "join": 0.6, "comment": 0.6}


@dataclass(frozen=True)
class Form:
    ref: int
    fields: list[Control]
    buttons: list[Control]

    @property
    def texts(self) -> list[Control]:
        return [field for field in self.fields if field.role == "textbox" and not field.readonly and not field.disabled]

    @property
    def passwords(self) -> list[Control]:
        return [field for field in self.fields if field.type == "password"]

    @property
    def floating(self) -> bool:
        return any(control.floating for control in (*self.fields, *self.buttons))


def label_of(field: Control) -> str:
    return field.name or field.placeholder or field.hint


def is_search(field: Control) -> bool:
    if field.role not in ("textbox", "combobox") or field.type not in ("text", "search"):
        return False
    by_words = says(f"{field.name} {field.placeholder}", *ACTIONS["search"]["names"], "filter")
    is_typed_so = field.type == "search" and field.role == "textbox"  # Drop-downs search their options.
    return is_typed_so or by_words or bool({"search", "query", "magnifying"} & set(field.hint.split()))


def is_sorter(control: Control) -> bool:
    texts = [f"{control.name} {control.hint}", control.value, control.placeholder]
    by_options = sum(says(option, *ACTIONS["sort"]["names"]) for option in control.options) > 1
    by_icon = {"arrow", "up", "down"} <= set(control.hint.split()) and not control.href
    return by_options or by_icon or any(says(text, *ACTIONS["sort"]["names"]) for text in texts)


def is_unset(text: str) -> bool:
    return bool(_UNSET.search(text))


def means_everything(text: str) -> bool:
    return bool(_EVERYTHING.search(text))


def is_button(control: Control) -> bool:
    return control.role in ("button", "clickable", "link", "menuitem")


def is_dismissal(control: Control) -> bool:
    return names_action(control, "dismiss") >= 0.8 and not is_named(control, "submit", "next")


def forms_on(page: Snapshot) -> list[Form]:
    """Search boxes and list filters are no forms."""
    members: dict[int, list[Control]] = {}
    for control in page.controls:
        if control.form and not control.covered:
            members.setdefault(control.form, []).append(control)
    forms = []
    for ref, controls in members.items():
        fields = [control for control in controls if control.is_field and not _narrows_a_list(control)]
        if fields:
            forms.append(Form(ref, fields, [control for control in controls if is_button(control)]))
    return forms


def form_of(page: Snapshot, control: Control) -> Form | None:
    return next((form for form in forms_on(page) if form.ref == control.form), None)


def still_there(form: Form, page: Snapshot) -> Form | None:
    """The same form on a later snapshot."""
    refs = {field.ref for field in form.fields}
    forms = forms_on(page)
    by_field = next((other for other in forms if refs & {field.ref for field in other.fields}), None)
    names = [label_of(field) for field in form.fields]
    return by_field or next((other for other in forms if [label_of(field) for field in other.fields] == names), None)


def submit_of(form: Form, page: Snapshot, verbs: Sequence[str] = ()) -> Control | None:
    homes = {field.record for field in form.fields} | {0}
    own = [b for b in form.buttons if b.record in homes and not b.popup and not (b.href and not form.floating)]
    best = best_submit(own, verbs)
    adds_a_row = best and not any(letter.isalpha() for letter in best.name) and len(form.texts) > 2
    if best and (best.type == "submit" or (submitting(best, verbs) > 0.5 and not adds_a_row)):
        return best
    # A save button in the page's header, or in a dialog's footer.
    around = [c for c in page.controls if c.role == "button" and not c.covered and c.floating == form.floating]
    others = {other.ref for other in forms_on(page) if other.texts} - {form.ref}
    around = [c for c in around if not (c.type == "submit" and c.form in others)]
    homes = {0, *(c.records[0].ref for c in page.collections if len(c.records) == 1 and not c.columns)}
    outer = [
        c
        for c in around
        if c.record in homes and not c.popup and (is_named(c, "submit", "next") or says(c.name, "publish", "update"))
    ]
    return best_submit(outer, verbs) or best


def best_submit(buttons: Sequence[Control], verbs: Sequence[str] = ()) -> Control | None:
    """Later buttons win ties: one that adds a row or applies a code stands above the one that ends the form."""
    scored = [
        (score + 0.3 * (button.type == "submit") + 0.2 * index / len(buttons), index)
        for index, button in enumerate(buttons)
        if (score := submitting(button, verbs))
    ]
    return buttons[max(scored)[1]] if scored else None


def submitting(button: Control, verbs: Sequence[str] = ()) -> float:
    """From 0 to 1: how plainly the button ends a form."""
    if any(position(verb, button.name) == 0 for verb in verbs if verb) and len(button.name.split()) > 1:
        return 1.0
    if is_dismissal(button):
        return 0.0
    if any(position(verb, button.name) == 0 for verb in verbs if verb):
        return 1.0
    named = max(weight * names_action(button, action) for action, weight in _SUBMITS.items())
    if says(button.name, "draft", "forgot", "google", "github", "facebook", "another"):
        return named * 0.4
    if not named and is_named(button, "delete", "search", "sign_out"):
        return 0.0
    is_plain = button.role == "button" and not button.on and any(letter.isalpha() for letter in button.name)
    return max(named, 0.3 if is_plain or button.type == "submit" else 0.0)


def _narrows_a_list(field: Control) -> bool:
    if field.floating:
        return False
    if field.role in ("select", "combobox"):
        shown = field.value or field.placeholder
        if means_everything(shown) or says(f"{field.name} {shown} {field.hint}", "sort", "filter", "per page"):
            return True
    return is_search(field)
