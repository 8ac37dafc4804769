"""What one row of an input file says, under any of the names that people and trainers give it."""

import math
import re
from collections.abc import Collection
from contextlib import suppress
from datetime import datetime
from typing import Any

from pydantic import BaseModel, ConfigDict, Field, ValidationError, field_validator, model_validator

from verifier.contracts.base import explain
from verifier.errors import BadInput
from verifier.intake.chat import Message, reply_in, requirement_in
from verifier.intake.json_rows import parse_json
from verifier.intake.reply import SURROGATE

# The keys of a row, by what a command may need. It does not read the others, so they cannot be wrong.
REQUIREMENT = ("instruction", "query", "messages", "prompt", "checklist", "reward_model")
TASK = (*REQUIREMENT, "page_id", "id", "extra_info", "now")
JOB = (*TASK, "response", "generated_project_dir", "salt")


class Record(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    page_id: str | None = Field(None, min_length=1, max_length=500)
    instruction: str = ""
    query: str = ""
    messages: list[Message] = []
    checklist: list[str] = []
    now: datetime | None = None
    response: str | None = None
    generated_project_dir: str = ""
    salt: str = ""
    split: str = ""

    @property
    def requirement(self) -> str:
        return self.instruction.strip() or self.query.strip() or requirement_in(self.messages)

    @property
    def reply(self) -> str | None:
        return reply_in(self.messages) if self.response is None else self.response

    @field_validator("messages", "checklist", mode="before")
    @classmethod
    def _from_json_text(cls, value: object) -> object:
        """A cell of a table holds a list as text."""
        if not isinstance(value, str):
            return value
        try:
            return _mended(parse_json(value)) if value.strip() else []
        except BadInput as error:
            raise ValueError(f"{error}: write a JSON list, with double quotes") from None

    @field_validator("checklist")
    @classmethod
    def _without_blanks(cls, sentences: list[str]) -> list[str]:
        return [sentence.strip() for sentence in sentences if sentence.strip()]

    @field_validator("now", mode="before")
    @classmethod
    def _is_written_out(cls, value: object) -> object:
        """Else 2025 and 20250301 would be read as seconds since 1970."""
        if value != "" and not re.match(r"\d{4}-", str(value)):
            raise ValueError("write it as 2025-03-01 or 2025-03-01T09:30:00Z")
        return value or None

    @model_validator(mode="after")
    def _has_a_requirement(self) -> "Record":
        if not self.requirement:
            raise BadInput("give the requirement as `instruction` or `query`, or as the user's turn in `messages`")
        return self


def plain_names(row: dict[str, Any], keys: Collection[str]) -> dict[str, Any]:
    """The values of `keys` under the names of a Record. Another name counts only where the plain one is absent."""
    given = _present(row, keys)
    values = _present(_from_verl(given), keys) | given
    ids = (given.get("page_id"), given.get("id"), values.get("page_id"))
    values["page_id"] = next((_mended(name) for name in ids if name not in (None, "")), None)
    has_requirement = any(str(values.get(key, "")).strip() for key in ("instruction", "query"))
    lacks_project = "response" in keys and "response" not in values and not values.get("generated_project_dir")
    if not has_requirement and "prompt" in values and "messages" not in values:
        is_text = isinstance(values["prompt"], str) and not re.match(r"\s*\[\s*\{", values["prompt"])
        values["instruction" if is_text else "messages"] = values["prompt"]
    if has_requirement and not lacks_project:
        values.pop("messages", None)
    return values


def to_record(values: dict[str, Any]) -> Record:
    try:
        return Record.model_validate({key: _mended(values[key]) for key in Record.model_fields if key in values})
    except ValidationError as error:
        raise BadInput(explain(error)) from None
    except RecursionError:
        raise BadInput("a value is nested too deeply") from None


def _present(row: dict[str, Any], keys: Collection[str]) -> dict[str, Any]:
    """pandas writes a missing value as NaN."""
    found = ((key, row.get(key)) for key in keys)
    return {key: value for key, value in found if not (value is None or (type(value) is float and math.isnan(value)))}


def _from_verl(row: dict[str, Any]) -> dict[str, Any]:
    """What `dataset rl` keeps in VERL's own columns."""
    task = _parsed(_inner(row.get("reward_model"), "ground_truth"))
    return {
        "page_id": _inner(row.get("extra_info"), "page_id"),
        "checklist": _inner(task, "checklist"),
        "now": _inner(task, "now"),
    }


def _inner(value: object, key: str) -> Any:
    parsed = _parsed(value)
    return parsed.get(key) if isinstance(parsed, dict) else None


def _parsed(value: object) -> object:
    with suppress(BadInput):
        return parse_json(value) if isinstance(value, str) else value
    return None


def _mended(value: object) -> object:
    """Output that was cut inside an emoji ends in half a surrogate pair, which nothing later could store."""
    if isinstance(value, list):
        return [_mended(item) for item in value]
    if isinstance(value, dict):
        return {key: _mended(item) for key, item in value.items() if item is not None}
    return SURROGATE.sub("\ufffd", value) if isinstance(value, str) and not value.isascii() else value
