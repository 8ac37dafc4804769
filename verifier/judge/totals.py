"""Whether the sums on show follow from their parts."""

import re
from collections.abc import Iterator
from itertools import product

from verifier.contracts.page import Collection, Figure, Record, Snapshot
from verifier.judge.counts import figures_of
from verifier.judge.effects import primary
from verifier.judge.shares import Check, garbled, percentage, remainder, tax
from verifier.judge.sights import Finding, Pair, Sights
from verifier.language.words import actions_for
from verifier.state.lists import alike, controls_in, listed, real_records
from verifier.state.series import amounts_in, series_of
from verifier.state.text import MONEY, close, numbers_in, squash

_BASE = re.compile(r"sub ?total|^amount|original|^items?\b|^price|order amount")
_TOTAL = re.compile(
    r"^(grand |order |estimated )?total( due| to pay| amount| price| cost| payable)?$|you pay|amount due"
)
_LESS = re.compile(r"discount|coupon|promo|saving|voucher|off\b")
_MORE = re.compile(r"tax|vat|shipping|delivery|fee|tip|service|handling")
_INCOME = re.compile(r"^(total |monthly )?(income|revenue|earnings?)( this month)?$")
_EXPENSE = re.compile(r"^(total |monthly )?(expenses?|spending|spent|costs?)( this month)?$")
_BALANCE = re.compile(r"^(total |current )?(net|balance|net (balance|income|savings?|profit)|profit)$")
_SUMMING = re.compile(r"total|\bsum\b|balance|\b(paid|spent|billed|raised)\b")
_RUNNING = re.compile(r"total|balance|\b(paid|spent|billed|raised|remaining|left)\b")
_DERIVED = re.compile(r"average|avg|\bper\b|daily|tax|vat|fee|weighted|annual|year|month|week|\b[kmb]\b")
_OF_A_PERIOD = re.compile(r"\b(today|day|week|month|quarter|year)")


def totals_add_up(sights: Sights) -> Finding:
    done = primary(sights)
    if not done.holds:
        return done
    pages = [*sights.pairs, *([Pair(None, sights.filled)] if sights.filled else [])]
    checked = [
        (is_right, reason, pair)
        for pair in pages
        for check in (
            _bill(pair.new),
            _balance(pair),
            _column_sums(sights, pair),
            _cart(pair.new),
            _discount(sights, pair),
            _running_totals(sights, pair),
            _quantity(sights, pair),
            _amount_on_record(sights, pair),
            remainder(pair.new),
            percentage(pair),
            garbled(pair),
        )
        for is_right, reason in check
    ]
    is_right, reason, pair = min(checked, key=lambda found: found[0], default=(True, "", sights.pairs[0]))
    if not checked:
        return Finding(True, f"{done.reason}, and no total on show contradicts it", done.cites)
    return Finding(is_right, f"{reason} {pair.where}", pair.ids)


def _sums(page: Snapshot) -> list[Figure]:
    return [
        figure
        for figure in page.figures
        if MONEY.search(figure.text) or ("." in figure.text and "%" not in figure.text)
    ]


def _named(figures: list[Figure], pattern: re.Pattern[str]) -> list[Figure]:
    return [figure for figure in figures if pattern.search(squash(figure.label))]


def _bills(page: Snapshot) -> Iterator[tuple[Figure, list[Figure], Figure]]:
    """A subtotal, the lines below it, and the total that they lead to."""
    figures = _sums(page)
    for end, total in enumerate(figures):
        starts = [i for i in range(max(0, end - 6), end) if _named([figures[i]], _BASE)]
        if starts and _named([total], _TOTAL) and not _named(figures[starts[-1] + 1 : end], _TOTAL):
            yield figures[starts[-1]], figures[starts[-1] + 1 : end], total


def _bill(page: Snapshot) -> Check:
    for base, parts, total in _bills(page):
        # A line may be for information alone ("includes tax", "add $12 for free shipping").
        ways = []
        for part in parts:
            is_aside = re.search(r"inclu|free|over|more|saving|save", squash(part.label))
            signs = [-1] if _named([part], _LESS) or part.value < 0 else [1] if _named([part], _MORE) else [1, -1, 0]
            ways.append([sign * abs(part.value) for sign in ([*signs, 0] if is_aside else signs)])
        sums = [base.value + sum(way) for way in product(*ways)]
        is_right = any(close(total.value, max(0, value)) for value in sums)
        if parts or total.value <= base.value:
            yield is_right, f"the total is {total.text}, and its parts come to {sums[0]:.2f}"
        yield from tax(page, base, parts)


def _balance(pair: Pair) -> Check:
    def read(page: Snapshot) -> tuple[float, float, Figure] | None:
        income, expense, balance = (_named(_sums(page), pattern) for pattern in (_INCOME, _EXPENSE, _BALANCE))
        return (income[0].value, abs(expense[0].value), balance[0]) if income and expense and balance else None

    old, new = read(pair.old), read(pair.new)
    if new:
        income, expense, balance = new
        is_right = close(balance.value, income - expense) or close(balance.value, expense - income)
        # A balance may include an opening sum; it must then still move as its parts do.
        if old and not is_right and not close(balance.value, income + expense):
            is_right = close(balance.value - old[2].value, income - expense - old[0] + old[1]) or old == new
        if old or is_right or close(balance.value, income + expense):
            yield is_right, f'income {income:g} less expenses {expense:g} is shown as "{balance.label}" {balance.text}'


def _column_sums(sights: Sights, pair: Pair) -> Check:
    """A figure that was the sum of a column must still be so, in whichever view it stands."""
    for collection in pair.old.collections:
        was, now = alike(collection, pair.old), alike(collection, pair.new)
        old, new = series_of(was, collection.columns), series_of(now, collection.columns)
        for name in sorted(old.keys() & new.keys() - {"date"}) if 1 < len(was) != len(now) else ():
            for view in sights.pairs if sum(map(bool, old[name])) > 1 else ():
                for _, before, after in figures_of(view):
                    label = squash(before.label)
                    is_total = _SUMMING.search(label) and (view is pair or not _OF_A_PERIOD.search(label))
                    is_telling = before in _sums(view.old) or before.value > 2 * len(was)
                    if is_total and is_telling and close(before.value, sum(old[name])):
                        reason = f'"{before.label}" is {after.text}, and its records come to {sum(new[name]):.2f}'
                        yield close(after.value, sum(new[name])), reason


def _running_totals(sights: Sights, pair: Pair) -> Check:
    """A sum that follows a new amount at all moves by that amount."""
    typed = [entry for entry in sights.attempt.entered if re.fullmatch(r"\d+(\.\d+)?", entry.value)]
    ours = [record for view in sights.pairs for _, record in listed(view.new, sights.marks)]
    if not sights.marks and (first := sights.pairs[0]).before:  # A payment may be no more than a date and a sum.
        ours = [r for c in first.new.collections for r in c.records if _is_added(r, c, first)]
    if sights.step.do != "create" or len(typed) != 1 or not ours:
        return
    amount = float(typed[0].value)
    if not all(set(map(abs, amounts_in(record.text))) == {amount} for record in ours):
        return
    for _, before, after in figures_of(pair):
        label, moved = squash(before.label), abs(after.value - before.value)
        is_sum = MONEY.search(before.text) and _RUNNING.search(label) and not _DERIVED.search(label)
        # What is left may stop at zero, or be shown as an excess.
        if is_sum and moved and after.value and not close(before.value + after.value, amount):
            reason = f'an amount of {amount:g} moved "{before.label}" from {before.text} to {after.text}'
            yield abs(moved - amount) <= 1, reason


def _is_added(record: Record, collection: Collection, pair: Pair) -> bool:
    old = [other.cells for other in alike(collection, pair.old)]
    return len(alike(collection, pair.new)) > len(old) and record.cells not in old


def _quantity(sights: Sights, pair: Pair) -> Check:
    """One more of a thing costs more."""
    if "increase" in actions_for(sights.step.verb) and pair.after is sights.after:
        for (was, _, _), (now, _, _) in zip(_bills(pair.old), _bills(pair.new), strict=False):
            yield now.value > was.value, f'with one more, "{now.label}" went from {was.text} to {now.text}'


def _amount_on_record(sights: Sights, pair: Pair) -> Check:
    """An order is listed at what its buyer was asked to pay."""
    totals = [total for _, _, total in _bills(sights.filled.page)] if sights.filled else []
    for _, record in listed(pair.new, sights.marks) if len(totals) == 1 and pair.before else []:
        amounts = amounts_in(record.text)
        if len(amounts) == 1 and not listed(pair.old, sights.marks) and not re.search(r"deposit|each", record.text):
            yield close(amounts[0], totals[0].value), f"a total of {totals[0].text} is listed as {amounts[0]:.2f}"


def _cart(page: Snapshot) -> Check:
    subtotals = [figure for figure in _sums(page) if re.search(r"sub ?total", squash(figure.label))]
    is_cart = any(re.search(r"\b(cart|basket|bag)\b", squash(heading)) for heading in page.headings[:2])
    lists = [c for c in page.collections if not c.covered and "money" in series_of(real_records(c))]
    lists = [c for c in lists if not any(re.search(r"total", squash(record.text)) for record in c.records)]
    if not (subtotals and is_cart and len(lists) == 1 and len(lists[0].records) <= 5):
        return
    ways = []
    for record in real_records(lists[0]):
        typed = [n for control in controls_in(page, record) for n in numbers_in(control.value)]
        counts = {
            1,
            *typed,
            *(n for cell in record.cells if not MONEY.search(cell) and len(cell) < 14 for n in numbers_in(cell)),
        }
        ways.append({amount * count for amount in amounts_in(record.text)[:3] for count in list(counts)[:4]})
    is_right = any(close(subtotals[-1].value, sum(way)) for way in product(*ways))
    yield (
        is_right,
        f"the subtotal {subtotals[-1].text} {'follows' if is_right else 'does not follow'} from the cart's lines",
    )


def _discount(sights: Sights, pair: Pair) -> Check:
    """A code takes off what the site says that it does."""
    record = sights.attempt.record
    if pair.after is not sights.after or not record or not any(e.field == "code" for e in sights.attempt.entered):
        return
    rates = [float(rate) for rate in re.findall(r"(\d+(?:\.\d+)?) ?%", record.text)]
    for base, parts, _ in _bills(pair.new):
        for taken in _named(parts, _LESS)[:1] if rates else []:
            due = base.value * rates[0] / 100
            is_capped = any(close(abs(taken.value), cap) and cap < due for cap in amounts_in(record.text))
            yield close(abs(taken.value), due) or is_capped, f"{rates[0]:g}% of {base.text} is shown as {taken.text}"
