"""Splits a requirement into sentences."""

import re

# People leave out the space after a full stop, and write features as numbered or bulleted lines.
_BREAK = re.compile(r"(?<=[.!?])(?<!e\.g\.)(?<!i\.e\.) +(?=[^a-z])|(?<=[a-z)][.!?])(?=[A-Z][a-z ])|(?<=[。！？])")
_BULLET = re.compile(r"^(?:[-*•#]+|\d+[.)]) *")


def sentences_of(text: str) -> list[str]:
    lines = (_BULLET.sub("", " ".join(line.split())) for line in text.splitlines())
    pieces = (piece.strip() for line in lines for piece in _BREAK.split(line))
    return [piece for piece in pieces if any(character.isalpha() for character in piece)]
