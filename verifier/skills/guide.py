"""Stands in front of the model guide: where code is unsure or stuck, a skill gets the first go."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cache

from verifier.contracts.flow import Contract
from verifier.grounder.accounts import Accounts
from verifier.grounder.execute import Checkpoints, Outcome, execute
from verifier.grounder.guide.guide import doubt
from verifier.grounder.runner import Guide
from verifier.grounder.seek import FOUND, SURE, Find, Footing, survey
from verifier.grounder.steps import handler_for
from verifier.grounder.steps.base import Target, Task
from verifier.llm import ModelSession
from verifier.skills.playing import Play
from verifier.skills.router import guidance
from verifier.skills.routing import Routing
from verifier.skills.skill import Procedure, Setup, Skill
from verifier.state.lists import marks_of

Run = Callable[[Find], Outcome]


class SkillGuide:
    """One skill at most is tried on a step, so a site is never searched for something that passes."""

    def __init__(
        self, routing: Routing, session: ModelSession, files: Mapping[str, bytes], model: Guide | None
    ) -> None:
        self.works_alone = bool(model and model.works_alone)
        self._routing, self._session, self._files, self._model = routing, session, files, model

    def carry_out(self, flow: Contract, find: Find, run: Run) -> Outcome:
        skills = self._routing.at(flow, flow.steps.index(find.handler.step))
        self._session.guidance["grounder"] = guidance(skills, "grounder")
        by_code = cache(lambda: run(find))
        rescues = [skill for skill in skills if skill.is_rescue and not find.handler.task.missed]
        if rescues and (find.score < SURE or doubt(find, by_code())):
            tried = self._by_procedure(rescues, find, run) or self._after_setup(rescues, find, run, by_code)
            if tried and (tried.trace.by == "skill" or not self._model):
                return tried
        elif rescues and find.handler.task.is_refusal and _obstacles(by_code()):
            # What stopped code may be a page that it cannot work, and no refusal.
            tried = self._by_procedure(rescues, find, run)
            if tried and tried.trace.attempts and _obstacles(tried) < _obstacles(by_code()):
                return tried
        if self._model:
            return self._model.carry_out(flow, find, lambda found: by_code() if found is find else run(found))
        return by_code()

    def _by_procedure(self, skills: list[Skill], find: Find, run: Run) -> Outcome | None:
        """Retrieves the procedure that fits the site best; uses it, adapts it or skips it."""
        options = []
        for skill in skills:
            if isinstance(skill.change, Procedure):
                play = Play(skill.change, find)
                start = play.start()
                if start and (find.score < SURE or _finishes_otherwise(skill.change, start, find)):
                    options.append((skill, play, start))
        if not options:
            return None
        skill, play, start = max(options, key=lambda option: option[2].score)
        outcome = play.run(start, run)
        if outcome:
            outcome.trace.recoveries = play.recoveries
            _credit(outcome, skill, replace(find, target=replace(start, score=1)))
        return outcome

    def _after_setup(self, skills: list[Skill], find: Find, run: Run, by_code: Callable[[], Outcome]) -> Outcome | None:
        own, footing = find.handler, find.footing
        for skill in skills:
            if not isinstance(skill.change, Setup) or (find.score >= FOUND and by_code().trace.status == "done"):
                continue
            step = skill.change.step
            step = step.model_copy(update={"subject": step.subject or own.scene.main_subject})
            handler = handler_for(own.scene, Task(step, depth=-1), Accounts(own.scene, self._files), None)
            handler.changes_data, own.driver.step = False, -1  # No tour: a set-up is not judged.
            first = survey(handler, footing)
            if first.score < FOUND:
                continue
            done = execute(first, Checkpoints())
            if done.trace.status != "done" or not done.trace.attempts:
                return None
            marks = (*footing.marks, *marks_of(done.trace.attempts[0].entered))
            second = survey(own, Footing(done.end, footing.identity, marks))
            if second.score >= FOUND:
                return _credit(run(second), skill, second)
            own.task, own.site_map = replace(own.task, marks=footing.marks), find.site_map
            return None
        return None


def _obstacles(outcome: Outcome) -> int:
    return sum(bool(attempt.obstacle) for attempt in outcome.trace.attempts)


def _finishes_otherwise(procedure: Procedure, start: Target, find: Find) -> bool:
    """Where code is sure of the control, a procedure may only carry on from it in another way."""
    is_same = bool(find.target and find.target.view is start.view and find.target.control == start.control)
    return is_same and procedure.moves[0].do != "use"


def _credit(outcome: Outcome, skill: Skill, find: Find) -> Outcome:
    """The step is the skill's only if no model would have to be asked after it."""
    outcome.trace.skills = [skill.name]
    if find.score >= SURE and not doubt(find, outcome):
        outcome.trace.by = "skill"
    return outcome
