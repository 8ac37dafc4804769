"""Puts back the reasoning tags that a chat template holds or that decoding strips.

Without them, a draft in reasoning that was cut off would read as the answer.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

_OPEN, _CLOSE = "<think>", "</think>"
_NAMES = ("think", "seed:think", "thinking", "reasoning")
# Each model family's marks, as the tags that the grader reads.
_MARKS = {
    **{f"<{slash}{name}>": f"<{slash}{name}>" for name in _NAMES for slash in ("", "/")},
    **{"[THINK]": _OPEN, "[/THINK]": _CLOSE},  # Mistral
    **{"<|channel>": _OPEN, "<channel|>": _CLOSE},  # Gemma
    **{"<|channel|>": _OPEN, "<|message|>": "\n"},  # gpt-oss, whose channel "final" is the answer
}
_CLOSING = re.compile(f"</(?:{'|'.join(_NAMES)})>")


@dataclass(frozen=True)
class Tokens:
    """A reply as the policy wrote it."""

    tokenizer: Any
    ids: Sequence[int]

    def plain(self) -> str:
        return self._decode(self.ids)

    def with_tags(self) -> str:
        names = self.tokenizer.convert_ids_to_tokens(list(self.ids))
        marks = [place for place, name in enumerate(names) if name in _MARKS]
        ends = [*marks, len(names)]
        parts = [self._decode(self.ids[: ends[0]])]
        for place, end in zip(marks, ends[1:], strict=True):
            text = self._decode(self.ids[place + 1 : end])
            parts += [_CLOSE if (names[place], text) == ("<|channel|>", "final") else _MARKS[names[place]], text]
        return "".join(parts)

    def _decode(self, ids: Sequence[int]) -> str:
        return str(self.tokenizer.decode(list(ids), skip_special_tokens=True))


def opening_tag(prompt: str, starts_in_reasoning: bool | None) -> str:
    """The tag that the rendered prompt leaves open at its end, or nothing. The caller's word, if any, decides."""
    if starts_in_reasoning is False:
        return ""
    end = prompt.rstrip()
    found = next((tag for mark, tag in _MARKS.items() if end.endswith(mark) and tag[1:-1] in _NAMES), "")
    return found or (_OPEN if starts_in_reasoning else "")


def whole_reply(text: str, opening: str, tokens: Tokens | None) -> str:
    """What to grade, given the trainer's `text`."""
    if tokens is None:
        return opening + text
    written = opening + tokens.with_tags()
    is_cut_off = opening and not _CLOSING.search(written)
    # A text that differs from its tokens has been parsed, and may be the answer alone.
    return written if is_cut_off or text.strip() == tokens.plain().strip() else text
