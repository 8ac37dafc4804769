"""Rewrites the other ways of saying what users do as "users can ...", the one way that `clauses` reads."""

import re
from itertools import product

from verifier.planner import lexicon
from verifier.planner.lexicon import singular

_ADVERBS = r"(?:(?:also|then|always|later|simply|just) )*"
_LET = re.compile(r"\b(?:lets?|letting|allows?) (?:me|us|them)(?: to)?\b")
_GIVE = re.compile(r"^(?:please )?(?:also )?(?:give|show) (?:me|us)\b")
_ADD_A_PART = re.compile(r"^(?:please )?(?:also )?add(?= an? (?:[\w-]+ ){1,2}(?:where|page|section)\b)")
_SIGNS_IN_TO = re.compile(r"\b((?:sign|log)s? in) to(?! (?:the|an?|their|my|our|his|her)\b)")
_OPENING = re.compile(r"^(?:opening|clicking(?: on)?|selecting) (an? \w+(?: \w+)?) (?:shows|opens|displays)\b")
_LIST_TO_ADD_TO = re.compile(r"(?<=list of )((?:\w+ )?\w+) (?:that|which) (?:they|i|we) can add to\b")
_WITH_A_CONSEQUENCE = re.compile(
    r"(?:^|(?<=[,;] )|(?<=, and ))(?P<doing>\w+ing) (?P<thing>an?(?: [\w-]+){1,2}) "
    r"(?:adds|takes|uses|moves|removes|reduces|raises|lowers|updates|puts|deducts)\b[^,;]*"
)
_EACH_WITH = re.compile(r", (?:each |all )?(?=with\b)")
_OBJECT_FIRST = re.compile(r"\b(an? \w+(?: \w+)??) (?:that |which )?((?:they|i|we) can) (\w+(?: off)?)(?=[,.]|$)")
_IN_ORDER_TO = re.compile(r"^to (\w+(?: [\w-]+){0,3}),")
_PASSIVE = re.compile(
    rf"(?P<thing>(?:\b(?!and\b|or\b)[\w'-]+ ){{0,3}})(?:can|may) {_ADVERBS}be {_ADVERBS}(?P<done>\w+)"
)
_LATER_PARTICIPLE = re.compile(r"(, (?:and |or )?| and | or )(\w+)\b")
_CLAUSE_START = r"(?:^|(?<=[,;:] )|(?<=\bwhere )|(?<=\band )|(?<=\bthen )|(?<=\bwhen ))"
_PRONOUN = r"(?:i|we|they|you|she|he)"
_AFTER_A_PLACE = rf"^(?:inside|in|on|at|from|under|for|each|every|before|after)(?: (?!{_PRONOUN}\b)[\w'-]+){{1,5}} "
_SUBJECTS = [
    re.compile(
        rf"(?:{_AFTER_A_PLACE}(?P<placed>{_PRONOUN})|"
        rf"{_CLAUSE_START}(?P<doer>(?:[a-z-]+ ){{{before}}}[a-z-]+)(?:,? who)?)"
        rf"(?= {_ADVERBS}(?P<verb>[a-z]+)(?P<rest>(?: [a-z]+)?))"
    )
    for before in range(2)
]
_THINGS = lexicon.SOFTWARE | lexicon.RECORDS | lexicon.PLACES | lexicon.UNSEEN | lexicon.PROPERTIES | lexicon.CONTAINERS
_PARTICIPLES = {"withdrawn": "withdraw", "written": "write", "sent": "send", "paid": "pay", "bought": "buy"}
_NOT_DONE_BY_USERS = ("untestable", "view", "calculate", "offer", "light", "chart", "analyse", "lead_in")


def with_modals(text: str, is_first: bool) -> str:
    """`text` is in lower case. A first sentence often starts with who is asking ("We sell tea"), which asks nothing."""
    text = _EACH_WITH.sub(" ", _GIVE.sub("i want", _LET.sub("they can", text)))
    text = _OPENING.sub(r"they can open \1, see", _ADD_A_PART.sub("i want", _SIGNS_IN_TO.sub(r"\1 and", text)))
    text = _WITH_A_CONSEQUENCE.sub(_as_ability, _LIST_TO_ADD_TO.sub(r"\1, they can add \1", text))
    text = _OBJECT_FIRST.sub(r"\1, \2 \3 \1", text)
    if (purpose := _IN_ORDER_TO.match(text)) and lexicon.leading_verb(purpose[1].split())[0]:
        return f"they can {purpose[1]}"
    return _in_the_present(_active(text), skip=int(is_first))


def _as_ability(found: re.Match[str]) -> str:
    """From "shipping an order lowers the stock" to "they can ship an order"."""
    verb = lexicon.leading_gerund([found["doing"]])[0]
    if verb and verb.meaning("").kind not in _NOT_DONE_BY_USERS:
        return f"they can {verb.base} {found['thing']}"
    return f"they can mark {found['thing']} as {found['doing'].removesuffix('ing')}ed"


def is_person(noun: str) -> bool:
    """Of a noun that is the subject of an action. An unknown plural is taken for people."""
    one = singular(noun)
    is_unknown = (
        one != noun
        and not noun.endswith(("ways", "wards", "times"))
        and one not in _THINGS
        and not lexicon.leading_verb([one])[0]
    )
    return one in lexicon.ANYONE | lexicon.ROLES or is_unknown


def _active(text: str) -> str:
    """From "entries can be filtered by client and edited" to "they can filter entries by client and edit them"."""
    passive = _PASSIVE.search(text)
    if not passive or not (verb := _base_of_participle(passive["done"])):
        return text
    *owner, last = passive["thing"].split() or ["that"]
    before, thing = text[: passive.start()], passive["thing"].strip()
    if last in ("that", "which", "who"):
        before, thing = f"{before}{' '.join(owner)}, ", "them"

    def active(later: re.Match[str]) -> str:
        base = _base_of_participle(later[2])
        return f"{later[1]}{base} them" if base else later[0]

    return f"{before}they can {verb} {thing}{_LATER_PARTICIPLE.sub(active, text[passive.end() :])}"


def _base_of_participle(word: str) -> str:
    bases = [word[:-1], word[:-2], word[:-3], f"{word[:-3]}y"] if word.endswith("ed") else [_PARTICIPLES.get(word, "")]
    verbs = (lexicon.leading_verb([base])[0] for base in bases)
    return next((verb.base for verb in verbs if verb and verb.meaning("").kind not in _NOT_DONE_BY_USERS), "")


def _in_the_present(text: str, skip: int) -> str:
    """From "she posts and removes jobs" to "she can post and remove jobs"."""
    for start, subject in product(range(skip, len(text)), _SUBJECTS):
        found = subject.match(text, start)
        noun = (found["placed"] or found["doer"]).rpartition(" ")[2] if found else ""
        is_pronoun = found and re.fullmatch(_PRONOUN, found["placed"] or found["doer"])
        if not found or not (is_pronoun or (is_person(noun) and not re.fullmatch(_PRONOUN, noun))):
            continue
        is_one = noun in ("she", "he") or (
            singular(noun) == noun and not re.fullmatch(f"{_PRONOUN}|people|staff", noun)
        )
        word = singular(found["verb"]) if is_one else found["verb"]
        verb = lexicon.leading_verb([word, *found["rest"].split()])[0]
        is_doing = verb and verb.meaning("").kind != "offer" and not lexicon.leading_verb(found[0].split())[0]
        is_condition = text.endswith("when ", 0, start) and not (verb and verb.meaning("").kind == "create")
        if is_doing and not is_condition and (word != found["verb"]) == is_one:
            rest = text[found.end() :]
            rest = re.sub(r"(^ |, (?:and |or )?| and | or )(\w+s)\b", _base_form, rest) if is_one else rest
            return f"{text[: found.end()].removesuffix(' who').rstrip(',')} can{_in_the_present(rest, skip=1)}"
    return text


def _base_form(found: re.Match[str]) -> str:
    base = singular(found[2])
    is_verb = lexicon.leading_verb([base])[0] or lexicon.leading_verb([base, "in"])[0]
    return found[1] + base if is_verb else found[0]
