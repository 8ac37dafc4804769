"""A session began, or ended."""

from verifier.judge.answer import Answer, holds, unknown, violated
from verifier.judge.question import Question
from verifier.language.messages import is_success
from verifier.state.session import is_signed_in, offers_sign_out
from verifier.state.text import quote


def signed_in(question: Question) -> Answer:
    step = question.first
    page = step.after.page
    if not is_signed_in(page):
        said = next((f", although it said {quote(text)}" for text in step.messages if is_success(text)), "")
        return violated(
            "to be signed in", f"the site still asks for a sign-in{said}", step.ids, "it may ask needlessly"
        )
    if offers_sign_out(page):
        return holds("the site now offers to sign out", step.ids)
    known = {control.name for control in step.before.page.controls}
    has_opened = any(control.name not in known for control in page.controls) or len(step.here.fresh_lines) > 1
    if has_opened and not is_signed_in(step.before.page):
        return holds("the site no longer asks for a sign-in", step.ids, "it offers no way to sign out")
    return unknown("nothing shows that a session began", step.ids)


def signed_out(question: Question) -> Answer:
    step = question.first
    if is_signed_in(step.after.page):
        return violated(
            "to be signed out", "the site does not ask for a sign-in", step.ids, "it may ask in other words"
        )
    return holds("the site asks for a sign-in again", step.ids)
