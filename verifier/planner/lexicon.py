"""The word lists under words/, and the little English morphology needed to look words up."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from importlib.resources import files
from typing import Any

import tomli

Words = tuple[str, ...]


def read_words(name: str) -> dict[str, Any]:
    return tomli.loads((files("verifier.planner") / "words" / f"{name}.toml").read_text(encoding="utf-8"))


def listed(text: str) -> Words:
    return tuple(entry.strip() for entry in text.split(",") if entry.strip())


_NOUNS = read_words("nouns")


def _word_class(name: str) -> frozenset[str]:
    return frozenset(listed(_NOUNS[name]))


SOFTWARE = _word_class("software")
ANYONE = _word_class("anyone")
ROLES = _word_class("roles")
LINKS = _word_class("links")
MODIFIERS = _word_class("modifiers")
QUANTIFIERS = _word_class("quantifiers")
CONTAINERS = _word_class("containers")
ALSO_RECORDS = _word_class("also_records")
PARTS = _word_class("parts")
GENERIC = _word_class("generic")
PADDING = _word_class("padding")
PRONOUNS = _word_class("pronouns")
FILLER = _word_class("filler")
PROPERTIES = _word_class("properties")
MAKEABLE = _word_class("makeable")
USER_MADE = _word_class("user_made")
RECORDS = MAKEABLE | USER_MADE | _word_class("listed")
PLACES = _word_class("places")
CHARTS = _word_class("charts")
FILES = _word_class("files")
PROFILE = _word_class("profile")
PROFILE_PLACES = _word_class("profile_places")
SWITCHABLE = _word_class("switchable")
FIGURES = _word_class("figures")
MONEY = _word_class("money")
PASSWORDLESS = _word_class("passwordless")
UNSEEN = _word_class("unseen")
INTERNALS = _word_class("internals")
OUTCOMES = _word_class("outcomes")
SETTINGS = _word_class("settings")
COMPOUNDS = _word_class("compounds")
TECHNICAL = _word_class("technical")
READ_ONLY = _word_class("read_only")
START_PAGE = _word_class("start_page")
ADJECTIVES: dict[str, str] = _NOUNS["adjectives"]
PROSE = _word_class("prose")
_UNCOUNTABLE = _word_class("uncountable")


def singular(word: str) -> str:
    if word in _NOUNS["irregular"]:
        return str(_NOUNS["irregular"][word])
    if word in _UNCOUNTABLE or len(word) < 3 or not word.endswith("s") or word.endswith(("ss", "us", "is")):
        return word
    if word.endswith("ies") and len(word) > 4:
        return word[:-3] + "y"
    return word[:-2] if word.endswith(("sses", "shes", "ches", "xes")) else word[:-1]


def words_of(text: str) -> Words:
    return tuple(re.findall(r"[a-zà-ž0-9]+(?:[-'][a-zà-ž0-9]+)*", text.lower()))


def head_of(subject: str) -> str:
    return subject.rpartition(" ")[2]


def is_a(subject: str, word_class: frozenset[str]) -> bool:
    """Whether the phrase, or an ending of it, is in the class: a "repair work order" is a "work order"."""
    words = subject.split()
    return any(" ".join(words[start:]) in word_class for start in range(len(words)))


def mentions(text: str, word_class: frozenset[str]) -> bool:
    return any(singular(word) in word_class for word in words_of(text))


def aliases_of(subject: str) -> Words:
    return listed(_NOUNS["aliases"].get(subject) or _NOUNS["aliases"].get(head_of(subject), ""))


def states_like(state: str) -> Words:
    """The state's own name, and the others that mean the same."""
    alike = (names for names in map(listed, _NOUNS["states"]) if state in names)
    return tuple(dict.fromkeys((state, *next(alike, ()))))


@dataclass(frozen=True)
class Action:
    """One table of words/actions.toml, which explains the fields."""

    name: str
    kind: str
    says: Words = ()
    nouns: Words = ()
    on: Words = ()
    aliases: Words = ()
    verb: str = ""
    subject: str | None = None
    default: str = ""
    fresh: bool = False
    passing: bool = False


def _action(name: str, table: dict[str, Any]) -> Action:
    lists: dict[str, Any] = {key: listed(table.get(key, "")) for key in ("says", "nouns", "on", "aliases")}
    return Action(name=name, **(table | lists))


ACTIONS = {name: _action(name, table) for name, table in read_words("actions").items()}


@dataclass(frozen=True)
class Verb:
    """A word for an action. Which action it is may depend on the object."""

    base: str
    meanings: tuple[Action, ...]

    def meaning(self, subject: str) -> Action:
        fitting = (action for action in self.meanings if is_a(subject, frozenset(action.on)))
        general = (action for action in self.meanings if not action.on)
        return next(fitting, None) or next(general, ACTIONS["untestable"])


def _gerunds(verb: str) -> set[str]:
    """Every spelling that the rules allow; the wrong ones never occur in text."""
    return {verb + "ing", verb.removesuffix("e") + "ing", verb + verb[-1] + "ing"}


def _index() -> tuple[dict[Words, Verb], dict[Words, Verb], dict[str, Verb]]:
    said: dict[str, list[Action]] = defaultdict(list)
    named: dict[str, list[Action]] = defaultdict(list)
    for action in ACTIONS.values():
        for phrase in action.says:
            said[phrase].append(action)
        for noun in action.nouns:
            named[noun].append(action)
    plain, gerunds, nouns = {}, {}, {}
    for phrase, actions in said.items():
        first, *rest = phrase.split()
        plain[(first, *rest)] = verb = Verb(phrase, tuple(actions))
        gerunds.update({(gerund, *rest): verb for gerund in _gerunds(first)})
    for noun, actions in named.items():
        # The verb of a noun is the one that it resembles most: "renewal" is "renew".
        verbs = [phrase for action in actions for phrase in action.says] or [noun]
        base = max(verbs, key=lambda phrase: sum(phrase[:n] == noun[:n] for n in range(1, len(phrase) + 1)))
        nouns[noun] = Verb(base, tuple(actions))
    return plain, gerunds, nouns


_PLAIN, _GERUNDS, _NOMINALS = _index()


def _longest(forms: dict[Words, Verb], words: Sequence[str]) -> tuple[Verb | None, Words]:
    for length in range(min(4, len(words)), 0, -1):
        if verb := forms.get(tuple(words[:length])):
            return verb, tuple(words[length:])
    return None, tuple(words)


def leading_verb(words: Sequence[str]) -> tuple[Verb | None, Words]:
    """The base-form verb that the words begin with, and the words after it."""
    return _longest(_PLAIN, words)


def leading_gerund(words: Sequence[str]) -> tuple[Verb | None, Words]:
    return _longest(_GERUNDS, words)


def nominal(word: str) -> Verb | None:
    """The action that a noun names: "issuance", "editing"."""
    return _NOMINALS.get(word) or _NOMINALS.get(singular(word)) or _GERUNDS.get((word,))
