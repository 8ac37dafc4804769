"""An action has a consequence that fits its verb, on its own record and on no other."""

from collections.abc import Iterator

from verifier.contracts.flow import Consequence
from verifier.judge.answer import Answer, all_of, unknown, violated
from verifier.judge.checks import becoming, outputs, placing
from verifier.judge.checks.nothing import nothing_came
from verifier.judge.checks.others import others_stay, struck_instead
from verifier.judge.checks.own_record import Proof, own_changes
from verifier.judge.lexicon import has_word, verb_of
from verifier.judge.question import Question
from verifier.language.messages import is_complaint, is_unbuilt
from verifier.language.words import says
from verifier.state.rows import is_control
from verifier.state.text import quote

_PROOFS: dict[str, Proof] = {
    "becomes": becoming.becomes,
    "rises": becoming.moves(1),
    "falls": becoming.moves(-1),
    "listed": placing.listed,
    "leaves": placing.leaves,
    "recorded": placing.recorded,
    "emptied": placing.emptied,
    "result": outputs.result,
    "accepted": outputs.accepted,
}
_EXPECTED = {
    "becomes": "the record to become {}",
    "rises": "a figure for {} to rise",
    "falls": "a figure for {} to fall",
    "listed": "the record to be listed under {}",
    "leaves": "the record to leave its list",
    "recorded": "a new record of it",
    "emptied": "{} to be emptied",
    "result": "a result that follows from the input",
    "accepted": "the form to be taken and confirmed",
}
_OF_ANY_VERB = ("becomes", "rises", "falls", "leaves", "recorded", "listed", "result", "accepted")


def state_changed(question: Question) -> Answer:
    step, verb = question.first, verb_of(question.step)
    named = question.postcondition.consequences or (verb.consequences if verb else [])
    words = [question.step.by or question.step.verb or question.step.subject]
    wanted = named or [Consequence.model_validate({"kind": kind, "words": words}) for kind in _OF_ANY_VERB]
    expected = _EXPECTED[wanted[0].kind].format(quote((wanted[0].words or words)[0])) if named else "an effect"
    refusal = next((text for text in step.messages if is_complaint(text) or is_unbuilt(text)), "")
    if refusal and not (step.has_changed_records or any(one.moved for one in step.changes)):
        return violated(expected, f"the site answered {quote(refusal)}", step.ids, "the message may be no refusal")
    if wrong := next(_contradictions(question, expected), None):
        return wrong
    answers = [answer for one in wanted if (answer := _PROOFS[one.kind](question, one, one in named[:1]))]
    wrong = next((answer for answer in answers if answer.is_violated), None)
    proof = min((answer for answer in answers if answer.holds), key=lambda answer: bool(answer.doubt), default=None)
    if wrong and (named or not proof):
        return wrong
    if proof and not named:
        proof = proof._replace(doubt=f"code does not know what {quote(words[0])} must do")
    if proof:
        return all_of([proof, *_others(question)], proof)
    if not step.changes and step.here.is_comparable:
        return nothing_came(step, expected)
    return next(iter(answers), unknown(f"expected {expected}, and what changed does not show it", step.ids))


def _contradictions(question: Question, expected: str) -> Iterator[Answer]:
    step, verb = question.first, verb_of(question.step)
    for difference, row in step.homes[:1] if not step.attempt.entered else []:
        if wrong := struck_instead(difference, row):
            yield wrong
    for difference, edit in own_changes(step) if verb else ():
        told = [fact for fact in (*edit.gained, *[edit.new.group] * edit.has_moved) if not is_control(fact)]
        if verb and edit.old.title and any(says(fact, *verb.never) for fact in told):
            yield violated(expected, str(edit), difference.ids)
        stale = [
            part for part in edit.new.parts if part != edit.new.name and len(part) < 60 and has_word(part, "undecided")
        ]
        if verb and verb.never and edit.old.title and edit.gained and stale and not edit.lost:
            yield violated(expected, f"it is still {quote(stale[0])}", difference.ids, "that may be another field")


def _others(question: Question) -> Iterator[Answer]:
    is_emptying = any(one.kind == "emptied" for one in question.postcondition.consequences)
    for difference, row in question.first.homes[:1] if not is_emptying else []:
        if row in difference.partners or not question.first.attempt.entered:
            yield from others_stay(difference, row, difference.edit_of(row))
