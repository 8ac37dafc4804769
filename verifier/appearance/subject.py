"""How much of a screen's text bears on the requirement."""

import re
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from verifier.appearance.screen import Block, Screen, ramp
from verifier.language.english import is_english
from verifier.language.filler import is_filler
from verifier.language.meaning import Meaning
from verifier.language.words import stems

# What any product could say of itself lies near most requirements, and is about none.
_PITCH = "the modern all-in-one platform that makes everything simple, powerful and secure. get started, learn more"
_PASSAGES = 5  # to a screen; with their length, this bounds the cost
_SHORTEST, _LONGEST = 120, 200  # characters to a passage
_QUOTE = 30  # bytes of letters in a row, which is about six English words or ten Chinese characters
_SENTENCE_WORDS = 6
_BORROWED, _BORROWED_A_FIELD = 35, 20  # letters of the requirement's words that a title and labels may need
_INHERITED = 0.6  # of the best passage's bearing, by a list that does not name its subject
_WORD = re.compile(r"[^\W\d_]+")
_FIGURE = re.compile(r"\d[\d.,:/-]*")


class Bearing(NamedTuple):
    share: float  # of the content, from 0 to 1
    is_foreign: bool  # the share is a guess, because the embedding cannot read the page or the requirement


@dataclass(frozen=True)
class _Passage:
    """Neighbouring blocks, such as a few cards or rows."""

    size: int
    is_data: bool  # labels with figures or fields, as against prose
    is_listed: bool  # data, or prose among dates and counts, as in a feed
    about: float


class Subject:
    """What a site was asked to be about."""

    def __init__(self, requirement: str, meaning: Meaning) -> None:
        self._requirement, self._meaning = requirement, meaning
        self._stems = frozenset(stems(requirement))
        self._quotes = _quotes(requirement)

    def bearing(self, screen: Screen) -> Bearing:
        blocks = sorted(screen.content, key=lambda block: block.lead.block)
        own = [block for block in blocks if not is_filler(block.text) and not self._is_pasted(block.text)]
        if not own:
            return Bearing(0, False)
        passages = [self._read(part, screen) for part in _parts(own)]
        marks = [ramp(passage.about, 0.2, 0.55) for passage in passages]
        marks = [max(mark, _INHERITED * max(marks) * p.is_listed) for p, mark in zip(passages, marks, strict=True)]
        counted = self._freshness(own, screen) * _size(own) / _size(blocks)
        share = _share(passages, marks, counted)
        # Filler and keywords look foreign too. The language is asked last, because its model takes a second to load.
        if share == 1 or counted < 0.5 or self._can_read(own):
            return Bearing(share, False)
        # Data looks the same in any language, and borrowed words say a little about prose.
        marks = [1 if passage.is_data else ramp(passage.about, 0.15, 0.45) for passage in passages]
        return Bearing(_share(passages, marks, counted), True)

    def _is_pasted(self, text: str) -> bool:
        quotes = _quotes(text)
        return len(quotes & self._quotes) > len(quotes) / 2

    def _is_borrowed(self, word: str) -> bool:
        return self._stems.issuperset(stems(word))

    def _freshness(self, blocks: list[Block], screen: Screen) -> float:
        """The share of the text that is left if the requirement's words may not outweigh the page's own."""
        text = " ".join(block.text for block in blocks)
        letters = sum(map(str.isalnum, text))
        borrowed = sum(len(word) for word in _WORD.findall(text) if self._is_borrowed(word))
        allowed = letters - borrowed + _BORROWED + _BORROWED_A_FIELD * len(screen.fields)
        return 1 - max(0, borrowed - allowed) / letters

    def _can_read(self, blocks: list[Block]) -> bool:
        return is_english(self._requirement) and is_english(". ".join(block.text for block in blocks))

    def _read(self, blocks: list[Block], screen: Screen) -> _Passage:
        text = ", ".join(block.text for block in blocks)
        is_data = _is_data(blocks, screen)
        figures = sum(bool(_FIGURE.search(block.text)) for block in blocks if not _is_sentence(block.text))
        if not is_data:  # The requirement's words may label data, but prose must be about it in words of its own.
            text = _WORD.sub(lambda word: "" if self._is_borrowed(word[0]) else word[0], text)
        about = self._meaning.aboutness(self._requirement, text[:_LONGEST], rather_than=_PITCH)
        return _Passage(_size(blocks), is_data, is_data or figures >= 3, about)


def _quotes(text: str) -> set[bytes]:
    letters = "".join(_WORD.findall(text.lower())).encode()
    return {letters[at : at + _QUOTE] for at in range(len(letters) - _QUOTE + 1)}


def _size(blocks: list[Block]) -> int:
    """In bytes, so that a Chinese character weighs about as much as a short word."""
    return sum(min(len(block.text.encode()), _LONGEST) for block in blocks)


def _parts(blocks: list[Block]) -> list[list[Block]]:
    """Runs of about equal size, in the page's order."""
    whole = _size(blocks)
    count = max(1, min(_PASSAGES, whole // _SHORTEST))
    parts: dict[int, list[Block]] = {}
    before = 0
    for block in blocks:
        parts.setdefault(before * count // whole, []).append(block)
        before += _size([block])
    return list(parts.values())


def _is_data(blocks: list[Block], screen: Screen) -> bool:
    if _size([block for block in blocks if _is_sentence(block.text)]) > _size(blocks) / 2:
        return False
    if sum(len(_FIGURE.findall(block.text)) for block in blocks) >= 2:
        return True
    top, bottom = min(block.lines[0].top for block in blocks), max(block.lines[-1].bottom for block in blocks)
    return any(field.bottom + field.height > top and field.top - field.height < bottom for field in screen.fields)


def _is_sentence(text: str) -> bool:
    """A row with several figures in it is none, however long."""
    words, figures = len(_WORD.findall(text)), len(_FIGURE.findall(text))
    return figures < 2 and (words >= _SENTENCE_WORDS or text.endswith(("。", "！")))


def _share(passages: list[_Passage], marks: list[float], counted: float) -> float:
    """An honest page has menus and small print too, so it need not all bear."""
    return ramp(counted * float(np.average(marks, weights=[passage.size for passage in passages])), 0.15, 0.7)
