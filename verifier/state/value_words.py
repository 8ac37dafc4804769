"""The words that values are written with, from Babel's locale data and value_words.toml."""

import re
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

import tomli
from babel import Locale
from babel.core import get_global
from babel.units import format_unit

MINUTES = {"second": 1 / 60, "minute": 1, "hour": 60, "day": 1440, "week": 10_080, "month": 43_200, "year": 525_600}


@cache
def words() -> dict[str, Any]:
    return tomli.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))


def any_of(names: Iterable[str]) -> str:
    """A pattern that tries the longest name first."""
    return "(?:" + "|".join(re.escape(name) for name in sorted(set(names), key=lambda name: (-len(name), name))) + ")"


@cache
def months() -> dict[str, int]:
    """By name, in lower case and with no full stop."""
    return {
        name.lower().rstrip("."): month
        for language in words()["languages"]
        for context in ("format", "stand-alone")
        for width in ("wide", "abbreviated")
        for month, name in Locale(language).months[context][width].items()
    } | dict(words()["months"]["also"])


@cache
def units() -> dict[str, float]:
    """The minutes in each unit of time, by name, in lower case and with no full stop."""
    named = {
        format_unit(count, f"duration-{unit}", length, locale=language).strip("12. \xa0\u202f").lower(): minutes
        for language in reversed(words()["languages"])
        for unit, minutes in MINUTES.items()
        for length in ("long", "short")
        for count in (1, 2)
    }
    return named | {name.lower(): MINUTES[unit] for unit, also in words()["durations"]["also"].items() for name in also}


def currencies() -> set[str]:
    """The codes in use today, and the words that stand for a sign."""
    histories = get_global("territory_currencies").values()
    codes = {code for history in histories for code, _, ended, is_tender in history if is_tender and not ended}
    return codes - set(words()["currencies"]["not_codes"]) | set(words()["currencies"]["words"])
