"""Sees an action through whatever follows its first click: forms, wizards, choices and confirmations."""

from collections.abc import Sequence

from verifier.contracts.evidence import Attempt, Entered
from verifier.contracts.page import Control, Snapshot
from verifier.grounder.driver import Driver
from verifier.grounder.filler import Filler
from verifier.grounder.pickers import unchosen_groups
from verifier.grounder.recorder import Recorder
from verifier.grounder.views import dismiss
from verifier.language.messages import is_complaint, is_success
from verifier.language.words import is_named, names_action, position, says
from verifier.state.changes import change, has_overlay, same_place
from verifier.state.forms import (
    Form,
    best_submit,
    forms_on,
    is_button,
    is_dismissal,
    label_of,
    still_there,
    submit_of,
    submitting,
)
from verifier.state.lists import is_announcement, listed, marks_of
from verifier.state.session import account_form
from verifier.state.text import letters

MOST_PAGES = 30
MOST_MENDS = 4
REFUSED = "the form was refused"
_CONFIRMS = ("confirm", "yes", "ok", "okay", "sure", "proceed", "place order", "finish", "submit", "pay now")


class Finisher:
    """`obstacle` says why the site would not let the action end, if it would not."""

    def __init__(
        self, driver: Driver, recorder: Recorder, filler: Filler, attempt: Attempt, verbs: Sequence[str]
    ) -> None:
        self.obstacle = ""
        self.fills = True
        self.submitted: Form | None = None
        self._driver = driver
        self._recorder = recorder
        self.filler = filler
        self._pressed_on: Snapshot | None = None
        self._attempt = attempt
        self._verbs = [verb for verb in verbs if verb]
        self._origin = driver.page
        self._heard = len(driver.tab.messages)
        self._said: list[str] = []
        self._most_mends = MOST_MENDS

    def after_click(self, earlier: Snapshot, is_final: bool = False) -> None:
        """Carries on from what a click has brought up since `earlier`."""
        for _ in range(MOST_PAGES):
            if self._has_ended(earlier):
                break
            page = self._driver.page
            if form := self._fresh_form(earlier, is_final):
                self._attempt.opened = self._attempt.opened or self._observe("opened")
                button = self._submit(form)
            else:
                button = self._press_on(earlier, is_final)
            if button is None or self.obstacle:
                break
            earlier = self._pressed_on or page
            is_final = not _leads_on(button)
        self.settle()

    def from_form(self, form: Form, button: Control | None = None) -> None:
        pressed = self._submit(form, button)
        if pressed and not self.obstacle:
            self.after_click(self._pressed_on or self._origin, is_final=not _leads_on(pressed))
        else:
            self.settle()

    def submit_once(self, form: Form, button: Control | None = None, mend: bool = False) -> None:
        """For a form whose outcome is another page, with forms of its own that are not ours to fill."""
        self._most_mends = MOST_MENDS if mend else 0
        for _ in range(MOST_PAGES):
            pressed = self._submit(form, button)
            later = self._fresh_form(self._pressed_on or self._origin, False) if pressed and mend else None
            if not (pressed and later and is_named(pressed, "next")):
                break
            form = later
        self.settle()

    def settle(self) -> None:
        """Waits for slow work, and acknowledges a dialog that only reports how it went."""
        driver = self._driver
        if driver.tab.timers_waiting:
            driver.linger()
        page = driver.page
        is_report = len(page.dialog) < 6 and not any(control.is_field and control.floating for control in page.controls)
        if page.dialog and page.dialog != self._origin.dialog and is_report and not self._lists_ours(page):
            driver.tab.messages.extend(page.dialog)
            dismiss(driver)
        driver.tab.messages[:0] = self._said
        self._said = []
        self._attempt.entered = self.filler.entered

    def _observe(self, moment: str) -> str:
        name = self._recorder.observe("opened" if moment == "opened" else "filled", in_full=moment == "filled")
        self._heard = 0
        return name

    def _messages(self, earlier: Snapshot) -> list[str]:
        page = self._driver.page
        shown = [text for text in (*page.notices, *page.dialog[:4]) if text not in (*earlier.notices, *earlier.dialog)]
        return [*self._driver.tab.messages[self._heard :], *shown]

    def _lists_ours(self, page: Snapshot) -> bool:
        return bool(listed(page, marks_of(self.filler.entered)))

    def _has_ended(self, earlier: Snapshot) -> bool:
        page = self._driver.page
        asks = any(text.rstrip().endswith("?") for text in page.dialog)
        said = [text for text in self._messages(earlier) if text not in page.dialog or is_announcement(text)]
        return not asks and any(map(is_success, said)) and not any(c.is_field and c.floating for c in page.controls)

    def _fresh_form(self, earlier: Snapshot, is_final: bool) -> Form | None:
        page = self._driver.page
        known = {(c.ref, c.name, c.context if c.role == "radio" else "") for c in earlier.controls if not c.disabled}
        fresh = [
            form
            for form in forms_on(page)
            if any((f.ref, f.name, f.context if f.role == "radio" else "") not in known for f in form.fields)
            and form.fields[0].zone == "main"
            and (form.texts or form.floating or not all(f.record and f.role != "radio" for f in form.fields))
        ]
        if same_place(earlier, page):
            fresh = [form for form in fresh if not _is_redrawn(form, earlier, page)]
        if self.submitted and is_final:
            # After the last submit, only a dialog that asks for more belongs to the action.
            repeat = still_there(self.submitted, page)
            fresh = [form for form in fresh if form.floating and form != repeat and not self._lists_ours(page)]
        elif not same_place(earlier, page):
            fresh = [form for form in fresh if form.floating or self._belongs(form)]
        if account_form(page, "sign_in") in fresh and not any(says(v, "sign in", "register") for v in self._verbs):
            self.obstacle = "the site asks for a sign-in"
            return None
        return max(fresh, key=lambda form: (form.floating, len(form.fields)), default=None)

    def _belongs(self, form: Form) -> bool:
        """Whether a form on a page that we were led to is this action's, and not its comment box or newsletter."""
        button = submit_of(form, self._driver.page, self._verbs)
        if button and any(position(verb, button.name) is not None for verb in self._verbs):
            return True
        about = " ".join(f"{field.name} {field.placeholder}" for field in form.fields) + (button.name if button else "")
        if any(says(about, verb) for verb in self._verbs[:1]):
            return True
        is_aside = says(about, "comment", "reply", "newsletter", "subscribe", "note", "coupon", "promo")
        return len(form.fields) > 2 or not is_aside

    def _submit(self, form: Form, chosen: Control | None = None) -> Control | None:
        driver, filler = self._driver, self.filler
        is_bad = True
        if not self.fills:
            filler.clear(form)
        else:
            form = filler.fill(form)
            is_bad = any(entry.bad for entry in filler.entered) or (filler.is_refusal and not filler.may_spoil)
            if any(field.invalid and field.value for field in form.fields) and not is_bad:
                filler.mend(form, [])
        for mends in range(MOST_MENDS + 1):
            form = still_there(form, driver.page) or form
            button = (driver.live(chosen) if chosen else None) or submit_of(form, driver.page, self._verbs)
            if button and button.disabled:
                self.obstacle = f'"{button.name}" stayed disabled'
                if is_bad or not (filler.complete_the_rest(form) or filler.mend(form, [])):
                    return None
                continue
            self.obstacle = ""
            self._attempt.filled = self._observe("filled")
            self._pressed_on = earlier = driver.page
            self.submitted = form
            if not self._press(button, form):
                self.obstacle = f'no click reaches "{button.name}"' if button else "the form has no way to submit it"
                return None
            complaints = self._complaints(form, earlier)
            stayed = still_there(form, driver.page)
            if not complaints:
                is_silent = stayed and not self._messages(earlier) and not change(earlier, driver.page, fields=True)
                if stayed and is_silent and not is_bad and not mends and filler.complete_the_rest(stayed):
                    continue
                return button or form.fields[0]
            self.obstacle = f"{REFUSED}: {complaints[0]}"
            self._said = complaints
            if is_bad or mends >= self._most_mends:
                return None
            if has_overlay(driver.page) and not stayed:
                dismiss(driver)
            form = still_there(form, driver.page) or form
            did_more = mends == 0 and not any(f.invalid for f in form.texts) and filler.complete_the_rest(form)
            if not (did_more or filler.mend(form, complaints) or filler.complete_the_rest(form)):
                return None
            self._said = []
        return None

    def _press(self, button: Control | None, form: Form) -> bool:
        driver = self._driver
        if button:
            done = driver.click(button, answer=self.filler.probes.name("prompt"))
        else:
            done = not form.texts or driver.press("Enter", form.texts[-1])
        still = driver.live(button) if button else None
        if done and driver.tab.timers_waiting and still and button and (still.disabled or still.name != button.name):
            driver.linger()
        return done

    def _complaints(self, form: Form, earlier: Snapshot) -> list[str]:
        page = self._driver.page
        said = self._messages(earlier)
        stayed = still_there(form, page)
        if any(map(is_success, said)) or (self._lists_ours(page) and not self._lists_ours(earlier)):
            return []
        typed = {field.ref for field in form.texts if field.value}
        # A form that has emptied itself was accepted, and the browser merely finds its fields empty again.
        if stayed and typed and not any(field.value for field in stayed.texts if field.ref in typed):
            return [text for text in said if is_complaint(text)]
        before = {(field.ref, field.name) for field in form.fields}
        flagged = [f.invalid for f in stayed.fields if f.invalid and (f.ref, f.name) in before] if stayed else []
        standing = [text for text in page.notices if stayed and not change(earlier, page)]
        fresh_lines = [line for line in page.lines if stayed and line not in earlier.lines and len(line) < 120]
        ours = [entry.value for entry in self.filler.entered]
        asked = [text for text in (*said, *standing, *fresh_lines) if is_complaint(text, ours) and "?" not in text]
        is_question = any("?" in text for text in page.dialog if text not in earlier.dialog)
        return [] if is_question or not (stayed or has_overlay(page)) else [*flagged, *asked]

    def _press_on(self, earlier: Snapshot, is_final: bool) -> Control | None:
        """Confirms, or makes a choice and goes on. None if the page asks for nothing more."""
        driver = self._driver
        page = self._pressed_on = driver.page
        known = {(control.ref, control.name, control.disabled) for control in earlier.controls}
        usable = [c for c in page.controls if not c.covered and c.zone == "main"]
        fresh = [c for c in usable if (c.ref, c.name, c.disabled) not in known]
        has_moved = not same_place(earlier, page)
        groups = [] if is_final else unchosen_groups(fresh)
        groups = [group for group in groups if has_moved or not _is_of_redrawn_rows(group, earlier, page)]
        buttons = [c for c in (usable if groups and not has_moved else fresh) if is_button(c) and not c.popup]
        buttons = [c for c in buttons if not any(c in group for group in groups)]
        button = best_submit([c for c in buttons if self._goes_on(c, is_final, has_moved, bool(groups))], self._verbs)
        is_asked = any(line.rstrip().endswith("?") for line in page.lines if line not in earlier.lines)
        if groups and self.fills and (button or is_asked or groups[0][0].floating):
            for group in groups[:8]:
                if (option := driver.live(group[0])) and driver.click(option):
                    self.filler.entered.append(Entered(field=option.context, value=option.name))
            if button is None:
                return groups[0][0].model_copy(update={"name": "next"})
            button = driver.live(button)
            self._pressed_on = driver.page
        if button is None or button.disabled:
            return None
        self._attempt.opened = self._attempt.opened or self._observe("opened")
        if not driver.click(button):
            return None
        if driver.tab.timers_waiting and (still := driver.live(button)) and still.disabled:
            driver.linger()
        return button

    def _goes_on(self, button: Control, is_final: bool, has_moved: bool, has_choices: bool) -> bool:
        is_ours = any(position(verb, button.name) is not None for verb in self._verbs)
        if is_dismissal(button) and not (is_ours and len(button.name.split()) > 1 and not says(button.name, "keep")):
            return False
        if any(position(word, button.name) == 0 for word in _CONFIRMS):
            return not (button.record and has_moved)
        is_in_a_question = button.floating and any(line.endswith("?") for line in self._driver.page.dialog[:2])
        if (button.record and not is_in_a_question) or says(
            button.name, "shopping", "browsing", "another", "again", "undo"
        ):
            return False
        if button.floating:
            is_question = any("?" in line for line in self._driver.page.dialog)
            # A cart's drawer that is only drawn again had its "Checkout" before.
            is_old = not self.filler.entered and any(
                c.floating and c.name == button.name for c in self._origin.controls
            )
            return (
                is_ours or (is_question and button.role == "button") or (_leads_on(button) and not (is_final or is_old))
            )
        if is_final:
            return False
        is_next = names_action(button, "next") >= 0.85 and (has_choices or bool(self.filler.entered))
        is_after_review = bool(self.submitted) and (is_ours or button.type == "submit")
        return (
            is_next
            or is_after_review
            or (has_moved and is_ours)
            or (has_choices and submitting(button, self._verbs) > 0.7)
        )


def _is_redrawn(form: Form, earlier: Snapshot, page: Snapshot) -> bool:
    """A page that rewrites its HTML makes its standing forms anew."""

    def labels(one: Form) -> list[tuple[str, str, bool]]:
        return [(label_of(field), field.context, field.disabled) for field in one.fields]

    before, after = (sum(labels(other) == labels(form) for other in forms_on(one)) for one in (earlier, page))
    return bool(form.texts) and before == after


def _is_of_redrawn_rows(group: list[Control], earlier: Snapshot, page: Snapshot) -> bool:
    """A list that is drawn again makes each row's buttons anew, and they are no choice that the action asks for."""

    def offered(controls: Sequence[Control], one: Snapshot) -> set[tuple[str, str]]:
        titles = {record.ref: record.title for collection in one.collections for record in collection.records}
        return {(titles[c.record], c.name) for c in controls if c.record in titles and not (c.disabled or c.floating)}

    own = offered(group, page)
    are_options = any(title == name for title, name in own)  # as time slots, each of which is a record
    return bool(own) and not are_options and own <= offered(earlier.controls, earlier)


def _leads_on(button: Control) -> bool:
    return is_named(button, "next") or letters(button.name).startswith(("check", "start", "begin", "search", "find"))
