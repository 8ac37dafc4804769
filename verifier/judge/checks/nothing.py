"""What is no effect: a message, a line in a log, or no change at all."""

from verifier.judge.answer import Answer, violated
from verifier.language.messages import is_complaint, is_success
from verifier.state.rows import Row
from verifier.state.text import has_phrase, letters, quote
from verifier.state.transition import Transition


def nothing_came(step: Transition, expected: str) -> Answer:
    """Sure only if no view changed, since a change that code cannot read may still be the one expected."""
    said = next((text for text in step.messages if is_success(text) or is_complaint(text)), "")
    count = sum(difference.is_comparable for difference in step.differences)
    is_still = not step.changes and step.here.is_comparable and not step.after.page.charts
    got = f"nothing changed in {count} view{'s' * (count != 1)}" if is_still else "none was found"
    got += f", and the site said {quote(said)}" if said else ""
    return violated(expected, got, step.ids, "" if is_still else "the site may show it in a way that code cannot read")


def repeats_the_control(step: Transition, text: str) -> bool:
    """'Approve done' tells of a click, where 'Approved' tells of a state."""
    label = letters(step.attempt.control)
    return has_phrase(letters(text), label) and letters(text) != label


def is_log_line(step: Transition, row: Row) -> bool:
    is_line = len(row.cells) <= 2 and not (row.controls or row.headers)
    return is_line and repeats_the_control(step, row.text)
