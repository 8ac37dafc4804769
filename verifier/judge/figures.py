"""Figures that a contract names, and arithmetic over them."""

import ast
import operator
import re
from collections.abc import Callable

from verifier.contracts.page import Snapshot
from verifier.judge.sights import Finding, Question, Sights
from verifier.language.meaning import shared_stems
from verifier.state.lists import controls_in, record_at
from verifier.state.text import close, numbers_in, squash

LEAST_LIKENESS = 0.55
_OPERATORS: dict[type[ast.AST], Callable[[float, float], float]] = {
    ast.Add: operator.add, ast.Sub: operator.sub, ast.Mult: operator.mul, ast.Div: operator.truediv,
    ast.Pow: operator.pow, ast.Mod: operator.mod,
}  # fmt: skip


def number_moves(question: Question) -> Finding:
    sights, wanted = question.first, question.postcondition
    by = _evaluate(wanted.expression, sights) if wanted.expression else None
    findings = []
    for pair in sights.pairs:
        old, new = (_values(wanted.subject, page, sights) for page in (pair.old, pair.new))
        for was, now in zip(old or [0.0] * bool(pair.before), new, strict=False):
            is_right = was != now and (by is None or close(now - was, by))
            reason = f'"{wanted.subject}" went from {was:g} to {now:g} {pair.where}'
            findings.append(
                Finding(is_right, reason, pair.ids, decisive=is_right and bool(by or not wanted.expression))
            )
    unfound = Finding(None, f'no figure named "{wanted.subject}" was found', sights.ids)
    return max(findings, key=lambda finding: bool(finding.holds), default=unfound)


def number_equals(question: Question) -> Finding:
    sights, wanted = question.first, question.postcondition
    due = _evaluate(wanted.expression, sights)
    for pair in sights.pairs if due is not None else []:
        if due is not None and (values := _values(wanted.subject, pair.new, sights)):
            is_right = any(close(value, due) for value in values)
            reason = f'"{wanted.subject}" is {values[0]:g}, and {wanted.expression} is {due:g}'
            return Finding(is_right, reason, pair.ids, decisive=is_right)
    return Finding(None, f'the figures of "{wanted.subject} = {wanted.expression}" were not found', sights.ids)


def _values(name: str, page: Snapshot, sights: Sights) -> list[float]:
    """The figures that go by this name best. In lists, only those of the step's own record."""
    title = squash(sights.attempt.record.title) if sights.attempt.record else ""
    found = []
    for figure in page.figures:
        held = record_at(page, figure.record)
        if not (title and held and len(held[0].records) > 4 and squash(held[1].title) != title):
            found.append((shared_stems(name, figure.label), figure.value))
    for record in (r for c in page.collections for r in c.records if squash(r.title) == title):
        for control in controls_in(page, record):
            likeness = max(
                shared_stems(name, control.hint), 0.9 * (squash(control.name) == squash(sights.attempt.control))
            )
            found += [(likeness, number) for number in numbers_in(control.name)[:1]]
    best = max((likeness for likeness, _ in found), default=0.0)
    return [value for likeness, value in found if likeness == best >= LEAST_LIKENESS]


def _evaluate(expression: str, sights: Sights) -> float | None:
    def figure(found: re.Match[str]) -> str:
        typed = [
            n for e in sights.attempt.entered if shared_stems(found[1], e.field) > 0.7 for n in numbers_in(e.value)
        ]
        shown = (value for page in (sights.after.page, sights.before.page) for value in _values(found[1], page, sights))
        return f"({typed[0] if typed else next(shown, 'unknown')})"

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
