"""Making a record: adding, posting, booking, applying."""

from collections.abc import Iterator

from verifier.contracts.evidence import Attempt
from verifier.contracts.page import Control
from verifier.grounder.bad_input import Case
from verifier.grounder.steps.base import Handler, Target, usable, weighed
from verifier.grounder.views import View
from verifier.language.words import actions_for, actions_making, is_named, names_action, object_of, position, verb_of
from verifier.state.forms import Form, form_of, forms_on, is_button, is_dismissal, label_of, submit_of, submitting
from verifier.state.lists import is_whole_record
from verifier.state.session import account_form
from verifier.state.text import letters

_GENERAL = ("create", "submit", "upload")
_ELSE = ("view", "edit", "delete", "menu", "search", "filter", "sort")


class Create(Handler):
    takes_any_control = True

    def targets(self, view: View) -> Iterator[Target]:
        page = view.page
        if account_form(page, "sign_in") and page.dialog:
            return
        submits = {}
        for form in forms_on(page):
            if (button := submit_of(form, page, [self.step.verb])) and (form.texts or len(form.fields) > 1):
                submits[button.ref] = form
        for control in usable(view):
            is_other = is_named(control, "sign_in", "sign_out", "add_to_cart", "search") or is_whole_record(control)
            # "Delete post" makes no post, and "New" in a record or its menu is a status.
            is_other = is_other or max(names_action(control, "delete"), names_action(control, "edit")) == 1
            is_other = is_other or (
                letters(control.name) == "new" and bool(control.record or (view.record and control.floating))
            )
            if is_button(control) and not is_other:
                own = submits.get(control.ref)
                score = self._as_submit(control, own, view) if own else self._as_opener(control, view)
                if score > 0.2:
                    yield self.at(control, view, score * (0.6 if control.disabled and not own else 1))
        for form in forms_on(page):
            if len(form.texts) == 1 and form not in submits.values() and not form.texts[0].value:
                field = form.texts[0]  # A lone box that Enter submits.
                about = max(self.topic.of(label_of(field)), 0.8 * self.topic.of_view(view))
                yield Target(weighed(0.75, about), view, self, form=form)

    def aim(self, view: View, control: Control | None) -> Target | None:
        form = form_of(view.page, control) if control and control.is_field else None
        return Target(1, view, self, form=form) if form else super().aim(view, control)

    def perform(self, target: Target, attempt: Attempt, case: Case) -> None:
        finisher = self.finisher(attempt, case, "create", "add", "save")
        if target.control:
            self.operate(target.control, finisher, attempt)
        elif target.form:
            attempt.opened = attempt.before
            finisher.from_form(target.form)
            self.conclude(finisher)

    def _own_verb(self, control: Control) -> float:
        """How plainly the label says what only this subject is made by: 'Book' for a reservation."""
        actions = {*actions_for(self.step.verb), *actions_making(self.step.subject)} - set(_GENERAL)
        named = max((names_action(control, action) for action in actions), default=0.0)
        verbs = [
            verb for verb in (self.step.verb, *self.step.aliases) if len(verb.split()) > 1 or not actions_for(verb)
        ]
        said = any(position(verb, control.name) == 0 for verb in verbs if verb and _makes(verb.split()[0]))
        is_place = control.zone == "nav" or control.role == "tab"
        return max(named, 1.0 * said) * (0.6 if is_place else 1)

    def _about(self, control: Control, view: View, action: str) -> float:
        named = object_of(control, verb_of(control, action), self.step.verb)
        around = max(self.topic.of_view(view), self.topic.of(control.context))
        if control.zone == "nav" or control.record:
            around = min(around, 0.6)
        return max(self.topic.of(named), 0.7 * around) if named else 0.92 * around

    def _as_opener(self, control: Control, view: View) -> float:
        general = max(names_action(control, "create"), 0.8 * names_action(control, "submit") * (" " in control.name))
        if self.step.verb and position(self.step.verb, control.name) == 0:
            general = 1.0
        if control.zone == "nav" or (control.form and not control.record and not view.page.dialog):
            general *= 0.9
        own = self._own_verb(control)
        by_own = weighed(own, max(self._about(control, view, "create"), 0.55)) if own else 0.0
        return max(weighed(general, self._about(control, view, "create")) * (0.85 if control.record else 1), by_own)

    def _as_submit(self, control: Control, form: Form, view: View) -> float:
        if form.passwords and not is_named(control, "create"):
            return 0.0
        prompts = [0.85 * self.topic.of(text) for text in (control.context, *map(label_of, form.texts[:3]))]
        about = max([self._about(control, view, "create"), *prompts, 0.55 * (self._own_verb(control) >= 0.7)])
        is_filled = sum(bool(field.value) for field in form.texts) > len(form.texts) / 2
        verb = max(submitting(control, [self.step.verb]), names_action(control, "create"), self._own_verb(control))
        verb = max(verb, 0.75 * (control.type == "submit" and bool(form.texts) and not is_dismissal(control)))
        is_alone = [button for button in form.buttons if not button.popup and not is_dismissal(button)] == [control]
        verb = max(verb, 0.7 * (is_alone and bool(form.texts) and bool(verb)))
        return weighed(verb, about) * (0.6 if is_filled and not is_named(control, "create") else 1)


def _makes(verb: str) -> bool:
    """A step's aliases also name the places on its way, such as "Manage courses"."""
    return bool(set(actions_for(verb)) - set(_ELSE))
