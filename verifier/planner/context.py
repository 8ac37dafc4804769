"""Settles what each capability means in the light of its object and of the other capabilities."""

import re
from dataclasses import replace

from verifier.planner import lexicon
from verifier.planner.capabilities import Capability
from verifier.planner.clauses import Mood
from verifier.planner.groups import Form
from verifier.planner.lexicon import ACTIONS, head_of, is_a, mentions

CART = frozenset({"cart", "basket"})
_FAVOURITES = frozenset({"favorite", "favourite", "wishlist", "bookmark"})
_MONEY_MOVES = lexicon.MONEY - {"withdraw"} | {"recharge", "withdrawal", "top"}
MANY_DEEDS = 5
_IN_EACH_PART = re.compile(r"\b(?:each|every|all|these|the) (?:of these )?(?:module|section|tab)s?\b", re.IGNORECASE)
_ACCOUNT = lexicon.ANYONE | lexicon.ROLES | lexicon.SOFTWARE | {"account", "profile", "membership"}
_WHOLE = CART | lexicon.SOFTWARE | {"list", "database", "library"}
_ABSTRACT = lexicon.UNSEEN | lexicon.INTERNALS | lexicon.CONTAINERS | lexicon.SOFTWARE


def in_context(capabilities: list[Capability]) -> list[Capability]:
    settled = _with_cart(_with_own_orders([_settle(capability) for capability in capabilities]))
    return _without_half_steps(_spread_over_parts(settled))


def _as(capability: Capability, action: str, subject: str | None = None) -> Capability:
    meant = ACTIONS[action]
    subject = capability.subject if subject is None else subject
    return replace(capability, action=meant, verb=meant.verb or capability.verb, subject=subject)


def _settle(c: Capability) -> Capability:
    if c.verb in ("add", "save", "mark") and mentions(" ".join((c.aspect, *c.tail[:6])), _FAVOURITES):
        return _as(c, "favourite", "" if c.subject in _FAVOURITES else c.subject)
    if c.action.name == "fill_in" and c.aspect.startswith("code ") and "off" in c.tail:
        return _as(c, "apply_code", "coupon")
    if (c.verb, c.subject, c.mood) == ("apply", "", Mood.ABILITY):
        return _as(c, "apply_with")
    if c.kind == "untestable" or (is_a(c.subject, lexicon.TECHNICAL) and c.verb != "send"):
        return _as(c, "untestable")
    if "automatically" in c.words and c.kind not in ("view", "chart", "calculate"):
        return _as(c, "untestable")
    if c.kind == "view" and c.subject in lexicon.START_PAGE:
        return _as(c, "view", "")
    if is_a(c.subject, CART) and c.kind in ("view", "manage"):
        return _as(c, "add_to_cart", "")
    if is_a(c.subject, lexicon.CHARTS) and c.kind in ("view", "create", "act", "lead_in"):
        return _as(c, "visualise")
    if c.subject in lexicon.PROFILE_PLACES:
        return _as(c, "view", "profile")
    if c.subject in ("account", "user account") and c.kind in ("manage", "edit", "view") and c.actor != "administrator":
        return replace(c, subject="profile")
    if c.kind == "register" and c.form is Form.VERB and c.aspect and not is_a(c.aspect, _ACCOUNT):
        return _as(c, "register_record", c.aspect)
    if c.is_bare_noun:
        return _bare_noun(c)
    if c.kind in ("view", "analyse", "query"):
        return _reading(c)
    if c.kind in ("create", "edit", "delete", "manage"):
        return _writing(c)
    return _acting(c) if c.kind in ("act", "lead_in") else c


def _is_abstract(subject: str) -> bool:
    return (is_a(subject, _ABSTRACT) or subject in lexicon.PROPERTIES) and not is_a(
        subject, lexicon.RECORDS | lexicon.PLACES
    )


def _bare_noun(c: Capability) -> Capability:
    """A feature that is only named is a view, if it is the kind of thing that has one."""
    if is_a(c.subject, lexicon.SWITCHABLE):
        return replace(_as(c, "on_record"), verb="enable", form=Form.NOMINAL)
    if c.wants_details or (c.mood is Mood.PARTS and c.subject):
        return c
    is_known = is_a(c.subject, lexicon.RECORDS | lexicon.PLACES)
    is_part = head_of(c.words) in ("module", "modules", "page", "pages", "section", "sections") and bool(c.subject)
    return c if (is_known or is_part) and not _is_abstract(c.subject) else _as(c, "untestable")


def _reading(c: Capability) -> Capability:
    """Sites answer "query" with a search or a plain view, and "analyse" with a view of figures."""
    if c.kind == "analyse":
        is_of_input = c.mood is Mood.ABILITY and is_a(c.subject, lexicon.FILES)
        return _as(c, "untestable") if is_of_input or _is_abstract(c.subject) else _as(c, "view", "statistics")
    if c.kind == "query" and c.verb != "retrieve" and is_a(c.aspect, lexicon.RECORDS - lexicon.USER_MADE):
        return _as(c, "search")
    if c.kind == "query" and c.verb != "query":
        return _as(c, "untestable")
    if c.tail[:1] == ("by",) and c.verb in ("browse", "view", "query"):
        return _as(c, "filter")
    if is_a(c.subject, lexicon.FIGURES):
        return _as(c, "untestable")
    is_figure = " " in c.subject and head_of(c.subject) in ("performance", "process", "quality", "design")
    return _as(c, "untestable" if _is_abstract(c.subject) and not is_figure else "view")


def _writing(c: Capability) -> Capability:
    if c.kind == "edit" and (
        re.search(r"real.time|automatic |dynamic", c.words)
        or (c.form is Form.NOMINAL and c.verb == "update" and not c.subject)
    ):
        return _as(c, "untestable")
    if c.kind in ("edit", "manage") and is_a(c.subject, lexicon.SETTINGS):
        return _as(c, "configure", "setting")
    if c.verb == "remove" and c.tail[:1] == ("from",) and not mentions(" ".join(c.tail[:5]), _WHOLE):
        return _as(c, "on_record")  # The record leaves a group or a shift, and lives on.
    if c.kind == "create" and c.subject in ("time", "hour"):
        return replace(c, subject="time entry")
    if c.kind == "create" and c.tail[:1] in (("which",), ("what",), ("how",)):
        return _as(c, "untestable")
    # "Tool" or "section" mostly names a part of the site, but what users are said to add or delete is a record.
    is_users_own = c.mood is Mood.ABILITY and c.form is Form.VERB and c.verb in ("add", "create", "edit", "delete")
    is_record = is_a(c.subject, lexicon.RECORDS) or (is_users_own and is_a(c.subject, lexicon.ALSO_RECORDS))
    is_part = is_a(c.subject, lexicon.UNSEEN | lexicon.CONTAINERS - {"page"}) or c.subject in lexicon.PROPERTIES
    if not is_record and (is_part or (c.kind == "manage" and _is_abstract(c.subject))):
        return _as(c, "untestable")
    return c


def _acting(c: Capability) -> Capability:
    if c.verb == "mark" and "as" in c.tail[:-1]:
        state = c.tail[c.tail.index("as") + 1 :]
        length = 3 if state[:2] == ("out", "of") else 2 if state[0] in ("in", "on", "to", "not", "no") else 1
        return replace(c, verb=" ".join(("mark", "as", *state[:length])))
    if c.verb == "mark" and c.tail[:1] in (("complete",), ("completed",), ("done",), ("read",), ("paid",)):
        return replace(c, verb=f"mark as {c.tail[0]}")
    if c.verb == "withdraw" and not c.subject and mentions(c.sentence, _MONEY_MOVES):
        return _as(c, "withdraw", "balance")
    if c.verb == "approve" and re.search(r"review (?:my|our|their)\b", c.words):
        return _as(c, "view")
    if c.verb == "follow" and head_of(c.aspect) in ("status", "progress"):
        return _as(c, "view")
    if c.verb == "generate" and head_of(c.subject) == "report" and c.mood is not Mood.ABILITY:
        return _as(c, "view")
    if c.action.name == "configure" and (_is_abstract(c.subject) or is_a(c.subject, lexicon.SETTINGS)):
        return replace(c, subject="setting")
    # Alone in a list of features, "conversion" or "marking" could be of anything.
    is_vague = not c.subject and (
        c.kind == "lead_in" or c.verb == "switch" or (c.action.name == "one_off" and c.mood is not Mood.ABILITY)
    )
    is_internal = c.mood is not Mood.ABILITY and _is_abstract(c.subject) and not c.action.on
    return _as(c, "untestable") if is_vague or is_internal or c.verb == "mark" else c


def _with_own_orders(capabilities: list[Capability]) -> list[Capability]:
    """To complete an order that users have drawn up as a record is not to buy anything."""
    made = {head_of(c.subject) for c in capabilities if c.kind == "create"}
    is_own = "order" in made
    return [
        _as(c, "tick_off", c.aspect) if is_own and (c.action.name, c.verb) == ("place_order", "complete") else c
        for c in capabilities
    ]


def _with_cart(capabilities: list[Capability]) -> list[Capability]:
    """Products that are added to a cart, counted in it and removed from it are not being made and destroyed."""
    counts = [c for c in capabilities if c.action.name == "set_status" and head_of(c.aspect) == "quantity"]
    has_cart = any(mentions(sentence, CART) for sentence in {c.sentence for c in capabilities})
    about_cart = {c.sentence for c in counts} if has_cart else set()
    meant = {"create": "add_to_cart", "view": "add_to_cart", "delete": "remove_from_cart"}
    settled = []
    for c in capabilities:
        says_cart = mentions(" ".join(c.tail[:5]), CART)
        if c in counts and has_cart:
            c = _as(c, "change_quantity")
        elif c.kind in meant and (says_cart or (c.kind != "view" and c.sentence in about_cart)):
            c = _as(c, meant[c.kind])
        settled.append(c)
    return settled


def _spread_over_parts(capabilities: list[Capability]) -> list[Capability]:
    """For "add, edit and delete information in each module", the verbs take turns over the modules named."""
    parts = [c for c in capabilities if c.mood is Mood.PARTS and c.is_bare_noun and c.kind == "view"]
    general = [c for c in capabilities if c.mood is Mood.ABILITY and not c.subject and _IN_EACH_PART.search(c.sentence)]
    verbs = [c for c in general if c.kind in ("create", "edit", "delete", "manage", "search")]
    if not parts or not verbs:
        return capabilities
    adding = [verb for verb in verbs if verb.kind == "create"]
    spread = [replace(verb, subject=parts[0].subject) for verb in verbs]
    for index, part in enumerate(parts[1:]):
        # Adding is what moves totals.
        verb = adding[0] if adding and mentions(part.subject, lexicon.MONEY) else verbs[-1 - index % len(verbs)]
        spread.append(replace(verb, subject=part.subject, words=f"{verb.verb} {part.words}"))
    return [*spread, *(c for c in capabilities if c not in verbs)]


def _without_half_steps(capabilities: list[Capability]) -> list[Capability]:
    """In "select a room, enter a date, book, and see a confirmation", the booking's own flow does it all."""
    doing = [
        index for index, c in enumerate(capabilities) if c.kind not in ("lead_in", "untestable", "view", "sign_in")
    ]
    last_doing = {capabilities[index].sentence: index for index in doing}
    last_lead_in = {c.sentence: index for index, c in enumerate(capabilities) if c.kind == "lead_in"}
    kept = []
    for index, c in enumerate(capabilities):
        leads_in = c.kind == "lead_in" and index < max(last_doing.get(c.sentence, 0), last_lead_in[c.sentence])
        leads_in = leads_in or (c.kind == "lead_in" and len(doing) >= MANY_DEEDS)
        is_outcome = c.kind == "view" and is_a(c.aspect, lexicon.OUTCOMES)
        if not leads_in and not (is_outcome and (c.sentence in last_doing or c.sentence in last_lead_in)):
            kept.append(c)
    return kept
