"""The people that one can be on a site, and how to become each."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from verifier.contracts.evidence import Attempt, Entered, Limit
from verifier.contracts.page import Control
from verifier.grounder.credentials import Credential, in_source, on_show
from verifier.grounder.driver import State
from verifier.grounder.filler import Filler
from verifier.grounder.finish import Finisher
from verifier.grounder.pickers import choose, open_choices
from verifier.grounder.probes import kind_of
from verifier.grounder.scene import Scene
from verifier.grounder.views import Hop, SiteMap, View, dismiss
from verifier.language.words import is_named, names_action, says
from verifier.state.forms import Form, forms_on, is_button, label_of, still_there, submit_of
from verifier.state.lists import main_list
from verifier.state.session import account_form, is_signed_in, offers_sign_in
from verifier.state.text import letters

MOST_TRIES = 5
MOST_ROLES = 4
_STAFF = ("admin", "administrator", "manager", "staff", "owner", "moderator", "operator")
_NOT_SIGNED_IN = Limit(code="sign_in_failed", detail="we could not sign in")


def role_not_reached(role: str) -> Limit:
    return Limit(code="role_not_reached", detail=f'we could not change to the role "{role}"')


@dataclass(frozen=True)
class Identity:
    state: State
    label: str = ""
    credential: Credential | None = None
    switch: tuple[Hop, str] | None = None  # a menu of roles, and the option to take
    is_made: bool = False  # we registered it


class Accounts:
    def __init__(self, scene: Scene, files: Mapping[str, bytes]) -> None:
        self._scene, self._driver, self._files = scene, scene.driver, files
        self._tried: dict[object, Identity | None] = {}
        self._refused: list[str] = []  # the labels of the accounts and roles that we tried in vain
        self._first_options: dict[Hop, str] = {}  # what each menu of roles showed at first
        self._switches: dict[int, list[tuple[Hop, str]]] = {}

    @cached_property
    def guest(self) -> Identity:
        """Past any welcome dialog or opening question."""
        driver = self._driver
        driver.start()
        for _ in range(2):
            if not (form := self._gate()):
                break
            self._finisher(Attempt()).from_form(form)
        if driver.page.dialog and not account_form(driver.page, "sign_in"):
            dismiss(driver)
        driver.calm()
        return Identity(driver.state, "guest")

    @property
    def guest_map(self) -> SiteMap:
        return self._scene.atlas.map_of(self.guest.state)

    def view_with(self, action: str) -> View | None:
        return next((view for view in self.guest_map.views if account_form(view.page, action)), None)

    def identities(self, role: str) -> Iterator[Identity]:
        """The likeliest for the role first. Each costs a sign-in, so take no more than are needed."""
        members = self.members(role)
        first = next(members, None)
        switched = self._switched(first or self.guest, role)
        if role and (fitting := next(switched, None)):
            is_named_so = self.fit(role, fitting.label) >= 0.5
            yield from [fitting, first or self.guest][:: 1 if is_named_so else -1]
        else:
            yield first or self.guest
        yield from switched
        yield from members
        if first:
            yield self.guest

    def members(self, role: str) -> Iterator[Identity]:
        """Signed-in identities."""
        shown = sorted(self._shown, key=lambda credential: -self.fit(role, credential.label))[:MOST_TRIES]
        hidden = sorted(in_source(self._files), key=lambda credential: -self.fit(role, credential.label))[:2]
        hidden = [credential for credential in hidden if credential.user not in {other.user for other in shown}]
        fitting = [credential for credential in (*shown, *hidden) if role and self.fit(role, credential.label) >= 0.6]
        probes = self._scene.probes
        anyone = Credential("", f"{letters(probes.name('account')).replace(' ', '.')}@example.com", probes.password)
        found = False
        for way in dict.fromkeys([*fitting, *shown, None, *hidden, anyone]):
            if way is anyone and found:
                return
            key = (way, role if way is None or way is anyone else "")
            if key not in self._tried:
                self._tried[key] = self._join(way, role)
                self._refused += [way.label] if way and not self._tried[key] else []
            if identity := self._tried[key]:
                found = True
                yield identity

    def fit(self, role: str, label: str) -> float:
        """With no role asked for, an ordinary user fits best."""
        words = letters(label).split()
        is_staff = says(label, *_STAFF)
        if not role:
            return 0.0 if is_staff else 0.1
        near = max((self._scene.meaning.nearness(role, word) for word in words[:8]), default=0.0)
        return max(near, 0.65 if is_staff and says(role, *_STAFF) else 0.0)

    def shortfall(self, role: str, identity: Identity) -> Limit | None:
        """Why `identity` is not who was asked for. A site with no accounts or roles is rightly used as it is."""
        if not identity.credential and (self.view_with("sign_in") or self.view_with("register")):
            return None if next(self.members(role), None) else _NOT_SIGNED_IN
        is_refused = any(self.fit(role, label) > max(self.fit(role, identity.label), 0.5) for label in self._refused)
        return role_not_reached(role) if role and is_refused else None

    def resume(self, identity: Identity) -> Limit | None:
        """Becomes `identity` from wherever the page is, keeping the data. Returns what prevented that, if anything."""
        driver = self._driver
        if identity.credential and not is_signed_in(driver.page):
            if self._reach("sign_in"):
                self.sign_in(identity.credential, Attempt(), identity.label)
            if identity.is_made and not is_signed_in(driver.page) and self._reach("register"):
                self.register(self._finisher(Attempt(), identity.label, "sign up", "register", "create account"))
            if not is_signed_in(driver.page):
                return Limit(code="sign_in_failed", detail="we could not sign in again with an account that had worked")
        elif not identity.credential and (form := self._gate()):
            self._finisher(Attempt()).from_form(form)
        return role_not_reached(identity.label) if identity.switch and not self._switch(*identity.switch) else None

    def switch_back(self, identity: Identity) -> None:
        """Undoes the identity's change of role."""
        driver = self._driver
        if not identity.switch:
            return
        hop = identity.switch[0]
        if hop in self._first_options:
            self._switch(hop, self._first_options[hop])
        elif toggle := next(filter(_toggles_role, driver.page.controls), None) or hop.find(driver.page):
            driver.click(toggle)

    def sign_in(self, credential: Credential, attempt: Attempt, role: str = "", wrong: bool = False) -> str:
        """From the form's view. Returns the obstacle, if there is one."""
        driver, probes = self._driver, self._scene.probes
        if credential.button and (button := credential.button.find(driver.page)):
            driver.click(button)
        finisher = self._finisher(attempt, role, "sign in", "log in", "login")
        form = account_form(driver.page, "sign_in")
        if form is None:
            finisher.settle()
            return ""

        def given(field: Control) -> Entered | None:
            value = field.value
            if field.type == "password":
                value = probes.derive("wrong").password if wrong else credential.password or value or probes.password
            elif form and field.ref == form.texts[0].ref and credential.user:
                by_name = kind_of(field) != "email" and credential.alias
                value = credential.alias if by_name else credential.user
            is_bad = wrong and field.type == "password"
            return (
                Entered(field=label_of(field), value=value, bad=is_bad) if value and field.role == "textbox" else None
            )

        finisher.filler.forced = given
        finisher.submit_once(form)
        return finisher.obstacle

    def register(self, finisher: Finisher) -> Credential:
        """From the form's view. Signs in as well, if the site then asks for that."""
        driver = self._driver
        form = account_form(driver.page, "register")
        assert form
        finisher.submit_once(form, mend=True)
        typed = {
            kind_of(f): entry.value
            for f in form.texts
            for entry in finisher.filler.entered
            if entry.field == label_of(f)
        }
        user = typed.get("email") or typed.get("username") or typed.get("text", "")
        credential = Credential(finisher.filler.role, user, typed.get("password", ""), alias=typed.get("username", ""))
        is_refused = finisher.obstacle or (still_there(form, driver.page) and account_form(driver.page, "register"))
        if not is_refused and account_form(driver.page, "sign_in"):
            self.sign_in(credential, Attempt())
        return credential

    def sign_out(self, site_map: SiteMap) -> bool:
        driver = self._driver
        for view in [None, *site_map.views]:
            page = view.page if view else driver.page
            control = next((c for c in page.controls if names_action(c, "sign_out") >= 0.8 and not c.covered), None)
            if control and (not view or site_map.go(driver, view)):
                live, earlier = Hop.of(control, page).find(driver.page), driver.page
                if live and driver.click(live):
                    if driver.page.dialog and not offers_sign_in(driver.page):
                        self._finisher(Attempt(), "", "sign out", "log out", "logout").after_click(earlier)
                    return True
        return False

    @cached_property
    def _shown(self) -> list[Credential]:
        view = self.view_with("sign_in")
        form = account_form(view.page, "sign_in") if view else None
        if not (view and form):
            return []
        found = [*on_show(view.page), *(on_show(self.guest_map.views[0].page) if view.parent else [])]
        if all(field.value for field in form.texts):
            found.insert(0, Credential(form.texts[0].value))
        submit = submit_of(form, view.page)
        for control in view.page.controls:
            is_demo = says(f"{control.name} {control.context}", "demo", "quick", "as", *_STAFF) or "@" in control.name
            if is_demo and is_button(control) and control != submit and control.zone == "main" and not control.covered:
                found.append(Credential(control.name, button=Hop.of(control, view.page)))
        return list({c.user or c.label: c for c in reversed(found)}.values())[::-1]

    def _reach(self, action: str) -> bool:
        driver, view = self._driver, self.view_with(action)
        if view and not account_form(driver.page, action):
            self.guest_map.go(driver, view)
        return account_form(driver.page, action) is not None

    def _join(self, credential: Credential | None, role: str) -> Identity | None:
        driver = self._driver
        action = "sign_in" if credential else "register"
        if not self.view_with(action):
            return None
        driver.restore(self.guest.state)
        if not self._reach(action):
            return None
        is_made = credential is None
        if credential:
            obstacle = self.sign_in(credential, Attempt(), role)
        else:
            finisher = self._finisher(Attempt(), role, "sign up", "register", "create account")
            credential, obstacle = self.register(finisher), finisher.obstacle
        if obstacle or not is_signed_in(driver.page):
            return None
        driver.calm()
        return Identity(driver.state, credential.label, credential, is_made=is_made)

    def _switched(self, base: Identity, role: str) -> Iterator[Identity]:
        if id(base) not in self._switches:
            self._switches[id(base)] = self._find_switches(base)
        for hop, option in sorted(self._switches[id(base)], key=lambda way: -self.fit(role, way[1]))[:MOST_ROLES]:
            key = (id(base), hop, option)
            if key not in self._tried:
                self._driver.restore(base.state)
                is_done = self._switch(hop, option)
                label = option or next((c.name for c in self._driver.page.controls if _toggles_role(c)), "")
                switched = replace(base, state=self._driver.state, label=label, switch=(hop, option))
                self._tried[key] = switched if is_done else None
                self._refused += [] if is_done else [label]
            if identity := self._tried[key]:
                yield identity

    def _find_switches(self, base: Identity) -> list[tuple[Hop, str]]:
        page = self._scene.atlas.map_of(base.state).views[0].page
        for control in page.controls:
            label = f"{control.name} {control.hint} {control.value} {' '.join(control.options)}"
            is_about_who = says(label, "role", "as", "user", "mode", *_STAFF) and not says(
                label, "dark", "theme", "all"
            )
            if control.record or control.covered or not (is_about_who or control.zone == "nav"):
                continue
            if _toggles_role(control):  # "Viewing as" names the role in use, and "Switch to" the other.
                return [(Hop.of(control, page), control.name if says(control.name, "switch") else "")]
            if control.role == "switch" and is_about_who:
                return [(Hop.of(control, page), control.name)]
            if control.role in ("select", "combobox") and not says(
                label, "language", "english", "search", "usd", "all"
            ):
                self._driver.restore(base.state)
                self._first_options[Hop.of(control, page)] = control.value
                names = [name for name in open_choices(self._driver, control) if name != control.value]
                return [(Hop.of(control, page), name) for name in names]
            if control.popup and letters(control.name):  # A menu that is labelled with the role in use.
                self._driver.restore(base.state)
                names = list(open_choices(self._driver, control))
                others = [name for name in names if not says(name, control.name)]
                if len(others) == len(names) - 1 and not any(says(name, "out", "english") for name in names):
                    self._first_options[Hop.of(control, page)] = next(name for name in names if name not in others)
                    return [(Hop.of(control, page), name) for name in others]
        return []

    def _switch(self, hop: Hop, option: str) -> bool:
        driver = self._driver
        if hop.role == "button" and hop not in self._first_options:
            toggle = hop.find(driver.page)
            return toggle is None or driver.click(toggle)
        menus = (c for c in driver.page.controls if c.role == hop.role and not c.record and not c.covered)
        menus = (control for control in menus if control.is_field or control.popup)
        control = hop.find(driver.page) or next(menus, None)
        if control is None or control.value == option:
            return control is not None
        if control.role == "switch":
            return control.on or driver.click(control)
        options = open_choices(driver, control)
        return option in options and choose(driver, control, options, option)

    def _gate(self) -> Form | None:
        """A form that stands before everything else, such as one that asks for the visitor's name."""
        page = self._driver.page
        forms = forms_on(page)
        if len(forms) != 1 or forms[0].passwords or account_form(page, "sign_in") or account_form(page, "register"):
            return None
        button = submit_of(forms[0], page)
        is_bare = forms[0].floating or not (main_list(page) or any(c.zone == "nav" for c in page.controls))
        leads_in = button and (
            is_named(button, "next") or says(button.name, "started", "enter", "join", "let's", "begin")
        )
        return forms[0] if is_bare and leads_in else None

    def _finisher(self, attempt: Attempt, role: str = "", *verbs: str) -> Finisher:
        scene = self._scene
        filler = Filler(self._driver, scene.probes.derive(f"member {role}"), scene.meaning)
        filler.role = role
        return Finisher(self._driver, scene.recorder, filler, attempt, verbs)


def _toggles_role(control: Control) -> bool:
    is_plain = control.role == "button" and not (control.popup or control.record or control.covered)
    is_look = says(control.name, "dark", "light", "theme", "grid", "list", "table", "board")
    return is_plain and says(control.name, "switch to", "viewing as") and not is_look
