"""Reads what a requirement asks for: who does what to which thing."""

from dataclasses import dataclass, replace

from verifier.planner import lexicon
from verifier.planner.clauses import Mood, items_of
from verifier.planner.groups import Form, Group, groups_of
from verifier.planner.lexicon import ACTIONS, Action, Verb, Words, is_a
from verifier.planner.phrases import NounPhrase

# Far more than the flows of one plan can test; the sentences after them are listed as uncovered.
MAX_CAPABILITIES = 300
_NO_TOPIC = lexicon.UNSEEN | lexicon.PROPERTIES | lexicon.PLACES | lexicon.OUTCOMES
_HANDLING = {"create", "edit", "delete", "search", "filter", "sort", "manage", "act"}
_VIEWABLE = lexicon.RECORDS | lexicon.PLACES | lexicon.CHARTS


@dataclass(frozen=True)
class Capability:
    action: Action
    verb: str
    subject: str
    words: str  # how it is listed if no flow tests it
    sentence: str
    mood: Mood
    form: Form
    actor: str
    aspect: str  # the subject with its property: "order status"
    tail: Words
    wants_details: bool

    @property
    def kind(self) -> str:
        return self.action.kind

    @property
    def is_bare_noun(self) -> bool:
        return self.form is Form.NOUN


def read_capabilities(sentences: list[str], names_site: bool = False) -> list[Capability]:
    """With `names_site`, the first sentence may be the request for the site itself."""
    found: list[Capability] = []
    topic = actor = ""
    for index, sentence in enumerate(sentences):
        for group in groups_of(items_of(sentence, is_first=names_site and index == 0, last_actor=actor)):
            actor = group.item.actor or actor
            kinds = {verb.meaning("").kind for verb in group.verbs}
            for phrase in group.objects or [NounPhrase(is_absent=True)]:
                # "Order management, including adding and deleting": the verbs are about the orders.
                is_implied = phrase.is_absent and (group.item.mood is Mood.EXAMPLES or kinds <= {"edit", "delete"})
                if phrase.is_pronoun or is_implied:
                    phrase = replace(phrase, subject=topic, full=topic)
                found += [_capability(verb, phrase, group, sentence) for verb in group.verbs]
                if len(found) >= MAX_CAPABILITIES:
                    return found
                is_aim = group.item.mood is Mood.PURPOSE
                is_handled = (
                    not topic or bool(kinds & _HANDLING) or group.verbs[:1] == [] or group.verbs[0].base == "browse"
                )
                if is_a(phrase.subject, lexicon.RECORDS) or (
                    phrase.subject and is_handled and not is_aim and not is_a(phrase.subject, _NO_TOPIC)
                ):
                    topic = phrase.subject
    return found


def _capability(verb: Verb, phrase: NounPhrase, group: Group, sentence: str) -> Capability:
    item = group.item
    action = verb.meaning(phrase.full)
    if not action.on:
        action = verb.meaning(phrase.subject)
    subject = action.subject if action.subject is not None else phrase.subject or action.default
    if action.kind in ("light", "offer") or (item.mood is Mood.DUTY and not _is_seen(action, subject)):
        action = ACTIONS["untestable"]
    is_own_words = len(group.verbs) == 1 and len(group.objects) <= 1
    return Capability(
        action=action,
        verb=action.verb or verb.base,
        subject=subject,
        words=" ".join(item.words) if is_own_words else f"{verb.base} {phrase.full}".strip(),
        sentence=sentence,
        mood=item.mood,
        form=group.form,
        actor=item.actor,
        aspect=phrase.full,
        # In "search, filter and sort by category" it is not said which verb the attribute is for.
        tail=() if len(group.verbs) > 1 and phrase.tail[:1] == ("by",) else phrase.tail,
        wants_details=phrase.wants_details or (verb.base == "open" and phrase.is_one),
    )


def _is_seen(action: Action, subject: str) -> bool:
    """What software does by itself can be tested only if it is there to be seen."""
    if action.kind == "view":
        return not subject or is_a(subject, _VIEWABLE)
    if action.kind == "manage":
        return action.name == "manage" and is_a(subject, lexicon.MAKEABLE | lexicon.USER_MADE)
    is_report = action.name == "one_off" and is_a(subject, lexicon.CHARTS | {"report"})
    return is_report or action.kind in ("chart", "calculate", "download", "filter", "sort")
