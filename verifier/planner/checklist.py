"""One flow for each sentence of a checklist."""

import re

from verifier.contracts.flow import Contract
from verifier.planner import flows
from verifier.planner.capabilities import read_capabilities
from verifier.planner.clauses import Mood
from verifier.planner.constraints import asks_to_keep, constrained, refused_inputs, takes_input
from verifier.planner.context import in_context
from verifier.planner.recipes import IMPLIED, Draft, Site, drafts_for
from verifier.planner.sentences import sentences_of

MAX_ACTIONS = 4
# A rule or a condition, which doing the action once would not test.
_QUALIFIED = re.compile(
    r"\b(?:not|cannot|can't|never|only|unless|if|must|prevents?|unable|automatically"
    r"|at least|at most|real.time|limit\w*)\b",
    re.IGNORECASE,
)


def checklist_flow(number: int, sentence: str, stated: list[Draft], site: Site) -> Contract:
    """`stated` are the requirement's own flows, for sentences that do not say which form they mean."""
    flow = _constraint(sentence, stated, site) or _actions(sentence, site) or Contract(id="none", title="")
    return flow.model_copy(update={"id": f"check-{number}", "title": sentence, "source": sentence, "weight": 1.0})


def _constraint(sentence: str, stated: list[Draft], site: Site) -> Contract | None:
    if bad_input := next(iter(refused_inputs(sentence)), None):
        draft = constrained(sentence, [d for d in stated if takes_input(d, bad_input)], site)
        return flows.refusal(draft, bad_input, sentence) if draft and takes_input(draft, bad_input) else None
    if asks_to_keep(sentence):
        draft = constrained(sentence, [d for d in stated if d.is_lasting], site)
        return flows.sequel(draft, "survives_reload", sentence) if draft else None
    return None


def _actions(sentence: str, site: Site) -> Contract | None:
    if _QUALIFIED.search(sentence):
        return None
    capabilities = in_context(read_capabilities(sentences_of(sentence)))
    asked = [c for c in capabilities if c.mood is not Mood.EXAMPLES]
    planned = [[d for d in drafts_for(c, site) if d.weight > IMPLIED] for c in asked]
    # That a view exists says little about a sentence on what it must hold.
    if not asked or not all(planned) or any(c.kind == "view" and c.mood is not Mood.ABILITY for c in asked):
        return None
    drafts = list({draft.key: draft for group in planned for draft in group}.values())
    if len(drafts) > MAX_ACTIONS:
        return None
    drafts.sort(key=lambda draft: draft.step.do == "delete")
    flow = flows.contract(drafts[0], sentence)
    for draft in drafts[1:]:
        flow.steps += [step for step in draft.steps[:-1] if step not in flow.steps] + [draft.step]
        flow.postconditions += flows.postconditions_of(draft, len(flow.steps) - 1)
        flow.observations = sorted({*flow.observations, *flows.contract(draft, sentence).observations}, reverse=True)
    return flow
