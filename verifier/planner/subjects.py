"""Reads which fields each kind of record has. A wrong field fails a working site, so a doubtful one is left out."""

import re
from collections.abc import Iterator
from dataclasses import replace

from verifier.contracts.flow import Attribute, Contract, Subject
from verifier.planner import lexicon
from verifier.planner.capabilities import Capability
from verifier.planner.clauses import LONGEST_REWRITTEN
from verifier.planner.lexicon import head_of, is_a, listed, singular, words_of
from verifier.planner.phrases import content_words, split_at_link

_WORDS = lexicon.read_words("fields")
NAMES = frozenset(listed(_WORDS["names"]))
_EXAMPLES = frozenset(listed(_WORDS["examples"]))
_NOT_FIELDS = frozenset(listed(_WORDS["not_fields"])) | lexicon.GENERIC | lexicon.CONTAINERS | lexicon.PLACES
_HOLDERS = frozenset(listed(_WORDS["holders"]))
_KNOWN = {
    name: Attribute(name=name, kind=kind, aliases=list(listed(aliases)))
    for kind, fields in _WORDS["kinds"].items()
    for name, aliases in fields.items()
}
_MAKES = r"\b(?:add|create|log|record|post|publish|enter|save|submit)(?:s|ing)?\b"
_THING = r"(?P<thing>(?:[\w-]+ ){0,2}?[\w-]+)"
_MADE = rf"{_MAKES}(?:,? (?:and |or )?(?:edit|update|delete|remove))* {_THING}"
_LIST = r"(?=(?P<fields>[^.;:()]+))"
_STATEMENTS = (
    re.compile(rf"{_MADE}(?:,? (?:each )?with|,? including) {_LIST}"),
    re.compile(rf"{_MADE} \((?P<fields>[^()]+,[^()]+)\)"),
    re.compile(rf"\b(?:each|every) {_THING} (?:should |must |will )?(?:has|have|includes?|needs?) {_LIST}"),
)
_JOINT = re.compile(r"(, and |, | and | as well as )")
_LONGEST_NAME = 2


def known_field(name: str) -> Attribute | None:
    one = " ".join(map(singular, name.split()))
    return _KNOWN.get(one) or _KNOWN.get(head_of(one)) or _KNOWN.get(head_of(name))


def with_named_records(capabilities: list[Capability]) -> list[Capability]:
    """An "item" or "entry" is any record, and its step names none, unless the requirement says what it holds."""
    named = []
    for c in capabilities:
        stated = (head for head, _ in _stated(c.sentence) if head in lexicon.GENERIC and head in c.words.split())
        named.append(replace(c, subject=next(stated, "")) if c.kind == "create" and not c.subject else c)
    return named


def subjects_of(sentences: list[str], flows: list[Contract]) -> list[Subject]:
    steps = [step for flow in flows for step in flow.steps if step.subject]
    stated = [found for sentence in sentences for found in _stated(sentence)]
    subjects = []
    for head in dict.fromkeys(head_of(step.subject) for step in steps):
        own = [step for step in steps if head_of(step.subject) == head]
        name, longest = own[0].subject, max((step.subject for step in own), key=len)
        # The judge goes by the head noun: "work order" and "sales order" would be held to each other's fields.
        is_one_kind = all(longest.endswith(step.subject) for step in own)
        # To book a room makes a booking, and no room.
        is_booked = any(step.verb == "book" for step in own) and head not in lexicon.USER_MADE
        fields = [field for thing, found in stated if thing == head for field in found]
        fields = fields or _essential(name, " ".join(sentences))
        if fields and is_one_kind and not is_booked:
            subjects.append(Subject(name=name, fields=list({field.name: field for field in fields}.values())))
    return subjects


def _essential(subject: str, requirement: str) -> list[Attribute]:
    return [
        _KNOWN[rule["field"]]
        for rule in _WORDS["essential"]
        if is_a(subject, frozenset(listed(rule["of"])))
        and ("when" not in rule or lexicon.mentions(requirement, frozenset(listed(rule["when"]))))
    ]


def _stated(sentence: str) -> Iterator[tuple[str, list[Attribute]]]:
    """The head noun of each record that the sentence describes, and its fields."""
    text = sentence[:LONGEST_REWRITTEN].lower()
    for found in (found for statement in _STATEMENTS for found in statement.finditer(text)):
        thing, tail = split_at_link(words_of(found["thing"]))
        names = _names_in(found["fields"])
        # "With friends" and "with ease" look the same, so one word that is surely a field must vouch for the rest.
        is_of_fields = any(is_a(name, NAMES) or known_field(name) for name in names)
        fields = [_attribute(name) for name in names if _is_field(name)]
        if thing and not tail and is_of_fields and fields and singular(thing[-1]) not in _HOLDERS:
            yield singular(thing[-1]), fields


def _names_in(text: str) -> list[str]:
    """The items of the list that the text begins with. It ends after its "and", or where a clause begins."""
    parts = _JOINT.split(text)
    names: list[str] = []
    for joint, part in zip(["", *parts[1::2]], parts[::2], strict=True):
        words = words_of(part)
        is_a_deed = lexicon.leading_gerund(words)[0] is not None and not is_a(" ".join(words), lexicon.PROPERTIES)
        if _EXAMPLES & set(words) or (is_a_deed and not names):
            return []
        phrase, tail = split_at_link(words)
        is_verb = bool(joint) and lexicon.leading_verb(words)[0] is not None and not known_field(" ".join(phrase))
        if not phrase or is_verb or is_a_deed or len(content_words(phrase)) > _LONGEST_NAME:
            break
        is_count = phrase[-1] == "number" and tail[:1] == ("of",)
        names.append(" ".join(tail[1:2] if is_count else content_words(phrase)))
        if joint not in ("", ", ") or (tail and tail[0] not in ("of", "per")):
            break
    return names


def _is_field(name: str) -> bool:
    one = " ".join(map(singular, name.split()))
    is_vague = is_a(one, _NOT_FIELDS | lexicon.UNSEEN) and not known_field(name)
    return bool(name) and not is_a(one, NAMES) and not is_vague


def _attribute(name: str) -> Attribute:
    known = known_field(name) or Attribute(name=name)
    # A site may shorten "crew member" to either word.
    aliases = dict.fromkeys((known.name, *name.split(), *known.aliases))
    return Attribute(
        name=name, kind=known.kind, aliases=[alias for alias in aliases if alias not in (name, singular(name))]
    )
