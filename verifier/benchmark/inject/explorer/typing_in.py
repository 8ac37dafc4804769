"""The lines that fill in a form with valid input."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import tomli

from verifier.benchmark.inject.explorer.inventory import Form, Input, Lines

VALUES: dict[str, str] = tomli.loads(Path(__file__).with_name("values.toml").read_text(encoding="utf-8"))


def filled(form: Form) -> Lines:
    """Fills what is empty. A form that is full already is an edit, so its first text changes."""
    lines = tuple(line for field in form.fields if not field.value for line in _set(field, form))
    texts = [field for field in form.fields if field.type in ("text", "textarea", "number")]
    if texts and all(field.value for field in texts[:1]) and not has_password(form):
        return (*_set(texts[0], form), *lines)
    return lines


def has_password(form: Form) -> bool:
    return any(field.type == "password" for field in form.fields)


def _set(field: Input, form: Form) -> Iterator[str]:
    if field.type == "select":
        yield from (f"select {field.selector} => {option}" for option in field.options[:1])
    elif field.type == "file":
        yield f"upload {field.selector} => heron.png"
    elif field.type in ("checkbox", "radio"):
        alike = [other for other in form.fields if other.type == field.type]
        if field is alike[0] and not any(other.value for other in alike):
            yield f"pick {field.selector}"
    elif field.type not in ("range", "color"):
        yield f"fill {field.selector} => {_value(field)}"


def _value(field: Input) -> str:
    about = f"{field.type} {field.hint}"
    value = next(value for pattern, value in VALUES.items() if re.search(pattern, about, re.IGNORECASE))
    if field.type != "number":
        return value
    number = float(value) if value.isdecimal() else 7
    with suppress(ValueError):
        number = min(max(number, float(field.least or "-inf")), float(field.most or "inf"))
    return f"{number:g}"
