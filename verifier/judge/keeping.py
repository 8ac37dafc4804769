"""Whether an effect outlasts a reload, and whether other views follow it."""

from collections.abc import Iterator

from verifier.contracts.page import Collection, Snapshot
from verifier.judge.counts import COUNTING, Disagreement, figures_of, stale_places, stale_state_counts
from verifier.judge.effects import homes_of, primary
from verifier.judge.shares import garbled, percentage
from verifier.judge.sights import Finding, Pair, Sights
from verifier.language.words import content_stems, says, stems
from verifier.state.changes import change, same_place
from verifier.state.lists import alike, holds_mark, listed, real_records
from verifier.state.text import quote, squash

_HELD_BACK = ("draft", "pending", "unpublished", "review", "inactive", "private")
_SELECTIONS = ("featured", "popular", "top", "recent", "latest", "recommended", "upcoming", "related", "trending")


def survives_reload(sights: Sights) -> Finding:
    done = primary(sights)
    if not done.holds:
        return done
    findings = [_kept(sights, old, new) for old, new in sights.attempt.reloaded]
    judged = [finding for finding in findings if finding]
    stored = [sights.after.storage, *(sights.evidence.seen(new).storage for _, new in sights.attempt.reloaded[:1])]
    lost = next((finding for finding in judged if not finding.holds), None)
    if lost or not judged:
        cites = tuple(name for pair in sights.attempt.reloaded for name in pair)
        return lost or Finding(False, "after a reload nothing shows the effect", cites, decisive=False)
    # A reload that undoes every earlier step also looks as if it had kept a removal.
    if (not any(stored) and sights.after.page.url == sights.before.page.url) or (not any(stored) and not sights.marks):
        return Finding(False, "the site stores nothing, so a reload starts it afresh", judged[0].cites)
    return judged[0]


def _kept(sights: Sights, old_id: str, new_id: str) -> Finding | None:
    pair = next((pair for pair in sights.pairs if pair.after.id == old_id), None)
    if pair is None:
        return None
    reloaded, cites = sights.evidence.seen(new_id).page, (old_id, new_id)
    if holds_mark(_readable(pair.new), sights.marks) and not holds_mark(_readable(pair.old), sights.marks):
        # A view may show whichever record was selected last, and a reload resets that.
        views = (sights.evidence.seen(new).page for _, new in sights.attempt.reloaded)
        is_kept = any(holds_mark(_readable(page), sights.marks) for page in views)
        return Finding(is_kept, f"our value is {'still' if is_kept else 'no longer'} shown after a reload", cites)
    moved = sights.effect(pair)
    if not moved or (pair.before is None and not same_place(pair.new, reloaded)):
        return None
    kept = moved & change(pair.old, reloaded, fields=True)
    share = (kept.gained.total() + kept.lost.total()) / (moved.gained.total() + moved.lost.total())
    is_kept = same_place(pair.new, reloaded) and (share >= 0.5 or (share > 0 and pair.after is sights.after))
    undone = change(reloaded, pair.new) & moved or moved
    reason = f"{moved.example()}, and stayed so" if is_kept else f"{undone.example()} {pair.where}, but not for good"
    return Finding(is_kept, f"{reason} after a reload" if is_kept else f"{reason}: a reload undid it", cites)


def _readable(page: Snapshot) -> str:
    return "\n".join([*page.lines, *page.frame, *(control.value or control.name for control in page.controls)])


def views_agree(sights: Sights) -> Finding:
    done = primary(sights)
    if not done.holds:
        return done
    checks = (
        _forgotten, _stale_counts, _stale_copies, _stale_figures, _stale_texts, stale_state_counts, stale_places,
        _misprints,
    )  # fmt: skip
    for reason, cites in (found for check in checks for found in check(sights)):
        return Finding(False, reason, cites, decisive=False)
    return Finding(True, f"{done.reason}, and none of {len(sights.pairs) - 1} other views disagrees", done.cites)


def _misprints(sights: Sights) -> Iterator[Disagreement]:
    for pair in sights.pairs:
        for is_right, reason in (*percentage(pair), *garbled(pair)):
            if not is_right:
                yield f"{reason} {pair.where}", pair.ids


def _forgotten(sights: Sights) -> Iterator[Disagreement]:
    first = sights.pairs[0]
    resized = [pair for pair, *_ in _resized(sights)]
    if not (first in resized or listed(first.new, sights.marks)) or first.before is None:
        return
    for pair in sights.pairs[1:]:
        if pair.before and pair.after.view == sights.before.view and same_place(pair.new, first.new):
            is_found_later = any(p.before is None and listed(p.new, sights.marks) for p in sights.pairs[1:])
            if not change(pair.old, pair.new) and not is_found_later and sights.step.do != "act":
                yield (
                    "the change was gone once the view had been left and entered again",
                    (first.after.id, pair.after.id),
                )


def _resized(sights: Sights) -> Iterator[tuple[Pair, Collection, int, int]]:
    """The lists that gained or lost the step's record, with their sizes."""
    record = sights.attempt.record
    if sights.step.do in ("delete", "act") and record and not sights.marks:
        lists = [(pair, collection) for pair, collection, _ in homes_of(sights, record)]
    else:
        lists = [(pair, c) for pair in sights.pairs if pair.before for c, _ in listed(pair.new, sights.marks)]
    for pair, collection in lists:
        old, new = len(alike(collection, pair.old)), len(alike(collection, pair.new))
        if old != new:
            yield pair, collection, old, new


def _stale_counts(sights: Sights) -> Iterator[Disagreement]:
    for home, collection, old, new in list(_resized(sights))[:1]:
        names = (sights.step.subject, collection.heading, home.after.view.rpartition(">")[2])
        own = {stem for name in names for stem in content_stems(name)} - COUNTING
        is_held_back = any(says(record.text, *_HELD_BACK) for _, record in listed(home.new, sights.marks))
        for pair in sights.pairs:
            for name, was, now in figures_of(pair):
                words = set(name.split())
                is_here = same_place(pair.new, home.new) and bool(words & set(stems("total all")))
                is_count = (words & own or is_here) and words <= own | COUNTING and was.text.isdigit()
                if is_count and was.value == now.value == old > 0 and not (is_held_back and not is_here):
                    reason = f'the list went from {old} to {new} records, but "{was.label}" {pair.where} stays {old}'
                    yield reason, (*home.ids, *pair.ids)


def _stale_copies(sights: Sights) -> Iterator[Disagreement]:
    for home, collection, old, new in list(_resized(sights))[:1]:
        titles = {squash(record.title) for record in alike(collection, home.old)}
        gone = titles - {squash(record.title) for record in alike(collection, home.new)}
        is_held_back = any(says(record.text, *_HELD_BACK) for _, record in listed(home.new, sights.marks))
        for pair in sights.pairs:
            for copy in pair.old.collections if not same_place(pair.new, home.new) else []:
                was, now = ({squash(record.title) for record in alike(copy, page)} for page in (pair.old, pair.new))
                if len(was) < 2 or was != now or len(real_records(copy)[0].cells if real_records(copy) else []) < 2:
                    continue
                is_past = says(f"{copy.heading} {pair.after.view}", "history", "order", "activity", "log")
                if new < old and was <= titles and gone & now and not is_past and sights.step.do != "act":
                    yield f"{quote(next(iter(gone & now)))} was removed, but is still listed {pair.where}", pair.ids
                is_whole = was == titles and len(titles) == old and not _is_a_preview(copy, pair.new)
                is_lacking = sights.marks and not holds_mark(_readable(pair.new), sights.marks)
                if new > old and is_whole and is_lacking and not is_held_back:
                    yield f"the same list {pair.where} lacks the new record", (*home.ids, *pair.ids)


def _is_a_preview(collection: Collection, page: Snapshot) -> bool:
    leads_on = any(says(control.name, "view all", "see all", "show all") for control in page.controls)
    return leads_on or says(collection.heading, *_SELECTIONS)


def _stale_figures(sights: Sights) -> Iterator[Disagreement]:
    figures = [(pair, *found) for pair in sights.pairs for found in figures_of(pair)]
    for pair, name, was, now in figures:
        is_specific = len(set(name.split()) - COUNTING) > 0 and was.value not in (0, 1)
        for other, other_name, other_was, other_now in figures if was.value != now.value and is_specific else []:
            is_copy = other_name == name and other_was.text == was.text and not same_place(other.new, pair.new)
            if is_copy and other_now.value == was.value and not says(name, "view", "visit"):
                reason = f'"{was.label}" went from {was.text} to {now.text} {pair.where}, but not {other.where}'
                yield reason, (*pair.ids, *other.ids)


def _stale_texts(sights: Sights) -> Iterator[Disagreement]:
    for entry in sights.attempt.entered:
        was = squash(entry.was)
        if (
            not entry.probe
            or len(was) < 12
            or not any(field.value == entry.was for field in sights.before.page.controls)
        ):
            continue
        for pair in sights.pairs[1:]:
            if was in map(squash, pair.new.lines) and not holds_mark(_readable(pair.new), sights.marks):
                yield f"the old text {quote(entry.was)} is still shown {pair.where}", pair.ids
