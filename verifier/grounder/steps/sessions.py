"""Registering, signing in and signing out, as steps under test."""

from collections.abc import Iterator

from verifier.contracts.evidence import Attempt
from verifier.grounder.accounts import Accounts
from verifier.grounder.bad_input import Case
from verifier.grounder.credentials import Credential
from verifier.grounder.driver import Stuck
from verifier.grounder.scene import Scene
from verifier.grounder.steps.base import Handler, Target, Task, usable
from verifier.grounder.views import View
from verifier.language.words import names_action
from verifier.state.session import account_form


class AccountStep(Handler):
    changes_data = False

    def __init__(self, scene: Scene, task: Task, accounts: Accounts, credential: Credential | None) -> None:
        super().__init__(scene, task)
        self.accounts = accounts
        self.credential = credential

    def targets(self, view: View) -> Iterator[Target]:
        if form := account_form(view.page, self.step.do):
            yield Target(1 - 0.015 * view.depth, view, self, form=form)


class Register(AccountStep):
    def perform(self, target: Target, attempt: Attempt, case: Case) -> None:
        finisher = self.finisher(attempt, case, "sign up", "register", "create account")
        attempt.opened = attempt.before
        self.credential = self.accounts.register(finisher)
        self.conclude(finisher)


class SignIn(AccountStep):
    def cases(self) -> list[Case]:
        return [Case(self.step.input)]

    def perform(self, target: Target, attempt: Attempt, case: Case) -> None:
        assert target.form
        attempt.opened = attempt.before
        if case.input == "empty":
            finisher = self.finisher(attempt, case, "sign in")
            finisher.submit_once(target.form)
            return self.conclude(finisher)
        if self.credential is None:
            raise Stuck("blocked", "no account on show was let in, and none could be made")
        if obstacle := self.accounts.sign_in(self.credential, attempt, self.task.role, wrong=case.input != "valid"):
            raise Stuck("blocked", obstacle)
        return None


class SignOut(AccountStep):
    def targets(self, view: View) -> Iterator[Target]:
        for control in usable(view):
            if (fit := names_action(control, "sign_out")) and not control.is_field:
                yield self.at(control, view, fit)

    def perform(self, target: Target, attempt: Attempt, case: Case) -> None:
        if not self.accounts.sign_out(self.site_map):
            raise Stuck("blocked", "the control to sign out takes no click")
