"""Grades cases under a graph. A flow is run again only if the graph treats it in a way not yet seen."""

import shutil
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field
from functools import cached_property, partial
from pathlib import Path
from typing import Literal

from pydantic import ValidationError

from verifier.batch import Pool
from verifier.batch.store import RESULTS, empty_folder, load_results
from verifier.benchmark.cases import Case, export_cases
from verifier.contracts.base import Model, digest
from verifier.contracts.evidence import Evidence
from verifier.contracts.flow import Contract, Plan
from verifier.contracts.job import Job
from verifier.contracts.page import Snapshot
from verifier.contracts.result import FlowResult, Mode, Result
from verifier.errors import Unavailable
from verifier.evolution.budget import Budget, OutOfBudget
from verifier.evolution.state import write_whole
from verifier.fingerprint import code_digest
from verifier.language.meaning import Meaning, load_meaning
from verifier.planner import make_planner
from verifier.settings import Settings
from verifier.skills.graph import SkillGraph
from verifier.skills.obligations import obligations_met
from verifier.skills.router import Situation, guidance, route
from verifier.skills.routing import Routing
from verifier.skills.skill import Guidance, Obligation

INDEX = "rollout.json"
MOST_ROUTINGS = 1000


class Entry(Model):
    """Written last in a rollout's folder. Obligations are not applied to it: they need no browser."""

    version: Literal[1] = 1
    case: str
    is_whole: bool
    flows: dict[str, FlowResult]


@dataclass
class Run:
    """One flow as the browser saw it."""

    result: FlowResult
    folder: Path
    is_whole: bool  # all the plan's flows ran with it
    meaning: Meaning
    _met: dict[int, frozenset[Obligation]] = field(default_factory=dict)

    def evidence(self) -> Evidence:
        path = self.folder / "flows" / self.result.id / "evidence.json"
        return Evidence.model_validate_json(path.read_bytes()) if path.exists() else Evidence(flow=self.result.id)

    def views(self) -> dict[str, Snapshot]:
        """Each view as any flow of the same rollout first saw it."""
        views: dict[str, Snapshot] = {}
        for path in sorted(self.folder.glob("flows/*/evidence.json")):
            for seen in Evidence.model_validate_json(path.read_bytes()).observations:
                if seen.view:
                    views.setdefault(seen.view, seen.page)
        return views

    def met(self, flow: Contract, index: int) -> frozenset[Obligation]:
        if index not in self._met:
            self._met[index] = obligations_met(flow, self.evidence(), self.meaning, index)
        return self._met[index]


@dataclass(frozen=True)
class Setting:
    """What a case is graded under. With no `plan`, the verifier plans for itself."""

    graph: SkillGraph
    mode: Mode | None = None
    plan: Plan | None = None
    salt: str = ""

    @cached_property
    def name(self) -> str:
        return digest(self.graph.digest, self.mode or "", self.salt, self.plan.model_dump_json() if self.plan else "")


class Lab:
    """Use it in a `with` block. The workers of the last graph stay warm."""

    def __init__(self, settings: Settings, folder: Path, open_pool: Callable[[Settings], Pool]) -> None:
        self.settings = settings.model_copy(update={"skill_graph": None})
        self.budget: Budget | None = None
        self.tell: Callable[[str], None] = lambda line: None
        self._folder, self._open_pool = folder.absolute(), open_pool
        self._runs: dict[tuple[str, str], Run] = {}
        self._plans: dict[tuple[str, str], Plan] = {}
        self._routings: dict[tuple[str, ...], tuple[Routing, dict[str, tuple[str, str]]]] = {}
        self._pools = ExitStack()
        self._pool: tuple[Settings, Pool] | None = None

    def __enter__(self) -> "Lab":
        self.fingerprint = self._pool_for(Setting(SkillGraph())).fingerprint
        for path in sorted(self._folder.glob(f"rollouts/*/{INDEX}")):
            with suppress(ValidationError):
                self._keep(Entry.model_validate_json(path.read_bytes()), path.parent)
        return self

    def __exit__(self, *_: object) -> None:
        self._pools.close()

    def adopt(self, run_dir: Path, cases: Iterable[Case]) -> int:
        """Takes the results of a `bench run` by this grader with no skills. Returns how many fit."""
        by_id, bare, count = {case.id: case for case in cases}, Setting(SkillGraph()), 0
        for result in load_results(run_dir / RESULTS):
            case, folder = by_id.get(result.page_id), (run_dir / result.evidence).absolute()
            if case and result.status == "complete" and result.fingerprint == self.fingerprint:
                with suppress(OSError, ValidationError):
                    if Plan.model_validate_json((folder / "plan.json").read_bytes()) == self.routing(case, bare).plan:
                        self._keep(self._entry(case, bare, result, is_whole=True), folder)
                        count += 1
        return count

    def routing(self, case: Case, setting: Setting) -> Routing:
        return self._routed(case, setting)[0]

    def run_of(self, case: Case, setting: Setting, flow: str) -> Run | None:
        """A flow that passes with code sure of every step gives no procedure or set-up a turn."""
        full, plain = (self._runs.get((case.id, key)) for key in self._routed(case, setting)[1][flow])
        is_untouched = plain and plain.result.verdict == "PASS" and not plain.result.model_steps
        return full or (plain if is_untouched else None)

    def pending(self, case: Case, setting: Setting) -> list[str]:
        return [flow.id for flow in self.routing(case, setting).plan.flows if not self.run_of(case, setting, flow.id)]

    def results(self, case: Case, setting: Setting) -> dict[str, FlowResult]:
        """Of the flows that are not pending."""
        routing = self.routing(case, setting)
        runs = ((flow, self.run_of(case, setting, flow.id)) for flow in routing.grounded.flows)
        return {
            flow.id: routing.settle(flow, run.result, run.result.skills, partial(run.met, flow))
            for flow, run in runs
            if run
        }

    def grade(self, cases: Iterable[Case], setting: Setting, whole: bool = False, only: Sequence[str] = ()) -> None:
        """Runs what is pending, of `only` if given; with `whole`, every flow of a case that was run in parts."""
        orders = []
        for case in cases:
            names = [flow.id for flow in self.routing(case, setting).plan.flows]
            runs = [self.run_of(case, setting, name) for name in names]
            wanted = [name for name in self.pending(case, setting) if not only or name in only]
            if whole and not all(run and run.is_whole for run in runs):
                wanted = names
            orders += [(case, wanted, wanted == names)] if wanted else []
        if orders:
            self.tell(f"  grading {sum(len(flows) for _, flows, _ in orders)} flows of {len(orders)} cases")
            export_cases([case for case, _, _ in orders], self._folder / "cases")
            self._run_all(orders, setting)

    def reaches(self, case: Case, old: Setting, new: Setting) -> list[str]:
        """The flows of the case that the two may judge differently. It runs nothing."""

        def treatments(setting: Setting) -> dict[str, object]:
            routing, keys = self._routed(case, setting)
            return {
                flow.id: (
                    id(run) if (run := self.run_of(case, setting, flow.id)) else keys[flow.id],
                    [[s.obligations for s in routing.at(flow, i) if s.obligations] for i in range(len(flow.steps))],
                )
                for flow in routing.grounded.flows
            }

        first, second = treatments(old), treatments(new)
        return [name for name in first | second if first.get(name) != second.get(name)]

    def _run_all(self, orders: list[tuple[Case, list[str], bool]], setting: Setting) -> None:
        pool = self._pool_for(setting)
        running: dict[Future[Result], tuple[Case, Path, bool]] = {}

        def collect(down_to: int) -> None:
            while len(running) > down_to:
                for future in wait(running, return_when=FIRST_COMPLETED).done:
                    self._store(setting, future.result(), *running.pop(future))

        for case, flows, is_whole in orders:
            try:
                if self.budget:
                    self.budget.begin_rollout()
            except OutOfBudget:
                collect(0)
                raise
            keys = self._routed(case, setting)[1]
            name = digest(case.id, *(keys[flow][0] for flow in flows))
            folder = empty_folder(self._folder / "rollouts" / name)
            job = Job(
                page_id=case.id, requirement=case.site.spec.requirement, path=self._folder / "cases" / case.project,
                now=case.site.spec.now, plan=self._plan(case, setting), salt=setting.salt, only=flows,
            )  # fmt: skip
            running[pool.submit(job, folder)] = case, folder, is_whole
            collect(pool.size - 1)
        collect(0)

    def _store(self, setting: Setting, result: Result, case: Case, folder: Path, is_whole: bool) -> None:
        if self.budget:
            self.budget.state.tokens += result.model_tokens
        if result.status != "complete":
            raise Unavailable(f"{case.site.name} {case.variant} is incomplete: {result.error}; run again to resume")
        for bulk in ("shots", "dom"):
            shutil.rmtree(folder / bulk, ignore_errors=True)
        entry = self._entry(case, setting, result, is_whole)
        write_whole(folder / INDEX, entry.model_dump_json())
        self._keep(entry, folder)

    def _entry(self, case: Case, setting: Setting, result: Result, is_whole: bool) -> Entry:
        keys = self._routed(case, setting)[1]
        return Entry(case=case.id, is_whole=is_whole, flows={keys[flow.id][0]: flow for flow in result.flows})

    def _keep(self, entry: Entry, folder: Path) -> None:
        for key, result in entry.flows.items():
            if entry.is_whole or (entry.case, key) not in self._runs:
                self._runs[entry.case, key] = Run(result, folder, entry.is_whole, load_meaning(self.settings.home))

    def _pool_for(self, setting: Setting) -> Pool:
        skills = [skill.model_copy(update={"obligations": []}) for skill in setting.graph.skills]
        graph = setting.graph.model_copy(update={"skills": skills, "sha256": ""})
        settings = self.settings.model_copy(update={"mode": setting.mode or self.settings.mode, "skill_graph": graph})
        if self._pool is None or self._pool[0] != settings:
            self._pools.close()
            self._pool = None
            if code_digest() != code_digest.__wrapped__():
                raise Unavailable("the grader's code changed during the run, so its scores no longer compare")
            self._pool = settings, self._pools.enter_context(self._open_pool(settings))
        return self._pool[1]

    def _plan(self, case: Case, setting: Setting) -> Plan:
        if setting.plan:
            return setting.plan
        requirement, is_advised = case.site.spec.requirement, self.settings.mode != "embedded"
        key = requirement, guidance(route(setting.graph, Situation(requirement)), "planner") * is_advised
        if key not in self._plans:
            planner = make_planner(self.settings.model_copy(update={"skill_graph": setting.graph}))
            self._plans[key] = planner.plan(requirement)
        return self._plans[key]

    def _routed(self, case: Case, setting: Setting) -> tuple[Routing, dict[str, tuple[str, str]]]:
        """With each flow's treatment named twice: in full, and without procedures and set-ups."""
        mode = setting.mode or self.settings.mode
        name = case.site.spec.requirement, setting.name
        if name not in self._routings:
            if len(self._routings) > MOST_ROUTINGS:
                self._routings.clear()
            routing = Routing(setting.graph, self._plan(case, setting), has_models=mode != "embedded")
            keys = {}
            for flow in routing.grounded.flows:
                skills = [(i, skill) for i in range(len(flow.steps)) for skill in routing.at(flow, i) if skill.change]
                told = [(skill, f"{i} {skill.model_dump_json(include={'name', 'change'})}") for i, skill in skills]
                advice = [text for skill, text in told if isinstance(skill.change, Guidance) and mode != "embedded"]
                plain = [self.fingerprint, mode, setting.salt, flow.model_dump_json(), *advice]
                keys[flow.id] = digest(*plain, *(text for skill, text in told if skill.is_rescue)), digest(*plain)
            self._routings[name] = routing, keys
        return self._routings[name]
