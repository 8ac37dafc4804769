"""What a site says around a step. Each is claimed beside the step's effect, since words alone prove nothing."""

import re

from verifier.judge.answer import Answer, holds, violated
from verifier.judge.lexicon import has_word
from verifier.judge.question import Question
from verifier.language.messages import is_complaint, is_success
from verifier.state.changes import has_overlay
from verifier.state.difference import Difference
from verifier.state.lists import is_announcement
from verifier.state.text import quote
from verifier.state.transition import Transition

OTHER_WORDS = "it may say so in words that code does not know"
_CODE = re.compile(r"#\s?[\w-]*\d[\w-]*|\b[A-Z]{1,6}-[A-Z\d-]{3,}|\b(?=[A-Za-z]*\d)(?=\d*[A-Za-z])[A-Za-z\d]{6,}\b")
_BARE_CODE = re.compile(r"\b[A-Z]{6}\b|(?<![\d.,$€£/-])(?!20\d\d\b)\d+\b(?![.,:/-]\d)")


def asks_first(question: Question) -> Answer:
    step = question.first
    if asked := step.after.observation.events.questions:
        return holds(f"the site first asked {quote(asked[0])}", step.ids)
    if step.opened:
        return holds("the site waited for a second click", (step.opened.id, step.after.id))
    return violated("a question first", "one click was enough", step.ids)


def acknowledged(question: Question) -> Answer:
    step = question.first
    if question.is_refusal or step.step.input != "valid":
        return _explained(step)
    is_undoing = step.step.do == "delete" or has_word(step.step.verb, "undoing")
    said = [text for text in (*step.messages, *filter(is_announcement, _fresh_text(step))) if not is_complaint(text)]
    said = [text for text in said if is_undoing or not has_word(text, "undoing")]
    # A busy label such as "Saving…" also comes and goes.
    said = [text for text in said if is_success(text) or (" " in text and not text.endswith(("…", "...")))]
    if said:
        text = max(said, key=is_success)
        return holds(
            f"the site said {quote(text)}", step.ids, "it may be about something else" * (not is_success(text))
        )
    page = step.after.page
    if has_overlay(page) or any(map(is_success, page.headings)) or has_word(page.url, "receipt"):
        return holds("the step ended on a page of confirmation", step.ids, "it may confirm nothing")
    return violated("a message that the step was done", "none came", step.ids, OTHER_WORDS)


def gives_a_reference(question: Question) -> Answer:
    step = question.first
    earlier = step.filled or step.before
    known = " ".join([*earlier.lines, *(entry.value for entry in step.attempt.entered)])
    fresh = [*step.messages, *Difference(earlier, step.after).fresh_lines]
    for above, text in zip(["", *fresh], fresh, strict=False):
        bare = _BARE_CODE.findall(text) if has_word(f"{above} {text}", "reference") else []
        if code := next((code for code in (*_CODE.findall(text), *bare) if code not in known), ""):
            return holds(f"the site gave the reference {quote(code)}", step.ids, "it may be another number")
    return violated("a number or reference", "the page that the step ended on gives none", step.ids, OTHER_WORDS)


def warns(question: Question) -> Answer:
    """A warning counts only if the step brought it about, or altered it."""
    step = question.first
    events = step.after.observation.events
    said = [(text, step.ids) for text in _flagged(step)]
    said += [(text, step.ids) for text in (*step.messages, *events.questions) if _is_warning(text)]
    for difference in step.differences:
        notices = [text for text in difference.new.page.notices if text not in difference.old.page.notices]
        texts = (*difference.fresh_lines, *notices, *(row.group for row in difference.added))
        said += [(text, difference.ids) for text in texts if _is_warning(text)]
    if any(figure.number < 0 for figure in step.before.figures.values()):  # The limit had been passed before.
        said += [(text, step.ids) for text in step.after.page.notices if _is_warning(text)]
    if said:
        return holds(f"the site said {quote(said[0][0])}", said[0][1], "it may be about something else")
    return violated("a warning of a number far above any limit", "none came", step.ids, OTHER_WORDS)


def _is_warning(text: str) -> bool:
    return is_complaint(text) or has_word(text, "warning")


def _explained(step: Transition) -> Answer:
    said = [text for text in (*step.messages, *_fresh_text(step), *_flagged(step)) if " " in text]
    if said:
        text = max(said, key=is_complaint)
        return holds(f"the site said {quote(text)}", step.ids, "it may give no reason" * (not is_complaint(text)))
    return violated("a message that says why the step was refused", "none came", step.ids, OTHER_WORDS)


def _flagged(step: Transition) -> list[str]:
    return [
        field.invalid
        for field in step.after.page.controls
        if field.invalid and (field.value or step.step.input == "empty")
    ]


def _fresh_text(step: Transition) -> list[str]:
    """Outside the records, where "Confirmed" is a status."""
    listed = {cell for table in step.after.tables if len(table.rows) > 1 for row in table.rows for cell in row.cells}
    return [line for line in Difference(step.filled or step.before, step.after).fresh_lines if line not in listed]
