"""What a view must show: content, a record's details, a chart, a text, a session, a file."""

from verifier.contracts.page import Record
from verifier.judge.sights import Finding, Question, Sights
from verifier.language.messages import is_empty_state, is_success, is_unbuilt
from verifier.state.changes import change
from verifier.state.lists import alike, collection_at, main_list, real_records
from verifier.state.series import amounts_in
from verifier.state.session import is_signed_in, offers_sign_out
from verifier.state.substance import substance_of
from verifier.state.text import all_text, quote, squash

_TEXT_FILES = (".csv", ".json", ".txt", ".tsv", ".md", ".xml", ".html", ".xlsx", ".ics")


def shown(sights: Sights) -> Finding:
    page, view = sights.after.page, sights.after.view
    collection = collection_at(page, sights.attempt.collection)
    if collection and (records := real_records(collection)) and not any(is_unbuilt(r.text) for r in records[:1]):
        return Finding(
            True, f'the view "{view}" lists {len(records)} records, such as {quote(records[0].text)}', sights.ids, False
        )
    if substance := substance_of(page):
        return Finding(True, f'the view "{view}" holds {substance}', sights.ids, decisive=False)
    empty = next(filter(is_empty_state, page.lines), "")
    if empty and not any(map(is_unbuilt, page.lines)):
        return Finding(True, f'the view "{view}" has nothing to list yet: {quote(empty)}', sights.ids, decisive=False)
    return Finding(False, f'the view "{view}" holds little but its name', sights.ids, decisive=False)


def detail_matches(sights: Sights) -> Finding:
    record, before, after = sights.attempt.record, sights.before.page, sights.after.page
    if record is None:
        return Finding(None, "no record was picked", sights.ids)
    is_in_place = sights.pairs[0].before is not None and not after.dialog
    lines = after.dialog or after.lines
    if is_in_place:
        lines = [fact for fact in change(before, after).gained if not fact.startswith("control")]
    if not lines:
        return Finding(False, f"opening {quote(record.title)} showed nothing", sights.ids, not change(before, after))
    collection = collection_at(before, sights.attempt.collection)
    others = [r for r in (alike(collection, before) if collection else []) if r.title != record.title]
    if not record.ref:  # It was picked from a row of names.
        others = [Record(ref=0, title=c.name, cells=[c.name]) for c in before.controls if c.name != record.title]
    headings = [squash(h) for h in after.headings if not is_in_place or h not in before.headings][:2]
    text, title = squash(" ".join(lines)), squash(record.title).rstrip(".…")
    rival = next((other for other in others if squash(other.title) in headings), None)
    if rival and not any(title in heading for heading in headings):
        return Finding(False, f"opening {quote(record.title)} showed {quote(rival.title)}", sights.ids)
    if any(map(is_unbuilt, lines[:4])) or (len(lines) < 6 and any(map(is_empty_state, lines)) and title not in text):
        return Finding(False, f"opening {quote(record.title)} showed {quote(lines[0])}", sights.ids)
    own = [cell for cell in record.cells if not any(cell in other.cells for other in others)]
    if title not in text and not any(squash(cell)[:40] in text for cell in own if len(cell) > 3):
        return Finding(is_in_place, f"the details do not name {quote(record.title)}", sights.ids, decisive=False)
    prices, shown_prices = amounts_in(record.text), amounts_in(text)
    if len(prices) == 1 and shown_prices and not any(abs(price - prices[0]) < 1 for price in shown_prices):
        return Finding(
            False,
            f"{quote(record.title)} is listed at {prices[0]:g}, but its details say {shown_prices[0]:g}",
            sights.ids,
            False,
        )
    return Finding(True, f"the details are those of {quote(record.title)}", sights.ids)


def chart_shown(sights: Sights) -> Finding:
    count = len(sights.after.page.charts)
    return Finding(count > 0, f'the view "{sights.after.view}" draws {count} charts', sights.ids, decisive=count > 0)


def text_shown(question: Question) -> Finding:
    sights, text = question.first, question.postcondition.text
    seen = [(pair.after.id, all_text(pair.new)) for pair in sights.pairs]
    seen.append((sights.after.id, squash(" ".join(sights.messages))))
    found = next((name for name, content in seen if squash(text) in content), "")
    return Finding(
        bool(found), f"{quote(text)} is {'' if found else 'not '}shown", (found or sights.after.id,), bool(found)
    )


def text_absent(question: Question) -> Finding:
    sights, text = question.first, question.postcondition.text
    is_shown = squash(text) in all_text(sights.after.page)
    return Finding(not is_shown, f"{quote(text)} is {'' if is_shown else 'not '}shown", (sights.after.id,))


def signed_in(sights: Sights) -> Finding:
    page = sights.after.page
    if is_signed_in(page) and (offers_sign_out(page) or change(sights.before.page, page)):
        is_plain = offers_sign_out(page) or len(page.controls) > 2
        return Finding(True, "the site no longer asks for a sign-in", sights.ids, decisive=is_plain)
    said = next(filter(is_success, sights.messages), "")
    claim = f", although it said {quote(said)}" if said else ""
    return Finding(False, f"the site still asks for a sign-in{claim}", sights.ids, decisive=False)


def signed_out(sights: Sights) -> Finding:
    is_out = not is_signed_in(sights.after.page)
    return Finding(is_out, f"the site {'asks' if is_out else 'does not ask'} for a sign-in again", sights.ids, is_out)


def download_holds_data(sights: Sights) -> Finding:
    events = sights.after.events
    if not events.downloads:
        is_printed = "print" in events.opened
        return Finding(is_printed, "the page was printed" if is_printed else "no file was downloaded", sights.ids)
    file = events.downloads[0]
    text = squash(file.text)
    if not file.name.lower().endswith(_TEXT_FILES) or file.size < 8:
        return Finding(file.size >= 8, f"{quote(file.name)} has {file.size} bytes", sights.ids, decisive=file.size < 8)
    page, record = sights.before.page, sights.attempt.record
    listing = main_list(page)
    records = [record] if record else real_records(listing) if listing else []
    held = [r for r in records if any(squash(cell).strip("$") in text for cell in r.cells if len(cell) > 3)]
    if held:
        is_whole = len(held) == len(records) or file.size > len(file.text.encode()) or not (listing and listing.columns)
        return Finding(
            is_whole,
            f"{quote(file.name)} holds {len(held)} of the {len(records)} records on show",
            sights.ids,
            is_whole,
        )
    has_rows = len(file.text.strip().splitlines()) > 1 or file.size > 200
    is_right = (
        has_rows
        and "[object object]" not in text
        and not (listing and listing.columns and not record and len(records) > 1)
    )
    return Finding(is_right, f"{quote(file.name)} begins {quote(file.text)}", sights.ids, decisive=False)
