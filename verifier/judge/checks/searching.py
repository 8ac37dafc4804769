"""A search lists the records that hold the word, and drops others."""

from verifier.judge.answer import Answer, all_of, holds, unknown, violated
from verifier.judge.checks.listing import listing_of
from verifier.judge.checks.others import MISREAD, is_partial
from verifier.judge.question import Question
from verifier.language.messages import is_empty_state
from verifier.state.text import quote, squash
from verifier.state.transition import Transition


def searched(question: Question) -> Answer:
    answers = [_for_nothing(step) if step.attempt.entered[0].probe else _for_a_word(step) for step in question.attempts]
    if question.step.by and len(answers) > 2:  # Words from two places were tried, of which one is that field.
        answers = [min(answers[::2], key=lambda answer: not answer.holds), answers[1]]
    # A search that hides every record also finds nothing for nonsense.
    return all_of(answers, answers[0]) if answers[0].kind != "unknown" else all_of(answers[:1], answers[0])


def _for_nothing(step: Transition) -> Answer:
    word, (old, new, kept, _) = step.attempt.entered[0].value, listing_of(step)
    if echoes := [row for row in step.here.added if squash(word) == row.name]:
        return violated(f"a search for {quote(word)} to list nothing", f"it lists {quote(echoes[0].text)}", step.ids)
    says_none = any(map(is_empty_state, step.here.fresh_lines))
    if not kept or (says_none and (len(kept) < len(old) or step.after.page.dialog)):
        return holds(f"a search for {quote(word)}, which no record holds, lists none", step.ids)
    return violated(f"a search for {quote(word)} to list nothing", f"it lists {len(new)} records", step.ids, MISREAD)


def _for_a_word(step: Transition) -> Answer:
    word, record = squash(step.attempt.entered[0].value), step.attempt.record
    old, new, kept, _ = listing_of(step)
    own = step.before.find(record.title, record.cells) if record else None
    due = [row for row in old if word in row.name or row is own or (not record and row.says(word))]
    is_paged = bool(new) and is_partial(step.after, new[0])
    offered = squash(" ".join([*step.after.page.dialog, *(c.name for c in step.after.page.controls if c.floating)]))
    missing = [
        row.title for row in due if row not in kept and row.name not in offered and not (is_paged and row is not own)
    ]
    missing += [record.title] if record and not own and not step.after.shows([squash(record.title)]) else []
    if missing:
        return violated(f"a search for {quote(word)} to list {quote(missing[0])}", "it does not", step.ids, MISREAD)
    strays = [row for row in new if not row.says(word)]
    if strays and old and len(kept) == len(old) and not offered:
        return violated(
            f"a search for {quote(word)} to drop {quote(strays[0].title)}", "it lists all records", step.ids, MISREAD
        )
    if not (due or record or any(row.says(word) for row in new)):
        return unknown(f"no record on show holds {quote(word)}", step.ids)
    # A record may match by text that its card does not show.
    doubt = f"{quote(strays[0].title)} does not show the word" if strays else ""
    return holds(f"a search for {quote(word)} lists {len(new)} of {len(old)} records", step.ids, doubt)
