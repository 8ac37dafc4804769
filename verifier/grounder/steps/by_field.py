"""Actions that a site offers as a field of a record's form, such as tagging or categorising."""

from collections.abc import Iterator
from dataclasses import replace

from verifier.contracts.evidence import Attempt
from verifier.contracts.page import Control
from verifier.grounder.bad_input import Case
from verifier.grounder.driver import Stuck
from verifier.grounder.steps.base import Handler, Target
from verifier.grounder.steps.changing import Edit
from verifier.grounder.steps.creating import Create
from verifier.grounder.views import View
from verifier.language.words import content_stems, shares_root, stems
from verifier.state.forms import form_of, forms_on, label_of


class ByField(Handler):
    def targets(self, view: View) -> Iterator[Target]:
        for handler, weight in ((Edit(self.scene, self.task), 1.0), (Create(self.scene, self.task), 0.8)):
            for target in handler.targets(view):
                yield replace(
                    target, score=min(0.55, target.score * weight * 0.7 + 0.1) + target.score / 100, handler=self
                )

    def perform(self, target: Target, attempt: Attempt, case: Case) -> None:
        finisher, page = self.finisher(attempt, case, "save", "update"), self.driver.page
        form = target.form or (form_of(page, target.control) if target.control and not target.record else None)
        if target.control and not (form and any(map(self._is_meant, form.fields))):
            self.click(target.control, finisher)
        for form in forms_on(self.driver.page):
            field = next((field for field in form.fields if self._is_meant(field) and not field.on), None)
            field = field or next(filter(self._is_meant, form.fields), None)
            chip = next((b for b in form.buttons if b.group and self._is_meant(b) and not b.on), None)
            if chosen := field or chip:
                attempt.control = label_of(chosen)
                attempt.opened = self.scene.recorder.observe("opened", in_full=False)
                if any(field.value for field in form.texts[:1]):
                    finisher.filler.keep(form)
                finisher.filler.alter(chosen)
                finisher.from_form(form)
                return self.conclude(finisher)
        raise Stuck("absent", f"no control or field was found to {self.step.verb}")

    def _is_meant(self, control: Control) -> bool:
        label = f"{control.name} {control.placeholder} {control.hint}" if control.is_field else control.context
        gist = content_stems(self.step.verb)[-1]
        return not control.disabled and (gist in stems(label) or shares_root(gist, label))
