"""What a site says around a step. Words count only beside the effect that they speak of."""

import re
from collections import Counter

from verifier.judge.effects import primary
from verifier.judge.sights import Finding, Sights
from verifier.language.messages import is_complaint, is_success
from verifier.language.words import says
from verifier.state.changes import has_overlay
from verifier.state.lists import alike, is_announcement
from verifier.state.text import quote

_CONTRADICTIONS = ("cancelled", "canceled", "removed", "deleted", "given up", "gave up", "withdrawn")
_REFERENCE = re.compile(
    r"#\s?[\w-]*\d[\w-]*|\b[A-Z]{1,6}-[A-Z\d-]{3,}|\b(?=[A-Za-z]*\d)(?=\d*[A-Za-z])[A-Za-z\d]{6,}\b|\b[A-Z]{6}\b"
    r"|(?<![\d.,$€£/-])(?!20\d\d\b)\d{4,}\b|(?i:number|reference|no\.|code|id)\W+(?:is )?\d+"
)
_WARNING = re.compile(
    r"\b(warn|alert|exceed|over\b|overs|overp|above|beyond|more than|too |limit|danger)|[⚠🚨❗]", re.I
)
_UNDOING = ("cancel", "remove", "delete", "withdraw", "leave", "decline", "reject")


def asks_first(sights: Sights) -> Finding:
    done = primary(sights)
    if not done.holds:
        return done
    if asked := sights.after.events.questions:
        return Finding(True, f"the site first asked {quote(asked[0])}", sights.ids)
    if sights.attempt.opened:
        return Finding(True, "the site waited for a second click", (sights.attempt.opened, sights.after.id))
    return Finding(False, f"one click was enough: {done.reason}", sights.ids)


def acknowledged(sights: Sights) -> Finding:
    if sights.step.input != "valid" or any(entry.bad for entry in sights.attempt.entered):
        return _explained(sights)
    done = primary(sights)
    if not done.holds:
        return done
    is_undoing = sights.step.do == "delete" or says(sights.step.verb, *_UNDOING)
    shown = [line for line in _fresh_text(sights) if is_announcement(line)]
    said = [text for text in (*sights.messages, *shown) if not is_complaint(text)]
    said = [text for text in said if is_undoing or not says(text, *_CONTRADICTIONS)]
    # A busy label such as "Saving…" also comes and goes.
    said = [text for text in said if is_success(text) or (len(text.split()) > 1 and not text.endswith(("…", "...")))]
    said = [text for text in said if is_success(text) or not _is_a_redrawn_record(text, sights)]
    if said:
        return Finding(True, f"the site said {quote(said[0])}", sights.ids, decisive=is_success(said[0]))
    is_receipt = has_overlay(sights.after.page) or any(map(is_success, sights.after.page.headings))
    is_receipt = is_receipt or says(sights.after.page.url, "confirmation", "confirmed", "success", "thanks")
    reason = "the step ended on a page of confirmation" if is_receipt else "nothing says that the step was done"
    return Finding(is_receipt, reason, sights.ids, decisive=False)


def _is_a_redrawn_record(text: str, sights: Sights) -> bool:
    """A list that is drawn again brings its rows in as a toast comes in."""
    lists = (one for one in sights.after.page.collections if not one.floating)
    rows = (record.cells for one in lists for record in one.records)
    return any(cells and text.startswith(cells[0]) and all(cell in text for cell in cells) for cells in rows)


def gives_a_reference(sights: Sights) -> Finding:
    done = primary(sights)
    if not done.holds:
        return done
    earlier = (sights.filled or sights.before).page
    fresh = [*sights.messages, *(line for line in sights.after.page.lines if line not in earlier.lines)]
    known = " ".join([*earlier.lines, *(entry.value for entry in sights.attempt.entered)])
    for text in fresh:
        if code := next((code for code in _REFERENCE.findall(text) if code not in known), ""):
            return Finding(True, f"the site gave the reference {quote(code)}", sights.ids, decisive=False)
    return Finding(False, "the page that the step ended on gives no number or reference", sights.ids, decisive=False)


def warns(sights: Sights) -> Finding:
    """A warning counts only if the step brought it about, or altered it."""
    flagged = [field.invalid for field in sights.after.page.controls if field.invalid and field.value]
    said = [(text, sights.ids) for text in (*flagged, *filter(is_complaint, sights.messages))]
    said += [(text, sights.ids) for text in (*sights.messages, *sights.after.events.questions) if _WARNING.search(text)]
    for pair in sights.pairs:
        fresh = Counter(pair.new.lines + pair.new.notices) - Counter(pair.old.lines + pair.old.notices)
        said += [(line, pair.ids) for line in fresh if _WARNING.search(line) or is_complaint(line)]
        grown = (c for c in pair.new.collections if len(alike(c, pair.new)) > len(alike(c, pair.old)))
        said += [(c.heading, pair.ids) for c in grown if _WARNING.search(c.heading)]
    if any(figure.value < 0 for figure in sights.before.page.figures):  # The limit had been passed before.
        said += [(line, sights.ids) for line in sights.after.page.notices if _WARNING.search(line)]
    if said:
        return Finding(True, f"the site said {quote(said[0][0])}", said[0][1], decisive=False)
    return Finding(False, "a number far above any limit brought no warning", sights.ids, decisive=False)


def _explained(sights: Sights) -> Finding:
    flagged = [field.invalid for field in sights.after.page.controls if field.invalid and field.value]
    said = [*sights.messages, *_fresh_text(sights), *flagged]
    if told := next((text for text in said if len(text.split()) > 1), ""):
        return Finding(True, f"the site said {quote(told)}", sights.ids, decisive=is_complaint(told))
    return Finding(False, "nothing says why the step was refused", sights.ids, decisive=False)


def _fresh_text(sights: Sights) -> list[str]:
    """Outside the records, where "Confirmed" is a status."""
    old, new = (sights.filled or sights.before).page, sights.after.page
    listed = {cell for c in new.collections if len(c.records) > 1 for record in c.records for cell in record.cells}
    return [line for line in new.lines if line not in old.lines and line not in listed]
