"""Whether a text is in English, which is the only language that our word rules and word model can read."""

import re
from functools import cache
from typing import Any

_COMMON = frozenset({"the", "and", "with", "that", "should", "can", "users"})
_PLAIN_SHARE = 0.1  # Text with this share of _COMMON words spares us a second of loading the language model.
_FAR_LIKELIER = 20  # A list of keywords looks a little like many languages.
_SAMPLE_CHARACTERS = 4000


def is_english(text: str) -> bool:
    words = re.findall(r"\w+", text.lower())
    if sum(word in _COMMON for word in words) > _PLAIN_SHARE * len(text.split()):
        return True
    chances = dict(_identifier().rank(text[:_SAMPLE_CHARACTERS].encode("utf-8", "replace").decode()))
    return bool(chances["en"] * _FAR_LIKELIER > max(chances.values()))


@cache
def _identifier() -> Any:
    from py3langid.langid import MODEL_FILE, LanguageIdentifier

    return LanguageIdentifier.from_model_file(MODEL_FILE, norm_probs=True)
