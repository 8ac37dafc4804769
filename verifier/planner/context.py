"""Settles what each capability means in the light of the others."""

import re
from dataclasses import replace

from verifier.planner import lexicon
from verifier.planner.capabilities import Capability
from verifier.planner.clauses import Mood
from verifier.planner.lexicon import ACTIONS, head_of, is_a
from verifier.planner.phrases import noun_phrase

_RECORD_KINDS = ("create", "edit", "delete", "manage", "view", "search", "query")
_NEEDS_NO_SUBJECT = ("sign_in", "sign_out", "register", "cart", "order", "pay", "code", "calculate", "chart")
_CART = frozenset({"cart", "basket"})
_IN_EACH_PART = re.compile(r"\b(?:each|every|all|these|the) (?:of these )?(?:module|section|tab)s?\b", re.IGNORECASE)


def in_context(capabilities: list[Capability]) -> list[Capability]:
    settled = [_settle(capability) for capability in capabilities]
    return _without_lead_ins(_spread_over_parts([_in_cart(capability, settled) for capability in settled]))


def _as(capability: Capability, action: str, subject: str | None = None) -> Capability:
    meant = ACTIONS[action]
    subject = capability.subject if subject is None else subject
    return replace(capability, action=meant, verb=meant.verb or capability.verb, subject=subject)


def _settle(capability: Capability) -> Capability:
    """What the object or the words after it do to the verb."""
    kind, subject, tail = capability.kind, capability.subject, capability.tail
    if kind == "untestable" and capability.verb != "save":
        return capability
    if capability.verb in ("add", "save", "mark") and {"favorites", "favorite", "wishlist"} & {
        *tail,
        *capability.words.split(),
    }:
        return _as(capability, "favourite")
    if kind == "untestable":
        return capability
    if kind == "create" and _CART & {lexicon.singular(word) for word in tail[:5]}:
        return _as(capability, "add_to_cart")
    if is_a(subject, _CART) and kind in ("view", "manage"):
        return _as(capability, "add_to_cart", "")
    if is_a(subject, lexicon.CHARTS) and kind in ("view", "create", "act", "lead_in"):
        return _as(capability, "visualise")
    if capability.verb == "generate" and head_of(subject) == "report" and capability.mood is not Mood.ABILITY:
        return _as(capability, "view")
    if subject in lexicon.PROFILE_PLACES:
        return _as(capability, "view", "profile")
    if subject == "account" and kind in ("manage", "edit", "view") and capability.actor != "administrator":
        return replace(capability, subject="profile")
    if kind == "view" and tail[:1] == ("by",):
        return _as(capability, "filter")
    if capability.verb == "mark" and "as" in tail:
        return replace(capability, verb=" ".join(("mark", *tail[tail.index("as") :][:2])))
    if kind in ("analyse", "query"):
        return _reading(capability)
    if capability.is_bare_noun:
        return _bare_noun(capability)
    if kind not in _NEEDS_NO_SUBJECT and _is_unseen(capability):
        return _as(capability, "untestable")
    return capability


def _reading(capability: Capability) -> Capability:
    """Sites answer "query" with a search or a plain view, and "analyse" with a view of figures."""
    if capability.kind == "analyse":
        return _as(capability, "view", "statistics")
    if (
        capability.verb != "retrieve"
        and is_a(capability.subject, lexicon.RECORDS)
        and capability.aspect == capability.subject
    ):
        return _as(capability, "search")
    return _as(capability, "untestable" if _is_unseen(capability) or capability.verb != "query" else "view")


def _bare_noun(capability: Capability) -> Capability:
    """A feature that is only named is a view, if it is the kind of thing that has one."""
    subject = capability.subject
    if is_a(subject, lexicon.SWITCHABLE):
        return replace(_as(capability, "on_record"), verb="enable", is_bare_noun=False)
    is_known = is_a(subject, lexicon.RECORDS | lexicon.PLACES)
    if capability.mood is Mood.PARTS and subject:
        return capability
    if not subject or _is_unseen(capability) or not (is_known or capability.mood is Mood.FEATURES):
        return _as(capability, "untestable")
    return capability


def _is_unseen(capability: Capability) -> bool:
    subject = capability.subject
    if capability.kind in ("act", "lead_in", "upload", "download", "import"):
        return False
    if capability.kind == "view" and " " in subject and head_of(subject) in ("performance", "process", "quality"):
        return capability.is_bare_noun
    is_abstract = is_a(
        subject, lexicon.UNSEEN | lexicon.CONTAINERS
    ) or subject in lexicon.PROPERTIES | lexicon.ANYONE - {"user", "customer", "visitor", "reader"}
    return is_abstract and not is_a(subject, lexicon.RECORDS)


def _in_cart(capability: Capability, everything: list[Capability]) -> Capability:
    """Where products are added to a cart, they are also removed from it and counted in it, not made and destroyed."""
    if capability.kind not in ("create", "delete", "view") and capability.action.name != "set_status":
        return capability
    says_cart = bool(_CART & set(capability.tail))
    if not says_cart and (capability.kind == "view" or capability.subject not in ("product", "")):
        return capability
    in_cart = {other.kind for other in everything if _CART & set(other.tail)}
    if (
        not says_cart
        and not (capability.mood is Mood.FEATURES and "delete" in in_cart)
        and not (capability.action.name == "set_status" and head_of(capability.aspect) == "quantity" and in_cart)
    ):
        return capability
    action = {"create": "add_to_cart", "view": "add_to_cart", "delete": "remove_from_cart"}
    return _as(capability, action.get(capability.kind, "change_quantity"))


def _spread_over_parts(capabilities: list[Capability]) -> list[Capability]:
    """ "Add, edit and delete information in each module": the verbs take turns over the modules named."""
    parts = [c for c in capabilities if c.mood is Mood.PARTS and c.is_bare_noun and c.kind == "view"]
    general = [
        c for c in capabilities if c.kind in _RECORD_KINDS and not c.subject and _IN_EACH_PART.search(c.sentence)
    ]
    verbs = [c for c in general if c.kind != "view" and c.mood is Mood.ABILITY]
    if not parts or not verbs:
        return capabilities
    adding = [verb for verb in verbs if verb.kind == "create"]
    spread = [replace(verb, subject=parts[0].subject) for verb in verbs]
    for index, part in enumerate(parts[1:]):
        # Adding is what moves totals.
        verb = adding[0] if adding and lexicon.mentions(part.subject, lexicon.MONEY) else verbs[-1 - index % len(verbs)]
        spread.append(replace(verb, subject=part.subject, words=f"{verb.verb} {part.words}"))
    return [*spread, *(c for c in capabilities if c not in general and c not in parts)]


def _without_lead_ins(capabilities: list[Capability]) -> list[Capability]:
    """ "Select a room, enter a date and book": the booking's own flow does the first two."""
    last_doing = {
        c.sentence: index for index, c in enumerate(capabilities) if c.kind not in ("lead_in", "untestable", "view")
    }
    return [c for index, c in enumerate(capabilities) if c.kind != "lead_in" or index > last_doing.get(c.sentence, -1)]


def attribute_of(capability: Capability) -> str:
    """The first thing named after "by": "filter them by price range, type ..."."""
    tail = capability.tail
    start = next((index + 1 for index, word in enumerate(tail[:3]) if word == "by"), None)
    if start is None:
        return ""
    words = tail[start:]
    name = noun_phrase(words[: words.index("and")] if "and" in words else words).full
    return "" if head_of(name) in ("attribute", "criterion", "condition", "keyword", "option", "field") else name
