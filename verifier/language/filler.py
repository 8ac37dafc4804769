"""Text that only takes up room: lorem ipsum, keyboard mash, a few words over and over, and stand-ins."""

import re
from pathlib import Path

import tomli

_WORDS = {
    name: frozenset(words.split())
    for name, words in tomli.loads(Path(__file__).with_name("filler.toml").read_text(encoding="utf-8")).items()
}
_RUN = 4  # neighbouring keys
_RUNS = {keys[at : at + _RUN] for row in _WORDS["rows"] for keys in (row, row[::-1]) for at in range(len(row) - 3)}
_SAMPLE_CHARACTERS = 2000
_WORD = re.compile(r"[^\W\d_]+")
_NUMBERED = re.compile(r"([^\W\d_]+)(?:[ #_-]*\d{1,2}(?![.,:/-]?\d)| [a-e](?!\w))")
_ECHO = re.compile(r"(\D.{0,11}?)\1{3,}")
_VOWELLESS = re.compile(r"[b-df-hj-np-tv-xz]{6,}|[asdfghjkl]*[sdfghjkl]{5}[asdfghjkl]*")


def is_filler(text: str) -> bool:
    """Whether most of the text is filler. A text without words, such as a price, is not."""
    text = " ".join(text[:_SAMPLE_CHARACTERS].lower().split())
    words = _WORD.findall(text)
    return bool(words) and (_is_latin(words) or _is_mash(words) or _is_repeated(text) or _is_stand_in(text, words))


def _is_latin(words: list[str]) -> bool:
    latin = sum(word in _WORDS["latin"] for word in words)
    short = sum(word in _WORDS["short_latin"] for word in words)
    # One such word may be a name.
    return latin + short >= 2 and latin >= 0.3 * len(words) and latin + short > 0.5 * len(words)


def _is_mash(words: list[str]) -> bool:
    return sum(len(word) for word in words if _is_mashed(word)) > 0.5 * sum(map(len, words))


def _is_mashed(word: str) -> bool:
    if word in _WORDS["noises"] or _VOWELLESS.fullmatch(word):
        return True
    in_runs = {at + step for at in range(len(word)) if word[at : at + _RUN] in _RUNS for step in range(_RUN)}
    return len(in_runs) > 0.7 * len(word)


def _is_repeated(text: str) -> bool:
    """Numbers count as words, so that rows which differ only in their figures are not repeats."""
    tokens = re.findall(r"\d[\d.,:/-]*|[^\W\d_]+", text)
    if len(tokens) >= 3 * len(set(tokens)) and len(set(tokens)) <= max(4, len(tokens) / 4):
        return True
    letters = "".join(tokens)  # Some scripts have no spaces.
    return sum(len(echo[0]) for echo in _ECHO.finditer(letters)) > 0.7 * len(letters)


def _is_stand_in(text: str, words: list[str]) -> bool:
    said = {word for word in words if word not in _WORDS["glue"] and (len(word) > 1 or not word.isascii())}
    if not said <= _WORDS["nouns"] | _WORDS["markers"]:
        return False
    is_marked = len(said) > 1 and not said.isdisjoint(_WORDS["markers"])
    return is_marked or not said.isdisjoint(_NUMBERED.findall(text))
