"""One built site in the browser: its appearance, and the evidence of each flow."""

from collections import Counter
from collections.abc import Mapping
from datetime import datetime, timezone
from pathlib import Path

from verifier.appearance import ViewCapture, capture_view
from verifier.browser.tab import Tab
from verifier.contracts.evidence import Evidence, Miss
from verifier.contracts.flow import Contract, Plan
from verifier.contracts.program import Program
from verifier.errors import SiteFault
from verifier.grounder.crawl import Atlas
from verifier.grounder.driver import Driver
from verifier.grounder.probes import Probes
from verifier.grounder.recorder import Recorder
from verifier.grounder.runner import Guide, Runner
from verifier.grounder.scene import Scene
from verifier.grounder.script import playwright_script
from verifier.language.meaning import Meaning
from verifier.state.changes import has_overlay
from verifier.state.substance import is_blank

DEFAULT_NOW = datetime(2025, 1, 15, 9, tzinfo=timezone.utc)
VIEWS_RATED = 3


class Visit:
    def __init__(
        self, tab: Tab, plan: Plan, meaning: Meaning, probes: Probes, folder: Path | None, seconds: float,
        keeps_pictures: bool = False,
    ) -> None:  # fmt: skip
        self.notes: list[str] = []
        self._driver = Driver(tab, seconds)
        self.recorder = Recorder(self._driver, folder, keeps_pictures)
        main_subject = _main_subject(plan)
        self.scene = Scene(self._driver, self.recorder, Atlas(self._driver), meaning, probes, main_subject)
        self._plan = plan

    def begin(self, files: Mapping[str, bytes], guide: Guide | None) -> None:
        """Raises SiteFault if the start page shows nothing."""
        self._runner = Runner(self.scene, self._plan, files, guide)
        self._driver.retried(self._start)

    def _start(self) -> None:
        self._driver.start()
        if is_blank(self._driver.page):
            errors = [line for line in self._driver.tab.take_events().console if not line.startswith("warning")]
            raise SiteFault("renders_nothing", f"the start page is blank{': ' + errors[0] if errors else ''}")

    def run(self, flow: Contract, miss: Miss | None = None) -> Evidence:
        evidence, actions = self._runner.run(flow, miss)
        limits = (trace.limit for trace in evidence.steps if trace.limit)
        self.notes = list(dict.fromkeys([*self.notes, *(limit.detail for limit in limits)]))
        tab = self._driver.tab
        program = Program(flow=flow.id, now=tab.now, seed=tab.seed, actions=actions)
        if self.recorder.is_saving:
            self.recorder.save(f"flows/{flow.id}/evidence.json", evidence.model_dump_json(exclude_defaults=True))
            self.recorder.save(f"flows/{flow.id}/program.json", program.model_dump_json(indent=1))
            self.recorder.save(f"flows/{flow.id}/replay.py", playwright_script(program))
        return evidence

    def capture(self) -> list[ViewCapture]:
        """The start page and the richest other views, up to the first that the site keeps from being captured."""
        captures: list[ViewCapture] = []
        try:
            self._driver.retried(lambda: self._capture(captures))
        except SiteFault as fault:
            self.notes.append(f"appearance was rated on {len(captures)} views only ({fault.code}): {fault}")
        self._driver.forget()
        return captures

    def _capture(self, captures: list[ViewCapture]) -> None:
        driver, accounts = self._driver, self._runner.accounts
        captures.clear()
        driver.restore(accounts.guest.state)
        captures.append(self._capture_view(phone=True))
        driver.forget()
        identity = next(accounts.identities(""))
        site_map = self.scene.atlas.map_of(identity.state)
        views = [view for view in site_map.views[identity is accounts.guest :] if not has_overlay(view.page)]
        driver.restore(identity.state)
        for view in sorted(views, key=lambda view: -min(view.page.nodes, 400))[: VIEWS_RATED - 1]:
            if site_map.go(driver, view):
                captures.append(self._capture_view(phone=len(captures) == 1))

    def _capture_view(self, phone: bool) -> ViewCapture:
        with self._driver.tab.drawn():
            return capture_view(self._driver.tab, phone)


def _main_subject(plan: Plan) -> str:
    """Any list is taken to be of it, and acting on the list puts that to the test. A plan that only looks has none."""
    flows = [flow for flow in plan.flows if not flow.follows]
    subjects = Counter(step.subject for flow in flows for step in flow.steps[:1] if step.subject)
    return subjects.most_common(1)[0][0] if subjects and not all(flow.only_looks for flow in flows) else ""
