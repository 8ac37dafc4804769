"""One record goes, and the others stay."""

from verifier.judge.answer import Answer, all_of, holds, unknown, violated
from verifier.judge.checks.others import MISREAD, is_partial, others_stay, struck_instead
from verifier.judge.lexicon import has_word
from verifier.judge.question import Question
from verifier.language.messages import is_success
from verifier.state.difference import Difference
from verifier.state.rows import Row, is_control
from verifier.state.text import quote, squash


def record_removed(question: Question) -> Answer:
    step, record = question.first, question.first.attempt.record
    if record is None:
        gone = [(difference, row) for difference in step.changes for row in difference.removed]
        if len({row.name for _, row in gone}) != 1:
            return unknown("the step named no record, and no single one went", step.ids)
        return went_alone(*gone[0])._replace(doubt="the step named no record")
    if not step.homes:
        is_listed = any(list(row.cells) == record.cells for row in step.after.rows)  # under a new heading or address
        if is_listed:
            return violated(f"{quote(record.title)} to go", "it is still listed", step.ids, MISREAD)
        return unknown(f"the list that held {quote(record.title)} was not seen again", step.ids)
    difference, row = step.homes[0]
    said = next((f", although the site said {quote(text)}" for text in step.messages if is_success(text)), "")
    if len(difference.old.table_of(row)) == 1 and (answer := _of_a_lone_row(question, difference, row)):
        return answer
    if row in difference.removed:
        return went_alone(difference, row)
    edit = difference.edit_of(row)
    # A record that is marked as removed has lost its old state, or its buttons.
    if (
        edit
        and (edit.lost or edit.has_moved)
        and any(has_word(fact, "removed") for fact in (*edit.gained, edit.new.group) if not is_control(fact))
    ):
        return holds(f"{edit} {difference.where}", difference.ids, "it is marked as removed, and still listed")
    if edit and not edit.gained and any(not is_control(fact) for fact in edit.lost):
        return holds(f"{edit} {difference.where}", difference.ids, "only a part of the record went")
    got = f"it is still listed {difference.where}{said}"
    return struck_instead(difference, row) or violated(
        f"{quote(row.title)} to go", got, difference.ids, MISREAD * bool(difference)
    )


def went_alone(difference: Difference, row: Row) -> Answer:
    old, new = difference.old.table_of(row), difference.new.table_of(row)
    proof = holds(f"{quote(row.title)} went {difference.where}, and {len(old) - 1} others stayed", difference.ids)
    place = old.index(row)
    is_refilled = place + 1 == len(old) and is_partial(difference.old, row)  # from the next page
    if (
        len(new) == len(old) > 1
        and not is_refilled
        and new[place] in difference.added
        and not has_word(new[place].text, "removed")
    ):
        return violated(f"{quote(row.title)} to go", f"it became {quote(new[place].title)}", difference.ids, MISREAD)
    return all_of([proof, *others_stay(difference, row)], proof)


def _of_a_lone_row(question: Question, difference: Difference, row: Row) -> Answer | None:
    """A list of one may be read as one box with its heading, which stays."""
    earlier = [one.attempt.record.title for one in question.earlier if one.attempt.record]
    names = [*map(squash, earlier), *(mark for one in question.earlier for mark in one.marks)]
    for name in (name for name in reversed(names) if row.says(name) and not difference.new.shows([name])):
        return holds(f"{quote(name)} went {difference.where}", difference.ids)
    return None
