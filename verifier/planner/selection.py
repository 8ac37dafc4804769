"""Chooses the flows of one requirement that fit the budget."""

from collections import Counter

from verifier.contracts.flow import Contract, Input
from verifier.planner import flows
from verifier.planner.binding import binding_flows
from verifier.planner.candidates import Candidate
from verifier.planner.feedback import feedback_in, warned_of
from verifier.planner.figures import figures_in
from verifier.planner.narrowing import combined_narrowing
from verifier.planner.recipes import IMPLIED, STATED, Draft
from verifier.planner.subjects import subjects_of

# Flows with the same fixtures and steps share one execution, and executions are what costs.
MAX_EXECUTIONS = 14
MAX_FLOWS = 30
RESERVED_FOR_REFUSALS = 3
MAX_REFUSALS = 5
MAX_FIGURES = 3
MAX_SEQUELS = {"survives_reload": 5, "totals_add_up": 4, "views_agree": 4}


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
    planned += list(filter(None, [combined_narrowing(chosen), second]))[: MAX_EXECUTIONS - len(planned)]
    planned += _figures(chosen, sentences, planned) + _feedback(chosen, sentences) + _sequels(chosen, is_about_money)
    bound = binding_flows(planned)
    return sorted(_distinct(planned)[: MAX_FLOWS - len(bound)] + bound, key=lambda flow: -flow.weight), chosen


def _figures(chosen: list[Candidate], sentences: list[str], planned: list[Contract]) -> list[Contract]:
    drafts, subjects = [candidate.draft for candidate in chosen], subjects_of(sentences, planned)
    stated = [flows.figure(*found, text) for text in sentences for found in figures_in(text, drafts, subjects)]
    return _distinct(stated)[:MAX_FIGURES]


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
