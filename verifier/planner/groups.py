"""Joins the items of a sentence into groups of verbs that share their objects."""

from dataclasses import dataclass, field, replace
from enum import Enum, auto

from verifier.planner import lexicon
from verifier.planner.clauses import Item, Mood
from verifier.planner.lexicon import ACTIONS, Verb, Words, singular
from verifier.planner.phrases import (
    NounPhrase,
    content_words,
    noun_phrase,
    split_at_link,
    without_adverbs,
    without_containers,
)

MAX_SHARED_VERBS = 8
_VIEW = Verb("view", (ACTIONS["view"],))
_UNKNOWN = Verb("", ())
_NOUN_MOODS = (Mood.OFFER, Mood.FEATURES, Mood.PARTS)
_STATING = {"shows", "warns", "sees", "gives", "tells", "displays", "gets", "takes", "adds"}  # a clause of its own
_DETERMINERS = ("a", "an", "the", "their")
# After one of these, a word that could be a verb is a noun: "order status", "shopping cart".
_NOUN_ENDINGS = lexicon.PADDING | lexicon.PROPERTIES | {"history", "record", "management", "progress", "result", "link"}
_COMPOUND_ENDINGS = frozenset({"management", "cart", "center", "history", "progress", "mall", "status"})
_ALSO_NOUNS = lexicon.RECORDS | lexicon.PLACES | lexicon.PROPERTIES | lexicon.UNSEEN | {"purchase", "download"}


class Form(Enum):
    VERB = auto()  # "issue coupons"
    LIGHT = auto()  # "perform coupon issuance"
    NOMINAL = auto()  # "coupon issuance"
    NOUN = auto()  # "coupons"
    UNKNOWN = auto()


@dataclass
class Group:
    """As in "add, edit and delete X and Y"."""

    item: Item
    form: Form
    verbs: list[Verb]
    objects: list[NounPhrase] = field(default_factory=list)

    @property
    def tail(self) -> Words:
        return self.objects[-1].tail if self.objects else ()

    @property
    def awaits_object(self) -> bool:
        is_open = self.form is Form.VERB and not self.objects and len(self.verbs) < MAX_SHARED_VERBS
        return is_open and _takes_object(self.verbs[-1])


def groups_of(items: list[Item]) -> list[Group]:
    groups: list[Group] = []
    items = [item for item in items if item.mood is not Mood.NONE and not _is_filler(item.words)]
    exemplified: Group | None = None
    for item, following in zip(items, [*items[1:], None], strict=False):
        if item.opens_list:
            exemplified = groups[-1] if groups else None
        last = groups[-1] if groups and not item.opens_list else None
        verb, rest = _verb_of(item, last, following)
        if verb is None:
            groups += _examples(item, exemplified) if item.mood is Mood.EXAMPLES else _nouns(item, last)
        elif not last or item.after_comma or not _is_aside(last.tail):
            groups += _verbal(item, *_with_purpose(verb, rest), last)
    return groups


def _is_filler(words: Words) -> bool:
    phrase = split_at_link(words)[0]
    rest = without_containers(content_words(phrase))
    is_vague = "other" in phrase and all(singular(word) in lexicon.GENERIC | {"way", "service"} for word in rest)
    is_empty = not rest or rest[0].startswith("administrative")
    return " ".join(words) in lexicon.FILLER or ((is_vague or is_empty) and not _is_verb(words))


def _is_verb(words: Words) -> bool:
    return lexicon.leading_verb(without_adverbs(words))[0] is not None


def _is_aside(tail: Words) -> bool:
    """Whether the tail opens a clause of its own, which then owns a following "and ...": "to save time and ..."."""
    return any(
        word in ("that", "which", "when", "so", "whether") or (word == "to" and _is_verb(tail[index + 1 : index + 4]))
        for index, word in enumerate(tail)
    )


def _takes_object(verb: Verb) -> bool:
    return verb.meaning("").subject is None


def _verb_of(item: Item, last: Group | None, following: Item | None) -> tuple[Verb | None, Words]:
    """Many English verbs are also nouns, so the neighbours decide."""
    words = without_adverbs(item.words)
    if " ".join(map(singular, words[:2])) in lexicon.COMPOUNDS and not item.opens_list:
        return None, words
    has_objects = last is not None and bool(last.objects)
    verb, rest = lexicon.leading_gerund(words)
    if verb and rest and rest[0] in _STATING:
        return None, words
    if verb:
        nouns = without_containers(split_at_link(rest)[0])
        is_compound = len(nouns) == 1 and singular(nouns[0]) in _COMPOUND_ENDINGS
        is_object = item.mood in (Mood.ABILITY, Mood.DUTY) and has_objects
        is_attribute = item.mood is Mood.EXAMPLES and bool(rest) and singular(rest[0]) in lexicon.CONTAINERS
        is_criterion = item.mood is Mood.OFFER and last is not None and "by" in last.tail
        if is_compound or is_object or is_attribute or is_criterion or item.mood is Mood.PARTS:
            return None, words
        return verb, rest if nouns or not rest or rest[0] in lexicon.LINKS else ()
    verb, rest = lexicon.leading_verb(words)
    if verb is None or (rest[:1] == ("of",) and not item.opens_list):
        return None, words
    nouns = split_at_link(rest)[0]
    if item.mood in _NOUN_MOODS or (item.mood is Mood.EXAMPLES and item.opens_list):
        is_command = bool(nouns) and (nouns[0] in _DETERMINERS or verb.base in ("add", "create", "browse", "delete"))
        return (verb, rest) if is_command or " " in verb.base else (None, words)
    if item.opens_list:
        return verb, rest
    in_nouns = item.mood is Mood.EXAMPLES or has_objects
    ending = singular(nouns[0]) if len(nouns) == 1 else ""
    if in_nouns and words[0] in _ALSO_NOUNS and ending in _NOUN_ENDINGS:
        return None, words
    if in_nouns and words[0] in _ALSO_NOUNS and not rest:
        shares_object = following is not None and not following.after_comma and _is_verb(following.words)
        return (verb, rest) if shares_object and item.mood is not Mood.EXAMPLES else (None, words)
    if ending in _COMPOUND_ENDINGS and in_nouns and not item.after_comma and verb.meaning("").kind != "view":
        return None, words
    return verb, rest


def _with_purpose(verb: Verb, rest: Words) -> tuple[Verb, Words]:
    """In "use the app to plan routes" and "fill out a form to submit needs", the infinitive is what is asked."""
    phrase, tail = split_at_link(rest)
    kind = verb.meaning(noun_phrase(rest).full).kind
    is_means = kind == "lead_in" or verb.base in ("use", "utilize", "click", "scan", "tap")
    if verb.base == "open" and tail[:1] == ("to",):
        purpose, after = lexicon.leading_verb(tail[1:])
        if purpose and purpose.meaning(noun_phrase(after).full).kind in ("create", "act"):
            return purpose, after
    if is_means and kind != "code" and "to" in tail and "cart" not in phrase:
        purpose, after = lexicon.leading_verb(without_adverbs(tail[tail.index("to") + 1 :]))
        if purpose and (kind != "lead_in" or purpose.meaning(noun_phrase(after).full).kind != "untestable"):
            return purpose, after
    return verb, rest


def _verbal(item: Item, verb: Verb, rest: Words, last: Group | None) -> list[Group]:
    phrase = noun_phrase(rest)
    objects = [phrase] if not phrase.is_absent or phrase.tail else []
    if phrase.full and verb.meaning(phrase.full).kind == "light":
        feature = _feature(item, rest)
        if feature.form is Form.NOMINAL:
            return [replace(feature, form=Form.LIGHT)]
        is_named = bool(without_containers(content_words(split_at_link(rest)[0])))
        return [Group(item, Form.LIGHT, [verb] if is_named else [], objects)]
    if last and last.awaits_object and _takes_object(verb):
        last.verbs.append(verb)
        last.objects += objects
        return []
    return [Group(item, Form.VERB, [verb], objects)]


def _examples(item: Item, exemplified: Group | None) -> list[Group]:
    """Examples of managing are actions ("deletion"); examples of anything else are attributes ("rating")."""
    feature = _feature(item, item.words)
    is_management = exemplified is not None and any(v.meaning("").kind == "manage" for v in exemplified.verbs)
    return [feature] if is_management and feature.form is Form.NOMINAL else []


def _nouns(item: Item, last: Group | None) -> list[Group]:
    """An item with no verb is a feature, more of the last item, or something that we cannot read."""
    is_listed = item.mood in (*_NOUN_MOODS, Mood.PURPOSE)
    feature = _feature(item, item.words)
    ends_tail = is_listed and item.after_comma and not (item.mood is Mood.OFFER and last and "by" in last.tail)
    if last and last.tail and not ends_tail:
        last.objects[-1] = replace(last.objects[-1], tail=(*last.tail[:12], "and", *item.words))
        return []
    if last and last.form is Form.LIGHT and feature.form is Form.NOMINAL:
        return [replace(feature, form=Form.LIGHT)]
    if last and last.form is Form.VERB and _is_object(item, feature, last):
        # After a verb that still lacks its object, the first word is a verb that we do not know.
        last.objects.append(noun_phrase(item.words if last.objects else item.words[1:]))
        return []
    if not is_listed:
        return [Group(item, Form.UNKNOWN, [_UNKNOWN])]
    if last and feature.form is Form.NOMINAL and not item.after_comma:
        _share(last, feature)
    return [feature]


def _is_object(item: Item, feature: Group, last: Group) -> bool:
    phrase, tail = split_at_link(item.words)
    nouns = content_words(phrase)
    if _STATING & set(phrase) or item.words[0] == "kept":
        return False
    if not last.objects:
        return last.awaits_object and item.mood is Mood.ABILITY and len(phrase) > 1 and not item.after_comma
    if item.mood in (Mood.ABILITY, Mood.DUTY):
        return 0 < len(nouns) <= 3 and tail[:1] not in [(word,) for word in (*_DETERMINERS, "is")]
    # In "managing courses, users and content" these nouns are objects; in "..., user center" it is not.
    if feature.form is not Form.NOUN or not nouns or singular(item.words[-1]) in lexicon.CONTAINERS:
        return False
    return not item.after_comma or singular(nouns[-1]) in lexicon.RECORDS | lexicon.GENERIC


def _share(first: Group, second: Group) -> None:
    """One word may serve two features: "coupon issuance and management", "product and order management"."""
    if first.form is Form.NOMINAL and not second.objects and _takes_object(second.verbs[0]):
        second.objects = list(first.objects)
    elif first.form is Form.NOUN and second.objects and " ".join(first.item.words) in lexicon.RECORDS:
        first.verbs, first.form = second.verbs, Form.NOMINAL


def _feature(item: Item, words: Words) -> Group:
    """A noun phrase that may end in an action: "coupon issuance"."""
    whole, tail = split_at_link(words)
    phrase = without_containers(whole)
    verb = lexicon.nominal(phrase[-1]) if phrase else None
    if verb and not lexicon.is_a(" ".join(map(singular, phrase)), lexicon.COMPOUNDS):
        target = noun_phrase(phrase[:-1])
        if tail[:1] == ("of",) and not target.subject:
            target = noun_phrase(tail[1:])
        if verb.meaning(target.full).kind not in ("untestable", "light", "offer", "lead_in"):
            return Group(item, Form.NOMINAL, [verb], [target] if target.full else [])
    return Group(item, Form.NOUN, [_VIEW], [noun_phrase((*phrase, *tail))])
