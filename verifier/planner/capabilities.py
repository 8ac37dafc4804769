"""Reads what a requirement asks for: who does what to which thing."""

from dataclasses import dataclass, field, replace

from verifier.planner import lexicon
from verifier.planner.clauses import Item, Mood, items_of
from verifier.planner.lexicon import ACTIONS, Action, Verb, Words, head_of, is_a, singular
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
# What software does by itself can be tested only if it is there to be seen.
_SEEN_KINDS = ("view", "chart", "calculate", "download", "search", "filter", "sort")


@dataclass(frozen=True)
class Capability:
    action: Action
    verb: str
    subject: str
    words: str  # how it is listed if no flow tests it
    sentence: str
    mood: Mood
    actor: str = ""
    aspect: str = ""  # the subject with its property: "order status"
    tail: Words = ()
    wants_details: bool = False
    is_bare_noun: bool = False

    @property
    def kind(self) -> str:
        return self.action.kind


@dataclass
class _Group:
    """Verbs that share their objects: "add, edit and delete X and Y"."""

    item: Item
    verbs: list[Verb] = field(default_factory=list)
    objects: list[NounPhrase] = field(default_factory=list)
    is_bare_noun: bool = False


def read_capabilities(sentences: list[str]) -> list[Capability]:
    found: list[Capability] = []
    topic = ""
    for sentence in sentences:
        for group in _groups(items_of(sentence)):
            for phrase in group.objects or [NounPhrase(is_absent=True)]:
                # "Order management, including adding and deleting": the verbs are about the orders.
                if phrase.is_pronoun or (phrase.is_absent and group.item.mood is Mood.EXAMPLES):
                    phrase = replace(phrase, subject=topic, full=topic, is_absent=False)
                found += [_capability(verb, phrase, group, sentence) for verb in group.verbs]
                if phrase.subject and (is_a(phrase.subject, lexicon.RECORDS) or not is_a(phrase.subject, _NO_TOPIC)):
                    topic = phrase.subject
    return found


_NO_TOPIC = lexicon.UNSEEN | lexicon.PROPERTIES | lexicon.PLACES


def _groups(items: list[Item]) -> list[_Group]:
    groups: list[_Group] = []
    for item in items:
        if item.mood is Mood.NONE or _is_filler(item.words):
            continue
        last = groups[-1] if groups and not item.opens_list else None
        verb, rest = _verb_of(item, last)
        if verb is None:
            groups += _nouns(item, last)
            continue
        if last and not item.after_comma and last.objects and _is_aside(last.objects[-1].tail):
            continue
        phrase = noun_phrase(rest)
        if verb.meaning(phrase.full).kind == "light":
            groups.append(_light(item, verb, rest))
            continue
        if last and _awaits_object(last) and _takes_object(verb):
            last.verbs.append(verb)
        else:
            groups.append(_Group(item, [verb]))
        if not phrase.is_absent or phrase.tail:
            groups[-1].objects.append(phrase)
    return groups


def _is_filler(words: Words) -> bool:
    rest = without_containers(content_words(split_at_link(words)[0]))
    is_empty = not rest or all(singular(word) in lexicon.GENERIC | {"way", "service"} for word in rest)
    return " ".join(words) in lexicon.FILLER or (is_empty and ("other" in words or not rest) and not _is_verb(words))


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


def _awaits_object(group: _Group) -> bool:
    return not group.objects and 0 < len(group.verbs) < MAX_SHARED_VERBS and _takes_object(group.verbs[-1])


def _verb_of(item: Item, last: _Group | None) -> tuple[Verb | None, Words]:
    """Many English verbs are also nouns, so the neighbours decide."""
    words = without_adverbs(item.words)
    verb, rest = lexicon.leading_gerund(words)
    if verb:
        nouns = without_containers(split_at_link(rest)[0])
        is_compound = bool(nouns) and (
            singular(nouns[-1]) in ("management", "cart", "center", "history", "progress", "mall", "status")
            and nouns[0] not in lexicon.MODIFIERS
            and len(nouns) == 1
        )
        in_verb_list = item.mood is Mood.ABILITY and last is not None and bool(last.objects)
        if is_compound or item.mood is Mood.PARTS or (in_verb_list and not item.after_comma):
            return None, words
        return verb, rest if nouns or not rest or rest[0] in lexicon.LINKS else ()
    verb, rest = lexicon.leading_verb(words)
    if verb is None or item.mood is Mood.PARTS:
        return None, words
    nouns = split_at_link(rest)[0]
    if item.mood in _NOUN_MOODS or (item.mood is Mood.EXAMPLES and item.opens_list):
        is_clause = bool(nouns) and nouns[0] in ("a", "an", "the", "their")
        return (verb, rest) if is_clause or " " in verb.base else (None, words)
    if item.opens_list:
        return verb, rest
    is_noun_too = words[0] in lexicon.RECORDS | lexicon.PLACES | lexicon.PROPERTIES | lexicon.UNSEEN
    if is_noun_too and (item.mood is Mood.EXAMPLES or (last and last.objects)):
        describes = len(nouns) == 1 and singular(nouns[0]) in _NOUN_ENDINGS
        if describes or (not rest and (item.mood is Mood.EXAMPLES or words[0] in lexicon.RECORDS)):
            return None, words
    if len(nouns) == 1 and nouns[0] in ("history", "management", "status", "results") and not item.after_comma:
        return (verb, rest) if verb.meaning("").kind == "view" else (None, words)
    return verb, rest


_NOUN_ENDINGS = lexicon.PADDING | lexicon.PROPERTIES | {"history", "record", "management", "progress", "result"}


def _nouns(item: Item, last: _Group | None) -> list[_Group]:
    """An item with no verb is a feature, one more object of the last verbs, or nothing to test."""
    is_listed = item.mood in _NOUN_MOODS or item.mood is Mood.PURPOSE
    feature = _feature(item, item.words)
    if last and last.objects and last.objects[-1].tail and not (is_listed and item.after_comma):
        extended = last.objects[-1]
        last.objects[-1] = replace(extended, tail=(*extended.tail, "and", *item.words))
        return []
    if item.mood is Mood.EXAMPLES:
        return [feature] if not feature.is_bare_noun and feature.objects else []
    if (
        last
        and last.verbs
        and last.verbs[0] is not _UNKNOWN
        and last.is_bare_noun is False
        and last.item.mood is item.mood
    ):
        was_light = last.verbs[-1].meaning("").kind != "light" and _is_light(last.item)
        had_verb = _has_verb(last.item)
        if had_verb and not was_light and (not is_listed or (feature.is_bare_noun and _continues(item, last))):
            if not is_listed and _looks_like_clause(item.words):
                return [_Group(item, [_UNKNOWN])]
            last.objects.append(noun_phrase(item.words))
            return []
        if was_light and not feature.is_bare_noun:
            return [feature]
    if not is_listed:
        return [feature if last and not last.verbs and not feature.is_bare_noun else _Group(item, [_UNKNOWN])]
    if last and not feature.is_bare_noun and not feature.objects and not item.after_comma and not _has_verb(last.item):
        # "coupon issuance and management"
        if not last.is_bare_noun and _takes_object(feature.verbs[0]):
            feature.objects = list(last.objects)
    elif last and last.is_bare_noun and not item.after_comma and len(last.item.words) == 1 and feature.objects:
        # "product and order management"
        if not feature.is_bare_noun and last.item.words[0] in lexicon.RECORDS:
            last.verbs, last.is_bare_noun = feature.verbs, False
    return [feature]


def _continues(item: Item, last: _Group) -> bool:
    """In "managing courses, users and content" the plural nouns are objects; in "..., user center" they are not."""
    words = content_words(split_at_link(item.words)[0])
    if not words or singular(item.words[-1]) in lexicon.CONTAINERS:
        return False
    return not item.after_comma or singular(words[-1]) in lexicon.RECORDS | lexicon.GENERIC


def _has_verb(item: Item) -> bool:
    words = without_adverbs(item.words)
    return bool(lexicon.leading_gerund(words)[0]) or (item.mood not in _NOUN_MOODS and _is_verb(words))


def _is_light(item: Item) -> bool:
    words = without_adverbs(item.words)
    verb = lexicon.leading_verb(words)[0] or lexicon.leading_gerund(words)[0]
    return verb is not None and verb.meaning("").kind == "light"


def _looks_like_clause(words: Words) -> bool:
    phrase = split_at_link(words)
    return len(content_words(phrase[0])) > 3 or phrase[1][:1] in (("a",), ("an",), ("the",), ("their",), ("is",))


def _light(item: Item, verb: Verb, rest: Words) -> _Group:
    """In "make payments" the object is the action; in "use the app to plan routes" the infinitive is."""
    phrase, tail = split_at_link(rest)
    if verb.base in ("use", "utilize") and "to" in tail:
        purpose, after = lexicon.leading_verb(without_adverbs(tail[tail.index("to") + 1 :]))
        if purpose and "cart" not in phrase:
            target = noun_phrase(after)
            inner = replace(item, words=(*purpose.base.split(), *after))
            return _Group(inner, [purpose], [] if target.is_absent else [target])
    feature = _feature(item, rest)
    if not feature.is_bare_noun:
        return feature
    return _Group(item, [verb], [noun_phrase(rest)]) if without_containers(content_words(phrase)) else _Group(item)


def _feature(item: Item, words: Words) -> _Group:
    """A noun phrase that may end in an action: "coupon issuance"."""
    phrase, tail = split_at_link(words)
    phrase = without_containers(phrase)
    verb = lexicon.nominal(phrase[-1]) if phrase else None
    if verb:
        target = noun_phrase(phrase[:-1])
        if tail[:1] == ("of",) and not target.subject:
            target = noun_phrase(tail[1:])
        if verb.meaning(target.full).kind not in ("untestable", "light", "offer", "lead_in"):
            return _Group(item, [verb], [target] if target.full else [])
    return _Group(item, [_VIEW], [noun_phrase((*phrase, *tail))], is_bare_noun=True)


def _capability(verb: Verb, phrase: NounPhrase, group: _Group, sentence: str) -> Capability:
    item = group.item
    action = verb.meaning(phrase.full)
    if not action.on:
        action = verb.meaning(phrase.subject)
    subject = action.subject if action.subject is not None else phrase.subject or action.default
    if action.kind in ("light", "offer") or (item.mood is Mood.DUTY and not _is_seen(action, subject)):
        action = ACTIONS["untestable"]
    is_own_words = len(group.verbs) == 1 and len(group.objects) <= 1
    words = " ".join(item.words) if is_own_words else f"{verb.base} {phrase.full}".strip()
    return Capability(
        action=action,
        verb=action.verb or verb.base,
        subject=subject,
        words=words,
        sentence=sentence,
        mood=item.mood,
        actor=item.actor,
        aspect=phrase.full,
        tail=phrase.tail,
        wants_details=phrase.wants_details,
        is_bare_noun=group.is_bare_noun,
    )


def _is_seen(action: Action, subject: str) -> bool:
    return action.kind in _SEEN_KINDS or head_of(subject) in lexicon.CHARTS | {"report"}
