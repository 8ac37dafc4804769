"""Carries out one step on the target that was found, and takes its evidence."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import islice

from verifier.contracts.evidence import Attempt, Limit, StepTrace
from verifier.contracts.flow import Step
from verifier.contracts.page import Snapshot
from verifier.grounder.bad_input import VARIED, Case
from verifier.grounder.driver import State, Stuck
from verifier.grounder.rearrange import displaced, rearrangements
from verifier.grounder.scene import Scene
from verifier.grounder.seek import Find, widened
from verifier.grounder.steps.base import DoesNotApply, Target
from verifier.grounder.steps.changing import Delete, Edit
from verifier.grounder.tour import Tour
from verifier.state.changes import change, same_place
from verifier.state.forms import forms_on, label_of, still_there
from verifier.state.lists import listed, marks_of

Resume = Callable[[], Limit | None]


@dataclass
class Outcome:
    trace: StepTrace
    end: State
    branches: list[State] = field(default_factory=list)


@dataclass(frozen=True)
class Checkpoints:
    other_views: bool = False
    reload: bool = False
    only_the_record: bool = False  # nothing is asked that our record, once listed, would not answer
    rearranged: bool = False  # an edit or a deletion is repeated on a record that has changed places
    varied: bool = False  # the step is done once more with other numbers, which must give another result


def execute(find: Find, checkpoints: Checkpoints, resume: Resume = lambda: None) -> Outcome:
    """`resume` signs in again after a reload."""
    outcome = Outcome(StepTrace(index=0, status="done"), find.footing.state)
    for case in [*find.handler.cases(), *[VARIED] * checkpoints.varied]:
        try:
            _attempt(find, case, checkpoints, resume, outcome)
        except DoesNotApply:
            continue
        except Stuck as stuck:
            if not case.is_varied:
                outcome.trace.status, outcome.trace.note = stuck.status, stuck.note
            break
    if checkpoints.rearranged and outcome.trace.status == "done" and isinstance(find.handler, Edit | Delete):
        with suppress(DoesNotApply, Stuck):
            _attempt_rearranged(find, outcome)
    return outcome


def arrive(find: Find) -> Target:
    """Goes to the target's view, and ranks again on the live page."""
    assert find.target
    handler, view = find.handler, find.target.view
    driver = handler.driver
    driver.restore(find.site_map.state)
    if find.site_map.go(driver, view):
        driver.calm()
        handler.site_map = find.site_map
        if target := handler.best_in(replace(view, page=driver.page)):
            target.handler.site_map = find.site_map
            return target
    raise Stuck("absent", f"the view {view.name} could not be reached again")


def _attempt(find: Find, case: Case, checkpoints: Checkpoints, resume: Resume, outcome: Outcome) -> None:
    assert find.target
    target = arrive(find)
    handler = target.handler
    driver, recorder, view = handler.driver, handler.scene.recorder, find.target.view
    is_refusal, start = handler.task.is_refusal, driver.state
    attempt = Attempt(
        input=case.input, record=target.record, collection=target.collection.ref if target.collection else 0
    )
    attempt.control = label_of(target.control) if target.control else ""
    attempt.before = recorder.observe("before", view.name, in_full=not case.nth and not is_refusal)
    obstacle = None
    try:
        handler.perform(target, attempt, case)
    except Stuck as stuck:
        obstacle = stuck
    if case.input not in ("valid", "duplicate") and not any(entry.bad for entry in attempt.entered):
        raise DoesNotApply
    is_unmoved = driver.state == start and not is_refusal
    attempt.after = attempt.before if is_unmoved else recorder.observe("after", view.name)
    attempt.obstacle = obstacle.note if obstacle else ""
    attempt.form_stayed = _has_form_stayed(attempt, handler.scene)
    outcome.trace.attempts.append(attempt)
    outcome.branches.append(driver.state)
    if not case.nth:
        outcome.end = driver.state
    if obstacle and not is_refusal:
        raise obstacle
    before, after, end = recorder.page(attempt.before), driver.page, driver.state
    is_second_look = case.nth and case.input == "valid"
    if is_second_look or (checkpoints.only_the_record and _shows_in_place(handler.step, attempt, before, after)):
        return
    if not obstacle and (handler.changes_data or checkpoints.other_views or checkpoints.reload):
        if find.is_partial:
            find = widened(find)
            view = find.site_map.views[0]
            driver.restore(end)
        tour = Tour(handler.scene, find.site_map, view, handler.topic, attempt)
        tour.look_around()
        if not (same_place(before, after) and change(before, after)):
            tour.discount_noise(start)
        if checkpoints.reload:
            outcome.trace.limit = tour.reload(resume)
        outcome.branches += tour.branches


def _attempt_rearranged(find: Find, outcome: Outcome) -> None:
    assert find.target
    target, scene, name = _displaced(find), find.handler.scene, find.target.view.name
    assert target.control and target.collection
    attempt = Attempt(control=label_of(target.control), record=target.record, collection=target.collection.ref)
    attempt.before = scene.recorder.observe("before", name, in_full=False)
    target.handler.perform(target, attempt, Case(is_repeat=True))
    attempt.after = scene.recorder.observe("after", name)
    attempt.form_stayed = _has_form_stayed(attempt, scene)
    outcome.trace.rearranged = attempt
    outcome.branches.append(scene.driver.state)


def _displaced(find: Find) -> Target:
    """By the first way that moves a record, so that a dead search box hides nothing."""
    assert find.target
    for nth, _ in enumerate(rearrangements(find.target)):  # The map tells this without a trip to the live page.
        with suppress(DoesNotApply, Stuck):
            target = arrive(find)
            for way in islice(rearrangements(target), nth, nth + 1):
                return displaced(target, way)
    raise DoesNotApply


def _has_form_stayed(attempt: Attempt, scene: Scene) -> bool:
    filled = forms_on(scene.recorder.page(attempt.filled)) if attempt.filled else []
    stayed = (still_there(form, scene.driver.page) for form in filled)
    typed = {entry.value for entry in attempt.entered}
    return any(form and any(f.value in typed for f in form.texts if f.value) for form in stayed)


def _shows_in_place(step: Step, attempt: Attempt, before: Snapshot, after: Snapshot) -> bool:
    if after.dialog or not same_place(before, after):
        return False
    if step.do == "delete" and attempt.record:
        return attempt.record.title in before.lines and attempt.record.title not in after.lines
    return bool(listed(after, marks_of(attempt.entered)))
