"""Any other action on a record or a view: liking, approving, enrolling, checking out."""

from collections.abc import Iterator
from dataclasses import replace

from verifier.contracts.evidence import Attempt
from verifier.contracts.page import Control
from verifier.grounder.bad_input import Case
from verifier.grounder.steps.base import Handler, Target, usable, weighed
from verifier.grounder.steps.changing import Delete, Edit
from verifier.grounder.steps.creating import Create
from verifier.grounder.views import View
from verifier.language.words import (
    ACTIONS,
    FILLER,
    actions_for,
    is_named,
    names_action,
    position,
    says,
    shares_root,
    stems,
)
from verifier.state.forms import form_of, is_button, is_dismissal, is_sorter, label_of, means_everything
from verifier.state.lists import is_whole_record
from verifier.state.text import letters

_BY_A_TICK = {"complete", "toggle"}
_BY_A_STATUS = {"complete", "approve", "reject", "cancel", "assign", "toggle"}
_ENLISTING = {"apply", "book", "join"}
_STATUS = ("status", "stage", "state")
_MANAGING = ("toggle", "approve", "complete", "reject", "cancel")
_LIGHT_VERBS = frozenset(stems("mark set update change make get do"))


class Act(Handler):
    takes_any_control = True

    def targets(self, view: View) -> Iterator[Target]:
        columns = {column for collection in view.page.collections for column in collection.columns}
        for control in usable(view):
            if (control.name in columns and not control.record) or is_whole_record(control):
                continue
            verb = self._field_fit(control) if control.is_field else self._label_fit(control)
            if verb := verb or 0.78 * self._picks_status(control, view) or 0.7 * self._ticks(control, view):
                about = max(self.about(control, view), self.topic.of(control.name))
                # A verb of its own, such as "enroll", names the subject well enough.
                is_telling = verb >= 0.8 and not control.is_field and not self._is_vague(control)
                score = weighed(verb, max(about, 0.45 * is_telling))
                waits = control.disabled and bool(control.record or not form_of(view.page, control))
                yield self.at(control, view, score * (0.5 if waits else 1) * (0.97 if control.on else 1))
        for handler, weight in self._stand_ins():
            yield from (replace(target, score=target.score * weight) for target in handler.targets(view))

    def perform(self, target: Target, attempt: Attempt, case: Case) -> None:
        assert target.control
        verbs = [alias for alias in self.step.aliases if actions_for(alias)]
        control, page, finisher = target.control, self.driver.page, self.finisher(attempt, case, *verbs)
        if control.is_field or self._label_fit(control) or not self._picks_status(control, target.view):
            return self.operate(control, finisher, attempt)
        finisher.filler.pick(control, "")
        finisher.after_click(page, is_final=True)
        return self.conclude(finisher)

    def _picks_status(self, control: Control, view: View) -> bool:
        """A drop-down that shows a record's status, whatever it is made of."""
        if not says(self.step.verb, *_STATUS, "move") or control.disabled or not (control.record or view.record):
            return False
        is_opener = control.popup or control.role in ("select", "combobox") or "down" in control.hint.split()
        captions = [*view.page.lines, *(column for c in view.page.collections for column in c.columns)]
        is_captioned = any(letters(caption) in _STATUS for caption in captions)
        is_worded = 0 < len(letters(control.value or control.name).split()) < 4 and not is_named(control, "menu")
        return is_opener and is_captioned and is_worded and not any(map(means_everything, control.options))

    def _ticks(self, control: Control, view: View) -> bool:
        """A wordless button that leads its record, as a checkbox would."""
        if "complete" not in self._actions or self.step.verb == "manage" or control.role != "button" or control.name:
            return False
        first = next((c for c in view.page.controls if c.record == control.record and c.ref != c.record), None)
        return bool(control.record) and control == first and not is_named(control, *ACTIONS) and not control.popup

    @property
    def _actions(self) -> set[str]:
        verb = self.step.verb
        if verb == "manage":
            return set(_MANAGING)
        verb = verb if actions_for(verb) else self._gist
        own = [action for action in actions_for(verb) if stems(action) == stems(verb)]
        return set(own or actions_for(verb))

    @property
    def _gist(self) -> str:
        """'featured' for 'mark as featured'."""
        words = letters(self.step.verb).split()
        return " ".join(word for word in words if stems(word)[0] not in FILLER | _LIGHT_VERBS) or self.step.verb

    def _stand_ins(self) -> list[tuple[Handler, float]]:
        """Many actions are done through a record's form."""
        verb, scene, task = self.step.verb, self.scene, self.task
        if verb == "manage":
            return [(Edit(scene, task), 1.0), (Delete(scene, task), 0.85), (Create(scene, task), 0.9)]
        if "edit" in self._actions:
            return [(Edit(scene, task), 0.95)]
        if self._actions & {"send", "comment", "book", "create", "submit", "rate", "apply"}:
            return [(Create(scene, task), 0.85)]
        return []

    def _is_vague(self, control: Control) -> bool:
        return is_named(control, "create", "submit", "view", "next", "delete") and not self._is_said(control.name)

    def _is_said(self, text: str) -> bool:
        return position(self.step.verb, text) is not None or position(self._gist, text) is not None

    def _label_fit(self, control: Control) -> float:
        if not is_button(control) or is_named(control, "sign_in", "sign_out"):
            return 0.0
        name, verb = control.name, self.step.verb
        is_short = len(name.split()) <= 6
        fits = [0.85 * names_action(control, action) for action in self._actions]
        if verb != "manage" and is_short:
            fits.append(1.0 if position(verb, name) == 0 else 0.88 * self._is_said(name))
            fits.append(0.8 * self._is_said(control.hint))
            fits.append(0.85 * shares_root(self._gist, name))
            if control.role == "button" and not self._actions:
                fits.append(0.8 * self.scene.meaning.nearness(verb, letters(name)))
        fits.append(0.62 * (is_short and self._is_akin(control)))
        for index, alias in enumerate(self.step.aliases):
            is_verb = actions_for(alias) or actions_for(alias.split()[0])
            if is_verb and is_short and position(alias, name) == 0:
                fits.append((0.95 if " " in alias else 0.75 if is_named(control, "view") else 0.84) - 0.01 * index)
        fit = max(fits, default=0.0)
        if control.href or control.zone == "nav":
            is_place = control.zone == "nav" or (stems(name) == stems(verb) and letters(name) != letters(verb))
            fit *= 0.85 if not is_place and (control.record or position(verb, name) == 0) else 0.5
        is_filter = not control.record and control.group and not control.floating and self._is_among_filters(control)
        is_closer = is_dismissal(control) and not control.record and (control.form or control.floating)
        is_count = control.role == "clickable" and len(name.split()) > 3
        return fit * (0.4 if is_filter or is_count or (is_closer and " " not in name) else 1) * (fit >= 0.4)

    def _is_akin(self, control: Control) -> bool:
        """A cart's way forward is its checkout, and one way of putting one's name down stands for another."""
        if self.step.verb == "check out":
            page = next((view.page for view in self.site_map.views if control in view.page.controls), self.driver.page)
            is_cart = says(" ".join(page.headings[:2]), "cart", "basket", "bag")
            return is_cart and names_action(control, "next") == 1 and not says(control.name, "shopping", "browsing")
        is_enlisting = bool(self._actions & _ENLISTING) and not is_named(control, "register")
        return is_enlisting and control.role == "button" and any(names_action(control, a) == 1 for a in _ENLISTING)

    def _is_among_filters(self, control: Control) -> bool:
        pages = (view.page for view in self.site_map.views if control in view.page.controls)
        peers = (c for c in next(pages, self.driver.page).controls if c.group == control.group)
        return any(means_everything(peer.name) for peer in peers)

    def _field_fit(self, field: Control) -> float:
        is_count = field.type == "number" or (bool(field.options) and all(map(str.isdigit, field.options)))
        if "increase" in self._actions and is_count and not field.disabled:
            return 0.8
        if field.disabled or field.role in ("textbox", "file", "radio") or means_everything(field.value):
            return 0.0
        label, actions = f"{label_of(field)} {field.hint}", self._actions
        is_named_so = self.step.verb != "manage" and self._is_said(label)
        if field.role in ("checkbox", "switch"):
            if is_named_so and (field.record or field.role == "switch"):
                return 0.9
            is_selector = says(label, "select", "selection")
            is_state = field.role == "switch" or (field.record and not is_selector and "complete" in actions)
            return 0.82 if is_state and (actions & _BY_A_TICK or "edit" in actions) else 0.0
        is_status = says(self.step.verb, *_STATUS, "move") or actions & _BY_A_STATUS
        if (
            says(label, "filter")
            or (is_sorter(field) and not field.record)
            or any(map(means_everything, field.options))
        ):
            return 0.0
        if is_named_so or any(map(self._is_said, field.options)):
            return 0.9 if field.record else 0.7
        return 0.78 if is_status and field.record else 0.0
