"""What the judge knows of words. The knowledge is in the two data files."""

from pathlib import Path

import tomli

from verifier.contracts.base import Model
from verifier.contracts.flow import Consequence, Step
from verifier.language.words import actions_for, position, says, stems


class Verb(Model):
    """What an action must do, where the contract does not say."""

    consequences: list[Consequence]
    never: list[str] = []
    places: list[str] = []
    uses_up: bool = False
    is_a_switch: bool = False


def _read(name: str) -> dict[str, list[str]]:
    return tomli.loads(Path(__file__).with_name(name).read_text(encoding="utf-8"))


WORDS = _read("words.toml")
STEMS = {name: frozenset(stems(" ".join(words))) for name, words in WORDS.items()}
VERBS = {name: Verb.model_validate(verb) for name, verb in _read("verbs.toml").items()}


def has_word(text: str, kind: str) -> bool:
    return says(text, *WORDS[kind])


def verb_of(step: Step) -> Verb | None:
    """By the whole phrase, or else by its first word: 'add to cart' is not 'add'."""
    for phrase in (step.verb, step.verb.partition(" ")[0]):
        named = sorted(actions_for(phrase), key=lambda action: position(action.replace("_", " "), phrase) is None)
        if named:
            is_own = position(named[0].replace("_", " "), phrase) is not None
            return VERBS.get(named[0]) if is_own or len(named) == 1 else None
    return None
