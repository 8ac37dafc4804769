"""The colours that a requirement asks for."""

import re
from typing import Literal

from PIL import ImageColor

from verifier.contracts.flow import Colour
from verifier.planner.lexicon import read_words
from verifier.planner.sentences import sentences_of

Part = Literal["background", "component"]

_NAMES = {name.replace(" ", ""): value for name, value in read_words("colours").items()}
_NAMES |= {name: name for name in ImageColor.colormap}
# The share of white (or, if negative, black) that a word mixes into the colour after it.
_SHADES = {"faint": 0.6, "pale": 0.5, "pastel": 0.5, "light": 0.45, "soft": 0.3, "deep": -0.3, "dark": -0.4}
_PART = re.compile(
    r"\b(?:(?P<background>backgrounds?|backdrop|base colou?r|(?:outer |for )layout)"
    r"|components?|elements?|ui|controls|buttons?|cards|blocks|accents?|(?:for the )interface|primary colou?r)\b"
)
_WORD = re.compile(r"#[0-9a-f]{6}\b|#[0-9a-f]{3}\b|[a-z]+|[^\s-]")
_STYLING = re.compile(r"\b(?:colou?rs?|backgrounds?|theme|layout|styl\w+|accents?)\b")


def requested_colours(requirement: str) -> list[Colour]:
    """At most one colour for the background and one for components; a later sentence wins."""
    found = {colour.part: colour for sentence in sentences_of(requirement) for colour in colours_in(sentence)}
    return [found[part] for part in sorted(found)]


def colours_in(sentence: str) -> list[Colour]:
    text = sentence.lower().replace("grey", "gray")
    if not _STYLING.search(text):
        return []
    names = _colour_names(text)
    mentions: list[tuple[int, Part]] = [
        (match.start(), "background" if match["background"] else "component") for match in _PART.finditer(text)
    ]
    parts = list(dict.fromkeys(part for _, part in mentions))
    if not names or not parts or len(names) > len(parts):
        return []
    if len(names) < len(parts):
        parts = [min(mentions, key=lambda mention: abs(mention[0] - names[0][0]))[1]]
    # Whichever side of its part a colour stands, both come in the same order.
    return [Colour(part=part, name=name, hex=value) for part, (_, name, value) in zip(parts, names, strict=True)]


def _colour_names(text: str) -> list[tuple[int, str, str]]:
    """Position, name and value of each colour; adjacent colour words ("pearl white") are one colour."""
    tokens = list(_WORD.finditer(text))
    words = [token[0] for token in tokens]
    found: list[tuple[int, str, str]] = []
    index, previous_end = 0, -1
    while index < len(words):
        length = next((n for n in (4, 3, 2, 1) if _value("".join(words[index : index + n]))), 0)
        if not length:
            index += 1
            continue
        name = " ".join(words[index : index + length])
        value = _value(name.replace(" ", ""))
        if index == previous_end:
            position, first, first_value = found.pop()
            found.append((position, f"{first} {name}", first_value))
        elif index and (shade := words[index - 1]) in _SHADES:
            found.append((tokens[index].start(), f"{shade} {name}", _shaded(value, _SHADES[shade])))
        else:
            found.append((tokens[index].start(), name, _shaded(value, 0)))
        index = previous_end = index + length
    return found


def _value(name: str) -> str:
    return name if re.fullmatch(r"#(?:[0-9a-f]{3}){1,2}", name) else str(_NAMES.get(name, ""))


def _shaded(value: str, share: float) -> str:
    towards = 255 if share > 0 else 0
    return "#" + "".join(f"{round(c + (towards - c) * abs(share)):02x}" for c in ImageColor.getrgb(value)[:3])
