"""Splits Markdown into its fenced code blocks, as forgivingly as policies need."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from verifier.intake.documents import find_documents

# At the start or the end of a line: "Here it is: ```html" and "</html>```" both occur.
FENCE = re.compile(r"(```+|~~~+)([^`~\n]*)")
LANGUAGE = re.compile(r"[\w+#-]*")
PROSE = ("md", "markdown", "mdx")
LEAD_CHARS = 1000
MAX_INFO_CHARS = 300


@dataclass(frozen=True)
class Block:
    info: str
    """What follows the opening fence."""
    lead: str
    """The end of the prose before it."""
    text: str
    cut_off: bool

    @property
    def language(self) -> str:
        return _language(self.info)


@dataclass(frozen=True)
class _Fence:
    start: int
    end: int
    marks: str
    info: str
    indent: int | None
    """None if other text precedes it on its line."""


def find_blocks(reply: str) -> Iterator[Block]:
    opening = None
    prose_start = nested = 0
    for fence in _fences(reply):
        if opening is None:
            if fence.indent is not None or LANGUAGE.fullmatch(fence.info):
                opening = fence
        elif not fence.marks.startswith(opening.marks) or (fence.info and fence.indent is None):
            continue
        elif _language(opening.info) in PROSE and (fence.info or nested):
            nested += 1 if fence.info else -1
        else:
            yield _block(reply, prose_start, opening, fence.start)
            # A fence that names a language opens a block, even if the last was never closed.
            opening, prose_start = (fence, fence.start) if fence.info else (None, fence.end)
    if opening:
        yield _block(reply, prose_start, opening, len(reply))


def _fences(reply: str) -> Iterator[_Fence]:
    """Leaves out those inside a whole HTML document, such as a Markdown editor's sample text."""
    documents = (document for document in find_documents(reply) if document.complete)
    document = next(documents, None)
    for match in FENCE.finditer(reply):
        start, end = match.span()
        while document and document.end <= start:
            document = next(documents, None)
        if document and document.start < start:
            continue
        before = reply[max(0, start - 40) : start].rpartition("\n")[2]
        indent = None if before.strip() else len(before)
        ends_line = reply[end : end + 1] in ("", "\n")
        if ends_line and (indent is not None or (match[1][0] == "`" and not before.endswith("\\"))):
            yield _Fence(start, end, match[1], match[2].strip()[:MAX_INFO_CHARS], indent)


def _block(reply: str, prose_start: int, opening: _Fence, end: int) -> Block:
    text = reply[opening.end + 1 : end].rstrip()
    if opening.indent:
        text = re.sub(rf"(?m)^[ \t]{{1,{opening.indent}}}", "", text)
    lead = reply[max(prose_start, opening.start - LEAD_CHARS) : opening.start]
    return Block(opening.info, lead, text + "\n" if text else "", cut_off=end == len(reply))


def _language(info: str) -> str:
    """In "```index.html" and "```src/a.ts" the first word is a path."""
    word = re.split(r"[\s:{]", info, maxsplit=1)[0].lower()
    return word.rpartition(".")[2]
