"""Figures that a contract names, and arithmetic over them."""

import ast
import operator
import re
from collections.abc import Callable, Collection, Iterator
from contextlib import suppress
from itertools import chain, islice, product
from typing import NamedTuple

from verifier.judge.answer import Answer, holds, unknown, violated
from verifier.judge.checks.adding import new_records
from verifier.judge.checks.own_record import own_changes
from verifier.judge.ledger import fits
from verifier.judge.lexicon import verb_of
from verifier.judge.question import ALIKE, LIKELIER, Question
from verifier.language.words import content_stems, stems
from verifier.state.difference import Difference
from verifier.state.text import letters, quote
from verifier.state.values import Value

ANOTHER = "another figure may be meant"
MOST_VALUES = 3  # that one name may stand for
MOST_BINDINGS = 27
TYPED_ALIKE = 0.7
_NAME = re.compile(r"\{([^{}]+)\}")
_OPERATORS: dict[type[ast.AST], Callable[[float, float], float]] = {
    ast.Add: operator.add, ast.Sub: operator.sub, ast.Mult: operator.mul, ast.Div: operator.truediv,
    ast.Pow: operator.pow, ast.Mod: operator.mod,
}  # fmt: skip


class _Reading(NamedTuple):
    nearness: float
    old: Value | None
    new: Value
    difference: Difference
    is_named: bool = False  # It stands outside any record, and its label is the name, word for word.


def number_moves(question: Question) -> Answer:
    name, expression = question.postcondition.subject, question.postcondition.expression
    amounts = _evaluate(expression, question) if expression else []
    by = next(iter(amounts), None)
    readings = [reading for reading in _readings(name, question) if reading.difference.is_comparable]
    if not readings or (expression and by is None):
        return unknown(f"expected a figure for {quote(name)}, and none has such a label", question.first.ids)
    verb = verb_of(question.step)
    must_rise = bool(verb and verb.consequences[0].kind == "rises") and by is None
    expected = f"{quote(name)} to {'rise' if must_rise else 'change'}" + (f" by {by:g}" if by else "")
    right: dict[_Reading, Answer] = {}
    wrong: dict[_Reading, Answer] = {}
    # A figure that goes by this very name is the one meant.
    named = [reading for reading in readings if reading.is_named and reading.old]
    for reading in named or readings:
        _, old, new, difference, _ = reading
        moved = new.number - (old.number if old else 0)
        told = f"went from {old.text if old else 'nothing'} to {new.text}" if moved else f"stays {new.text}"
        steps = [moved, moved / 60] if new.kind == "duration" else [moved]
        is_by = not amounts or any(
            step * due > 0 and fits(new._replace(number=step, readings=()), due) for step in steps for due in amounts
        )
        if moved and is_by and not (must_rise and moved < 0):
            doubt = "" if by else "by how much is open"
            right[reading] = holds(f"{quote(name)} {told} {difference.where}", difference.ids, doubt)
        elif moved == -1 and by in (None, 1) and _is_switched_off(question):
            right[reading] = holds(f"{quote(name)} {told} {difference.where}", difference.ids, "it was on already")
        elif old:
            wrong[reading] = violated(expected, f"it {told} {difference.where}", difference.ids, ANOTHER)
    stale = [wrong[one] for one in named if one in wrong and _should_agree(one, right, question)]
    answers = (*stale, *right.values(), *wrong.values())
    return next(iter(answers), unknown(f"{quote(name)} was not on show before the step", question.first.ids))


def _is_switched_off(question: Question) -> bool:
    """A second click takes a like back, and its button shows that."""
    verb = verb_of(question.step)
    edits = (edit for _, edit in own_changes(question.first))
    return bool(verb and verb.is_a_switch) and any(edit.old.paint != edit.new.paint or edit.lost for edit in edits)


def _should_agree(wrong: _Reading, right: Collection[_Reading], question: Question) -> bool:
    """Another view has the figure right, and this one is the step's own, or gave the same value before."""
    if any(one.difference is wrong.difference for one in right):
        return False
    was_alike = any(one.old and wrong.old and one.old.number == wrong.old.number > 1 for one in right)
    return was_alike or (wrong.difference is question.first.here and len(stems(question.postcondition.subject)) > 1)


def number_equals(question: Question) -> Answer:
    name, expression = question.postcondition.subject, question.postcondition.expression
    due, readings = _evaluate(expression, question), _readings(name, question)
    readings = _named_here(readings, question) or readings
    if not (due and readings):
        return unknown(f"the figures of {quote(f'{name} = {expression}')} were not found", question.first.ids)
    for reading in (reading for reading in readings if any(fits(reading.new, number) for number in due)):
        return holds(f"{quote(name)} is {reading.new.text}, which is {expression}", reading.difference.ids)
    got = f"it is {readings[0].new.text}"
    return violated(f"{quote(name)} to be {due[0]:.10g} ({expression})", got, readings[0].difference.ids, ANOTHER)


def _readings(name: str, question: Question) -> list[_Reading]:
    """The figures that go by this name, the nearest first. In lists, those of the step's own record, or that moved."""
    found = sorted(_candidates(name, question), key=lambda reading: -reading.nearness)
    return [reading for reading in found if reading.nearness >= max(ALIKE - 0.05, found[0].nearness - 2 * LIKELIER)]


def _named_here(readings: list[_Reading], question: Question) -> list[_Reading]:
    """Another view's "Total" is that of something else."""
    here = question.first.here
    is_at_work = any(not new.row for _, new in here.moved) or question.step.do in ("open", "pick")
    return [one for one in readings if one.is_named and one.difference is here and is_at_work]


def _candidates(name: str, question: Question) -> Iterator[_Reading]:
    step, nearness = question.first, question.meaning.nearness
    for difference, edit in own_changes(step):
        for key, field in edit.new.fields.items() if edit.old.title else ():
            old = edit.old.fields.get(key)
            is_unnamed = key in edit.numbers and (len(edit.numbers) == 1 or len(field.label) < 2)
            near = max(nearness(name, field.label), ALIKE * is_unnamed, 0.9 * (is_unnamed and key.startswith("[")))
            yield _Reading(near, old.value if old else None, field.value, difference)
    for difference, row in new_records(step) if step.step.do != "edit" else ():
        for field in row.fields.values():
            yield _Reading(nearness(name, field.label) + LIKELIER, None, field.value, difference)
    for difference in (*step.differences, *([Difference(None, step.filled)] if step.filled else [])):
        for was, now in difference.figures:
            has_moved = was is not None and was.number != now.number
            is_a_peers = any(now.row in difference.new.table_of(row) for _, row in step.homes[:1])
            if not now.row or (has_moved and not is_a_peers) or question.step.do == "open":
                near = nearness(name, letters(now.label)) + LIKELIER * has_moved
                is_named = not now.row and set(content_stems(name)) == set(content_stems(now.label)) != set()
                yield _Reading(near, was.value if was else None, now.value, difference, is_named)


def _evaluate(expression: str, question: Question) -> list[float]:
    """What it may come to, the likeliest first: a name may fit several values, but two names are two values."""
    names = list(dict.fromkeys(_NAME.findall(expression)))
    results = []
    for values in islice(product(*(_values_of(name, question) for name in names)), MOST_BINDINGS):
        text = expression
        for name, value in zip(names, values, strict=True):
            text = text.replace(f"{{{name}}}", f"({_in_its_unit(value)})")
        if len(set(map(id, values))) == len(values):
            with suppress(ValueError, SyntaxError, ArithmeticError, TypeError, RecursionError):
                results.append(_worked_out(ast.parse(text.strip(), mode="eval").body))
    return results


def _values_of(name: str, question: Question) -> list[Value]:
    """What this step typed under that name is meant. Else it is on show, or an earlier step typed it."""
    nearness, first = question.meaning.nearness, question.first
    typed = [
        [value for field, value in step.typed if nearness(name, field) > TYPED_ALIKE]
        for step in (first, *reversed(question.earlier))
    ]
    readings = _readings(name, question)
    shown = [reading.new for reading in readings]
    views = filter(None, (first.filled, first.before))
    shown += [f.value for v in views for f in v.figures.values() if not f.row and question.is_alike(name, f.label)]
    named = _named_here(readings, question) or [reading for reading in readings if reading.is_named]
    found = typed[0] or [reading.new for reading in named] or [*chain(*typed), *shown]
    return list(dict.fromkeys(found))[:MOST_VALUES]


def _in_its_unit(value: Value) -> float:
    return value.readings[0] if value.kind == "duration" and value.readings else value.number


def _worked_out(node: ast.AST) -> float:
    if isinstance(node, ast.Constant) and isinstance(node.value, int | float):
        return float(node.value)
    if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.USub | ast.UAdd):
        return _worked_out(node.operand) * (-1 if isinstance(node.op, ast.USub) else 1)
    if isinstance(node, ast.BinOp) and type(node.op) in _OPERATORS:
        return float(_OPERATORS[type(node.op)](_worked_out(node.left), _worked_out(node.right)))
    raise ValueError(ast.dump(node))
