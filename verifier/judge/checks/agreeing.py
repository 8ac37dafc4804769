"""Copies of a record, a list or a figure in other views follow the step."""

from collections import Counter
from collections.abc import Iterator
from itertools import permutations

from verifier.judge.answer import Answer, all_of, holds, not_applicable, unknown, violated
from verifier.judge.checks.adding import new_records
from verifier.judge.checks.others import is_partial
from verifier.judge.checks.own_record import is_named
from verifier.judge.checks.totals import figures_follow
from verifier.judge.lexicon import STEMS, has_word, verb_of
from verifier.judge.question import Question
from verifier.language.messages import is_empty_state
from verifier.language.words import FILLER, content_stems, says, stems
from verifier.state.changes import same_place
from verifier.state.difference import Difference
from verifier.state.rows import Row, is_control
from verifier.state.text import has_phrase, letters, quote, squash
from verifier.state.transition import Transition
from verifier.state.view import Figure

APART = "that view may be meant to differ"


def views_agree(question: Question) -> Answer:
    step = question.first
    found = (_on_return(step), _lists(step), _records(step), _texts(step), _figures(step), _places(question))
    answers = [answer for answers in found for answer in answers]
    still = [one.new.name for one in step.differences[1:] if one.is_comparable and not one and one.new.rows]
    if still:
        answers.append(unknown(f"these views did not change: {', '.join(map(quote, still[:5]))}", step.ids))
    nowhere = not_applicable("no other view and no figure shows this data", step.ids)
    return all_of([*answers, *figures_follow(step)], nowhere)


def _on_return(step: Transition) -> Iterator[Answer]:
    here = step.here
    is_resized = any(map(step.is_ours, here.added)) or any(one is here and r in here.removed for one, r in step.homes)
    is_found_later = any(not one.is_comparable and one.new.shows(step.marks) for one in step.differences[1:])
    for again in step.differences[1:] if is_resized and here.is_comparable and not is_found_later else ():
        if again.is_comparable and again.new.name == step.before.name and same_place(again.new.page, step.after.page):
            cites = (step.after.id, again.new.id)
            if again:
                yield holds("the change is there when the view is entered again", cites)
            else:
                yield violated("the change to be there when the view is entered again", "it was gone", cites)


def _lists(step: Transition) -> Iterator[Answer]:
    """A list that held the same records must gain ours, and one that held some of them must lose it."""
    came = list(new_records(step))[:1] if step.step.do != "delete" else []
    went = [(one, row) for one, row in step.homes[:1] if row in one.removed and step.step.do == "delete"]
    for home, row in (*came, *went):
        names = {other.name for other in home.old.table_of(row)}
        for other in (
            one for one in step.differences if one.is_comparable and not same_place(one.new.page, home.new.page)
        ):
            for table in (table for table in other.old.tables if len(table.rows) > 1):
                held, cites = {copy.name for copy in table.rows}, (*home.ids, *other.ids)
                if came and (
                    other.new.shows(step.marks) or (other.new.find(row.title) and not other.old.find(row.title))
                ):
                    yield holds(f"the new record is also shown {other.where}", cites)
                elif (
                    came
                    and held == names
                    and not is_partial(other.new, table.rows[0])
                    and not has_word(row.text, "held_back")
                ):
                    yield violated(f"the same list {other.where} to gain the record", "it lacks it", cites, APART)
                elif went and held <= names and any(one is other and own in table.rows for one, own in step.homes):
                    if any(own in other.removed for _, own in step.homes):
                        yield holds(f"{quote(row.title)} also went {other.where}", cites)
                    elif not other and not has_word(f"{table.heading} {other.new.name}", "history"):
                        yield violated(
                            f"{quote(row.title)} to go everywhere", f"it is still listed {other.where}", cites, APART
                        )


def _records(step: Transition) -> Iterator[Answer]:
    """What the record no longer says in its own list, it must not say in another."""
    edits = [(one, row, one.edit_of(row)) for one, row in step.homes]
    for home, _, edit in (found for found in edits if found[2]):
        assert edit
        lost = {fact.strip("[]") for fact in edit.old.facts - edit.new.facts if not _is_a_button(fact, edit.old)}
        # A price may have been the line's total too.
        lost = {fact for fact in lost if letters(fact) or not has_phrase(edit.new.text, fact)}
        for other, row, own in (found for found in edits if not same_place(found[0].new.page, home.new.page)):
            shared = lost & {fact.strip("[]") for fact in row.facts}
            if shared and own is not None and not own and not has_word(other.new.name, "history"):
                got = f"it still shows {quote(min(shared))} {other.where}"
                yield violated(f"{quote(row.title)} to change everywhere", got, (*home.ids, *other.ids), APART)
            elif shared:
                yield holds(f"{quote(row.title)} also changed {other.where}", (*home.ids, *other.ids))


def _is_a_button(fact: str, row: Row) -> bool:
    return is_control(fact) and not any(squash(c.value) == fact.strip("[]") for c in row.controls if c.is_field)


def _texts(step: Transition) -> Iterator[Answer]:
    for entry in (entry for entry in step.attempt.entered if entry.probe and len(entry.was) > 7):
        was = squash(entry.was)
        for other in (one for one in step.differences if one.is_comparable and one.new is not step.after):
            shown = [*other.new.lines, *(control.name for control in other.new.page.controls if control.record)]
            is_stale = was in map(squash, shown) and not has_word(other.new.name, "history")
            is_untouched = not other.new.shows(step.marks) or other.new.text.count(was) >= other.old.text.count(was)
            if is_stale and (is_untouched or not step.homes):
                yield violated(
                    "the new text everywhere", f"{quote(entry.was)} is still shown {other.where}", other.ids, APART
                )
            elif other.new.shows(step.marks):
                yield holds(f"the new text is shown {other.where}", other.ids)


def _figures(step: Transition) -> Iterator[Answer]:
    """A figure that two views gave alike must move in both."""
    named = [(one, _by_name(one)) for one in step.differences]
    for (home, own), (other, theirs) in permutations(named, 2):
        is_apart = other is step.here or not same_place(home.new.page, other.new.page)
        for name in sorted(own.keys() & theirs.keys()) if is_apart else ():
            (old, new), (was, now), cites = own[name], theirs[name], (*home.ids, *other.ids)
            if old.number in (0, 1, new.number) or was.number != old.number or says(new.label, "view", "visit"):
                continue
            if now.number == old.number:
                expected = f"{quote(new.name)} to go from {old.value.text} to {new.value.text} everywhere"
                yield violated(expected, f"it stays {now.value.text} {other.where}", cites, APART)
            elif now.number == new.number:
                yield holds(f"{quote(new.name)} is {new.value.text} in both views", cites)


def _by_name(difference: Difference) -> dict[tuple[str, ...], tuple[Figure, Figure]]:
    """The figures whose names say what they are, and which no other figure of the view shares."""
    counts = Counter(stems(new.name) for _, new in difference.figures)
    plain = FILLER | STEMS["counting"] | STEMS["sum"]
    found = ((old, new) for old, new in difference.figures if old and set(stems(new.label)) - plain)
    return {stems(new.name): (old, new) for old, new in found if counts[stems(new.name)] == 1}


def _places(question: Question) -> Iterator[Answer]:
    """What the verb fills, such as 'My courses', and what it uses up, such as seats."""
    step, verb, record = question.first, verb_of(question.step), question.first.attempt.record
    if not (verb and record):
        return
    places = [one for one in step.differences if one.is_comparable and _is_its_place(question, one, verb.places)]
    listing = [one for one in places if one.new.shows([squash(record.title)]) or one.added]
    if listing:
        yield holds(f"{quote(record.title)} is listed {listing[0].where}", listing[0].ids)
    elif places:
        yield violated(f"{quote(record.title)} to be listed {places[0].where}", "it is not", places[0].ids, APART)
    is_for_another_day = any(value.kind == "date" for _, value in step.typed)
    for home, row in step.homes[:1] if verb.uses_up and not is_for_another_day else []:
        left = [f for f in row.fields.values() if has_word(f.label, "places_left") and has_word(f.label, "of_the_rest")]
        edit = home.edit_of(row)
        if left and edit is not None and not edit.numbers:
            yield violated(f"fewer {quote(left[0].label)}", f"they stay {left[0].value.text}", home.ids, APART)


def _is_its_place(question: Question, difference: Difference, places: list[str]) -> bool:
    view = difference.new
    title = view.titles[0]
    is_list = bool(view.rows) or any(map(is_empty_state, view.lines))
    is_own = says(title, "my") and bool(set(content_stems(title)) & set(content_stems(question.step.subject)))
    return is_list and (is_own if "my" in places else is_named(view, places) and says(title, *places))
