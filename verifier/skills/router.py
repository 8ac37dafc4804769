"""Chooses the skills for one step: matches triggers, closes prerequisites and settles conflicts."""

from dataclasses import dataclass

from verifier.contracts.flow import Contract, Relation, Step
from verifier.language.words import says
from verifier.skills.graph import SkillGraph
from verifier.skills.skill import Guidance, GuidedRole, Predicate, Skill


@dataclass(frozen=True)
class Situation:
    """It holds nothing of a site, so every rollout of a requirement is routed alike."""

    requirement: str
    step: Step | None = None
    relations: tuple[Relation, ...] = ()

    @classmethod
    def at(cls, requirement: str, flow: Contract, index: int) -> "Situation":
        relations = tuple(one.relation for one in flow.postconditions if flow.step_of(one) == index)
        return cls(requirement, flow.steps[index], relations)


def holds(predicate: Predicate, situation: Situation) -> bool:
    step = situation.step
    if predicate.requirement and not says(situation.requirement, *predicate.requirement):
        return False
    if step is None:
        return predicate.conditions == bool(predicate.requirement)
    return (
        (not predicate.intents or step.do in predicate.intents)
        and (not predicate.inputs or step.input in predicate.inputs)
        and (not predicate.relations or any(relation in predicate.relations for relation in situation.relations))
        and (not predicate.words or says(f"{step.verb} {step.subject} {step.by}", *predicate.words))
    )


def route(graph: SkillGraph, situation: Situation) -> list[Skill]:
    """Prerequisites come before the skills that need them. The order of the graph's list plays no part."""
    ranked = sorted(graph.skills, key=lambda skill: (-skill.priority, -skill.trigger.conditions, skill.name))
    if graph.routing == "flat":
        return ranked
    by_name = {skill.name: skill for skill in ranked}
    chosen: dict[str, Skill] = {}

    def gather(skill: Skill, bundle: dict[str, Skill]) -> dict[str, Skill]:
        if skill.name not in bundle:
            for name in sorted(skill.requires):
                gather(by_name[name], bundle)
            bundle[skill.name] = skill
        return bundle

    def admit(skill: Skill) -> None:
        """With all that it requires, or not at all."""
        together = gather(skill, dict(chosen))
        is_avoided = any(holds(predicate, situation) for one in together.values() for predicate in one.avoid)
        clashes = any(name in together for one in together.values() for name in one.conflicts)
        if not is_avoided and not (clashes and graph.routing == "conflicts"):
            chosen.update(together)

    for skill in ranked:
        if holds(skill.trigger, situation):
            admit(skill)
    offered: set[str] = set()
    while partners := {name for skill in chosen.values() for name in skill.composes} - offered:
        offered |= partners
        for skill in ranked:
            if skill.name in partners:
                admit(skill)
    return list(chosen.values())


def guidance(skills: list[Skill], role: GuidedRole) -> str:
    """What to add to the role's system prompt."""
    changes = (skill.change for skill in skills)
    texts = dict.fromkeys(change.text for change in changes if isinstance(change, Guidance) and change.role == role)
    return "".join(f"\n- {text}" for text in texts)
