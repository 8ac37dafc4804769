"""Takes observations, and keeps their screenshots and DOM in the evidence folder."""

import gzip
from pathlib import Path

from verifier.contracts.base import digest
from verifier.contracts.evidence import Moment, Observation
from verifier.contracts.page import Snapshot
from verifier.errors import SiteFault, UnclearFault
from verifier.grounder.driver import Driver


class Recorder:
    """Ids are unique within a rollout, so flows that share a step cite the same observations."""

    def __init__(self, driver: Driver, folder: Path | None, keeps_pictures: bool = False) -> None:
        self.pictures: dict[str, bytes] = {}  # of the page after each step, for a judge that can see
        self._keeps_pictures = keeps_pictures
        self.observations: dict[str, Observation] = {}
        self._driver = driver
        self._folder = folder
        self._shots: dict[str, bytes] = {}
        self.is_saving = folder is not None
        self.saves_pictures = True

    def observe(self, moment: Moment, view: str = "", in_full: bool = True) -> str:
        tab = self._driver.tab
        observation = self._add(moment, view, tab.page)
        observation.events = tab.take_events()
        if not in_full:
            return observation.id
        observation.storage = tab.storage()
        if self._keeps_pictures and moment in ("before", "after"):
            self.pictures[observation.id] = self._picture()
        if self._folder and self.saves_pictures:
            observation.screenshot = self._save_picture(f"shots/{observation.id}.jpg")
        if self._folder:
            html = gzip.compress(tab.html().encode("utf-8", "replace"), compresslevel=3, mtime=0)
            observation.dom = self.save(f"dom/{observation.id}.html.gz", html)
        return observation.id

    def recall(self, page: Snapshot, view: str) -> str:
        """An observation of what the site map saw, before the step."""
        known = next((o for o in self.observations.values() if o.page is page), None)
        return (known or self._add("before", view, page)).id

    def page(self, observation_id: str) -> Snapshot:
        return self.observations[observation_id].page

    def save(self, name: str, data: bytes | str) -> str:
        if not self._folder:
            return ""
        path = self._folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data.encode("utf-8", "replace") if isinstance(data, str) else data)
        return name

    def _save_picture(self, name: str) -> str:
        """No verdict may depend on whether evidence is kept, so after a fault the step is redone without pictures."""
        try:
            return self.save(name, self._picture())
        except (SiteFault, UnclearFault) as fault:
            self.saves_pictures = False
            raise UnclearFault(str(fault)) from None

    def _picture(self) -> bytes:
        """Many steps start from the same state, which is drawn once."""
        moves = (
            move.action.model_dump_json(include={"do", "selector", "value", "file"}) for move in self._driver.state
        )
        key = digest(*moves)
        if key not in self._shots:
            self._shots[key] = self._driver.tab.screenshot()
        return self._shots[key]

    def _add(self, moment: Moment, view: str, page: Snapshot) -> Observation:
        name = f"o{len(self.observations) + 1}"
        self.observations[name] = Observation(id=name, step=self._driver.step, moment=moment, view=view, page=page)
        return self.observations[name]
