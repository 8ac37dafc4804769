"""The figures on show follow from their parts."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise, permutations, product

from verifier.judge.answer import Answer, all_of, holds, not_applicable, unknown, violated
from verifier.judge.checks.adding import new_records
from verifier.judge.checks.breakdowns import breakdowns_follow
from verifier.judge.ledger import CHANCE, Ledger, fits
from verifier.judge.lexicon import STEMS, has_word
from verifier.judge.question import ALIKE, LIKELIER, Question
from verifier.language.words import stems
from verifier.state.difference import Difference
from verifier.state.rows import Row, columns_of
from verifier.state.text import quote
from verifier.state.transition import Transition
from verifier.state.values import values_in
from verifier.state.view import Figure

MOST_FIGURES = 40
MOST_ROWS = 5
_FRACTION = re.compile(r"(?<![\d./$€£])(\d+) ?(?:of|out of|/) ?(\d+)(?![\d./%])")
_GARBLED = re.compile(r"\bNaN\b|(?<![\w-])undefined\b|\[object Object\]|\bInvalid Date\b")


def totals_add_up(question: Question) -> Answer:
    step, name = question.first, question.postcondition.subject
    if not name:
        return all_of(figures_follow(step), not_applicable("no figure is on show", step.ids))
    ledger = Ledger(step, step.differences)
    scored = [(_fit(question, found[2]), found) for found in ledger.figures()[: 10 * MOST_FIGURES] if found[2].label]
    best = max((fit for fit, _ in scored), default=0.0)
    named = [found for fit, found in scored if fit == best >= ALIKE]
    if not named:
        # Its label may be in other words, but then a law must show what it is.
        is_count = (not has_word(name, "sum") and not has_word(name, "mean")) or has_word(name, "counted")
        moved = (found for found in ledger.figures()[:MOST_FIGURES] if not found[2].row)
        moved = (
            found for found in moved if is_count == (found[2].value.kind == "number" and found[2].value.precision == 1)
        )
        moved = (found for found in moved if not found[1] or found[1].number != found[2].number)
        proof = next((answer for found in moved if (answer := ledger.answer(*found)) and answer.holds), None)
        lacking = unknown(f"expected a figure for {quote(name)}, and none has such a label", step.ids)
        return proof._replace(doubt=f"its label is not {quote(name)}") if proof else lacking
    answers = [answer for found in named[:MOST_FIGURES] if (answer := ledger.answer(*found))]
    answers += [answer for found in named if (answer := _in_its_row(found[0], found[2]))]
    difference, _, figure = named[0]
    is_longer = step.step.do != "open" and any(new_records(step))
    if is_longer and all(old and old.number == new.number for _, old, new in named):
        stays = unknown(f"{quote(figure.name)} stays {figure.value.text}, though a record was added", difference.ids)
        return next((answer for answer in answers if answer.is_violated), stays)
    unbound = unknown(
        f"{quote(figure.name)} is {figure.value.text}, which follows from nothing on show", difference.ids
    )
    return all_of([*answers, *_misprints(step)], unbound)


def _fit(question: Question, figure: Figure) -> float:
    """An "average amount" is an "Average expense" sooner than one row's "Amount"."""
    name = question.postcondition.subject
    nearness = question.meaning.nearness(name, figure.name)
    if has_word(name, "mean") != has_word(figure.label, "mean"):
        return 0.0
    is_made_alike = any(has_word(name, way) and has_word(figure.label, way) for way in ("mean", "sum", "rest"))
    return nearness + LIKELIER * (is_made_alike - bool(figure.row))


def figures_follow(step: Transition) -> Iterator[Answer]:
    """An answer for each figure that a law binds, and one for all those that none does."""
    ledger, unbound = Ledger(step, step.differences), []
    yield from (*_misprints(step), *breakdowns_follow(step))
    figures = (found for found in ledger.figures() if not found[2].row or _may_sum_up(*found[1:]))
    for difference, old, new in islice(figures, MOST_FIGURES):
        if answer := ledger.answer(difference, old, new):
            yield answer
        elif new.label and (not new.row or (old and old.number != new.number) or STEMS["sum"] & set(stems(new.label))):
            unbound.append((difference, new))
    if step.filled and step.step.do != "edit":  # A bill may be on show only while its form is.
        form = Ledger(step, [Difference(None, step.filled)])
        fresh = [figure for key, figure in step.filled.figures.items() if key not in step.before.figures]
        yield from filter(None, (form.answer(*found) for found in form.figures()[:MOST_FIGURES] if found[2] in fresh))
        yield from _bills(form.differences[0])
    for difference in step.differences:
        yield from _within_rows(difference)
        yield from _percentages(difference)
        yield from _bills(difference)
    if unbound:
        names = ", ".join(dict.fromkeys(quote(figure.name, 30) for _, figure in unbound[:5]))
        yield unknown(f"no law was found for {names}", unbound[0][0].ids)


def _may_sum_up(old: Figure | None, new: Figure) -> bool:
    """A record's own figure may be of other records, as a trip's is of its expenses."""
    return bool(old and new.label) and (has_word(new.name, "sum") or len(stems(new.name)) < 6)


def _within_rows(difference: Difference) -> Iterator[Answer]:
    """A column that was the product of two others in every row must be so in the row that came or changed."""
    for row in [*difference.added, *(edit.new for edit in difference.edits if edit.numbers)][:MOST_ROWS]:
        old = difference.old.table_of(row)
        keys = [key for key in columns_of(old) if key in row.fields and row.fields[key].value.kind != "date"][:6]
        for a, b, c in permutations(keys, 3):
            if a < b and old and all(_is_product(other, a, b, c) for other in old) and _is_telling(old, a, b):
                first, second, result = (row.fields[key].value for key in (a, b, c))
                factors = f"{first.text} × {second.text}"
                if _is_product(row, a, b, c):
                    yield holds(f"{factors} is shown as {result.text}", difference.ids)
                else:
                    expected = f"{factors} to be {first.number * second.number:.10g} for {quote(row.title)}"
                    yield violated(expected, f"it is {result.text}", difference.ids, CHANCE)


def _in_its_row(difference: Difference, figure: Figure) -> Answer | None:
    """A row's figure may be the product of two of its others."""
    row = figure.row
    for a, b, c in permutations(list(row.fields)[:6], 3) if row else ():
        if row and row.fields[c].value == figure.value and _is_product(row, a, b, c) and _is_telling([row], a, b):
            factors = " × ".join(row.fields[key].value.text for key in (a, b))
            return holds(f"{quote(figure.name)} is {figure.value.text}, which is {factors}", difference.ids)
    return None


def _is_product(row: Row, a: str, b: str, c: str) -> bool:
    if not {a, b, c} <= row.fields.keys():
        return False
    return fits(row.fields[c].value, row.fields[a].value.number * row.fields[b].value.number)


def _is_telling(rows: Sequence[Row], a: str, b: str) -> bool:
    return any(row.fields[a].value.number not in (0, 1) and row.fields[b].value.number not in (0, 1) for row in rows)


def _bills(difference: Difference) -> Iterator[Answer]:
    """Every line between a subtotal and its total counts, unless it is only for information."""
    sums = [figure for figure in difference.new.figures.values() if figure.value.kind == "money" and not figure.row]
    ends = [index for index, figure in enumerate(sums) if has_word(figure.label, "sum")]
    for start, end in pairwise(ends):
        base, parts, total = sums[start], sums[start + 1 : end], sums[end]
        if not (has_word(base.label, "subtotal") and 0 < len(parts) < 6):
            continue
        ways = []
        for part in parts:
            is_less = part.number < 0 or has_word(part.label, "reduction")
            signs = [-1] if is_less else [1] if has_word(part.label, "charge") else [1, -1, 0]
            ways.append([sign * abs(part.number) for sign in (*signs, *[0] * has_word(part.label, "aside"))])
        due = [max(0.0, base.number + sum(way)) for way in product(*ways)]
        if not any(fits(total.value, number) for number in due):
            expected = f"{quote(total.label)} {difference.where} to be {due[0]:.2f}, from the lines above it"
            yield violated(expected, f"it is {total.value.text}", difference.ids, CHANCE)


def _percentages(difference: Difference) -> Iterator[Answer]:
    """A fraction and a percentage that the step brought about side by side say the same."""
    lines, fresh = difference.new.lines, set(difference.fresh_lines)
    for index, line in enumerate(lines):
        fractions = _FRACTION.findall(line) if line in fresh else []
        near = [other for other in ([line] if "%" in line else lines[max(0, index - 1) : index + 2]) if "%" in other]
        rates = [value for other in near if other in fresh for value in values_in(other) if value.kind == "percent"]
        text = " ".join([line, *near])
        if len(fractions) != 1 or len(rates) != 1 or has_word(text, "other_rate"):
            continue
        part, whole = map(int, fractions[0])
        if 0 < whole >= part and not has_word(line.partition(str(part))[0], "position"):
            shares = [part, whole - part] if has_word(text, "of_the_rest") else [part]
            if any(fits(rates[0], 100 * share / whole) for share in shares):
                yield holds(f"{part} of {whole} is shown as {rates[0].text}", difference.ids)
            else:
                expected = f"{part} of {whole} to be {100 * part / whole:.0f}%"
                yield violated(expected, f"it is shown as {rates[0].text}", difference.ids, CHANCE)


def _misprints(step: Transition) -> Iterator[Answer]:
    """What a script prints for a value that it has lost."""
    for difference in (one for one in step.differences if not any(map(_GARBLED.search, one.old.lines))):
        for line in (line for line in difference.fresh_lines if len(line) < 80 and _GARBLED.search(line)):
            yield violated("a value", f"{quote(line)} is shown {difference.where}", difference.ids)
