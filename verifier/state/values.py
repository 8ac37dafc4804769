"""Numbers, money, dates and durations, however a page writes them."""

import re
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from functools import cache, lru_cache, partial
from typing import Literal, NamedTuple

from babel import Locale
from babel.numbers import parse_decimal

from verifier.state.value_words import any_of, currencies, months, units, words

Kind = Literal["number", "money", "percent", "date", "time", "duration"]

NO_YEAR = 2000  # A leap year, so that 29 February has a place.


class Value(NamedTuple):
    """`number` counts days for a date (as `date.toordinal`), and minutes for a time of day or a duration.

    A date's `precision` is 1, or 31 if it has no day, or 366 if it has no year and so is put in `NO_YEAR`.
    """

    kind: Kind
    number: float
    text: str  # as written, with its sign, currency or unit
    precision: float  # the step in which it is written, in the unit of `number`: 0.01 for "3.50", 100 for "1.2k"
    readings: tuple[float, ...] = ()  # other numbers that the text may mean: "1.234", "03/04/2025"


# A reader gives None to leave its span to later readers, and a value or _NOTHING to use it up.
_Reader = Callable[[re.Match[str]], Value | None]
_NOTHING = Value("number", 0, "", 0)

# One character for one, so that spans still fit the text as written.
_PLAIN = str.maketrans("\xa0\u202f\u2009\u2007’−‑％：，．＋－", "    '--%:,.+-")
_LETTER = r"[A-Za-zÀ-ÖØ-öø-ɏЀ-ӿ_]"  # Of scripts that put spaces between words.
_START = rf"(?<!{_LETTER})(?<!\d)(?<!\d[.,])"
_END = rf"(?!{_LETTER})"
_SIGN = r"[$¢-¥֏؋৳฿៛₠-⃀﷼＄￠￡￥￦]"
_NUMBER = (
    r"(?:[1-9]\d{0,2}(?:(?:,\d{2,3}){0,4},\d{3}(?:\.\d{1,9})?|(?:\.\d{3}){1,5}(?:,\d{1,9})?"
    r"|(?:[ ']\d{3}){1,5}(?:[.,]\d{1,9})?)|\d{1,15}(?:[.,]\d{1,20})?|(?<![\w.])\.\d{1,9})(?![.,]?\d)"
)
_YEAR = r"(?:19|2[01])\d\d"
_STRUCK_OR_ADDRESS = (
    r"~[^~]*[^~\s]~(?!\d)|(?:https?://|www\.)\S+|(?<![\w.+-])[\w.+-]{1,64}@[\w-]+\.[\w.-]+"
    r"|(?<![\w.-])[\w.-]{1,64}\.[a-z]{2,6}/\S+"
)
_PHONE = (
    r"(?<![\w.,])(?:\+\d(?:[ ()-]{0,2}\d){8,14}|(?:1[ -])?\(\d{2,4}\) ?\d{3,5}[ -]\d{4}"
    r"|(?:1[ .-])?\d{3}[ .-]\d{3}[ .-]\d{4}|0\d(?:[ .-]?\d){7,11}|\d{3}-(?:0\d{3}|\d{3}[1-9])|\d{4}(?:[ -]\d{4}){3})"
    r"(?![.,]?\d)"
)


@lru_cache(maxsize=50_000)
def values_in(text: str) -> tuple[Value, ...]:
    """In reading order. Struck-out text, codes, phone numbers and ages such as "3 hours ago" give none."""
    return tuple(value for _, value in placed_values(text))


@lru_cache(maxsize=10_000)
def placed_values(text: str) -> tuple[tuple[int, Value], ...]:
    """Each value with the index at which it starts."""
    rest = text.translate(_PLAIN)
    found: dict[int, Value] = {}

    def take(read: _Reader, match: re.Match[str]) -> str:
        value = read(match)
        if value and value is not _NOTHING:
            found[match.start()] = value._replace(text=text[match.start() : match.end()])
        return "\0" * len(match[0]) if value else match[0]

    if re.search(r"\d", rest):
        for pattern, read in _readers():
            rest = pattern.sub(partial(take, read), rest)
    return tuple(sorted(found.items()))


@cache
def _readers() -> list[tuple[re.Pattern[str], _Reader]]:
    """The most particular comes first. Built on first use, since Babel's data takes a moment to load."""
    currency = rf"(?:(?:(?<!{_LETTER})[A-Z]{{1,3}})?{_SIGN}|(?<!{_LETTER}){any_of(currencies())}{_END})"
    return [
        (re.compile(pattern), read)
        for pattern, read in [
            (_STRUCK_OR_ADDRESS, _skip),
            *((pattern, _date) for pattern in _date_patterns()),
            (_time_pattern(), _time),
            (_PHONE, _skip),
            (_code_pattern(currency), _skip),
            (_duration_pattern(), _duration),
            (_amount_pattern(currency), _amount),
        ]
    ]


def _skip(_: re.Match[str]) -> Value:
    return _NOTHING


def _code_pattern(currency: str) -> str:
    start = rf"(?!{currency}|[xX]\d)(?:{_LETTER}{{1,20}}|[A-Z]{{1,8}}-)"
    return rf"(?:#|{_START}(?={_LETTER}+-?\d){start})\d(?:[A-Za-z\d]|[.-]\d|-[A-Z])*"


def _date_patterns() -> list[str]:
    joining = rf"(?P<joined> {any_of(words()['months']['joining'])})?"
    # "Jan 15-20" gives its first day.
    day = rf"(?P<day>\d\d?)(?:[-–]\d\d?)?{any_of(words()['months']['ordinals'])}?(?![.,:]?\d|%){_END}"
    month = rf"(?P<name>{any_of(months())}){_END}(?P<stop>\.)?"
    year = rf"(?:,? {any_of(words()['months']['joining'])} |, ?|[ -])(?P<year>{_YEAR})(?![.,]?\d)"
    return [
        rf"{_START}(?<![A-Z]-)(?P<year>{_YEAR})(?P<mark>[-/.])(?P<month>\d\d?)(?P=mark)(?P<day>\d\d?)(?:T(?=\d)|(?!\d))",
        rf"{_START}(?<!\d-)(?P<first>\d\d?)(?P<mark>[-/.])(?P<second>\d\d?)(?P=mark)"
        rf"(?P<year>{_YEAR}|(?:(?<=/)|(?<=\d\d.\d\d.))\d\d)(?!\d|(?P=mark)\d\d(?![-/.]))",
        r"(?<!\d)(?:(?P<year>\d{4}) ?[年년] ?)?(?P<month>\d\d?) ?[月월](?: ?(?P<day>\d\d?) ?[日일])?",
        # In "2 Jan 15, 2025" the day is the number between the month and the year.
        rf"(?i){_START}(?<!:){day}\.?{joining}[ -]{month}(?! \d\d?, {_YEAR})(?:{year})?",
        rf"(?i){_START}{month} {day}(?:{year})?",
        rf"(?i){_START}{month}{year}",
    ]


def _date(match: re.Match[str]) -> Value | None:
    part = match.groupdict()
    name = (part.get("name") or "").lower()
    if name in words()["months"]["doubtful"] and not (part["year"] or part["stop"] or part.get("joined")):
        return None
    year = int(part["year"] or NO_YEAR)
    if year < 100:
        year += 2000 if year < 69 else 1900
    if "first" in part:
        month_first = int(part["first"]), int(part["second"])
        orders = [month_first, month_first[::-1]] if part["mark"] == "/" else [month_first[::-1], month_first]
    else:
        orders = [(months().get(name) or int(part.get("month") or 0), int(part.get("day") or 1))]
    days = []
    for month, day in dict.fromkeys(orders):
        with suppress(ValueError):
            days.append(float(date(year, month, day).toordinal()))
    precision = 366 if not part["year"] else 1 if "first" in part or part.get("day") else 31
    return Value("date", days[0], "", precision, tuple(days[1:])) if days else None


def _time_pattern() -> str:
    half = rf" ?(?P<half>[ap])(?:\. ?m\.?|m){_END}"
    return (
        rf"(?i){_START}(?P<hour>\d\d?)(?:(?::|\.(?=\d\d ?[ap]m))(?P<minute>[0-5]\d)"
        rf"(?::(?P<second>[0-5]\d)(?:\.\d+)?(?:Z|[-+]\d\d:?\d\d(?!:))?)?(?!\d))?"
        rf"(?:{half}|(?(minute)|(?!)))"
    )


def _time(match: re.Match[str]) -> Value:
    hour, minute, second = (int(match[name] or 0) for name in ("hour", "minute", "second"))
    if match["half"] and hour <= 12:
        hour = hour % 12 + (12 if match["half"] in "pP" else 0)
    minutes = hour * 60 + minute + second / 60
    # Past the end of the day it is a timer or a total, such as "25:00".
    return Value("time" if minutes <= 1440 else "duration", minutes, "", 1 / 60 if match["second"] else 1)


@cache
def _duration_part() -> re.Pattern[str]:
    return re.compile(rf"({_NUMBER})[ -]?({any_of(units())})?{_END}", re.IGNORECASE)


def _duration_pattern() -> str:
    part = rf"{_NUMBER}[ -]?{any_of(units())}{_END}"
    joining = rf"\.?,? ?(?:{any_of(words()['durations']['joining'])} )?"
    before, after = (any_of(words()["ages"][side]) for side in ("before", "after"))
    return (
        rf"(?i){_START}(?<!{_SIGN})(?P<before>{before} )?(?P<minus>(?<![^\s(:])-)?{part}(?:{joining}{part}){{0,4}}"
        rf"(?:(?<=h)[0-5]\d(?![.,]?\d){_END})?(?P<after>\.? ?{after}{_END})?"
    )


def _duration(match: re.Match[str]) -> Value | None:
    if match["before"] or match["after"]:
        return _NOTHING
    parts = _duration_part().findall(match[0])
    first = parts[0][1] if parts else ""
    is_doubtful = first.lower() in words()["durations"]["doubtful"] or first == "D"
    if not parts or (len(parts) == 1 and is_doubtful):
        return None
    minutes = bare = step = 0.0
    for digits, name in parts:
        unit = units().get(name.lower(), 1)  # "1h30" leaves its minutes unnamed.
        bare, places = _numbers(digits)[0]
        minutes, step = minutes + bare * unit, unit / 10**places
    sign = -1 if match["minus"] else 1
    return Value("duration", sign * minutes, "", step, (sign * bare,) if len(parts) == 1 else ())


def _amount_pattern(currency: str) -> str:
    always, of_money = (words()["scales"][name] for name in ("always", "of_money"))
    # A dash straight after something else makes a range, and a loose one is a minus only at the start of an amount.
    sign = rf"(?<![\w%)\0])(?<!{_SIGN})[-+–]|^[-+] (?={_SIGN})"
    spelt = any_of(name for name in always if len(name) > 1)
    scale = rf" ?{spelt}|{any_of(always)}| [kKM](?= {currency})| [kM](?={_SIGN})|(?(before){any_of(of_money)}|(?!))"
    # In "2 CHF 4.00" the currency belongs to the second number.
    owned = rf"\d| \d+[.,]\d\d(?!\d| ?{currency})"
    return (
        rf"(?P<sign>{sign})?(?:(?P<before>{currency})(?: ?(?P<late>[-+])| )?|{_START}|(?<=[xX]))"
        rf"(?P<digits>{_NUMBER})(?:(?P<scale>{scale}){_END})?"
        rf"(?:(?P<percent> ?%)|(?(before)|(?:,-)? ?(?P<after>{currency})(?!{owned})))?"
    )


def _amount(match: re.Match[str]) -> Value:
    currency = match["before"] or match["after"]
    scales = words()["scales"]["always"] | words()["scales"]["of_money"]
    power = scales[match["scale"].strip()] if match["scale"] else 0
    sign = -1 if {"-", "–"} & {*(match["sign"] or ""), match["late"]} else 1
    # Few prices have three decimals, and those are mostly in dollars or pounds.
    numbers = _numbers(match["digits"], dot_groups=bool(currency) and currency not in "$£" and not power)
    first, *others = (sign * float(f"{number:.{places}f}e{power}") + 0.0 for number, places in numbers)
    kind: Kind = "percent" if match["percent"] else "money" if currency else "number"
    return Value(kind, first, "", float(f"1e{power - numbers[0][1]}"), tuple(others))


def _numbers(digits: str, dot_groups: bool = False) -> list[tuple[float, int]]:
    """Each number that the digits may mean, with its count of decimals. The likelier comes first."""
    bare = re.sub("[ ']", "", digits)
    marks = re.findall("[.,]", bare)
    last = marks[-1] if marks else "."
    other = "," if last == "." else "."
    if re.fullmatch(r"[1-9]\d{0,2}[.,]\d{3}", digits):
        points = [other, last] if last == "," or dot_groups or digits.endswith("00") else [last, other]
    else:
        points = [other if marks.count(last) > 1 else last]
    return [(float(parse_decimal(bare, _locale_with(point))), len(bare.partition(point)[2])) for point in points]


@cache
def _locale_with(point: str) -> Locale:
    return Locale("en" if point == "." else "de")
