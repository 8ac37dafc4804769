"""Whether a search or a filter left the records that match, and no others."""

import re
from collections.abc import Callable

from verifier.contracts.page import Record
from verifier.judge.sights import Finding, Question, Sights
from verifier.language.messages import is_empty_state
from verifier.language.words import says
from verifier.state.forms import means_everything
from verifier.state.lists import alike, collection_at, main_list, real_records
from verifier.state.series import amounts_in, series_of
from verifier.state.text import has_phrase, letters, numbers_in, quote, squash


def matching_subset(question: Question) -> Finding:
    if question.first.step.do == "search":
        findings = [_searched(sights) for sights in question.attempts]
    else:
        findings = [_filtered(sights) for sights in question.attempts]
        if all(finding.holds is None for finding in findings):
            return findings[0]._replace(holds=False, decisive=False)
    judged = [finding for finding in findings if finding.holds is not None]
    worst = min(judged, key=lambda finding: (bool(finding.holds), not finding.decisive))
    return worst if worst.holds else worst._replace(decisive=False)  # The list may have been misread.


def lists_of(sights: Sights) -> tuple[list[Record], list[Record]]:
    """The step's list before and after. Results on a page of their own are that page's main list."""
    before, after = sights.before.page, sights.after.page
    collection = collection_at(before, sights.attempt.collection)
    old, new = (alike(collection, before), alike(collection, after)) if collection else ([], [])
    known = {squash(record.text) for c in before.collections for record in c.records}
    fresh = [c for c in after.collections if c.shape not in {other.shape for other in before.collections}]
    fresh = [c for c in fresh if real_records(c) and not any(squash(record.text) in known for record in c.records)]
    if (
        sights.pairs[0].before is None or not collection or any(c.floating for c in fresh)
    ) and sights.step.do == "search":
        results = main_list(after.model_copy(update={"collections": fresh})) or main_list(after)
        return old, alike(results, after) if results else []
    return old, new


def _searched(sights: Sights) -> Finding:
    entry, record = sights.attempt.entered[0], sights.attempt.record
    word = squash(entry.value)
    old, new = lists_of(sights)
    titles = {squash(other.title) for other in new}
    if entry.probe:
        is_shown = bool(record) and any(squash(r.title) in titles for r in [*old, record] if r)
        says_none = any(says(line, "no results", "not found", "no match") for line in sights.after.page.lines)
        says_none = says_none or any(map(is_empty_state, set(sights.after.page.lines) - set(sights.before.page.lines)))
        is_apart = len(new) < len(old) or any(map(is_empty_state, sights.after.page.dialog))
        reason = f"a search for {quote(word)}, which no record holds, lists {len(new)}"
        return Finding(not is_shown or (says_none and is_apart), reason, sights.ids)
    due = [*(other for other in old if word in squash(other.title)), *filter(None, [record])]
    offered = " ".join(
        map(squash, [*sights.after.page.dialog, *(c.name for c in sights.after.page.controls if c.floating)])
    )
    missing = [other for other in due if squash(other.title) not in titles and squash(other.title) not in offered]
    missing = [other for other in missing if not _is_still_shown(other, sights)]
    if missing and not any(squash(missing[0].title) in squash(other.text) for other in new):
        return Finding(False, f"a search for {quote(word)} does not list {quote(missing[0].title)}", sights.ids)
    # A record may match by text that its card does not show, so a search is wrong only if it drops none.
    strays = [other for other in new if word not in squash(other.text)]
    if strays and len(new) >= len(old) > 0 and {r.title for r in old} <= {r.title for r in new}:
        return Finding(False, f"a search for {quote(word)} still lists all {len(old)} records", sights.ids)
    return Finding(True, f"a search for {quote(word)} lists {len(new)} of {len(old)} records", sights.ids)


def _filtered(sights: Sights) -> Finding:
    """None if this option cannot tell a working filter from a dead one."""
    entry = sights.attempt.entered[0]
    old, new = lists_of(sights)
    named = f"the filter {quote(f'{entry.field} {entry.value}'.strip())}"
    titles = {record.title for record in new}
    test, is_sure = _test_for(sights, old)
    if test and 0 < sum(map(test, old)) < len(old):
        is_paged = any(says(c.name, "next", "load more", "show more") for c in sights.after.page.controls)
        if missing := [
            r for r in old if test(r) and r.title not in titles and not (is_paged or _is_still_shown(r, sights))
        ]:
            return Finding(False, f"{named} drops {quote(missing[0].text)}", sights.ids, is_sure)
        strays = [record for record in new if not test(record)]
        is_narrowed = not {record.title for record in old} <= titles
        if strays and (not is_narrowed or (is_sure and all(_names_another(sights, r) for r in strays))):
            return Finding(False, f"{named} leaves {quote(strays[0].text)}", sights.ids, is_sure)
        return Finding(True, f"{named} leaves the {len(new)} of {len(old)} records that match", sights.ids)
    if [record.text for record in old] == [record.text for record in new] or (new and titles == {r.title for r in old}):
        return Finding(None, f"{named} changes nothing in the list", sights.ids)
    if not new:
        is_due = test is not None and all(map(test, old))
        return Finding(False if is_due else None, f"{named} leaves no record", sights.ids, decisive=False)
    return Finding(True, f"{named} leaves {len(new)} of {len(old)} records", sights.ids, decisive=False)


def _is_still_shown(record: Record, sights: Sights) -> bool:
    """A list that is down to one card may no longer be read as a list."""
    before, after = (seen.page.lines.count(record.title) for seen in (sights.before, sights.after))
    return after >= max(before, 1)


def _bare(option: str) -> str:
    """Without its icon and its count."""
    return re.sub(r"\s*\(\d+\)$|\s+\d+$|^\W+", "", option) if letters(option) else option


def _has(record: Record, option: str) -> bool:
    """As a value of its own, and not as a word in a sentence."""
    parts = (part for cell in record.cells for part in re.split(r"\s*[·•|,:]\s*", cell))
    return any(letters(part) == letters(option) != "" and has_phrase(part, option) for part in parts)


def _names_another(sights: Sights, record: Record) -> bool:
    others = [_bare(option) for option in sights.attempt.options if not means_everything(option)]
    return sights.attempt.options == [] or any(_has(record, other) for other in others) or _bounds(sights) is not None


def _test_for(sights: Sights, old: list[Record]) -> tuple[Callable[[Record], bool] | None, bool]:
    """What a matching record shows, and whether the cards surely show that attribute."""
    option = _bare(sights.attempt.entered[0].value)
    if (bounds := _bounds(sights)) and "money" in series_of(old):
        low, high = bounds
        prices = series_of(old)["money"]
        if all(len(amounts_in(record.text)) == 1 for record in old) and not {low, high} & set(prices):
            return (lambda record: any(low <= amount <= high for amount in amounts_in(record.text))), True
    if any(_has(record, option) for record in old):
        is_sure = sum(_names_another(sights, record) for record in old) == len(old)
        return (lambda record: _has(record, option)), is_sure
    return None, False


def _bounds(sights: Sights) -> tuple[float, float] | None:
    entry = sights.attempt.entered[0]
    text = squash(f"{entry.field} {entry.value}" if entry.value.replace(".", "").isdigit() else entry.value)
    numbers = amounts_in(entry.value) or (numbers_in(entry.value) if says(entry.field, "price", "$", "budget") else [])
    if len(numbers) == 2:
        return abs(numbers[0]), abs(numbers[1])
    if len(numbers) == 1 and re.search(r"under|below|less|up to|max|<", text):
        return 0, numbers[0]
    if len(numbers) == 1 and re.search(r"over|above|more|\+|min|>", text):
        return numbers[0], float("inf")
    return None
