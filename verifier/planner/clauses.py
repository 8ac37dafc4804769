"""Cuts a sentence into the items of its lists, each with the kind of list that it is in and who acts."""

import re
from dataclasses import dataclass
from enum import Enum, auto

from verifier.planner import lexicon
from verifier.planner.lexicon import Words, singular, words_of
from verifier.planner.phrases import content_words, without_adverbs
from verifier.planner.voices import is_person, with_modals

LONGEST_REWRITTEN = 1000


class Mood(Enum):
    NONE = auto()  # nothing is asked: a condition, a prohibition, the site's name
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


_WHO = rf"(?:(?!and |or )[a-z-]+ ){{0,2}}?(?:{'|'.join(sorted(lexicon.ANYONE | lexicon.ROLES))})s?"
_WISH = r"(?:i|we)(?: also)?(?: want| need| would like|'d like|'d also like)"
_MARKER = re.compile(
    r"(?P<comma>[,;:—–]+ ?(?:(?:and|or|then|plus|as well as)\b(?!-) ?)*)|(?P<slash>[/&])"
    r"|(?<![\w'-])(?:(?P<forbids>cannot|can't|(?:can|should|must|shall|will|may|do|does|is|are) (?:not|never|only))"
    rf"|(?P<wish>{_WISH} to(?: be able to)?)"
    r"|(?P<able>(?:(?:should|must|will|shall|needs? to|would) (?:also |then )?)?be (?:able|allowed) to"
    r"|can|may|(?:is|are) able to)"
    rf"|(?:allow(?:s|ing)?|enabl(?:es?|ing)|support(?:s|ing)?|for) (?P<allowed>{_WHO}) to"
    rf"|(?:lets?|letting) (?P<let>{_WHO})"
    r"|(?P<way>(?:have )?(?:an? |the )?(?:easy |simple |quick )?(?:functionalit(?:y|ies)|ability|options?|way) to)"
    rf"|(?P<wanted>{_WISH})"
    r"|(?P<duty>should|must|will|shall|needs to)"
    r"|(?P<features>(?:functionalit(?:y|ies)|functions?|features?|capabilities|modules) (?:for|of|includes?))"
    r"|(?P<examples>such as|including|for example|e\.g|(?<=[a-z]s )like|(?<=, )like(?= [a-z]+(?:,|ing| [a-z]+ing)))"
    r"|(?P<holding>showing|containing|(?:that|which) (?:displays?|shows?|contains?|include))"
    r"|(?P<offer>(?:that|which) (?:also )?(?:provides|has|supports|includes|offers|features)"
    r"|supports|supporting|provides|includes|offers|support for|(?<=page )features)"
    r"|(?P<joint>and then|and/or|and|or|then|as well as|where|plus))(?![\w'-])"
)
# "Please implement a ...", "I want a ...": the words up to the first "for" or "that" only name the site.
_REQUEST = re.compile(
    rf"(?:please |help me |(?:can|could) you |{_WISH} (?:to |you to )?)*"
    r"(?:(?:implement|develop|create|build|design|make|write|code|generate)(?: me)? )?(?:an?|the) "
)
_BRACKETS = re.compile(r"\([^()]*\)")
_TYPOGRAPHY = str.maketrans("’‑‐", "'--")
_FEATURE_MOODS = (Mood.DUTY, Mood.PURPOSE, Mood.OFFER, Mood.FEATURES)


def items_of(sentence: str, is_first: bool = False, last_actor: str = "") -> list[Item]:
    """`last_actor` is whom "they" may stand for."""
    text = " ".join(_BRACKETS.sub(" ", sentence.lower().translate(_TYPOGRAPHY)).split()).replace(" ,", ",")
    text = with_modals(text[:LONGEST_REWRITTEN], is_first) + text[LONGEST_REWRITTEN:]
    request = _REQUEST.match(text) if is_first else None
    scanner = _Scanner(request is not None, last_actor)
    position = request.end() if request else 0
    for marker in _MARKER.finditer(text, position):
        scanner.take(words_of(text[position : marker.start()]), marker)
        position = marker.end()
    scanner.add(words_of(text[position:]))
    return scanner.items


class _Scanner:
    def __init__(self, is_naming: bool, last_actor: str) -> None:
        self._last_actor = last_actor
        self.items: list[Item] = []
        self._mood = Mood.NONE
        self._actor = ""
        self._opens_list = True
        self._after_comma = False
        self._last_word = ""
        self._at_start = not is_naming
        self._is_naming = is_naming

    def take(self, before: Words, marker: re.Match[str]) -> None:
        """Deals with a marker and the words since the previous one."""
        kind = marker.lastgroup
        if kind in ("able", "duty", "forbids"):
            self._modal(kind, before)
            return
        is_intro = self._is_naming or self._mood is Mood.PURPOSE
        is_relative = marker[0].startswith(("that", "which"))
        if kind == "offer" and not is_intro and not is_relative and marker[0] != "supporting":
            before = ()  # the subject of "supports"
        self.add(before)
        if kind in ("allowed", "let"):
            self._begin(Mood.ABILITY, _actor_in(words_of(marker[kind])) or self._actor)
        elif kind in ("wish", "way"):
            self._begin(Mood.ABILITY, "user" if kind == "wish" else self._actor)
        elif kind == "features":
            self._features(before)
        elif kind == "holding" or (kind == "offer" and is_relative and self._mood is Mood.ABILITY):
            self._begin(Mood.PURPOSE if is_intro else Mood.EXAMPLES, self._actor)
        elif kind in ("offer", "wanted"):
            self._begin(Mood.PURPOSE if is_intro else Mood.OFFER, self._actor)
        elif kind == "examples" or (marker[0].startswith(":") and self._last_word in lexicon.CONTAINERS):
            self._examples()
        elif marker[0].startswith(";") and self._mood is Mood.EXAMPLES:
            self._begin(Mood.NONE, "")
        elif before or kind == "comma":
            self._after_comma = kind == "comma"

    def add(self, words: Words) -> None:
        if words:
            self._last_word = singular(words[-1])
        if self._is_naming:
            words = self._after_name(words)
        elif self._at_start and words:
            words = self._opening(words)
        if self._mood in _FEATURE_MOODS or (self._opens_list and words[:1] == ("have",)):
            words = self._after_offer(words)
        if words:
            self.items.append(Item(words, self._mood, self._actor, self._opens_list, self._after_comma))
            self._opens_list = False

    def _after_name(self, words: Words) -> Words:
        for index, word in enumerate(words):
            if word in ("for", "to", "that", "with"):
                self._begin(Mood.PURPOSE, "")
                return words[index + 1 :]
        return ()

    def _opening(self, words: Words) -> Words:
        """A sentence with no modal verb may be a command: "Add tasks", "Support sorting"."""
        self._at_start = False
        verb, rest = lexicon.leading_verb(words)
        kind = verb.meaning("").kind if verb else "untestable"
        if kind != "untestable" and not {"is", "are", "has"} & set(words) and rest[:1] != ("results",):
            self._begin(Mood.OFFER if kind == "offer" else Mood.ABILITY, "")
        return words

    def _after_offer(self, words: Words) -> Words:
        bare = without_adverbs(words)
        verb, rest = lexicon.leading_verb(bare)
        verb, rest = (verb, rest) if verb else lexicon.leading_gerund(bare)
        if not verb or verb.meaning("").kind != "offer":
            return words
        self._begin(Mood.PURPOSE if self._mood is Mood.PURPOSE else Mood.OFFER, self._actor)
        return rest

    def _modal(self, kind: str, subject: Words) -> None:
        subject = without_adverbs(subject)
        actor = _actor_in(subject)
        if kind == "able" and not actor and subject and (_is_doer(singular(subject[-1])) or is_person(subject[-1])):
            actor = singular(subject[-1])
        if not subject or subject[-1] in ("they", "who", "she", "he"):
            actor = self._actor or (self._last_actor or "user" if subject else "")
        if subject in (("the", "player"), ("the", "reader"), ("the", "client")):
            actor = ""  # These are programs; the people come in the plural.
        if kind == "forbids":
            self._begin(Mood.NONE, "")
        elif actor:
            self._begin(Mood.ABILITY, actor)
        else:
            self._begin(Mood.DUTY, "administrator" if _is_for_admins(subject) else "")

    def _features(self, before: Words) -> None:
        """In "reconciliation functions for accountants" the feature has been named already."""
        if _is_for_admins(before):
            self._begin(Mood.FEATURES, "administrator")
        else:
            is_named = bool(content_words(before[-1:])) and not lexicon.leading_verb(before[-1:])[0]
            is_named = is_named and before[-1] not in ("with", "has", "additional")
            self._begin(Mood.OFFER if is_named else Mood.FEATURES, self._actor)

    def _examples(self) -> None:
        if self._last_word in lexicon.PARTS:
            is_where = self._mood is Mood.ABILITY and self._last_word == "page"  # "... on its page, including"
            self._begin(Mood.EXAMPLES if is_where else Mood.PARTS, self._actor)
        elif self._last_word in lexicon.CONTAINERS - {"option", "interface", "mode", "system"}:
            self._begin(Mood.FEATURES, self._actor)
        elif self._mood is not Mood.NONE:
            self._begin(Mood.EXAMPLES, self._actor)

    def _begin(self, mood: Mood, actor: str) -> None:
        self._mood, self._actor, self._opens_list, self._after_comma = mood, actor, True, False
        self._is_naming = self._at_start = False


def _is_for_admins(words: Words) -> bool:
    return any(word.startswith("admin") for word in words)


def _is_doer(noun: str) -> bool:
    is_thing = noun in lexicon.SOFTWARE | lexicon.RECORDS | lexicon.PLACES | lexicon.UNSEEN
    return noun.endswith(("owner", "ist", "ant", "ee", "ter", "or", "ler", "per", "ian")) and not is_thing


def _actor_in(words: Words) -> str:
    nouns = [singular(word) for word in words if word not in ("also", "then")]
    if not nouns:
        return ""
    if nouns[-1] in lexicon.ANYONE:
        return nouns[-2] if len(nouns) > 1 and nouns[-2] in lexicon.ROLES else "user"
    if nouns[-1] in lexicon.ROLES:
        return {"admin": "administrator", "seeker": "job seeker"}.get(nouns[-1], nouns[-1])
    return ""
