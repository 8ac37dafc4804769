"""Finds what would give a fault away to a reader of its source."""

import re

COMMENT = re.compile(r"""(?<![:\w"'/])/[/*]|<!--""")  # Neither https:// nor image/*
TELLING_WORDS = frozenset({
    "bug", "bugs", "buggy", "broken", "fault", "faulty", "defect", "defective", "mutant", "injected", "sabotage",
    "deliberate", "deliberately", "intentional", "intentionally", "fixme", "hack",
})  # fmt: skip


def markers_in(patch: str, clean_source: str) -> list[str]:
    """A word that the clean app uses too, as an issue tracker does 'bug', tells nothing."""
    added, removed = ("\n".join(re.findall(rf"(?m)^{sign}(?!{sign}{sign} )(.*)", patch)) for sign in (r"\+", "-"))
    found = [f"the word '{word}'" for word in sorted((_words(added) & TELLING_WORDS) - _words(clean_source))]
    if len(COMMENT.findall(added)) > len(COMMENT.findall(removed)):
        found.append("a comment")
    return found


def _words(source: str) -> set[str]:
    return {word.lower() for word in re.findall(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])", source)}
