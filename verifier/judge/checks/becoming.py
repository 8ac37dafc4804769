"""Consequences in the action's own record: a new state, or a figure that moves."""

from collections.abc import Iterator, Sequence

from verifier.contracts.flow import Consequence
from verifier.judge.answer import Answer, holds, violated
from verifier.judge.checks.nothing import repeats_the_control
from verifier.judge.checks.own_record import Proof, own_changes
from verifier.judge.lexicon import has_word, verb_of
from verifier.judge.question import Question
from verifier.language.messages import is_complaint
from verifier.language.words import says, stems
from verifier.state.difference import Difference, Edit
from verifier.state.forms import label_of
from verifier.state.rows import TICKED, Row, is_control
from verifier.state.text import has_phrase, letters, quote
from verifier.state.transition import Transition
from verifier.state.view import Figure, View

AKIN = 0.25  # the nearness of two states of one kind, such as "shipped" and "in transit"


def becomes(question: Question, wanted: Consequence, is_due: bool) -> Answer | None:
    step = question.first
    found = [answer for one, edit in own_changes(step) if (answer := _new_state(question, wanted, one, edit))]
    return min([*found, *_kept_by_its_form(step)], key=lambda answer: bool(answer.doubt), default=None)


def _new_state(question: Question, wanted: Consequence, difference: Difference, edit: Edit) -> Answer | None:
    step, proof = question.first, f"{edit} {difference.where}"
    names = [*wanted.words, *(entry.value for entry in step.attempt.entered if letters(entry.value))]
    told = [fact for fact in edit.gained if is_control(fact) or edit.lost or not repeats_the_control(step, fact)]
    told = [fact for fact in (*told, *[edit.new.group] * edit.has_moved) if len(fact) < 60]
    is_ticked = TICKED in edit.gained or any(fact.startswith("~") for fact in edit.gained)
    if any(is_denied(fact, names) for fact in told if not is_control(fact)):
        return None
    verb = verb_of(question.step)
    old, new = (" ".join(facts) for facts in (edit.lost, edit.gained))
    is_relabelled = (
        len(edit.gained) == 1 and is_control(new) and stems(old) == stems(new) and letters(old) != letters(new)
    )
    if is_relabelled and not (verb and verb.is_a_switch):
        return None  # "Rate" that turns into "Rated" has taken no rating.
    if not (edit.old.title or edit.lost or is_ticked):
        return None  # A line that is only added to a page is a message.
    if is_ticked or any(says(fact, *names) for fact in told):
        is_sure = edit.old.title and (edit.lost or edit.has_moved)
        return holds(proof, difference.ids, "" if is_sure else "it may be a label and no state")
    if told and (rival := _passed_over(wanted, difference, edit)):
        expected = f"{quote(edit.old.title)} to become {quote(rival)}, as another record is"
        return violated(expected, f"it became {quote(told[-1])}", difference.ids, "that state may be meant")
    # A word that replaces another is a new state if it is akin to the one wanted, or ends a wait.
    is_akin = any(question.meaning.nearness(name, fact) >= AKIN for name in names for fact in told)
    is_replaced = bool(edit.old.title and told and edit.lost) and (
        is_akin or has_word(" ".join(edit.lost), "undecided")
    )
    if is_replaced or edit.has_moved or any(map(is_control, edit.lost)):
        return holds(proof, difference.ids, "the new state has another name than expected")
    if edit.old.paint != edit.new.paint and len(edit.old.paint) == len(edit.new.paint) and _is_painted_for_good(step):
        return holds(f"its control is painted otherwise {difference.where}", difference.ids, "only the paint changed")
    if question.step.do == "drag" and _place(difference.old, edit.old) != _place(difference.new, edit.new):
        return holds(f"{quote(edit.old.title)} changed its place in the list", difference.ids)
    return None


def _passed_over(wanted: Consequence, difference: Difference, edit: Edit) -> str:
    """The site has the state that was asked for, and the record went to another."""
    peers = [row for row in difference.old.table_of(edit.old) if row is not edit.old]
    wanted_stems = set(map(stems, wanted.words))
    known = [fact for row in peers for fact in (*row.parts[1:], letters(row.group)) if stems(fact) in wanted_stems]
    was_so = any(stems(fact) in wanted_stems for fact in (*edit.old.parts, letters(edit.old.group)))
    is_replaced = edit.has_moved or all(
        any(not is_control(fact) for fact in facts) for facts in (edit.lost, edit.gained)
    )
    return known[0] if known and is_replaced and not was_so else ""


def is_denied(fact: str, names: Sequence[str]) -> bool:
    """'Not approved' and 'Could not save' name a state only to deny it."""
    return says(fact, *names) and (has_word(fact, "negation") or is_complaint(fact))


def _kept_by_its_form(step: Transition) -> Iterator[Answer]:
    """A setting may show nowhere but in its own field, once the view has been left and entered again."""
    for again in (one for one in step.differences if one.is_comparable and one.new is not step.after):
        old, new = ({(label_of(c), c.value) for c in view.page.controls} for view in (again.old, again.new))
        for entry in (entry for entry in step.attempt.entered if entry.was and (entry.field, entry.value) in new - old):
            kept = f"{quote(entry.field)} still holds {quote(entry.value)} {again.where}"
            yield holds(kept, again.ids, "only its form shows it")


def _is_painted_for_good(step: Transition) -> bool:
    """Paint that is gone when the view is entered again was a selection."""
    again = [edit for one, edit in own_changes(step) if one.new is not step.after and one.new.name == step.after.name]
    return all(edit.old.paint != edit.new.paint for edit in again[:1])


def _place(view: View, row: Row) -> int:
    return next((index for index, other in enumerate(view.rows) if other is row), -1)


def _stale_on_the_page(step: Transition, old: Figure, new: Figure) -> Answer | None:
    if any(now.name == new.name for _, now in step.here.moved):
        return None
    for was, now in step.here.figures:
        if was and now.name == new.name and was.number == old.number:
            expected = f"{quote(new.name)} to go to {new.value.text} on the page too"
            return violated(expected, f"it stays {now.value.text}", step.ids, "it may be another figure")
    return None


def moves(sign: int) -> Proof:
    def proof(question: Question, wanted: Consequence, is_due: bool) -> Answer | None:
        step, wrong, stale = question.first, None, None
        for difference, edit in own_changes(step):
            moves = [(o, n) for o, n in edit.numbers.values() if n.value.kind not in ("date", "time")]
            moves = [(o, n) for o, n in moves if edit.old.title or says(n.label, *wanted.words) or len(n.label) < 2]
            if any(sign * (new.value.number - old.value.number) > 0 for old, new in moves):
                return holds(f"{edit} {difference.where}", difference.ids)
            is_undone = edit.old.paint != edit.new.paint or bool(edit.lost)  # It had been done already.
            is_undone = is_undone and all(abs(n.value.number - o.value.number) == 1 for o, n in moves)
            if moves and is_due and not is_undone:
                expected = f"the record's figure to {'rise' if sign > 0 else 'fall'}"
                wrong = wrong or violated(expected, str(edit), difference.ids, "another figure may be meant")
            still = [f for f in edit.new.fields.values() if says(f.label, *wanted.words) and f.value.kind != "percent"]
            if still and is_due and edit.old.title and all(new.value.kind == "percent" for _, new in moves):
                expected = f"{quote(still[0].label)} of {quote(edit.old.title)} to {'rise' if sign > 0 else 'fall'}"
                stale = violated(expected, f"it stays {still[0].value.text}", difference.ids, "another may be meant")
        record = step.attempt.record
        for difference in step.changes if not stale else ():
            for old, new in difference.moved:
                # A request's days are taken from the balance of the person whom it names.
                is_related = not new.row or bool(record and has_phrase(record.text, new.row.title))
                if says(new.label, *wanted.words) and is_related and sign * (new.number - old.number) > 0:
                    moved = f"{quote(new.name)} went from {old.value.text} to {new.value.text} {difference.where}"
                    proof = holds(moved, difference.ids, "no record shows the change")
                    return _stale_on_the_page(step, old, new) or proof
        return wrong or stale

    return proof
