"""Reduces a noun phrase to the short subject that a site would name."""

from dataclasses import dataclass
from itertools import groupby

from verifier.planner import lexicon
from verifier.planner.lexicon import Words, singular

MAX_SUBJECT_WORDS = 3
_NO_ATTRIBUTE = ("attribute", "criterion", "condition", "keyword", "option", "field")
_STANDING_IN = {"one", "each", "any", "all", "those", "their", "my", "our", "own"}


@dataclass(frozen=True)
class NounPhrase:
    subject: str = ""  # empty for "information" and the like
    full: str = ""  # before a property was dropped: "order status"
    tail: Words = ()  # from the first preposition on
    is_absent: bool = False
    is_pronoun: bool = False
    wants_details: bool = False
    is_one: bool = False  # "a product", "one"


def without_adverbs(words: Words) -> Words:
    while words and (words[0] in ("also", "then", "to", "later", "even", "batch", "further") or _is_adverb(words[0])):
        words = words[1:]
    return words


def _is_adverb(word: str) -> bool:
    return (
        word.endswith("ly")
        and word not in ("apply", "reply", "supply", "family", "assembly", "anomaly")
        and not word.endswith("friendly")
    )


def split_at_link(words: Words) -> tuple[Words, Words]:
    """The phrase itself, and what follows it."""
    has_noun = False
    for index, word in enumerate(words):
        if word in lexicon.LINKS and (has_noun or word not in lexicon.MODIFIERS):
            return words[:index], words[index:]
        if has_noun and word in ("a", "an", "the", "their"):
            return words[:index], words[index:]
        has_noun = has_noun or word not in lexicon.MODIFIERS
    return words, ()


def content_words(words: Words) -> Words:
    """Without determiners, empty adjectives and possessors."""
    owners = [index for index, word in enumerate(words) if word.endswith("'s")]
    words = words[owners[-1] + 1 :] if owners else words
    return tuple(
        word for word in words if word not in lexicon.MODIFIERS and not _is_adverb(word) and not word.isdigit()
    )


def without_containers(words: Words) -> Words:
    while words and singular(words[-1]) in lexicon.CONTAINERS:
        words = words[:-1]
    return words


def noun_phrase(words: Words) -> NounPhrase:
    phrase, tail = split_at_link(words)
    if not phrase:
        return NounPhrase(tail=tail, is_absent=True)
    is_one = phrase[0] in ("a", "an", "one", "any", "each")
    is_pronoun = phrase[0] in lexicon.PRONOUNS and (len(phrase) == 1 or phrase[0] in ("it", "them"))
    if is_pronoun or set(phrase) <= _STANDING_IN or phrase[:2] in (("the", "ones"), ("one", "later")):
        return NounPhrase(tail=phrase[1:] * is_pronoun + tail, is_pronoun=True, is_one=is_one)
    stems = [singular(word) for word in phrase]
    if phrase == ("profile",) or lexicon.is_a(" ".join(stems[-3:]), lexicon.PROFILE):
        return NounPhrase("profile", "profile", tail)
    nouns = [singular(word) for word in content_words(phrase)]
    wants_details = "detailed" in phrase or "detail" in nouns
    if tail[:1] in (("of",), ("about",)) and all(
        noun in lexicon.QUANTIFIERS | lexicon.PADDING | lexicon.PROPERTIES for noun in nouns
    ):
        inner = noun_phrase(tail[1 : MAX_SUBJECT_WORDS * 5])
        aspect = nouns[-1] if nouns and nouns[-1] in lexicon.PROPERTIES - lexicon.QUANTIFIERS else ""
        return NounPhrase(inner.subject, f"{inner.full} {aspect}".strip(), inner.tail, wants_details=wants_details)
    if nouns[-1:] == ["profile"] and (nouns[-2:-1] or [""])[0] in lexicon.RECORDS | {""}:
        # Someone else's profile is the details of their record.
        nouns, wants_details = nouns[:-1], True
    while nouns and nouns[-1] in lexicon.PADDING:
        nouns.pop()
    nouns[-1:] = [lexicon.ADJECTIVES.get(noun, noun) for noun in nouns[-1:]]
    full = " ".join(nouns[-MAX_SUBJECT_WORDS:])
    if (
        len(nouns) > 1
        and nouns[-1] in lexicon.PROPERTIES | {"item", "record", "history", "form"}
        and nouns[-2] in lexicon.RECORDS
    ):
        nouns.pop()
    if all(noun in lexicon.GENERIC - {"resource"} for noun in nouns):
        nouns = []
    return NounPhrase(" ".join(nouns[-MAX_SUBJECT_WORDS:]), full, tail, wants_details=wants_details, is_one=is_one)


def attributes_in(tail: Words) -> list[str]:
    """The things named after "by": "filter them by price range, type ...". One that names nothing is empty."""
    if "by" not in tail[:3]:
        return []
    words = tail[tail.index("by") + 1 :]
    words = words[1:] if words[:1] == ("that",) else words
    parts = (tuple(part) for is_joint, part in groupby(words, "and".__eq__) if not is_joint)
    names = (noun_phrase(part).full for part in parts)
    return ["" if lexicon.head_of(name) in _NO_ATTRIBUTE else name for name in names]


def attribute_in(tail: Words) -> str:
    return next(iter(attributes_in(tail)), "")
