"""Finds whole HTML documents in text."""

import re
from typing import NamedTuple

MARK = re.compile(r"<(?i:!doctype\s{1,20}html|html(?=[\s>])|/html\s{0,20}>|/?script(?=[\s>]))")
ENDS_IN_FENCE = re.compile(r"```\w*\s*\Z")
MARKUP_FOLLOWS = re.compile(r"[^<>]{0,500}>\s{0,200}<")
FRAGMENT = re.compile(
    r"\s*<(?:!--|(?:head|body|meta|link|title|style|script|div|main|section|header|nav|h1|form)\b)", re.I
)


class Document(NamedTuple):
    start: int
    end: int
    complete: bool


def find_documents(text: str) -> list[Document]:
    """A document that a script holds as a string (a print view, an iframe) is part of the outer one."""
    documents = []
    start = None
    in_script = has_root = False
    for mark in MARK.finditer(text):
        kind = mark[0].lower()[:4]
        if kind in ("<scr", "</sc"):
            in_script = start is not None and kind == "<scr"
        elif kind == "</ht":
            if start is not None and not in_script:
                documents.append(Document(start, mark.end(), complete=True))
                start = None
        elif MARKUP_FOLLOWS.match(text, mark.end()) and (not in_script or _opens_block(text, mark.start())):
            if start is not None and (has_root or kind == "<!do"):
                documents.append(Document(start, mark.start(), complete=False))
                start = None
            start = mark.start() if start is None else start
            has_root, in_script = kind == "<htm", False
    if start is not None:
        documents.append(Document(start, len(text), complete=False))
    return documents


def is_document(text: str) -> bool:
    """Whether the text is one, rather than code that mentions one."""
    return text.lstrip().startswith("<") and bool(find_documents(text))


def _opens_block(text: str, position: int) -> bool:
    """A policy that starts afresh in a new block leaves its last script open."""
    return bool(ENDS_IN_FENCE.search(text, max(0, position - 20), position))
