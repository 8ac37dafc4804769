"""Decides when the model is asked."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from verifier.contracts.flow import Contract, Postcondition
from verifier.grounder.execute import Outcome
from verifier.grounder.guide.briefing import Spot
from verifier.grounder.guide.errand import ALONE, BESIDE_CODE, Errand, point
from verifier.grounder.seek import PLAIN, SURE, Find, widened
from verifier.judge.checks.table import check, effect_of
from verifier.judge.question import Question
from verifier.language.messages import is_success
from verifier.language.words import says
from verifier.llm import ModelSession
from verifier.state.changes import has_overlay
from verifier.state.outline import joined, short
from verifier.state.transition import Transition, views_of

_WITH_AN_EFFECT = ("create", "edit", "delete", "act", "drag", "upload")


class ModelGuide:
    """With `works_alone`, code proposes no control and the model makes every move."""

    def __init__(self, session: ModelSession, files: Mapping[str, bytes], works_alone: bool) -> None:
        self.works_alone = works_alone
        self._session, self._files = session, files
        self._allowance = ALONE if works_alone else BESIDE_CODE
        self._turns_left = self._allowance.site_turns  # so that a maze of a site cannot outlast its job's deadline
        # What the model made of an action, for the steps that repeat it with other input.
        self._learnt: dict[tuple[int, str], tuple[Find, Spot] | None] = {}
        self._absent: dict[tuple[int, str], Outcome] = {}

    def carry_out(self, flow: Contract, find: Find, run: Callable[[Find], Outcome]) -> Outcome:
        step = find.handler.step
        key = (id(find.footing.state), step.model_dump_json(include={"do", "subject", "verb", "by"}))
        if find.handler.task.missed:
            return self._by_model(flow, find, run, None)[1]
        if key in self._absent and find.handler.task.is_refusal:  # No use giving bad input to what is not there.
            return Outcome(self._absent[key].trace.model_copy(), find.footing.state)
        pointing = self._learnt.get(key)
        known = point(pointing[0], find.handler, pointing[1]) if pointing and not self.works_alone else None
        is_sure = find.score >= SURE and not find.footing.is_guess
        tried = run(known or find) if known or (is_sure and key not in self._learnt) else None
        if tried and not doubt(find, tried):
            tried.trace.by = "model" if known else "code"
            return tried
        errand, outcome = self._by_model(flow, find, run, tried)
        if outcome is not tried and not step.values and not find.handler.task.is_refusal:
            self._learnt[key] = errand.pointing
            if outcome.trace.status == "absent":
                self._absent[key] = outcome
        return outcome

    def _by_model(
        self, flow: Contract, find: Find, run: Callable[[Find], Outcome], tried: Outcome | None
    ) -> tuple[Errand, Outcome]:
        allowance = replace(self._allowance, turns=min(self._allowance.turns, self._turns_left))
        errand = Errand(self._session, allowance, self._files, flow, widened(find))
        find.handler.driver.by = "model"
        try:
            outcome = errand.run(run, lambda outcome: doubt(find, outcome), tried)
        finally:
            self._turns_left -= errand.turns
        outcome.trace.by = "model"
        outcome.trace.deeds = errand.deeds if outcome is not tried else []
        return errand, outcome


def doubt(find: Find, outcome: Outcome) -> str:
    """Why the step may not have been carried out as it was meant; empty if it was."""
    handler, trace = find.handler, outcome.trace
    step = handler.step
    if not trace.attempts:
        is_optional = trace.status == "done" and step.input in ("invalid", "bad_email", "negative_number")
        return "" if is_optional else f"code could not do it: {trace.note or 'it found no field for the bad input'}"
    attempt = trace.attempts[0]
    typed = joined((f"{entry.field}={short(entry.value, 24)}" for entry in attempt.entered), 240, ", ")
    did = f'code used "{short(attempt.control, 40)}"' + (f", entered {typed}" if typed else "")
    entered = {entry.value.casefold() for entry in attempt.entered}
    if missed := [given.field for given in step.values if given.value.casefold() not in entered]:
        return f"{did}, but could not set {', '.join(missed)} as given (then undone)"
    if trace.status != "done":
        return f"{did}, and was stopped: {trace.note} (then undone)"
    relation = effect_of(step) if step.do in _WITH_AN_EFFECT and not handler.task.is_refusal else None
    if relation is None:
        return ""
    done = Transition(step, attempt, views_of(handler.scene.recorder.observations.values()))
    answer = check(Question(Postcondition(relation=relation), [done], handler.scene.meaning))
    is_open = attempt.form_stayed or (has_overlay(done.after.page) and not has_overlay(done.before.page))
    is_claimed = any(map(is_success, done.messages))
    is_plain = find.score >= PLAIN and (not step.verb or bool(attempt.entered) or says(attempt.control, step.verb))
    has_changed_data = done.has_changed_records and not is_open
    if answer.holds or ((not answer.is_open or has_changed_data) and (is_claimed or (is_plain and not is_open))):
        return ""
    left = f"; still open: {joined(done.after.page.dialog, 120) or 'the form'}" if is_open else ""
    return f"{did}; result: {short(answer.reason, 160)}{left} (then undone)"
