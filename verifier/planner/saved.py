"""Reads the plans that `webgrader plan` wrote, as a person may have edited them."""

import json
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from verifier.contracts.base import explain
from verifier.contracts.flow import Plan
from verifier.errors import BadInput

_Key = tuple[str, ...]
# What may stand between two plans: the file is a series of objects, in an array or not.
_GAP = re.compile(r"[\s,\[\]\ufeff]*")


class SavedPlans:
    """Plans by requirement and checklist, whatever their whitespace."""

    def __init__(self, plans: Sequence[Plan]) -> None:
        self._plans = {_key(plan.requirement, plan.checklist): plan for plan in plans}

    def __len__(self) -> int:
        return len(self._plans)

    def find(self, requirement: str, checklist: Sequence[str] = ()) -> Plan | None:
        return self._plans.get(_key(requirement, checklist))


def read_plans(path: Path) -> SavedPlans:
    """Raises BadInput, naming the line and the key of the first mistake."""
    try:
        text = path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise BadInput(f"{path}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise BadInput(f"{path}: not UTF-8 text; save it as UTF-8") from None
    found: dict[_Key, tuple[int, Plan]] = {}
    for line, value in _values(path, text):
        try:
            plan = Plan.model_validate(value)
        except ValidationError as error:
            raise BadInput(f"{path}, plan at line {line}: {explain(error)}") from None
        first_line, first = found.setdefault(_key(plan.requirement, plan.checklist), (line, plan))
        if (first.subjects, first.flows, first.colours) != (plan.subjects, plan.flows, plan.colours):
            raise BadInput(f"{path}, plan at line {line}: line {first_line} has another plan for this requirement")
    return SavedPlans([plan for _, plan in found.values()])


def _values(path: Path, text: str) -> Iterator[tuple[int, Any]]:
    decoder = json.JSONDecoder()
    end, counted, line = 0, 0, 1
    while (gap := _GAP.match(text, end)) and (start := gap.end()) < len(text):
        line += text.count("\n", counted, start)
        counted = start
        try:
            value, end = decoder.raw_decode(text, start)
        except json.JSONDecodeError as error:
            raise BadInput(f"{path}, line {error.lineno}, column {error.colno}: not JSON: {error.msg}") from None
        except RecursionError:
            raise BadInput(f"{path}, plan at line {line}: nested too deeply") from None
        yield line, value


def _key(requirement: str, checklist: Sequence[str]) -> _Key:
    return tuple("".join(text.split()) for text in (requirement, *checklist))
