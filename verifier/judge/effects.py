"""Whether a step did anything, and whether it did what it should to the records."""

from collections import Counter
from collections.abc import Iterator

from verifier.contracts.page import Collection, Record, Snapshot
from verifier.judge.mixups import misfiled, struck_another
from verifier.judge.sights import Finding, Pair, Sights
from verifier.language.messages import is_complaint, is_success, is_unbuilt
from verifier.language.words import actions_for, content_stems, says, stems
from verifier.state.changes import CONTROL, RECORD, change, has_overlay, same_place
from verifier.state.forms import label_of
from verifier.state.lists import (
    Identities,
    alike,
    holds_mark,
    is_announcement,
    listed,
    main_list,
    real_records,
    weight_of,
)
from verifier.state.series import amounts_in
from verifier.state.substance import substance_of
from verifier.state.text import close, has_phrase, letters, mark_of, numbers_in, quote, squash

# Actions whose whole result may be something to look at, and those whose result leaves the site.
_SHOWING = {"start", "view", "calculate", "share", "next", "search"}
_SENDING = {"send", "share", "buy", "book", "submit", "apply", "join"}


def state_changed(sights: Sights) -> Finding:
    step, after = sights.step, sights.after.page
    complaint = next((text for text in sights.messages if is_complaint(text) or is_unbuilt(text)), "")
    if complaint and all(pair.after is sights.after for pair, _ in sights.effects):
        return Finding(False, f"the site answered {quote(complaint)}", sights.ids, decisive=False)
    if step.do == "act" and (wrong := struck_another(sights) or _misfiled_anywhere(sights)):
        return Finding(False, wrong, sights.ids, decisive=False)
    for pair, moved in sights.effects:
        if not _is_undone(sights, pair) and not _is_beside_the_point(sights, pair):
            return Finding(True, f"{moved.example()} {pair.where}", pair.ids, decisive=_is_plain(sights))
    actions = set(actions_for(step.verb) or actions_for(step.verb.partition(" ")[0]))
    is_showing = not actions or bool(actions & _SHOWING) or step.do in ("choose", "press", "fill")
    is_new = sights.pairs[0].before is None or (has_overlay(after) and after.dialog != sights.before.page.dialog)
    has_content = substance_of(after) or holds_mark(" ".join(after.lines), sights.marks)
    if is_new and has_content and (is_showing or sights.filled):
        return Finding(True, f"it led to a new view with {substance_of(after) or 'our values'}", sights.ids, False)
    is_redrawn = is_showing and sights.before.page.charts != after.charts
    if is_redrawn and change(sights.before.page, after, charts=True).gained.total():
        return Finding(True, "the drawing changed", sights.ids, decisive=False)
    said = next(filter(is_success, [*sights.messages, *_fresh_lines(sights)]), "")
    is_sent = (actions & _SENDING and sights.filled and not sights.attempt.form_stayed) or "share" in actions
    if said and is_sent and not says(step.subject, "cart"):
        return Finding(True, f"the form was taken, and the site said {quote(said)}", sights.ids, decisive=False)
    if "share" in actions and (sights.after.events.opened or any(says(m, "copied") for m in sights.messages)):
        return Finding(True, "a link was handed out", sights.ids, decisive=False)
    finding = _nothing(sights, "nothing changed")
    # What we chose may have been chosen already, which a site need not show in any way that code can read.
    return finding._replace(decisive=False) if step.do == "choose" else finding


def record_added(sights: Sights) -> Finding:
    for pair in sights.pairs:
        for collection, record in listed(pair.new, sights.marks):
            if len(listed(pair.old, sights.marks)) < len(listed(pair.new, sights.marks)):
                wrong = _lost_others(pair, collection) or _replaced(sights, pair, collection, record)
                wrong = wrong or _misplaced(sights, collection, record) or _misfiled_anywhere(sights)
                found = f"{quote(record.text)} is listed {pair.where}"
                return Finding(not wrong, f"{found}, but {wrong}" if wrong else found, pair.ids, not wrong)
    for pair in sights.pairs:
        # A new row need not show our words: a booking lists the room, and not the guest.
        for collection in pair.new.collections if pair.before else []:
            old, new = alike(collection, pair.old), alike(collection, pair.new)
            if len(new) > len(old) and (fresh := _fresh_record(sights, old, new)):
                found = f"a new record {quote(fresh.text)} is listed {pair.where}"
                wrong = misfiled(sights, collection, fresh, pair.new)
                return Finding(not wrong, f"{found}, but {wrong}" if wrong else found, pair.ids, False)
    for pair in sights.pairs:
        line = next((line for line in pair.new.lines if holds_mark(line, sights.marks)), "")
        is_entry = sights.effect(pair).gained.total() > 1 and not _lists_subject(sights, pair.old)
        is_kept = pair.after is not sights.after or not _has_list(pair.old) or is_entry
        is_echo = pair.after is sights.after and any(map(is_announcement, _fresh_lines(sights)))
        if line and line not in pair.old.lines and is_kept and not is_echo and not _is_undone(sights, pair):
            return Finding(True, f"{quote(line)} is shown {pair.where}", pair.ids, decisive=False)
    return _booked_on_its_record(sights) or _nothing(sights, "no record with our values appeared")


def _misfiled_anywhere(sights: Sights) -> str:
    found = (misfiled(sights, *held, pair.new) for pair in sights.pairs for held in listed(pair.new, sights.marks))
    return next(filter(None, found), "")


def _booked_on_its_record(sights: Sights) -> Finding | None:
    """A delivery or a top-up may be no more than a number, which moves one of its record's figures."""
    record = sights.attempt.record
    amounts = [number for entry in sights.attempt.entered for number in numbers_in(entry.value)]
    for pair, collection, old in homes_of(sights, record) if record and not sights.marks else []:
        for new in (other for other in alike(collection, pair.new) if other.title == old.title):
            moves = [abs(a - b) for a, b in zip(numbers_in(old.text), numbers_in(new.text), strict=False)]
            if any(close(move, abs(amount)) for move in moves for amount in amounts if amount):
                return Finding(True, f"the record now reads {quote(new.text)} {pair.where}", pair.ids, decisive=False)
    return None


def record_changed(sights: Sights) -> Finding:
    record, entered = sights.attempt.record, sights.attempt.entered
    if record and (other := other_record_in_form(sights, record, sights.before.page)):
        return Finding(False, f"the form for {quote(record.title)} held {quote(other)}", (sights.attempt.opened,))
    if record and _is_left_as_it_was(sights, record):
        return Finding(False, f"{quote(record.title)} is as it was{_claim(sights)}", sights.ids, decisive=False)
    values = sights.marks or [mark_of(entry.value) for entry in entered if entry.value != entry.was]
    for pair in sights.pairs:
        ours = listed(pair.new, values) if sights.marks else []
        if ours and record and pair.before and (old := alike(ours[0][0], pair.old)):
            wrong = _wrongly_changed(record, old, alike(ours[0][0], pair.new), values)
            wrong = wrong or _also_changed(sights, record, ours[0][1])
            found = f"the record now reads {quote(ours[0][1].text)} {pair.where}"
            return Finding(not wrong, f"{found}, but {wrong}" if wrong else found, pair.ids, not wrong)
    for pair in sights.pairs:
        facts = sights.effect(pair).gained if pair.before else Counter(pair.new.lines)
        if shown := next((fact for fact in facts if _shows(fact, values)), ""):
            return Finding(True, f"{quote(shown.split(' #')[0])} is shown {pair.where}", pair.ids, bool(sights.marks))
    said = next(filter(is_success, [*sights.messages, *_fresh_lines(sights)]), "")
    if said and sights.attempt.form_stayed and len(sights.pairs) == 1 and not record:
        return Finding(True, f"the form keeps our value, and the site said {quote(said)}", sights.ids, decisive=False)
    return _nothing(sights, "the new value is shown nowhere")


def _is_left_as_it_was(sights: Sights, record: Record) -> bool:
    """We renamed it, and its own view still gives the old name alone, whatever other views now show."""
    is_renamed = any(entry.probe and squash(entry.was) == squash(record.title) for entry in sights.attempt.entered)
    own = [pair.new for pair in sights.pairs if same_place(pair.new, sights.before.page)]
    is_stale = (record.title in page.lines and not holds_mark(" ".join(page.lines), sights.marks) for page in own)
    return is_renamed and bool(own) and all(is_stale) and not sights.attempt.form_stayed


def record_removed(sights: Sights) -> Finding:
    record = sights.attempt.record
    homes = list(homes_of(sights, record)) if record else []
    if record and not homes and _is_listed_unchanged(record, sights.after.page):  # under a new heading or address
        return Finding(False, f"{quote(record.title)} is still listed on the page{_claim(sights)}", sights.ids, False)
    if not (record and homes):
        return state_changed(sights)._replace(decisive=False)
    pair, collection, mine = homes[0]
    old, new = alike(collection, pair.old), alike(collection, pair.new)
    names = Identities(old)
    gone = _really_gone(pair, old, new)
    if not gone[names.of(mine)]:
        is_marked = any(says(r.text, "deleted", "removed", "archived", "cancelled") for r in new if r not in old)
        if is_marked and not gone:
            return Finding(True, f"{quote(record.title)} is marked as removed", pair.ids, decisive=False)
        instead = f"; {quote(next(iter(gone)))} went instead" if gone else ""
        found = f"{quote(record.title)} is still listed {pair.where}{instead}{_claim(sights)}"
        # What was to go may have been a part of the record, such as a note on a paragraph.
        has_shrunk = any(set(other.cells) < set(mine.cells) for other in new if other not in old)
        return Finding(False, found, pair.ids, decisive=bool(gone) or not has_shrunk)
    if gone.total() > 1 and not says(" ".join(sights.messages), "all", "also", "replies"):
        others = next(iter(gone - Counter([names.of(mine)])))
        return Finding(False, f"{quote(record.title)} went, but so did {quote(others)}", pair.ids, False)
    place = old.index(mine) if mine in old[:-1] else len(new)
    is_renamed = len(new) == len(old) > place and names.of(new[place]) not in names.count(old)
    if is_renamed and not says(new[place].text, "deleted", "removed"):
        return Finding(False, f"{quote(record.title)} became {quote(new[place].title)}", pair.ids, decisive=False)
    return Finding(True, f"{quote(record.title)} went, and the other {len(old) - 1} stayed {pair.where}", pair.ids)


def _is_listed_unchanged(record: Record, page: Snapshot) -> bool:
    return any(other.cells == record.cells for collection in page.collections for other in collection.records)


def primary(sights: Sights) -> Finding:
    """The effect that a step of this kind must have."""
    step = sights.step
    if step.do in ("open", "pick", "become", "reload"):
        return Finding(True, f'the view "{sights.after.view}" was opened', sights.ids, decisive=False)
    if step.do == "create" or (step.do == "upload" and step.verb == "import" and len(sights.attempt.entered) > 1):
        return record_added(sights)
    if step.do == "edit" or (step.do == "upload" and step.verb == "update"):
        return record_changed(sights)
    return record_removed(sights) if step.do == "delete" else state_changed(sights)


def homes_of(sights: Sights, record: Record) -> Iterator[tuple[Pair, Collection, Record]]:
    """The lists that held the record before the step, its own first."""
    for is_same in (True, False):
        for pair in sights.pairs:
            for collection in pair.old.collections:
                for other in collection.records:
                    if (other.cells == record.cells) == is_same and squash(other.title) == squash(record.title):
                        yield pair, collection, other


def _shows(fact: str, values: list[str]) -> bool:
    numbers = [number for value in values if value.replace(".", "").isdigit() for number in numbers_in(value)]
    return any(has_phrase(fact, value) for value in values) or bool(set(numbers) & set(numbers_in(fact)))


def _is_plain(sights: Sights) -> bool:
    """Whether the control was surely the one meant, so that any effect is the one asked for."""
    return sights.step.do != "act" or says(sights.attempt.control, sights.step.verb, *sights.step.aliases)


def _is_undone(sights: Sights, pair: Pair) -> bool:
    """A change of paint alone that is gone when the view is entered again was a selection, and no effect."""
    moved = sights.effect(pair)
    is_paint = {fact.split(" #")[0] for fact in moved.gained} == {fact.split(" #")[0] for fact in moved.lost}
    again = [p for p in sights.pairs if p.after is not pair.after and p.after.view == pair.after.view and p.before]
    is_lasting = sights.step.do == "act" and not set(actions_for(sights.step.verb)) & (_SHOWING | {"join"})
    is_control = all(fact.startswith(CONTROL) for fact in moved.gained)
    return is_paint and is_control and is_lasting and bool(again) and not any(map(sights.effect, again))


def _fresh_lines(sights: Sights) -> list[str]:
    return [line for line in sights.after.page.lines if line not in sights.before.page.lines]


def _has_list(page: Snapshot) -> bool:
    return any(len(real_records(collection)) > 1 for collection in page.collections)


def _lists_subject(sights: Sights, page: Snapshot) -> bool:
    """Whether the page has a list in which the step's record belongs."""
    subject = set(content_stems(sights.step.subject))
    lists = (c for c in page.collections if len(real_records(c)) > 1)
    return any(subject & set(stems(collection.heading or " ".join(page.frame[:1]))) for collection in lists)


def _is_beside_the_point(sights: Sights, pair: Pair) -> bool:
    """An action on a record must show in a record or a control, or else in words that speak of it."""
    moved, record, step = sights.effect(pair), sights.attempt.record, sights.step
    facts = [*moved.gained, *moved.lost]
    if not (record and sights.attempt.collection) or pair.after is not sights.after or len(moved.gained) > 2:
        return False
    own = set(content_stems(" ".join([step.subject, step.verb, record.title, sights.attempt.control, *step.aliases])))
    is_told = any(own & set(stems(fact)) or amounts_in(fact) or fact.isdigit() for fact in moved.gained)
    return not is_told and not any(fact.startswith((RECORD, CONTROL)) for fact in facts)


def _fresh_record(sights: Sights, old: list[Record], new: list[Record]) -> Record | None:
    """A new record that holds something of what we entered or chose; any new one, if we entered nothing."""
    known = Counter(record.text for record in old)
    fresh = [record for record in new if record.text not in known] or new[-1:]
    if sights.filled:  # What was there before the submit is not its result.
        earlier = Counter(record.text for c in sights.filled.page.collections for record in c.records)
        fresh = [record for record in fresh if not 0 < sum(r.text == record.text for r in new) <= earlier[record.text]]
    fresh = [record for record in fresh if len(new) > 1 or not any(map(is_announcement, record.cells))]
    values = [mark_of(entry.value) for entry in sights.attempt.entered if len(entry.value) > 1]
    values += [squash(sights.attempt.record.title)] if sights.attempt.record else []
    return next((record for record in fresh if not sights.marks or _shows(record.text, values)), None)


def _really_gone(pair: Pair, old: list[Record], new: list[Record]) -> Counter[str]:
    """Without those whose title is on show as often as before: the list was then read differently."""
    names = Identities(old)
    kept = [r for r in old if 0 < pair.old.lines.count(r.title) <= pair.new.lines.count(r.title)]
    return names.count(old) - (names.count(new) | names.count(kept))


def _lost_others(pair: Pair, collection: Collection) -> str:
    old, new = alike(collection, pair.old), alike(collection, pair.new)
    if not old and len(new) == 1 and not pair.new.dialog and (earlier := main_list(pair.old)):
        old = real_records(earlier)  # A list that is down to one record may be read at another level.
    gone = _really_gone(pair, old, new)
    # A list of the latest few, or one page of many, drops its last record to make room.
    is_lost = gone.total() > 1 and len(new) < len(old) and pair.after.page.url == pair.old.url
    return f"{gone.total()} other records went, such as {quote(next(iter(gone)))}" if is_lost else ""


def _replaced(sights: Sights, pair: Pair, collection: Collection, ours: Record) -> str:
    """A list that makes room drops its oldest record, and not its newest."""
    old, new = alike(collection, pair.old), alike(collection, pair.new)
    gone = _really_gone(pair, old, new)
    earlier = [
        r for r in old if holds_mark(r.text, sights.earlier_marks) and not listed(pair.new, sights.earlier_marks)
    ]
    if not (earlier or gone.total() == 1) or len(old) != len(new) or ours not in new:
        return ""
    lost = next(iter(earlier or (record for record in old if Identities(old).of(record) in gone)))
    pagers = (control for control in pair.new.controls if not control.record)
    is_paged = any(says(control.name, "next", "more", "view all", "see all") for control in pagers)
    is_in_its_place = old.index(lost) == new.index(ours) == 0 and len(old) > 1
    is_in_its_place = is_in_its_place and letters(lost.title) != letters(ours.title)  # Or it is a group, with a count.
    is_replaced = is_in_its_place or (holds_mark(lost.text, sights.earlier_marks) and not is_paged)
    return f"it took the place of {quote(lost.title)}" if is_replaced else ""


def _also_changed(sights: Sights, old: Record, new: Record) -> str:
    """A choice that we left alone was not loaded into the form, and saving overwrote it."""
    fields = sights.evidence.seen(sights.attempt.opened).page.controls if sights.attempt.opened else []
    touched = {entry.field for entry in sights.attempt.entered}
    for field in fields if len(old.cells) == len(new.cells) else []:
        is_choice = field.role in ("select", "combobox") and not field.covered and label_of(field) not in touched
        if is_choice and has_phrase(new.text, field.value) and not has_phrase(old.text, field.value):
            return f"it now shows {quote(field.value)}, which we did not choose"
    return ""


def _misplaced(sights: Sights, collection: Collection, record: Record) -> str:
    """A value that stands in the column of another of our fields."""
    if len(collection.columns) != len(record.cells):
        return ""
    cells = {squash(column): cell for column, cell in zip(collection.columns, record.cells, strict=True)}
    ours = [(squash(e.field).strip("*: "), mark_of(e.value)) for e in sights.attempt.entered if e.probe]
    for field, mark in ours:
        if field in cells and mark not in squash(cells[field]):
            return f'its column "{field}" shows {quote(cells[field])} for our {quote(mark)}'
    return ""


def other_record_in_form(sights: Sights, record: Record, listing: Snapshot) -> str:
    """The title of a record of `listing` whose values the form held in place of those of `record`."""
    if not sights.attempt.opened:
        return ""
    fields = sights.evidence.seen(sights.attempt.opened).page.controls
    held = [squash(field.value) for field in fields if field.role == "textbox" and len(field.value) > 2]
    held = [value for value in held if value not in {squash(c.value) for c in sights.before.page.controls}]
    if any(value == squash(record.title) or value in map(squash, record.cells[:2]) for value in held[:1]):
        return ""
    others = [r for c in listing.collections for r in c.records if r.cells != record.cells]

    def overlap(other: Record) -> int:
        return sum(value[:40] in squash(other.text) for value in held)

    rival = max(others, key=overlap, default=None)
    return rival.title if rival and overlap(rival) > overlap(record) and rival.title != record.title else ""


def _wrongly_changed(record: Record, old: list[Record], new: list[Record], marks: list[str]) -> str:
    if not any(other.title == record.title for other in old):
        return ""
    ours = [other for other in new if holds_mark(other.text, marks)]
    if (
        len(ours) > 1
        and len({other.text for other in old if other.title == record.title})
        == sum(other.title == record.title for other in old)
        == 1
    ):
        return f"{len(ours)} records took the new value"
    if len(new) > len(old) and any(other.cells == record.cells for other in new):
        return "the old record is still listed beside it"
    names = Identities(old)
    gone = names.count(old) - names.count(new) - Counter([names.of(record)])
    is_intact = any(other.cells == record.cells for other in new)
    return f"it was {quote(next(iter(gone)))} that changed" if gone and is_intact else ""


def _claim(sights: Sights) -> str:
    said = next(filter(is_success, sights.messages), "")
    return f", although the site said {quote(said)}" if said else ""


def _nothing(sights: Sights, reason: str) -> Finding:
    """Cites the list that should have changed."""
    lists = [(weight_of(c), pair, c) for pair in sights.pairs[:1] + sights.pairs[-1:] for c in pair.old.collections]
    _, pair, collection = max(lists, key=lambda found: found[0], default=(0, sights.pairs[0], None))
    if collection and (records := alike(collection, pair.new)) and not change(pair.old, pair.new):
        reason += f": the list {pair.where} is unchanged, with its {len(records)} records"
    before, after = sights.before.page, sights.after.page
    # A click that only led elsewhere may have been the point of the step, or just the start of it.
    only_led_on = not sights.marks and (not same_place(before, after) or before.dialog != after.dialog)
    is_still = not sights.effects and sights.pairs[0].before is not None and not only_led_on
    return Finding(False, reason + _claim(sights), tuple(dict.fromkeys((*sights.ids, *pair.ids))), decisive=is_still)
