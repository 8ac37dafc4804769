"""What every kind of step has: targets that it ranks, and a way to act on the best."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass

from verifier.contracts.evidence import Attempt, Entered
from verifier.contracts.flow import Step
from verifier.contracts.page import Collection, Control, Record
from verifier.grounder.bad_input import Case, cases_of, spoiler
from verifier.grounder.driver import Stuck
from verifier.grounder.filler import Filler
from verifier.grounder.finish import Finisher
from verifier.grounder.scene import Scene
from verifier.grounder.topic import Topic, is_area
from verifier.grounder.views import SiteMap, View
from verifier.language.words import actions_for, is_named
from verifier.state.forms import Form, form_of, forms_on, label_of, submit_of
from verifier.state.lists import holds_mark, record_at

MOST_FAVOURED = 4


@dataclass(frozen=True)
class Task:
    """A step, and what the flow has done before it."""

    step: Step
    depth: int = 0  # earlier steps, so that a second record gets other values than the first
    marks: tuple[str, ...] = ()  # of the records that the flow has made
    is_refusal: bool = False
    role: str = ""
    entered: tuple[Entered, ...] = ()  # in the step before
    missed: str = ""  # why the judge has sent the step back
    repeats: int = 0  # things already put in the cart, so that this is another
    avoids: str = ""  # the title of a record that has refused the step


@dataclass(frozen=True)
class Target:
    score: float
    view: View
    handler: "Handler"
    control: Control | None = None
    collection: Collection | None = None
    record: Record | None = None
    form: Form | None = None


class DoesNotApply(Exception):
    """The site has no field or option for this case."""


class Handler(ABC):
    changes_data = True
    is_local = False  # it acts on the view that the last step left
    takes_any_control = False  # it can start from a control that it would not have chosen

    def __init__(self, scene: Scene, task: Task) -> None:
        step = task.step
        self.scene, self.task, self.step, self.driver = scene, task, step, scene.driver
        self.site_map = SiteMap((), [])
        only_looks = step.do in ("open", "pick")
        nouns = [alias for alias in step.aliases if not actions_for(alias) or only_looks]
        areas = [alias for alias in nouns if is_area(alias) and not only_looks]
        is_main = step.subject.split()[-1:] == scene.main_subject.split()[-1:]
        self.topic = Topic(scene.meaning, step.subject, nouns, is_main, areas)
        is_repeat = step.input == "duplicate"
        self.probes = scene.probes.derive(f"{step.subject} {task.depth - is_repeat} {step.do == 'edit'}")

    @abstractmethod
    def targets(self, view: View) -> Iterator[Target]: ...

    @abstractmethod
    def perform(self, target: Target, attempt: Attempt, case: Case) -> None:
        """Starts on the target's view. Raises Stuck if the site does not let the step end."""

    def cases(self) -> list[Case]:
        return cases_of(self.step.input)

    def best_in(self, view: View) -> Target | None:
        return max(self.targets(view), key=lambda target: target.score, default=None)

    def aim(self, view: View, control: Control | None) -> Target | None:
        """The target for a control, or for a whole view, that someone else chose."""
        own = [t for t in self.targets(view) if not (control and t.control) or t.control.ref == control.ref]
        if control and self.takes_any_control and not any(target.control for target in own):
            return self.at(control, view)
        return max(own, key=lambda target: target.score, default=None)

    def at(self, control: Control, view: View, score: float = 1.0) -> Target:
        """The target that a control makes, with the record that it belongs to."""
        held = record_at(view.page, control.record)
        if held and view.record and len(held[0].records) == 1:
            held = None
        collection, record = held or (None, view.record)
        if record and self.task.marks and holds_mark(record.text, self.task.marks):
            score *= 1.3
        elif record and record.title == self.task.avoids:
            score -= 0.05
        elif record in self._favoured(collection.records if collection else _siblings(view)):
            # A site that always acts on its first record must not pass.
            score += 0.002 if collection and not self.task.repeats else 0.04
        return Target(score - 0.015 * view.depth, view, self, control, collection, record)

    def _favoured(self, records: list[Record]) -> list[Record]:
        """Not the first, and not always the same one, so that no fixed record can stand in for the one chosen."""
        later = records[1:MOST_FAVOURED]
        nth = self.scene.probes.number("record", 0, 59) % max(len(later), 1)
        return records[:1] if self.task.repeats else later[nth : nth + 1]

    def about(self, control: Control, view: View) -> float:
        """How much the record or view that a control belongs to is the step's subject."""
        held = record_at(view.page, control.record)
        if held and not (view.record and len(held[0].records) == 1):
            return max(self.topic.of_list(held[0], view), 0.8 * self.topic.of(held[1].title))
        return max(self.topic.of_view(view), 0.9 * self.topic.of(control.context))

    def finisher(self, attempt: Attempt, case: Case, *verbs: str) -> Finisher:
        filler = Filler(self.driver, self.probes, self.scene.meaning, self.step.values)
        filler.role = self.task.role
        filler.is_refusal = self.task.is_refusal
        filler.may_spoil = case.input not in ("valid", "duplicate")
        filler.leaves_defaults = self.step.do in ("create", "act")
        filler.forced = spoiler(case, self.probes)
        finisher = Finisher(self.driver, self.scene.recorder, filler, attempt, [self.step.verb, *verbs])
        finisher.fills = case != Case("empty")
        return finisher

    def operate(self, control: Control, finisher: Finisher, attempt: Attempt) -> None:
        """Uses a control as it is meant to be used, and sees the action through."""
        page = self.driver.page
        form = form_of(page, control) or next((f for f in forms_on(page) if self._is_in_its_header(control, f)), None)
        if control.role in ("select", "combobox") and self.step.values:
            finisher.filler.pick(control, self.step.values[0].value)
            finisher.after_click(page, is_final=True)
        elif control.role in ("select", "combobox", "slider", "textbox"):
            if finisher.filler.alter(control) and control.role == "textbox":
                self.driver.press("Tab", control)
            finisher.after_click(page, is_final=True)
        elif form and not control.is_field and self._submits(control, form):
            attempt.opened = attempt.before
            finisher.from_form(form, control)
        else:
            self.click(control, finisher)
            finisher.after_click(page, is_final=control.is_field)
        self.conclude(finisher)

    def click(self, control: Control, finisher: Finisher) -> None:
        answer = self.probes.name("prompt") if finisher.fills else ""
        if control.disabled or not self.driver.click(control, answer=answer):
            raise Stuck("blocked", f'"{label_of(control)}" {"is disabled" if control.disabled else "takes no click"}')
        for question in self.driver.tab.prompts[:1]:
            finisher.filler.entered.append(Entered(field=question, value=answer, probe=bool(answer), bad=not answer))

    def conclude(self, finisher: Finisher) -> None:
        if finisher.obstacle:
            raise Stuck("blocked", finisher.obstacle)

    def _is_in_its_header(self, control: Control, form: Form) -> bool:
        return is_named(control, "submit") and submit_of(form, self.driver.page) == control

    def _submits(self, control: Control, form: Form) -> bool:
        is_in_row = control.record and not any(field.record == control.record for field in form.fields)
        is_in_row = is_in_row and not self._is_in_its_header(control, form)
        has_input = form.texts or not all(field.record and field.role != "radio" for field in form.fields)
        verbs = [self.step.verb, control.name]
        return bool(has_input) and not is_in_row and submit_of(form, self.driver.page, verbs) == control


def _siblings(view: View) -> list[Record]:
    """The list from which the view's record was opened."""
    lists = (c.records for earlier in view.lineage() for c in earlier.page.collections if earlier.record != view.record)
    return next((records for records in lists if view.record in records), [])


def weighed(verb: float, topic: float) -> float:
    """A plain verb on an unrelated list stays below the threshold."""
    return verb * (0.25 + 0.75 * min(topic, 1.0))


def usable(view: View) -> list[Control]:
    return [control for control in view.page.controls if not control.covered and control.zone != "footer"]
