"""Uploading and downloading files."""

import re
from collections.abc import Iterator

from verifier.contracts.evidence import Attempt, Entered
from verifier.contracts.page import Collection, Control, Snapshot
from verifier.contracts.program import Upload as File
from verifier.grounder.bad_input import Case, spoiler
from verifier.grounder.driver import Stuck
from verifier.grounder.files import format_for, make_file, named_columns
from verifier.grounder.probes import PROBE_KINDS, kind_of
from verifier.grounder.steps.base import Handler, Target, usable, weighed
from verifier.grounder.views import View
from verifier.language.words import is_named, names_action, says
from verifier.state.forms import best_submit, form_of, is_button, label_of
from verifier.state.lists import real_records

DOWNLOAD_SECONDS = 1.5
_KEY = re.compile(r"\b[A-Z]{1,6}-?\d{2,}\b")


class Upload(Handler):
    takes_any_control = True

    def targets(self, view: View) -> Iterator[Target]:
        for control in usable(view):
            verb = 1.0 if control.role == "file" else 0.85 * names_action(control, "upload") * is_button(control)
            if verb and not (control.disabled or control.href or control.zone == "nav"):
                about = max(self.about(control, view), self.topic.of(control.name), 0.55)
                yield self.at(control, view, weighed(verb, about) + 0.1 * says(view.name, self.step.verb or "upload"))

    def perform(self, target: Target, attempt: Attempt, case: Case) -> None:
        assert target.control
        driver, control, earlier = self.driver, target.control, self.driver.page
        finisher = self.finisher(attempt, case, "import", "upload")
        file, entered = self._file(control, attempt, case)
        if control.role != "file":
            driver.click(control, file=file)
            known = {other.ref for other in earlier.controls}
            control = next((c for c in driver.page.controls if c.role == "file" and c.ref not in known), control)
            file, entered = self._file(control, attempt, case)
        if control.role == "file":
            driver.upload(control, file)
        finisher.filler.entered.extend(entered)
        if driver.tab.timers_waiting:
            driver.linger()
        form = form_of(driver.page, control)
        if form and form.texts and not says(self.step.verb, "import", "update"):
            finisher.from_form(form)
        else:
            self._press_on(earlier, attempt)
            finisher.settle()
        self.conclude(finisher)

    def _press_on(self, earlier: Snapshot, attempt: Attempt) -> None:
        pressed: set[str] = set()
        known = {(control.ref, control.disabled) for control in earlier.controls}
        for _ in range(4):
            page = self.driver.page
            buttons = [c for c in page.controls if is_button(c) and c.zone == "main" and not (c.covered or c.disabled)]
            buttons = [c for c in buttons if is_named(c, "upload", "submit", "next", "start") and not c.record]
            buttons = [c for c in buttons if not says(c.name, "another", "more", "choose", "browse", "drop", "sample")]
            fresh = [c for c in buttons if (c.ref, False) not in known]
            button = best_submit([c for c in fresh or buttons * (not pressed) if c.name not in pressed and not c.href])
            if button is None:
                return
            pressed.add(button.name)
            attempt.filled = self.scene.recorder.observe("filled")
            self.driver.click(button)
            if self.driver.tab.timers_waiting:
                self.driver.linger()

    def _file(self, control: Control, attempt: Attempt, case: Case) -> tuple[File, list[Entered]]:
        page, name = self.driver.page, self.probes.name("file")
        is_table = says(self.step.verb, "import", "update")
        extension = format_for(control.limits.get("accept", ""), page, is_table)
        if extension not in ("csv", "json"):
            file = make_file(name, extension, [])
            return file, [Entered(field="file", value=file.name, probe=True)]
        collection = self._existing()
        columns = named_columns(page) or [c for c in (collection.columns if collection else []) if c and c != "Actions"]
        spoil = spoiler(case, self.probes)
        entered = []
        for column in columns or ["name", "price", "quantity"]:
            field = Control(ref=0, role="textbox", name=column.replace("_", " "))
            is_ours = kind_of(field) in PROBE_KINDS
            entered.append(spoil(field) or Entered(field=column, value=self.probes.value(field), probe=is_ours))
        if self.step.verb == "update" and collection:
            attempt.record = record = real_records(collection)[:2][-1]
            key = _KEY.search(record.text)
            wanted = "code" if key else "text"
            for entry in entered:
                if kind_of(Control(ref=0, role="textbox", name=entry.field.replace("_", " "))) == wanted:
                    entry.value, entry.probe = key[0] if key else record.title, False
                    break
        return make_file(name, extension, [{entry.field: entry.value for entry in entered}]), entered

    def _existing(self) -> Collection | None:
        lists = [(c, view) for view in self.site_map.views for c in view.page.collections if real_records(c)]
        return max(lists, key=lambda found: self.topic.of_list(*found), default=(None, None))[0]


class Download(Handler):
    changes_data = False
    takes_any_control = True

    def targets(self, view: View) -> Iterator[Target]:
        for control in usable(view):
            verb = max(names_action(control, "download"), 1.0 * (control.type == "download"))
            if verb and is_button(control) and not control.disabled:
                is_blank = says(control.name, "template", "sample", "app") and self.topic.of(control.name) < 0.8
                is_place = control.href and control.type != "download"
                about = max(self.about(control, view), self.topic.of(control.name), 0.5)
                verb *= 0.5 if is_blank or is_place else 0.8 if says(control.name, "print") else 1
                yield self.at(control, view, weighed(verb, about) + 0.02 * says(control.name, "csv", "json"))

    def perform(self, target: Target, attempt: Attempt, case: Case) -> None:
        driver, control = self.driver, target.control
        for _ in range(3):
            assert control
            known = {other.ref for other in driver.page.controls}
            if not driver.click(control):
                raise Stuck("blocked", f'"{label_of(control)}" takes no click')
            fresh = [c for c in driver.page.controls if c.ref not in known and is_button(c) and not c.disabled]
            offers = [c for c in fresh if is_named(c, "download") or says(c.name, "json", "text", "markdown")]
            if not offers:
                break
            control = max(offers, key=lambda offer: (says(offer.name, "export", "download"), says(offer.name, "csv")))
        if driver.tab.timers_waiting:
            driver.linger()
        driver.tab.await_download(DOWNLOAD_SECONDS)
