"""Whether bad input was turned away."""

import re

from verifier.contracts.evidence import Entered
from verifier.contracts.page import Snapshot
from verifier.judge.counts import figures_of
from verifier.judge.effects import primary
from verifier.judge.sights import Finding, Question, Sights
from verifier.language.messages import is_complaint, is_success
from verifier.language.words import content_stems, stems
from verifier.state.forms import label_of
from verifier.state.lists import listed
from verifier.state.session import is_signed_in
from verifier.state.text import numbers_in, quote


def refused(question: Question) -> Finding:
    if not question.attempts:
        return Finding(True, "the site has no field that could take such input")
    findings = [_refused(sights) for sights in question.attempts]
    return min(findings, key=lambda finding: (bool(finding.holds), finding.decisive))


def _refused(sights: Sights) -> Finding:
    attempt = sights.attempt
    bad = next((entry for entry in attempt.entered if entry.bad), None)
    what = f"{quote(bad.value) if bad.value else 'nothing'} in {quote(bad.field)}" if bad else "the step"
    if sights.step.do in ("sign_in", "register"):
        is_in = is_signed_in(sights.after.page) or any(map(is_success, sights.messages))
        return Finding(not is_in, f"{what} was {'let in' if is_in else 'refused'}", sights.ids)
    if attempt.obstacle and not _is_listed(sights, sights.after.page):
        return Finding(True, f"{what} was refused: {attempt.obstacle}", sights.ids)
    if bad and _was_corrected(sights, bad):
        return Finding(True, f"the field did not take {what}", (attempt.filled,))
    done = primary(sights)
    said = [*sights.messages, *(line for line in sights.after.page.lines if line not in sights.before.page.lines)]
    has_complained = any(_is_sites_complaint(sights, text) for text in said)
    is_kept_out = has_complained and not any(_is_listed(sights, pair.new) for pair in sights.pairs)
    if done.holds and not (is_kept_out and (sights.step.do in ("act", "upload") or not done.decisive)):
        is_plain = bad is not None and (done.decisive or sights.step.do == "create") and not sights.step.values
        return Finding(False, f"{what} was accepted: {done.reason}", done.cites, decisive=is_plain)
    if not is_kept_out and bad and not bad.value and (count := _count_that_rose(sights)):
        return Finding(False, f'{what} raised "{count}" by one', sights.ids, decisive=False)
    if not is_kept_out and not attempt.form_stayed and (claim := next(filter(is_success, sights.messages), "")):
        return Finding(False, f"{what} was answered with {quote(claim)}", sights.ids, decisive=False)
    # Code cannot tell what values that a plan chose ought to have done.
    return Finding(True, f"{what} had no effect", sights.ids, decisive=is_kept_out or not sights.step.values)


def _count_that_rose(sights: Sights) -> str:
    """A blank record may be too empty to be read as one."""
    subject = content_stems(sights.step.subject)[-1:]
    rose = (now for _, was, now in figures_of(sights.pairs[0]) if now.value == was.value + 1)
    return next((figure.label for figure in rose if subject and subject[0] in stems(figure.label)), "")


def _is_sites_complaint(sights: Sights, text: str) -> bool:
    return is_complaint(text, (entry.value for entry in sights.attempt.entered))


def _is_listed(sights: Sights, page: Snapshot) -> bool:
    """A preview may list our row in order to say what is wrong with it."""
    rows = (record.cells for _, record in listed(page, sights.marks))
    return any(not any(" " in cell and _is_sites_complaint(sights, cell) for cell in cells) for cells in rows)


def _was_corrected(sights: Sights, bad: Entered) -> bool:
    """A field may drop a minus sign or clamp a number, and so may the handler."""
    if not sights.filled or not re.fullmatch(r"-?[\d.]+", bad.value):
        return False
    fields = [c for c in sights.filled.page.controls if c.role == "textbox" and label_of(c) == bad.field]
    if fields and not any(numbers_in(field.value) == numbers_in(bad.value) for field in fields):
        return True
    records = [record for pair in sights.pairs for _, record in listed(pair.new, sights.marks)]
    digits = bad.value.lstrip("-")
    is_stored = any(re.search(rf"(?<![\d.]){digits}(?!\d)", text) for text in sights.after.storage.values())
    is_zeroed = any(
        0 in numbers_in(record.text) and float(digits) not in map(abs, numbers_in(record.text)) for record in records
    )
    return is_zeroed and not is_stored and bad.value.startswith("-")
