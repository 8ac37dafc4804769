"""Merges the drafts of one requirement."""

from dataclasses import dataclass, field, replace

from verifier.planner.capabilities import Capability
from verifier.planner.clauses import Mood
from verifier.planner.lexicon import head_of
from verifier.planner.recipes import Draft, Site, drafts_for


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
