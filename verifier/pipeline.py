"""The whole way from a requirement and a project to a reward."""

import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from datetime import timezone
from pathlib import Path

from verifier.appearance import Subject, ViewCapture, measure_appearance, rate_appearance
from verifier.browser.chromium import Chromium
from verifier.browser.tab import Tab
from verifier.build import Toolchain, build_site
from verifier.contracts.base import digest
from verifier.contracts.evidence import Evidence
from verifier.contracts.flow import Contract, Plan
from verifier.contracts.job import Job
from verifier.contracts.result import LIMIT_CODES, Appearance, FlowResult, GraderInfo, Result
from verifier.deadline import Deadline
from verifier.errors import SiteFault, Unavailable, UnclearFault, Untestable, UnusableReply
from verifier.fingerprint import code_digest
from verifier.grounder.guide import ModelGuide
from verifier.grounder.probes import Probes
from verifier.intake import Project, job_digest, read_project, settings_digest
from verifier.judge import Judge
from verifier.judge.referee import Referee
from verifier.judge.verdicts import failed_whole
from verifier.language.meaning import load_meaning
from verifier.llm import Models, ModelSession
from verifier.planner import make_planner
from verifier.planner.testable import require_testable
from verifier.sandbox import open_sandbox
from verifier.settings import Settings
from verifier.skills.guide import SkillGuide
from verifier.skills.routing import Routing
from verifier.visit import DEFAULT_NOW, Visit

_SHOWS_NOTHING = LIMIT_CODES - {"unverified"} | {"action_impossible"}  # of a second try at a flow


class Grader:
    """Holds a warm sandbox and browser. Use it in a `with` block, from one thread, for one job at a time."""

    info: GraderInfo

    def __init__(self, settings: Settings) -> None:
        self.settings = settings

    def __enter__(self) -> "Grader":
        settings = self.settings
        self._models = Models(settings)
        if settings.mode != "embedded":
            self._models.require("grounder", "judge")
        self._sandbox = open_sandbox(settings.sandbox)
        self._toolchain = Toolchain.open(settings)
        self._meaning = load_meaning(settings.home)
        with ExitStack() as resources:
            self._site = Path(resources.enter_context(tempfile.TemporaryDirectory(prefix="webgrader-site-")))
            self._chromium = resources.enter_context(Chromium(settings, self._sandbox, self._toolchain))
            self._resources = resources.pop_all()
        self.info = GraderInfo(mode=settings.mode, parts=self._parts())
        return self

    def __exit__(self, *_: object) -> None:
        self._resources.close()

    def plan(self, requirement: str, checklist: Sequence[str] = (), deadline: Deadline | None = None) -> Plan:
        return make_planner(self.settings).plan(requirement, checklist, deadline)

    def grade(self, job: Job, evidence_dir: Path | None = None, deadline: Deadline | None = None) -> Result:
        """Our own failure gives an incomplete result, with no reward. Raises BadInput for the caller's."""
        settings, began = self.settings, time.monotonic()
        deadline = deadline or Deadline(settings.job_seconds)
        session = self._models.session(deadline)
        result = Result(page_id=job.page_id, status="complete", mode=settings.mode, fingerprint=self.info.fingerprint)
        result.input_digest = job_digest(job, settings.intake)
        try:
            self._grade(job, result, session, evidence_dir, deadline)
            deadline.check()
            result.add_up(settings.functional_weight, settings.appearance_weight)
        except (Unavailable, Untestable, UnclearFault, OSError) as error:
            result.status, result.error, result.flows, result.appearance_detail = "incomplete", str(error), [], None
        result.tokens_by_role, result.model_tokens = dict(session.tokens), sum(session.tokens.values())
        result.seconds = round(time.monotonic() - began, 3)
        _save(evidence_dir, "result.json", result.model_dump_json(indent=1))
        return result

    def _grade(self, job: Job, result: Result, session: ModelSession, folder: Path | None, deadline: Deadline) -> None:
        with _timed(result, "plan"):
            plan = job.plan or self.plan(job.requirement, job.checklist, deadline)
            require_testable(plan, self.settings.mode)
            routing = Routing(self.settings.skill_graph, plan, has_models=self.settings.mode != "embedded")
            plan = routing.plan
        result.coverage, result.uncovered = plan.coverage, plan.uncovered
        _save(folder, "plan.json", plan.model_dump_json(indent=1))
        try:
            with _timed(result, "build"):
                project = self._build(job, result, deadline)
            self._visit(job, routing, project, result, session, folder, deadline)
        except SiteFault as fault:
            result.flows = [failed_whole(flow, plan, fault.code, fault.detail) for flow in plan.flows]

    def _build(self, job: Job, result: Result, deadline: Deadline) -> Project:
        result.build = "failed"
        project = read_project(job, self.settings.intake)
        result.notes = list(project.notes)
        engine = self.settings.build.engine
        built = build_site(project, self._site / "built", self._toolchain, self._sandbox, deadline, engine)
        self._chromium.serve(built.directory)
        result.build, result.missing = "ok", built.missing
        result.notes += built.notes
        return project

    def _visit(
        self, job: Job, routing: Routing, project: Project, result: Result, session: ModelSession, folder: Path | None,
        deadline: Deadline,
    ) -> None:  # fmt: skip
        settings, plan = self.settings, routing.grounded
        now = job.now or DEFAULT_NOW
        now = now if now.tzinfo else now.replace(tzinfo=timezone.utc)
        seed = digest(str(settings.seed), job.requirement, job.salt)
        with Tab(self._chromium, now, int(seed[:7], 16), deadline, settings.hang_cpu_seconds) as tab:
            has_models, is_alone = settings.mode != "embedded", settings.mode == "model"
            sees = has_models and session.takes_images("judge")
            visit = Visit(tab, plan, self._meaning, Probes(seed, now), folder, settings.site_cpu_seconds, sees)
            visit.recorder.saves_pictures = settings.screenshots
            guide = ModelGuide(session, project.files, is_alone) if has_models else None
            referee = Referee(session, plan.requirement, visit.recorder.pictures.get, is_alone) if has_models else None
            try:
                with _timed(result, "render"):
                    result.render = "failed"
                    visit.begin(project.files, SkillGuide(routing, session, project.files, guide))
                    result.render = "ok"
                if not job.only:
                    with _timed(result, "appearance"):
                        result.appearance_detail = self._rate(visit, visit.capture(), plan, session)
                flows = [flow for flow in plan.flows if not job.only or flow.id in job.only]
                session.guidance["judge"] = routing.advice_for_the_judge(flows)
                judge = Judge(plan, self._meaning, referee)
                for flow, evidence, verdict in _test(flows, visit, judge, result):
                    result.flows.append(routing.settle_on(flow, verdict, evidence, self._meaning))
            finally:
                result.missing = [*result.missing, *sorted(tab.missing)]
                result.notes += visit.notes

    def _rate(self, visit: Visit, views: list[ViewCapture], plan: Plan, session: ModelSession) -> Appearance:
        if self.settings.mode != "embedded" and session.has("appearance"):
            try:
                appearance = rate_appearance(session, views, plan.colours, plan.requirement)
            except UnusableReply as error:  # Any other mark would pay a page for provoking this.
                visit.notes.append(f"appearance is 0 ({error.code}): {error}")
                appearance = Appearance(score=0, method="vision_model")
        else:
            appearance = measure_appearance(views, plan.colours, Subject(plan.requirement, self._meaning))
        saved = (visit.recorder.save(f"shots/view{index + 1}.jpg", view.screenshot) for index, view in enumerate(views))
        appearance.screenshots = list(filter(None, saved))
        return appearance

    def _parts(self) -> dict[str, str]:
        settings = self.settings
        shaping = {"seed", "functional_weight", "appearance_weight", "hang_cpu_seconds", "site_cpu_seconds"}
        return {
            "code": code_digest(),
            "settings": digest(settings.model_dump_json(include=shaping), settings_digest(settings.intake)),
            "toolchain": digest(self._toolchain.digest, settings.build.engine),
            "browser": self._chromium.version,
            "fonts": ", ".join(self._chromium.fonts.found),
            **({"skills": graph.digest} if (graph := settings.skill_graph) and graph.skills else {}),
            **(self._models.fingerprint_parts() if settings.mode != "embedded" else {}),
        }


def _test(
    flows: list[Contract], visit: Visit, judge: Judge, result: Result
) -> Iterator[tuple[Contract, Evidence, FlowResult]]:
    """Where the judge finds that our steps missed the point, the grounder model has one more try."""
    with _timed(result, "flows"):
        evidence = {flow.id: visit.run(flow) for flow in flows}
    with _timed(result, "judge"):
        verdicts = judge.verdicts(evidence)
    missed = [
        (flow, miss) for flow in flows if (miss := judge.miss_of(flow.id)) and verdicts[flow.id].verdict == "FAIL"
    ]
    if missed:
        with _timed(result, "flows"):
            evidence |= {flow.id: visit.run(flow, miss) for flow, miss in missed}
        with _timed(result, "judge"):
            again = judge.verdicts(evidence)
            if fruitless := [flow for flow, _ in missed if again[flow.id].code in _SHOWS_NOTHING]:
                evidence |= {flow.id: visit.run(flow) for flow in fruitless}  # which saves the first try again
            verdicts = judge.verdicts(evidence) if fruitless else again
    return ((flow, evidence[flow.id], verdicts[flow.id]) for flow in flows)


@contextmanager
def _timed(result: Result, stage: str) -> Iterator[None]:
    began = time.monotonic()
    try:
        yield
    finally:
        result.timings[stage] = round(result.timings.get(stage, 0) + time.monotonic() - began, 3)


def _save(folder: Path | None, name: str, text: str) -> None:
    if folder:
        folder.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
