"""Merges the drafts of one requirement and chooses the flows that fit the budget."""

from collections import Counter
from dataclasses import dataclass, field, replace

from verifier.contracts.flow import Contract, Input
from verifier.planner import flows
from verifier.planner.binding import binding_flows
from verifier.planner.capabilities import Capability
from verifier.planner.clauses import Mood
from verifier.planner.feedback import feedback_in, warned_of
from verifier.planner.lexicon import head_of
from verifier.planner.recipes import IMPLIED, STATED, Draft, Site, drafts_for

# Flows with the same fixtures and steps share one execution, and executions are what costs.
MAX_EXECUTIONS = 14
MAX_FLOWS = 30
RESERVED_FOR_REFUSALS = 3
MAX_REFUSALS = 5
MAX_SEQUELS = {"survives_reload": 5, "totals_add_up": 4, "views_agree": 4}


@dataclass
class Candidate:
    """A draft, and the capabilities that ask for it."""

    draft: Draft
    asked_by: list[Capability] = field(default_factory=list)

    @property
    def source(self) -> str:
        return max(self.asked_by, key=lambda capability: capability.mood is Mood.ABILITY).sentence


def candidates_for(capabilities: list[Capability], site: Site) -> list[Candidate]:
    """Most important first, and otherwise in the requirement's order."""
    merged: dict[tuple[str, ...], Candidate] = {}
    for capability in capabilities:
        for draft in drafts_for(capability, site):
            _absorb(merged.setdefault(draft.key, Candidate(draft)), Candidate(draft, [capability]))
    for key in list(merged):
        candidate = merged[key]
        if other := next((c for c in merged.values() if c is not candidate and _stands_for(c, candidate)), None):
            _absorb(other, merged.pop(key))
    return sorted(merged.values(), key=_importance, reverse=True)


def _stands_for(kept: Candidate, other: Candidate) -> bool:
    """Whether one flow makes another needless."""
    (*action, by, subject), (*other_action, other_by, other_subject) = kept.draft.key, other.draft.key
    # A view that is only named is reached on the way to doing something in it.
    if other.draft.relation == "shown" and subject == other_subject and all(c.is_bare_noun for c in other.asked_by):
        return True
    # A search by one attribute does not test the search by name.
    if action != other_action or other_by not in ("", by) or (action[0] == "search" and by != other_by):
        return False
    # "Delete ticket" does for a bare "delete", and for "delete complaint ticket", which a site may not spell out.
    shortened = (head_of(other_subject), other_subject.removesuffix(" file"))
    is_spelled_out = any(capability.kind != "manage" for capability in kept.asked_by)
    return subject in (other_subject, *shortened) or (not other_subject and is_spelled_out)


def _absorb(kept: Candidate, other: Candidate) -> None:
    names_actor = any(capability.actor for capability in kept.asked_by)
    role = other.draft.role if not names_actor and other.asked_by[0].actor else kept.draft.role
    weight = max(kept.draft.weight, other.draft.weight)
    kept.draft = replace(kept.draft, weight=weight, role=role, is_extra=kept.draft.is_extra and other.draft.is_extra)
    kept.asked_by += other.asked_by


def _importance(candidate: Candidate) -> tuple[bool, int, bool, bool]:
    is_ability = any(capability.mood is Mood.ABILITY for capability in candidate.asked_by)
    return not candidate.draft.is_extra, candidate.draft.weight, is_ability, candidate.draft.step.do != "open"


def choose(
    candidates: list[Candidate], rules: list[tuple[Draft, Input, str]], is_about_money: bool, sentences: list[str]
) -> tuple[list[Contract], list[Candidate]]:
    """The flows, and the candidates among them. `rules` are refusals that the requirement states, with their words."""
    stated_refusals = [flows.refusal(*rule, STATED) for rule in rules[:MAX_REFUSALS]]
    drafts = [candidate.draft for candidate in candidates[:MAX_EXECUTIONS]]
    warnings = [flows.warning(draft, text, STATED) for text in sentences if (draft := warned_of(text, drafts))]
    stated_refusals = (stated_refusals + warnings)[:MAX_REFUSALS]
    room = MAX_EXECUTIONS - min(RESERVED_FOR_REFUSALS, len(_refusals(candidates)))
    chosen = candidates[: min(room, MAX_EXECUTIONS - len(stated_refusals))]
    refusals = _distinct(stated_refusals + _refusals(chosen))[: min(MAX_REFUSALS, MAX_EXECUTIONS - len(chosen))]
    planned = [flows.contract(c.draft, c.source) for c in chosen] + refusals
    second = next(filter(None, (flows.second_record(c.draft, c.source) for c in chosen)), None)
    planned += [second] if second and len(planned) < MAX_EXECUTIONS else []
    planned += _feedback(chosen, sentences) + _sequels(chosen, is_about_money)
    bound = binding_flows(planned)
    return sorted(_distinct(planned)[: MAX_FLOWS - len(bound)] + bound, key=lambda flow: -flow.weight), chosen


def _feedback(chosen: list[Candidate], sentences: list[str]) -> list[Contract]:
    drafts, planned = [candidate.draft for candidate in chosen], []
    for sentence in sentences:
        own = [c.draft for c in chosen if any(capability.sentence == sentence for capability in c.asked_by)]
        planned += [flows.sequel(*found, sentence, STATED) for found in feedback_in(sentence, drafts, own)]
    return planned


def _distinct(planned: list[Contract]) -> list[Contract]:
    first: dict[str, Contract] = {}
    for flow in planned:
        first.setdefault(flow.id, flow)
    return list(first.values())


def _refusals(candidates: list[Candidate]) -> list[Contract]:
    """One of each kind before a second of any."""
    seen: Counter[tuple[str, Input]] = Counter()
    ranked = []
    for candidate in candidates:
        for bad_input in flows.bad_inputs(candidate.draft, candidate.source):
            kind = (candidate.draft.step.do, bad_input)
            rank = seen[kind] + (0.5 if bad_input == "empty" else 0)
            if seen[kind] < 2:
                ranked.append((rank, flows.refusal(candidate.draft, bad_input, candidate.source)))
            seen[kind] += 1
    return [flow for _, flow in sorted(ranked, key=lambda pair: pair[0])]


def _sequels(chosen: list[Candidate], is_about_money: bool) -> list[Contract]:
    """One of each kind before a second of any, and none on a flow that was itself only implied."""
    seen: Counter[str] = Counter()
    seen_with_intent: Counter[tuple[str, str]] = Counter()
    ranked = []
    for candidate in chosen:
        draft = candidate.draft
        for relation in flows.sequels(draft, is_about_money) if draft.weight > IMPLIED else []:
            ranked.append((seen_with_intent[relation, draft.step.do], relation, candidate))
            seen_with_intent[relation, draft.step.do] += 1
    kept = []
    for _, relation, candidate in sorted(ranked, key=lambda entry: entry[0]):
        if seen[relation] < MAX_SEQUELS[relation]:
            kept.append((seen[relation], flows.sequel(candidate.draft, relation, candidate.source)))
        seen[relation] += 1
    return [flow for _, flow in sorted(kept, key=lambda pair: pair[0])]
