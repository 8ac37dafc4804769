"""The planner that needs no model."""

from collections.abc import Sequence

from verifier.contracts.flow import Contract, Input, Plan
from verifier.deadline import Deadline
from verifier.language.english import is_english
from verifier.planner import lexicon
from verifier.planner.candidates import Candidate, candidates_for
from verifier.planner.capabilities import Capability, read_capabilities
from verifier.planner.checklist import checklist_flow
from verifier.planner.clauses import Mood
from verifier.planner.colours import colours_in, requested_colours
from verifier.planner.constraints import constrained, refused_inputs, takes_input
from verifier.planner.context import in_context
from verifier.planner.mentions import with_mentioned
from verifier.planner.recipes import Draft, Site
from verifier.planner.selection import choose
from verifier.planner.sentences import sentences_of
from verifier.planner.subjects import subjects_of, with_named_records

# With fewer flows than this, what the site is said to be for is planned too.
FEW_FLOWS = 3
# These are asked for even if they come only in the words on what the site is for.
_UNMISTAKABLE = ("sign_in", "register", "search", "filter", "sort", "cart", "upload", "download")


class EmbeddedPlanner:
    """Deterministic, and without state."""

    def plan(self, requirement: str, checklist: Sequence[str] = (), deadline: Deadline | None = None) -> Plan:
        if deadline:
            deadline.check()
        sentences = sentences_of(requirement)
        capabilities = _asked_for(sentences) if is_english(requirement) else []
        site = Site(capabilities, sentences)
        candidates = candidates_for(capabilities, site)
        if checklist:
            drafts = [candidate.draft for candidate in candidates]
            planned = [checklist_flow(number, text, drafts, site) for number, text in enumerate(checklist, 1)]
            uncovered = [flow.title for flow in planned if not flow.steps]
            covered = len(planned) - len(uncovered)
        else:
            planned, covered, uncovered = _plan_requirement(sentences, capabilities, candidates, site)
        return Plan(
            version=2,
            requirement=requirement,
            checklist=list(checklist),
            planner="embedded",
            subjects=subjects_of(sentences, planned),
            flows=planned,
            colours=requested_colours(requirement),
            uncovered=uncovered,
            coverage=round(covered / max(1, covered + len(uncovered)), 3),
        )


def _asked_for(sentences: list[str]) -> list[Capability]:
    read = with_named_records(in_context(read_capabilities(sentences, names_site=True)))
    everything = with_mentioned(read, sentences)
    # A sentence on colours is read only for what else it lets users do.
    everything = [c for c in everything if (c.mood is Mood.ABILITY and c.actor) or not colours_in(c.sentence)]
    stated = [c for c in everything if c.mood is not Mood.PURPOSE or c.kind in _UNMISTAKABLE]
    return stated if len(candidates_for(stated, Site(stated))) >= FEW_FLOWS else everything


def _plan_requirement(
    sentences: list[str], capabilities: list[Capability], candidates: list[Candidate], site: Site
) -> tuple[list[Contract], int, list[str]]:
    """The flows, how many parts of the requirement they test, and the parts that they do not."""
    rules = _stated_refusals(sentences, [candidate.draft for candidate in candidates], site)
    is_about_money = lexicon.mentions(" ".join(sentences), lexicon.MONEY | lexicon.FIGURES | {"product"})
    planned, chosen = choose(candidates, rules, is_about_money, sentences)
    tested = {capability.words for candidate in chosen for capability in candidate.asked_by}
    figures = [p.subject for flow in planned for p in flow.postconditions if p.subject]
    tested |= {c.words for c in capabilities if any(figure in c.words for figure in figures)}
    # One thing may be asked for twice, in other words: "debugging code", "debug the code".
    met = {_meaning(capability) for capability in capabilities if capability.words in tested}
    uncovered = list({_meaning(c): c.words for c in capabilities if _meaning(c) not in met}.values())
    read = {capability.sentence for capability in capabilities} | {flow.source for flow in planned}
    # The first sentence names the site, and the rest say what it does.
    unread = [s for s in sentences[1 if planned else 0 :] if s not in read and not colours_in(s)]
    return planned, len(met), list(dict.fromkeys(uncovered + unread))


def _meaning(capability: Capability) -> tuple[str, str]:
    return capability.verb, capability.subject or ("" if capability.verb else capability.words)


def _stated_refusals(sentences: list[str], drafts: list[Draft], site: Site) -> list[tuple[Draft, Input, str]]:
    rules = []
    for sentence in sentences:
        for bad_input in refused_inputs(sentence):
            draft = constrained(sentence, [d for d in drafts if takes_input(d, bad_input)], site)
            if draft and takes_input(draft, bad_input):
                rules.append((draft, bad_input, sentence))
    return rules
