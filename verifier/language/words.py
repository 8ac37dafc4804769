"""Stems, and the names that sites give to actions."""

import re
import threading
from functools import lru_cache
from pathlib import Path

import snowballstemmer
import tomli

from verifier.contracts.page import Control

ACTIONS: dict[str, dict[str, list[str]]] = tomli.loads(
    Path(__file__).with_name("actions.toml").read_text(encoding="utf-8")
)
_STEMMER = snowballstemmer.stemmer("english")
_STEMMER_LOCK = threading.Lock()


@lru_cache(maxsize=100_000)
def stems(text: str) -> tuple[str, ...]:
    with _STEMMER_LOCK:
        return tuple(_STEMMER.stemWords(re.findall(r"[^\W\d_]+", text.lower())))


# Words that say nothing about which thing is meant.
FILLER = frozenset(
    stems(
        "a an the of for to in on by and or with as at my your our all this that now here s new online "
        "information info data detail list item record entry management manage module page section center overview"
    )
)


def content_stems(text: str) -> tuple[str, ...]:
    return tuple(stem for stem in stems(text) if stem not in FILLER) or stems(text)


def position(phrase: str, text: str) -> int | None:
    """The index of the word at which `text` says `phrase`. A symbol counts only where it leads or stands alone."""
    wanted, said = stems(phrase), stems(text)
    if not wanted:
        return 0 if text.startswith(phrase) or (phrase in text and not said) else None
    return next((i for i in range(len(said) - len(wanted) + 1) if said[i : i + len(wanted)] == wanted), None)


def says(text: str, *phrases: str) -> bool:
    return any(position(phrase, text) is not None for phrase in phrases)


def shares_root(word: str, text: str) -> bool:
    """Whether `text` has a relative of `word` that stemming misses: 'reconcile' and 'reconciliation'."""
    return len(word) >= 6 and any(other.startswith(word[:6]) for other in re.findall(r"[^\W\d_]+", text.lower()))


def actions_for(verb: str) -> list[str]:
    """The actions that go by this verb."""
    wanted = stems(verb)  # Symbols have no stems, and nor has an absent verb.
    return [action for action, said in ACTIONS.items() if wanted and wanted in map(stems, [action, *said["names"]])]


def actions_making(subject: str) -> list[str]:
    """The actions that leave such a record behind: 'book' for a 'table reservation'."""
    return [action for action, said in ACTIONS.items() if stems(subject)[-1:] in map(stems, said.get("makes", []))]


@lru_cache(maxsize=100_000)
def _naming(action: str, name: str, hint: str) -> tuple[float, str]:
    words = len(stems(name))
    best = (0.0, "")
    for phrase in ACTIONS[action]["names"]:
        at = position(phrase, name)
        # A verb leads its label: "Order history" and "Activity log" are places, and "Deleted" is a state.
        exact = not stems(phrase) or re.search(rf"(?<!\w){re.escape(phrase)}(?!\w)", name.lower())
        if at is not None and exact and words <= 6:
            best = max(best, ((1.0 if at == 0 else 0.7) + len(stems(phrase)) / 1000, phrase))
    if not best[0] and set(hint.split()) & set(ACTIONS[action]["icons"]):
        return (0.55 if words else 0.85, "")
    if not best[0] and not words and hint:
        return (0.8 * _naming(action, hint, "")[0], "")
    return best


def names_action(control: Control, action: str) -> float:
    """From 0 to 1: how plainly the control's label or icon says `action`."""
    return min(1.0, _naming(action, control.name, control.hint)[0])


def is_named(control: Control, *actions: str) -> bool:
    return any(names_action(control, action) >= 0.7 for action in actions)


def object_of(control: Control, *verbs: str) -> str:
    """The label without its verb: 'coupon' from 'Issue Coupon'."""
    dropped = FILLER | {stem for verb in verbs for stem in stems(verb)}
    return " ".join(word for word in re.findall(r"[^\W\d_]{2,}", control.name.lower()) if stems(word)[0] not in dropped)


def verb_of(control: Control, action: str) -> str:
    return _naming(action, control.name, control.hint)[1]
