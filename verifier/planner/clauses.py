"""Cuts a sentence into the items of its lists, each with the kind of list that it is in and who acts."""

import re
from dataclasses import dataclass
from enum import Enum, auto

from verifier.planner import lexicon
from verifier.planner.lexicon import Words, singular, words_of


class Mood(Enum):
    NONE = auto()  # nothing is asked: a condition, a prohibition, an introduction
    PURPOSE = auto()  # a site "for managing orders"
    ABILITY = auto()  # "users can ..."
    DUTY = auto()  # "the system should ..."
    OFFER = auto()  # "... should support ...", which is followed by features and by much else
    FEATURES = auto()  # "functionalities for ..."
    PARTS = auto()  # "modules including ..."
    EXAMPLES = auto()  # "their details, such as ..."


@dataclass(frozen=True)
class Item:
    words: Words
    mood: Mood
    actor: str  # a role, "user" for anyone, or empty if unsaid
    opens_list: bool
    after_comma: bool


_WHO = "|".join(sorted(lexicon.ANYONE | lexicon.ROLES))
_MARKER = re.compile(
    r"(?P<comma>[,;:—–]+ ?(?:(?:and|or|then|plus|as well as)\b ?)*)"
    r"|(?P<slash>/)"
    r"|\b(?:(?P<forbids>cannot|can't|(?:can|should|must|shall|will|may|do|does|is|are) (?:not|never|only))"
    r"|(?P<able>(?:should|must|will|shall|needs? to|would) (?:also |then )?be (?:able|allowed) to|can|may"
    r"|(?:is|are) able to|(?:want|need|would like|like) to(?<!needs to))"
    rf"|(?:allow(?:s|ing)?|enabl(?:es?|ing)|support(?:s|ing)?|for) (?P<allowed>(?:[a-z-]+ ){{0,2}}?(?:{_WHO})s?) to"
    rf"|(?:lets?|letting) (?P<let>(?:[a-z-]+ ){{0,2}}?(?:{_WHO})s?)"
    r"|(?P<way>(?:functionality|ability|option|options|way) to)"
    r"|(?P<duty>should|must|will|shall|needs to|i (?:also )?(?:want|need))"
    r"|(?P<features>(?:functionalit(?:y|ies)|functions?|features?|capabilities|modules) (?:for|of|includes?))"
    r"|(?P<examples>such as|including|for example|e\.g|(?<=[a-z]s )like|(?<=, )like(?= [a-z]+,))"
    r"|(?P<offer>(?:that|which) (?:also )?(?:provides|has|supports|includes|offers|features)|supports|provides|includes"
    r"|support for)"
    r"|(?P<joint>and then|and/or|and|or|then|as well as|where|plus))\b"
)
_PURPOSE = re.compile(r"\b(?:for|to|that|with)\b")
_BRACKETS = re.compile(r"\([^()]*\)")


def items_of(sentence: str) -> list[Item]:
    text = " ".join(_BRACKETS.sub(" ", sentence.lower().replace("’", "'")).split())
    scanner = _Scanner()
    position = 0
    for marker in _MARKER.finditer(text):
        scanner.take(words_of(text[position : marker.start()]), marker)
        position = marker.end()
    scanner.add(words_of(text[position:]))
    return scanner.items


class _Scanner:
    def __init__(self) -> None:
        self.items: list[Item] = []
        self._mood = Mood.NONE
        self._actor = ""
        self._opens_list = True
        self._after_comma = False
        self._last_word = ""
        self._at_start = True

    def take(self, before: Words, marker: re.Match[str]) -> None:
        """Deals with a marker and the words since the previous one."""
        kind = marker.lastgroup
        if kind in ("able", "duty", "forbids"):
            self._modal(kind, before)
            return
        self.add(before)
        if kind in ("allowed", "let"):
            self._begin(Mood.ABILITY, _actor_in(words_of(marker[kind])) or self._actor)
        elif kind == "way":
            self._begin(Mood.ABILITY, self._actor)
        elif kind == "features":
            is_admin = any(word.startswith("admin") for word in before)
            self._begin(Mood.FEATURES, "administrator" if is_admin else self._actor)
        elif kind == "offer":
            self._begin(Mood.OFFER, self._actor)
        elif kind == "examples" or (marker[0].startswith(":") and self._last_word in lexicon.CONTAINERS):
            self._examples()
        elif before or kind == "comma":
            self._after_comma = kind == "comma"

    def add(self, words: Words) -> None:
        if not words:
            return
        self._last_word = singular(words[-1])
        if self._mood is Mood.NONE and self._at_start:
            words = self._opening(words)
        self._at_start = False
        if self._mood in (Mood.DUTY, Mood.PURPOSE, Mood.OFFER, Mood.FEATURES):
            bare = words[1:] if words[0] == "also" else words
            verb, rest = lexicon.leading_verb(bare)
            if not verb and self._mood is Mood.PURPOSE:
                verb, rest = lexicon.leading_gerund(bare)
            if verb and verb.meaning("").kind == "offer":
                self._begin(Mood.PURPOSE if self._mood is Mood.PURPOSE else Mood.OFFER, self._actor)
                words = rest
        if words:
            self.items.append(Item(words, self._mood, self._actor, self._opens_list, self._after_comma))
            self._opens_list = False

    def _opening(self, words: Words) -> Words:
        """A sentence with no modal verb may be a command ("Add tasks") or say what the site is for."""
        words = words[1:] if words[0] == "please" else words
        verb, rest = lexicon.leading_verb(words)
        names_site = any(singular(word) in lexicon.SOFTWARE for word in rest[:8])
        if verb and not names_site and verb.meaning("").kind not in ("offer", "untestable"):
            self._begin(Mood.ABILITY, "")
            return words
        if verb and verb.meaning("").kind == "offer" and not names_site:
            self._begin(Mood.OFFER, "")
            return rest
        return self._purpose(words) if names_site else words

    def _purpose(self, words: Words) -> Words:
        for index, word in enumerate(words):
            if _PURPOSE.fullmatch(word):
                self._begin(Mood.OFFER if word == "with" else Mood.PURPOSE, "")
                return words[index + 1 :]
        return words

    def _modal(self, kind: str, subject: Words) -> None:
        self._at_start = False
        actor = _actor_in(subject)
        if not subject or subject[-1] in ("they", "who"):
            actor = self._actor or ("user" if subject else "")
        if kind == "forbids":
            self._begin(Mood.NONE, "")
        elif actor:
            self._begin(Mood.ABILITY, actor)
        else:
            is_admin = any(word.startswith("admin") for word in subject)
            self._begin(Mood.DUTY, "administrator" if is_admin else "")

    def _examples(self) -> None:
        if self._last_word in lexicon.PARTS:
            self._begin(Mood.PARTS, self._actor)
        elif self._last_word in lexicon.CONTAINERS - {"option", "interface", "mode", "system"}:
            self._begin(Mood.FEATURES, self._actor)
        elif self._mood is not Mood.NONE:
            self._begin(Mood.EXAMPLES, self._actor)

    def _begin(self, mood: Mood, actor: str) -> None:
        self._mood, self._actor, self._opens_list, self._after_comma = mood, actor, True, False


def _actor_in(words: Words) -> str:
    nouns = [singular(word) for word in words if word not in ("also", "then")]
    if not nouns:
        return ""
    if nouns[-1] in lexicon.ANYONE or nouns[-1] in ("i'd", "we'd"):
        return nouns[-2] if len(nouns) > 1 and nouns[-2] in lexicon.ROLES else "user"
    if nouns[-1] in lexicon.ROLES:
        return {"admin": "administrator", "seeker": "job seeker"}.get(nouns[-1], nouns[-1])
    return ""
