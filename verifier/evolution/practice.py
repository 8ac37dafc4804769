"""Gathers demonstrations on Train's right apps, explores them for more, and practises the least tested procedure."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import Literal

from pydantic import BaseModel

from verifier.benchmark.cases import Case
from verifier.benchmark.site import CLEAN
from verifier.contracts.base import Model, digest
from verifier.contracts.evidence import Evidence
from verifier.contracts.flow import Contract, Fixture, Plan, Postcondition, Step
from verifier.errors import UnusableReply
from verifier.evolution.budget import Adviser
from verifier.evolution.candidates import Candidate
from verifier.evolution.lab import Lab, Setting
from verifier.evolution.procedures import Demo, demos_in
from verifier.evolution.splits import Split
from verifier.evolution.state import State, Trial, write_whole
from verifier.llm import load_prompt, quoted
from verifier.skills.graph import SkillGraph
from verifier.skills.skill import Procedure, Skill
from verifier.state.outline import page_text, step_text

PROMPT = Path(__file__).with_name("prompts") / "explorer.md"
MOST_VIEWS = 10
_EFFECTS = {"create": "record_added", "edit": "record_changed", "delete": "record_removed", "act": "state_changed"}


class _Task(BaseModel):
    why: str
    step: Step
    role: str = ""


class Lesson(Model):
    """A flow for the model to attempt, with the graph of that time. The lab keeps how it went."""

    version: Literal[1] = 1
    case: str
    graph: SkillGraph
    plan: Plan | None
    flows: list[str]


class Practice:
    """`can_teach` says that a model can step in where code is unsure."""

    def __init__(self, lab: Lab, train: Split, state: State, folder: Path, sites: int, can_teach: bool) -> None:
        self._lab, self._train, self._state, self._folder = lab, train, state, folder
        self._most_sites = sites if can_teach else 0

    @cached_property
    def _sample(self) -> list[Case]:
        """The right apps with the most steps to teach, one a site. It goes by the start, so a resumption agrees."""

        def need(case: Case) -> tuple[int, bool, str]:
            flows = self._wanting(case, self._state.start)
            targets = {flow.steps[flow.target].model_dump_json() for flow in flows if flow.steps}
            return -len(targets), case.variant != CLEAN, case.id

        neediest: dict[str, Case] = {}
        for case in sorted((case for case in self._train.cases if not case.site.fault(case.variant)), key=need):
            neediest.setdefault(case.site.name, case)
        return list(neediest.values())[: self._most_sites]

    def teach(self) -> None:
        """Has the model attempt, once, the flows of the sampled sites that code fails or is unsure of."""
        graph, taught = self._state.graph, {lesson.case for lesson in self._lessons() if lesson.plan is None}
        for case in self._sample:
            if case.id in taught:
                continue
            self._lab.grade([case], Setting(graph))
            # Flows that check different things about the same steps would be the same lesson again.
            flows = {tuple(map(step_text, flow.steps)): flow.id for flow in reversed(self._wanting(case, graph))}
            if flows:
                self._attempt(case, Lesson(case=case.id, graph=graph, plan=None, flows=sorted(flows.values())))

    def turn(self, number: int, adviser: Adviser | None) -> Trial | None:
        """An untested procedure comes first; after that, tests and exploration alternate. None if neither can be."""
        trials = self._state.trials
        tests = Counter(trial.procedure for trial in trials if trial.outcome == "passed")
        tries = Counter(trial.procedure for trial in trials)
        skills = [skill for skill in self._state.graph.skills if isinstance(skill.change, Procedure)]
        skills.sort(key=lambda skill: (tests[skill.name], tries[skill.name], skill.name))
        can_explore = adviser and self._sample
        for skill in skills:
            is_due = not tries[skill.name] or not can_explore or not trials[-1].procedure
            if is_due and (trial := self._test(skill, number, tries[skill.name])):
                return trial
        return self._explore(adviser, number) if adviser and self._sample else None

    def demos(self) -> list[Demo]:
        cases = {case.id: case for case in self._train.cases}
        sources = [(cases[one.case], Setting(one.graph, "hybrid", one.plan)) for one in self._lessons()]
        sources += [(case, Setting(self._state.graph)) for case in self._train.cleans]
        return [
            demo
            for case, setting in sources
            for flow in self._lab.routing(case, setting).plan.flows
            if (run := self._lab.run_of(case, setting, flow.id)) and run.result.verdict == "PASS"
            if run.result.model_steps and not flow.follows
            for demo in demos_in(case, setting.plan, flow, run.evidence())
        ]

    def evidence_of(self, case: Case) -> list[Evidence]:
        settings = [Setting(one.graph, "hybrid", one.plan) for one in self._lessons() if one.case == case.id]
        return [
            run.evidence()
            for setting in (Setting(self._state.graph), *settings)
            for flow in self._lab.routing(case, setting).plan.flows
            if (run := self._lab.run_of(case, setting, flow.id))
        ]

    def upkeep(self) -> Iterator[Candidate]:
        """A procedure learns the names that it had to recover, and goes if it fails more than it passes."""
        for skill in self._state.graph.skills:
            trials = [trial for trial in self._state.trials if trial.procedure == skill.name]
            outcomes, sites = Counter(trial.outcome for trial in trials), tuple(trial.site for trial in trials)
            if outcomes["failed"] > outcomes["passed"] + outcomes["recovered"]:
                yield Candidate("practice", skill.name, None, "It fails in practice more than it passes.", sites)
            elif outcomes["recovered"] and isinstance(skill.change, Procedure):
                pairs = [pair for trial in trials if trial.outcome == "recovered" for pair in trial.recoveries]
                change = skill.change.model_copy(deep=True)
                for move in change.moves:
                    found = (name[:60] for wanted, name in pairs if wanted in move.labels)
                    move.labels = list(dict.fromkeys([*move.labels, *found]))
                if change != skill.change:
                    yield Candidate.of("practice", skill.model_copy(update={"change": change}), sites, True)

    def _wanting(self, case: Case, graph: SkillGraph) -> list[Contract]:
        """Flows with valid input that code fails or is unsure of."""
        results = self._lab.results(case, Setting(graph))
        return [
            flow
            for flow in self._lab.routing(case, Setting(graph)).plan.flows
            if all(step.input == "valid" for step in flow.steps)
            and (result := results.get(flow.id))
            and (result.model_steps or result.verdict != "PASS")
        ]

    def _test(self, skill: Skill, number: int, tries: int) -> Trial | None:
        """On the next site where it has had a turn, with new probe values. It counts only if it really ran."""
        graph = self._state.graph
        places = [
            (case, name)
            for case in self._train.cleans
            for name in [n for n, one in self._lab.results(case, Setting(graph)).items() if skill.name in one.skills][
                :1
            ]
        ]
        if not places:
            return None
        case, flow = places[tries % len(places)]
        setting = Setting(graph, "embedded", salt=f"practice {tries}")
        self._lab.grade([case], setting, only=[flow])
        run = self._lab.run_of(case, setting, flow)
        assert run
        steps = [trace for trace in run.evidence().steps if skill.name in trace.skills]
        trial = Trial(round=number, site=case.site.name, task=flow, procedure=skill.name, outcome="did_not_run")
        trial.recoveries = [(one.wanted, one.found) for trace in steps for one in trace.recoveries]
        if steps:
            is_right = run.result.verdict == "PASS" and all(trace.by == "skill" for trace in steps)
            trial.outcome = "failed" if not is_right else "recovered" if trial.recoveries else "passed"
        return trial

    def _explore(self, adviser: Adviser, number: int) -> Trial:
        """The model picks a task from the views seen so far; each attempt may show more."""
        explored = [trial for trial in self._state.trials if not trial.procedure]
        case = min(self._sample, key=lambda case: sum(trial.site == case.site.name for trial in explored))
        views = {seen.view: seen.page for evidence in self.evidence_of(case) for seen in evidence.observations}
        known = [step_text(s) for f in self._lab.routing(case, Setting(self._state.graph)).plan.flows for s in f.steps]
        known += [trial.task for trial in explored if trial.site == case.site.name]
        pages = "\n\n".join(f"view {name}:\n{page_text(page, 900)}" for name, page in list(views.items())[:MOST_VIEWS])
        user = f"Views:\n{quoted(pages)}\nTasks tried already:\n{quoted(chr(10).join(dict.fromkeys(known)), 3000)}"

        def check(task: _Task) -> None:
            if task.step.do not in _EFFECTS or task.step.input != "valid" or step_text(task.step) in known:
                raise ValueError(f"give a new task with valid input, whose 'do' is one of {', '.join(_EFFECTS)}")

        try:
            task = adviser.ask(load_prompt(PROMPT), user, _Task, check)
        except UnusableReply:
            return Trial(round=number, site=case.site.name, task="", outcome="no_task")
        flow = Contract(
            id="task", title=step_text(task.step), steps=[task.step],
            fixtures=[Fixture(kind="role", subject=task.role) if task.role else Fixture(kind="signed_in")],
            postconditions=[Postcondition.model_validate({"relation": _EFFECTS[task.step.do]})],
        )  # fmt: skip
        plan = Plan(requirement=case.site.spec.requirement, checklist=[flow.title], planner="practice", flows=[flow])
        setting = self._attempt(case, Lesson(case=case.id, graph=self._state.graph, plan=plan, flows=[flow.id]))
        is_passed = self._lab.results(case, setting)[flow.id].verdict == "PASS"
        return Trial(round=number, site=case.site.name, task=flow.title, outcome="passed" if is_passed else "failed")

    def _attempt(self, case: Case, lesson: Lesson) -> Setting:
        setting, text = Setting(lesson.graph, "hybrid", lesson.plan), lesson.model_dump_json()
        self._lab.grade([case], setting, only=lesson.flows)
        write_whole(self._folder / f"{digest(text)}.json", text)
        return setting

    def _lessons(self) -> list[Lesson]:
        return [Lesson.model_validate_json(path.read_bytes()) for path in sorted(self._folder.glob("*.json"))]
