"""Features that one word asks for, wherever in a sentence it stands."""

import re

from verifier.planner.capabilities import Capability
from verifier.planner.clauses import Mood
from verifier.planner.groups import Form
from verifier.planner.lexicon import ACTIONS

# An action, the words for it, and the kinds of capability that test it already.
_TELLING = (
    ("sign_in", r"(?:sign|log)[- ]?ins?\b(?! (?:data|record|log|statistic|history))", ("sign_in", "register")),
    ("add_to_cart", r"(?:cart|basket)\b", ("cart",)),
    ("order", r"checkout\b", ("order", "pay")),
    ("apply_code", r"(?:promo|discount|coupon|voucher) code|code \w+ for \d", ("code",)),
    ("visualise", r"(?:chart|graph)s?\b(?! of accounts)", ("chart",)),
    ("search", r"searchable\b", ("search",)),
    ("sort", r"sortable\b", ("sort",)),
    ("filter", r"filterable\b", ("filter",)),
    ("download", r"exports? (?:\w+ ){0,2}(?:to|as) (?:csv|json|excel)", ("download",)),
)
_DENIAL = re.compile(r"\b(?:no|not|without|never|nor)\b|n't")


def with_mentioned(capabilities: list[Capability], sentences: list[str]) -> list[Capability]:
    kinds, more = {capability.kind for capability in capabilities}, []
    for name, pattern, tested_by in _TELLING:
        for sentence in sentences if kinds.isdisjoint(tested_by) else []:
            text = sentence.lower()
            found = re.search(rf"\b(?:{pattern})", text)
            if found and not _DENIAL.search(text[max(0, found.start() - 40) : found.end() + 16]):
                action = ACTIONS[name]
                verb = action.verb or ("export" if name == "download" else name)
                more.append(
                    Capability(action, verb, "", found[0], sentence, Mood.OFFER, Form.NOMINAL, "", "", (), False)
                )
                break
    return [*capabilities, *more]
