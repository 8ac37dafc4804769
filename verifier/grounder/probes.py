"""The values that we type: natural, equal within a group, and different for each seed, requirement and salt."""

import math
import random
import re
from datetime import date, datetime, timedelta
from pathlib import Path

import tomli

from verifier.contracts.page import Control
from verifier.state.text import numbers_in

_WORDS: dict[str, list[str]] = tomli.loads(Path(__file__).with_name("probe_words.toml").read_text(encoding="utf-8"))
_BY_TYPE = {"email": "email", "password": "password", "tel": "phone", "url": "url", "color": "colour"}
_BY_TYPE |= {kind: kind for kind in ("date", "time", "datetime-local", "month", "week")}
# The first that fits a field's label decides.
_KINDS = {
    "email": r"e-?mail(?! (subject|body|template|content))|\S@\S+\.",
    "card": r"card ?(number|no|#)|^card$|\d{4} \d{4} \d{4}",
    "expiry": r"mm ?/ ?yy\b",
    "cvv": r"\bcv[vc]|security code",
    "phone": r"(phone|mobile|\btel\b)(?! (model|name|brand))|contact number",
    "zip": r"\bzip|postal|postcode",
    "url": r"\burl\b|https?:|\blink\b|website",
    "date": r"\bdate\b|yyyy|birthday|deadline",
    "time": r"hh:mm|^(start |end )?time\W*$",
    "username": r"user ?name|\bhandle\b|\blogin\b|account name",
    "long": r"\b(description|message|comment|notes?|content|bio|details|summary|review|body|reason|letter)\b",
    "text": r"\b(name|title|subject)\b",
    "digits": r"account (number|no)|isbn|routing|\bid number|\bpin\b|barcode",
    "number": r"\b(price|amount|cost|quantity|qty|stock|salary|budget|age|year|weight|height|calories|hours|fee)\b",
    "code": r"\b(code|sku|slug|id|serial|reference|plate|ticker|symbol|coupon|promo|voucher)\b",
}
_NUMBERS = {
    r"\byear\b(?!s)": (2019, 2023),
    r"\bage\b": (24, 48),
    r"rating|stars|priority|level|score": (3, 4),
    r"%|percent|discount|\brate\b|interest|tax": (6, 18),
    r"salary|income|budget|target|goal|limit|loan|principal": (2100, 4900),
    r"stock|capacity|inventory|calorie|duration|minutes|\bmax": (110, 190),
    r"height": (160, 185),
    r"guests?|people|party|adults?|child|kids?": (2, 3),
    r"quantity|qty|seats?|tickets?|nights?|rooms?|hours|days|years|servings|\bmin": (2, 3),
}
_LATER = re.compile(r"\b(end|to|until|out|return|due|expir\w*|deadline|finish|max\w*)\b")
_EARLIER = re.compile(r"purchase|bought|watched|hired?\b|joined|founded|issued|acquired|paid|visited|completed")
PROBE_KINDS = ("text", "long", "email", "username", "code")


def words_of(field: Control) -> str:
    """The label if there is one, as a placeholder often gives an example rather than a meaning."""
    return (field.name or f"{field.placeholder} {field.hint}").casefold().strip()


def kind_of(field: Control) -> str:
    if field.type in _BY_TYPE:
        return _BY_TYPE[field.type]
    if field.type == "textarea":
        return "long"
    for text in (words_of(field), field.placeholder.casefold()):
        kind = next((kind for kind, pattern in _KINDS.items() if re.search(pattern, text)), "")
        if kind and (field.type != "number" or kind in ("card", "cvv", "phone", "zip", "digits")):
            is_expiry = kind == "date" and re.search(_KINDS["expiry"], field.placeholder.casefold())
            return "expiry" if is_expiry else kind
    is_numeric = re.fullmatch(r"(e\.?g\.?,? ?)?[$€£]?[\d.,]+", field.placeholder or field.value)
    return "number" if field.type == "number" or is_numeric else "text"


class Probes:
    def __init__(self, seed: str, now: datetime) -> None:
        self._seed = seed
        self._today = now.date()

    def derive(self, name: str) -> "Probes":
        return Probes(f"{self._seed}/{name}", datetime.combine(self._today, datetime.min.time()))

    def name(self, purpose: str) -> str:
        chance = self._chance(purpose)
        return f"{chance.choice(_WORDS['first'])} {chance.choice(_WORDS['second'])}"

    def number(self, purpose: str, low: int, high: int) -> int:
        return self._chance(purpose).randint(low, high)

    @property
    def password(self) -> str:
        return f"{self.name('password').replace(' ', '')}#{self.number('password', 1000, 9999)}"

    def value(self, field: Control, variant: int = 0, complaint: str = "") -> str:
        """Each further `variant` is another reading of what the field wants, guided by the site's complaint."""
        kind, purpose = kind_of(field), words_of(field)
        if kind == "number":
            return self._quantity(field, variant, complaint)
        if kind in ("date", "datetime-local", "month", "week"):
            return self._moment(field, kind, variant, complaint)
        options = self._texts(kind, "account" if kind in ("email", "username") else purpose, field)
        text = options[variant % len(options)]
        asked = numbers_in(complaint) if re.search(r"least|minimum|min\b|or more", complaint) else []
        shortest = int(max([*numbers_in(field.limits.get("minlength", "0")), *asked, 0]))
        while kind in ("text", "long") and len(text) < min(shortest * (6 if "word" in complaint else 1), 3000):
            text += f" It {self._chance(purpose).choice(_WORDS['sentences'])}"
        longest = numbers_in(field.limits.get("maxlength", ""))
        return text[: int(longest[0])] if longest and longest[0] > 0 else text

    def past(self, field: Control) -> str:
        return _formatted(self._today - timedelta(days=40), kind_of(field), field)

    def _texts(self, kind: str, purpose: str, field: Control) -> list[str]:
        name, digits = self.name(purpose), str(self.number(purpose, 10**11, 10**12 - 1))
        word, later = name.replace(" ", "").lower(), bool(_LATER.search(purpose))
        example = re.sub(r"^(e\.?g\.?|example|ex)[:,. ]+", "", field.placeholder, flags=re.IGNORECASE)
        like_example = re.sub(r"\d", lambda digit: digits[digit.start() % 12], example) or digits[:6]
        if kind == "text" and re.search(r"\b(first|last|given|family|sur) ?name", purpose):
            return [word.capitalize()]
        return {
            "email": [f"{name.lower().replace(' ', '.')}@example.com", f"{word}@example.edu"],
            "password": [self.password],
            "phone": [f"415555{digits[:4]}", f"415-555-{digits[:4]}", f"138{digits[:8]}", like_example],
            "url": [f"https://example.com/{word}" + (".jpg" if re.search("image|photo|cover|logo", purpose) else "")],
            "colour": ["#3a7d6b"],
            "time": ["15:00", "12:00", "20:00"] if later else ["14:00", "11:00", "19:00"],
            "card": ["4242424242424242", "4242 4242 4242 4242"],
            "expiry": [f"11/{(self._today.year + 3) % 100}"],
            "cvv": [digits[:3]],
            "zip": [digits[:5], digits[:6], like_example],
            "digits": [digits[:10], digits, f"978{digits[:10]}", digits[:4], digits[:6]],
            "username": [f"{word}{digits[:2]}", word[:10]],
            "code": [f"{word[:6].upper()}{digits[:2]}", like_example, word[:4].upper(), digits[:6]],
            "long": [f"{name} {self._chance(purpose).choice(_WORDS['sentences'])}", name],
            "text": [name, word, like_example, digits[:2]],
        }[kind]

    def _quantity(self, field: Control, variant: int, complaint: str) -> str:
        purpose = words_of(field)
        low, high = next((span for pattern, span in _NUMBERS.items() if re.search(pattern, purpose)), (52, 94))
        usual = self.number(purpose, low, high) * (2 if re.search(r"\bmax", purpose) and low > 1000 else 1)
        named = [number for number in numbers_in(complaint) if number > 0]
        options = [usual, *([sum(named[:2]) // len(named[:2])] if named else []), 1, 5, usual * 10]
        value = float(options[variant % len(options)])
        least, most, step = (next(iter(numbers_in(field.limits.get(k, ""))), None) for k in ("min", "max", "step"))
        if most is not None and value > most:
            value = math.ceil(((least or 0) + most) / 2) if most >= 1 else most
        if least is not None and value < least:
            value = least
        if step and step > 1:
            value = (least or 0) + step * max(1, (value - (least or 0)) // step)
        return f"{value:.10g}"

    def _moment(self, field: Control, kind: str, variant: int, complaint: str) -> str:
        purpose = words_of(field)
        # Whole weeks keep the weekday, and the first two stay within the month that lists often show.
        days = [7, 0, 35, -7]
        if _EARLIER.search(purpose) or re.search(r"not be in the future|future dates? (is|are) not", complaint):
            days = [-7, 0, 7]
        offset = days[variant % len(days)] + (2 if _LATER.search(purpose) else 0)
        day = self._today + timedelta(days=-11_000 if re.search(r"birth|\bdob\b", purpose) else offset)
        text = _formatted(day, kind, field)
        least, most = field.limits.get("min", ""), field.limits.get("max", "")
        return most if most and text > most else max(text, least)

    def _chance(self, purpose: str) -> random.Random:
        return random.Random(f"{self._seed}/{purpose}")


def _formatted(day: date, kind: str, field: Control) -> str:
    pattern = {"datetime-local": "%Y-%m-%dT14:00", "month": "%Y-%m", "week": "%G-W%V"}.get(kind, "%Y-%m-%d")
    if field.type != kind:
        asked = field.placeholder.casefold()
        pattern = "%m/%d/%Y" if "mm/dd" in asked else "%d/%m/%Y" if "dd/mm" in asked else pattern
    return day.strftime(pattern)
