"""What is no effect: a message, a line in a log, or no change at all."""

from verifier.judge.answer import Answer, violated
from verifier.judge.lexicon import has_word
from verifier.language.messages import is_complaint, is_success
from verifier.language.words import stems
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
    if is_still and step.step.do == "choose":
        return violated(expected, got, step.ids, "it may have been chosen already")
    return violated(expected, got, step.ids, "" if is_still else "the site may show it in a way that code cannot read")


def repeats_the_control(step: Transition, text: str) -> bool:
    """'Approve done' tells of a click, where 'Approved' tells of a state."""
    label = letters(step.attempt.control)
    return has_phrase(letters(text), label) and letters(text) != label


def is_log_line(step: Transition, row: Row) -> bool:
    """It tells what was done, or stands in a log that is not named for the subject, and nothing can be done to it."""
    record = step.attempt.record
    if row.controls or (record and letters(step.attempt.control) == letters(record.title)):  # A name tells no deed.
        return False
    label, own = stems(step.attempt.control), set(stems(f"{step.step.subject} {step.step.verb}"))
    is_told = len(label) > 1 and any(set(label) < set(stems(cell)) for cell in row.cells)
    is_in_a_log = has_word(row.group, "log") and not own & set(stems(row.group))
    return is_told or is_in_a_log or (len(row.cells) <= 2 and not row.headers and repeats_the_control(step, row.text))
