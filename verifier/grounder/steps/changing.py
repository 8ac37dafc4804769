"""Editing and deleting a record."""

from collections.abc import Iterator

from verifier.contracts.evidence import Attempt
from verifier.contracts.page import Control, Record, Snapshot
from verifier.grounder.bad_input import Case
from verifier.grounder.driver import Stuck
from verifier.grounder.probes import kind_of
from verifier.grounder.steps.base import Handler, Target, usable, weighed
from verifier.grounder.views import Hop, View, dismiss
from verifier.language.words import is_named, names_action, object_of, says, verb_of
from verifier.state.changes import has_overlay, same_place
from verifier.state.forms import Form, forms_on, is_button, is_dismissal, label_of, submit_of
from verifier.state.text import squash


class _OnRecord(Handler):
    takes_any_control = True

    def _named(self, view: View, action: str) -> Iterator[Target]:
        for control in usable(view):
            verb = names_action(control, action)
            if not verb or not is_button(control) or control.disabled or says(control.name, "all", "selected"):
                continue
            about = self.about(control, view)
            if named := object_of(control, verb_of(control, action)):
                target = self.at(control, view)
                is_title = target.record and squash(target.record.title) in squash(control.name)
                about = about if is_title else max(self.topic.of(named), 0.7 * about)
            is_attached = control.record or view.record or self.topic.of(named) >= 0.7
            is_cross = action == "delete" and is_dismissal(control)
            if control.record or not is_cross:
                yield self.at(control, view, weighed(verb * (1 if is_attached else 0.85) * (1 - 0.1 * is_cross), about))


class Delete(_OnRecord):
    def targets(self, view: View) -> Iterator[Target]:
        return (target for target in self._named(view, "delete") if target.record)

    def perform(self, target: Target, attempt: Attempt, case: Case) -> None:
        assert target.control
        finisher, page = self.finisher(attempt, case, "delete", "remove"), self.driver.page
        self.click(target.control, finisher)
        finisher.after_click(page)
        self.conclude(finisher)


class Edit(_OnRecord):
    def targets(self, view: View) -> Iterator[Target]:
        page = view.page
        standing = {}
        for form in forms_on(page):
            button = submit_of(form, page)
            is_filled = any(field.value or field.on for field in form.fields if field.type != "password")
            is_saved = button and says(button.name, "save", "update", "apply")
            if button and is_saved and (is_filled or says(button.name, "save", "update")) and len(form.passwords) < 2:
                standing[button.ref] = form
                about = max(self.about(button, view), self.topic.of(object_of(button, "save", "update")))
                is_texts = any(field.value for field in form.texts)
                score = weighed(0.92 if is_texts else 0.7, about) - 0.015 * view.depth
                yield Target(score, view, self, button, record=view.record, form=form)
        yield from (t for t in self._named(view, "edit") if t.control and t.control.ref not in standing)

    def perform(self, target: Target, attempt: Attempt, case: Case) -> None:
        assert target.control
        form, control = target.form, target.control if target.form or case.is_repeat else self._after_decoy(target)
        finisher, earlier = self.finisher(attempt, case, "save", "update"), self.driver.page
        if form is None:
            self.click(control, finisher)
            if finisher.filler.entered:
                return finisher.settle()
            form = _editor(earlier, self.driver.page)
            if form is None and self.driver.tab.timers_waiting:
                self.driver.linger()
                form = _editor(earlier, self.driver.page)
        if form is None:
            raise Stuck("blocked", f'"{label_of(control)}" brought up nothing to edit')
        attempt.opened = self.scene.recorder.observe("opened", in_full=False)
        filler = finisher.filler
        form = filler.fill(form, only_given=True)
        filler.keep(form)
        if not filler.entered and (field := _field_to_change(form, target.record)):
            filler.alter(field)
        finisher.fills = True
        finisher.from_form(form, target.control if target.form else None)
        return self.conclude(finisher)

    def _after_decoy(self, target: Target) -> Control:
        """Opens another record's editor and leaves it, which shows up a form that keeps what it first held."""
        assert target.control
        driver, control, page, state = self.driver, target.control, self.driver.page, self.driver.state
        twins = [c for c in page.controls if c.record not in (0, control.record) and c.look == control.look]
        twins = [c for c in twins if c.hint == control.hint and is_named(c, "edit") and not c.disabled]
        if not (twins and control.record) or control.href:
            return control
        driver.click(twins[0])
        form = _editor(page, driver.page)
        if form and has_overlay(driver.page):
            dismiss(driver)
        elif form and (cancel := next(filter(is_dismissal, form.buttons), None)):
            driver.click(cancel)
        is_back = form and same_place(page, driver.page) and not _editor(page, driver.page)
        if not (is_back and self._again(control, page)):
            driver.restore(state)
        return self._again(control, page) or control

    def _again(self, control: Control, page: Snapshot) -> Control | None:
        live = self.driver.live(control)
        return live if live and not live.covered else Hop.of(control, page).find(self.driver.page)


def _editor(earlier: Snapshot, page: Snapshot) -> Form | None:
    """The form that has appeared, or has been given values."""
    known = {(control.ref, control.value) for control in earlier.controls if not control.disabled}
    fresh = [form for form in forms_on(page) if any((f.ref, f.value) not in known for f in form.fields)]
    return max(fresh, key=lambda form: (form.floating, sum(bool(f.value) for f in form.texts)), default=None)


def _field_to_change(form: Form, record: Record | None) -> Control | None:
    """One whose value the list shows, so that the change can be seen there."""

    def fitness(field: Control) -> tuple[bool, ...]:
        value, kind = squash(field.value), kind_of(field) if field.role == "textbox" else ""
        is_listed = bool(record and value and value[:30] in squash(record.text))
        is_title = bool(record and value and value[:30] in squash(record.title))
        is_text = kind in ("text", "long") and not field.popup
        return is_text and is_title, is_text and is_listed, is_text and bool(value), is_text, is_listed, bool(kind)

    fields = [f for f in form.fields if not (f.disabled or f.readonly or f.type in ("password", "file"))]
    return max(fields, key=fitness, default=None)
