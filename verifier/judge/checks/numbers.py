"""Figures that a contract names, and arithmetic over them."""

import ast
import operator
import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from verifier.judge.answer import Answer, holds, unknown, violated
from verifier.judge.checks.own_record import own_changes
from verifier.judge.ledger import fits
from verifier.judge.lexicon import verb_of
from verifier.judge.question import ALIKE, LIKELIER, Question
from verifier.state.difference import Difference
from verifier.state.text import letters, quote
from verifier.state.values import Value

ANOTHER = "another figure may be meant"
_OPERATORS: dict[type[ast.AST], Callable[[float, float], float]] = {
    ast.Add: operator.add, ast.Sub: operator.sub, ast.Mult: operator.mul, ast.Div: operator.truediv,
    ast.Pow: operator.pow, ast.Mod: operator.mod,
}  # fmt: skip


class _Reading(NamedTuple):
    nearness: float
    old: Value | None
    new: Value
    difference: Difference


def number_moves(question: Question) -> Answer:
    name, expression = question.postcondition.subject, question.postcondition.expression
    by = _evaluate(expression, question) if expression else None
    readings = [reading for reading in _readings(name, question) if reading.difference.is_comparable]
    if not readings or (expression and by is None):
        return unknown(f"expected a figure for {quote(name)}, and none has such a label", question.first.ids)
    verb = verb_of(question.step)
    must_rise = bool(verb and verb.consequences[0].kind == "rises") and by is None
    expected = f"{quote(name)} to {'rise' if must_rise else 'change'}" + (f" by {by:g}" if by else "")
    right, wrong = [], []
    for _, old, new, difference in readings:
        moved = new.number - (old.number if old else 0)
        told = f"went from {old.text if old else 'nothing'} to {new.text}" if moved else f"stays {new.text}"
        steps = [moved, moved / 60] if new.kind == "duration" else [moved]
        is_by = by is None or any(step * by > 0 and fits(new._replace(number=step, readings=()), by) for step in steps)
        if moved and is_by and not (must_rise and moved < 0):
            right.append(
                holds(f"{quote(name)} {told} {difference.where}", difference.ids, "" if by else "by how much is open")
            )
        elif old:
            wrong.append(violated(expected, f"it {told} {difference.where}", difference.ids, ANOTHER))
    return next(iter(right or wrong), unknown(f"{quote(name)} was not on show before the step", question.first.ids))


def number_equals(question: Question) -> Answer:
    name, expression = question.postcondition.subject, question.postcondition.expression
    due, readings = _evaluate(expression, question), _readings(name, question)
    if due is None or not readings:
        return unknown(f"the figures of {quote(f'{name} = {expression}')} were not found", question.first.ids)
    for reading in (reading for reading in readings if fits(reading.new, due)):
        return holds(f"{quote(name)} is {reading.new.text}, which is {expression}", reading.difference.ids)
    got = f"it is {readings[0].new.text}"
    return violated(f"{quote(name)} to be {due:.10g} ({expression})", got, readings[0].difference.ids, ANOTHER)


def _readings(name: str, question: Question) -> list[_Reading]:
    """The figures that go by this name, the nearest first. In lists, those of the step's own record, or that moved."""
    found = sorted(_candidates(name, question), key=lambda reading: -reading.nearness)
    return [reading for reading in found if reading.nearness >= max(ALIKE - 0.05, found[0].nearness - 2 * LIKELIER)]


def _candidates(name: str, question: Question) -> Iterator[_Reading]:
    step, nearness = question.first, question.meaning.nearness
    for difference, edit in own_changes(step):
        for key, field in edit.new.fields.items() if edit.old.title else ():
            old = edit.old.fields.get(key)
            is_unnamed = key in edit.numbers and (len(edit.numbers) == 1 or len(field.label) < 2)
            near = max(nearness(name, field.label), ALIKE * is_unnamed, 0.9 * (is_unnamed and key.startswith("[")))
            yield _Reading(near, old.value if old else None, field.value, difference)
    for difference in (*step.differences, *([Difference(None, step.filled)] if step.filled else [])):
        for was, now in difference.figures:
            has_moved = was is not None and was.number != now.number
            is_a_peers = any(now.row in difference.new.table_of(row) for _, row in step.homes[:1])
            if not now.row or (has_moved and not is_a_peers) or question.step.do == "open":
                near = nearness(name, letters(now.label)) + LIKELIER * has_moved
                yield _Reading(near, was.value if was else None, now.value, difference)


def _evaluate(expression: str, question: Question) -> float | None:
    bound: dict[str, Value] = {}  # Two names are two figures.

    def figure(found: re.Match[str]) -> str:
        steps = (question.first, *reversed(question.earlier))
        typed = [
            value for step in steps for field, value in step.typed if question.meaning.nearness(found[1], field) > 0.7
        ]
        shown = [reading.new for reading in _readings(found[1], question)]
        views = filter(None, (question.first.filled, question.first.before))
        earlier = [
            f.value for v in views for f in v.figures.values() if not f.row and question.is_alike(found[1], f.label)
        ]
        taken = [other for name, other in bound.items() if name != found[1]]
        value = next((one for one in typed or [*shown, *earlier] if not any(one is other for other in taken)), None)
        if value is None:
            return "(unknown)"
        bound[found[1]] = value
        return f"({value.readings[0] if value.kind == 'duration' and value.readings else value.number})"

    def value(node: ast.AST) -> float:
        if isinstance(node, ast.Constant) and isinstance(node.value, int | float):
            return float(node.value)
        if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.USub | ast.UAdd):
            return value(node.operand) * (-1 if isinstance(node.op, ast.USub) else 1)
        if isinstance(node, ast.BinOp) and type(node.op) in _OPERATORS:
            return float(_OPERATORS[type(node.op)](value(node.left), value(node.right)))
        raise ValueError(expression)

    try:
        return value(ast.parse(re.sub(r"\{([^{}]+)\}", figure, expression).strip(), mode="eval").body)
    except (ValueError, SyntaxError, ArithmeticError, TypeError, RecursionError):
        return None
