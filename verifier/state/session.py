"""Whether a page belongs to someone who is signed in."""

from verifier.contracts.page import Snapshot
from verifier.language.words import is_named, names_action, says
from verifier.state.forms import Form, forms_on, label_of, submit_of


def account_form(page: Snapshot, action: str) -> Form | None:
    """The form for 'sign_in' or 'register'."""
    return next((form for form in forms_on(page) if _purpose(form, page) == action), None)


def offers_sign_in(page: Snapshot) -> bool:
    invited = any(not c.is_field and not c.record and names_action(c, "sign_in") >= 0.85 for c in page.controls)
    return invited or any(_purpose(form, page) for form in forms_on(page) if form.passwords)


def offers_sign_out(page: Snapshot) -> bool:
    return any(not control.is_field and names_action(control, "sign_out") >= 0.85 for control in page.controls)


def is_signed_in(page: Snapshot) -> bool:
    """Telling only on a site that has accounts."""
    return offers_sign_out(page) or not (offers_sign_in(page) or account_form(page, "sign_in"))


def _purpose(form: Form, page: Snapshot) -> str:
    submit = submit_of(form, page, ("sign in", "log in", "login", "sign up", "register", "create account"))
    if not form.texts or any(says(label_of(field), "current", "old", "new") for field in form.passwords):
        return ""
    if submit and is_named(submit, "sign_in") and len(form.passwords) < 2:
        return "sign_in"
    asks_who = form.passwords or any(says(label_of(field), "email", "username") for field in form.texts)
    if submit and is_named(submit, "register") and asks_who and not submit.record:
        return "register"
    if not form.passwords or offers_sign_out(page):
        return ""
    return "sign_in" if len(form.texts) <= 2 else "register"
