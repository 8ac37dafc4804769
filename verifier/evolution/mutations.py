"""Candidates that code draws from the traces, with no model."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import get_args

from verifier.benchmark.matching import own_flows
from verifier.contracts.base import digest
from verifier.contracts.flow import Contract, Fixture, Step
from verifier.evolution.candidates import Candidate
from verifier.evolution.gate import Finding
from verifier.evolution.residuals import Residual
from verifier.language.words import actions_for
from verifier.skills.graph import SkillGraph
from verifier.skills.router import Situation, holds
from verifier.skills.routing import Routing
from verifier.skills.skill import (
    AddCheckpoint,
    AddFixture,
    Alias,
    Change,
    FollowUp,
    Obligation,
    Predicate,
    Sequel,
    Setup,
    Skill,
    Stage,
    stage_of,
)
from verifier.state.text import letters

GRAVITY = {"unplanned": 4, "missed": 4, "false_alarm": 3, "inconclusive": 2, "unsure": 1, "right": 0}
_CHECKS = [*get_args(Sequel), "empty", "negative_number", "bad_email", "past_date", "duplicate"]

Idea = tuple[Change | Obligation, Step, Predicate]


def mutations(residuals: Sequence[Residual], graph: SkillGraph, stages: Sequence[Stage]) -> list[Candidate]:
    """The best supported first: by the sites that prompt a candidate, each weighed by its gravest residual."""
    support: dict[str, list[Residual]] = defaultdict(list)
    skills: dict[str, Skill] = {}
    for residual in residuals:
        for change, step, base in _ideas(residual):
            for trigger in _triggers(step, base, change):
                skill = _skill(change, trigger)
                if skill.stage in stages:
                    skills[skill.name] = skill
                    support[skill.name] += [residual] * all(one is not residual for one in support[skill.name])
    found = [(_placed(skills[name], prompts, graph), prompts) for name, prompts in support.items()]
    found += [pair for pair in _compositions(residuals, graph) if pair[0].stage in stages]

    def weight(prompts: list[Residual]) -> int:
        return sum(max(GRAVITY[one.kind] for one in prompts if one.site == site) for site in {r.site for r in prompts})

    found.sort(key=lambda pair: (-weight(pair[1]), -len(pair[1]), -pair[0].trigger.conditions, pair[0].name))
    return [Candidate.of("code", skill, tuple(sorted({one.site for one in prompts}))) for skill, prompts in found]


def repairs(candidate: Candidate, finding: Finding, graph: SkillGraph) -> Iterator[Candidate]:
    """For a candidate that did harm on Train: give way to a skill that fired there, or keep clear of those steps."""
    skill = candidate.skill
    if skill is None or len(skill.avoid) + len(skill.conflicts) > 2:
        return
    words: set[str] = set()
    rivals: set[str] = set()
    for graded, name in finding.lapses:
        flows = [flow for flow in graded.plan.flows if flow.id == name]
        flows = [other for flow in flows for other in graded.plan.flows if other.id == (flow.follows or flow.id)]
        for flow in flows:
            situations = (Situation.at(graded.plan.requirement, flow, index) for index in range(len(flow.steps)))
            words |= {key_word(one.step) for one in situations if one.step and holds(skill.trigger, one)}
            rivals |= set(graded.flows[name].skills) - {skill.name, *skill.requires, *skill.conflicts}
    updates: list[dict[str, object]] = [
        {"conflicts": [*skill.conflicts, rival.name], "priority": rival.priority - 1}
        for rival in graph.skills
        if rival.name in rivals and rival.stage == skill.stage
    ][:1]
    if (words := words - {""}) and not (skill.trigger.words and words >= set(skill.trigger.words)):
        updates.append({"avoid": [*skill.avoid, Predicate(words=sorted(words))]})
    for update in updates:
        yield Candidate.of(candidate.source, skill.model_copy(update=update), candidate.sites)


def widest(candidate: Candidate) -> Candidate:
    """The same change, for every step of its intent."""
    if candidate.skill is None:
        return candidate
    trigger = candidate.skill.trigger.model_copy(update={"words": []})
    return Candidate.of(candidate.source, candidate.skill.model_copy(update={"trigger": trigger}))


def is_for_a_model(skill: Skill) -> bool:
    """Code reads a reload only where a postcondition has asked for one already."""
    return isinstance(skill.change, AddCheckpoint) and skill.change.checkpoint == "reload"


def key_word(step: Step) -> str:
    """What tells a step from others of its intent."""
    return (step.verb if step.do == "act" else "".join((step.subject or step.by).split()[-1:]))[:60].strip()


def slug(text: str) -> str:
    return re.sub(r"[^a-z0-9]+", "-", text.lower())[:60].strip("-")


def _ideas(residual: Residual) -> Iterator[Idea]:
    step = residual.step
    if step is None or residual.kind == "right":
        return
    if residual.kind in ("unplanned", "missed"):
        yield from _follow_ups(residual)
    if residual.stage == "ground":
        yield from ((change, step, Predicate()) for change in _groundings(residual, step))
    if residual.stage == "evidence":
        yield from ((change, step, Predicate()) for change in _checkpoints(residual))
    if residual.kind == "missed" and residual.run and residual.clean:
        flow, index = residual.flow, residual.index
        relations = Situation.at("", flow, index).relations
        is_passed = residual.run.result.verdict == "PASS"
        for lacking in sorted(residual.clean.met(flow, index) - residual.run.met(flow, index)) if is_passed else []:
            yield lacking, step, Predicate(relations=list(relations[:1]))


def _follow_ups(residual: Residual) -> Iterator[Idea]:
    """Those that would test what the fault breaks, and that the plan lacks."""
    case, plan = residual.graded.case, residual.graded.plan
    fault = case.site.fault(case.variant)
    assert fault
    reference = next(flow for flow in case.site.spec.flows if flow.id == fault.flow)
    parents = {flow.id: flow for flow in plan.flows}
    for check in _CHECKS:
        change = FollowUp.model_validate({"kind": "follow_up", "check": check})
        grown = Routing(SkillGraph(skills=[_skill(change, Predicate())]), plan, has_models=False).plan
        for added in grown.flows[len(plan.flows) :]:
            if added.follows and own_flows(reference, fault.family, plan.model_copy(update={"flows": [added]})):
                parent = parents[added.follows]
                yield change, parent.steps[parent.target], Predicate()


def _checkpoints(residual: Residual) -> Iterator[AddCheckpoint]:
    """Those that the run did not take."""
    steps = residual.run.evidence().steps if residual.run else []
    attempts = steps[residual.index].attempts if steps else []
    if not any(attempt.elsewhere for attempt in attempts):
        yield AddCheckpoint(kind="checkpoint", checkpoint="other_views")
    if not any(attempt.reloaded for attempt in attempts):
        yield AddCheckpoint(kind="checkpoint", checkpoint="reload")


def _groundings(residual: Residual, step: Step) -> Iterator[Change]:
    """The site's own name for what was found, and what other contracts know that this one does not."""
    steps = residual.run.evidence().steps if residual.run else []
    for attempt in steps[residual.index].attempts[:1] if residual.kind == "unsure" else []:
        view = residual.run.evidence().seen(attempt.before) if residual.run else None
        names = [view.view.rpartition(" > ")[2], *view.page.headings[:1]] if view else []
        # An action's aliases are verbs, and any other step's are names for its subject.
        for name in dict.fromkeys(map(letters, [attempt.control] if step.do == "act" else names)):
            if (
                name
                and name != "start"
                and len(name.split()) <= 3
                and name not in (step.verb, step.subject, *step.aliases)
            ):
                yield Alias(kind="alias", names=[name[:60]])
    if residual.kind == "unsure":
        return
    references = _references(residual)
    for flow in (*references, *residual.graded.plan.flows):
        for earlier in flow.steps[: flow.target]:
            is_new = all(earlier.verb != own.verb for own in residual.flow.steps)
            if earlier.do == "act" and actions_for(earlier.verb) and is_new:
                yield Setup(kind="setup", step=Step(do="act", verb=earlier.verb))
    for reference in references:
        twin = reference.steps[reference.target]
        names = [name[:60] for name in (twin.verb, twin.subject) if name and name not in (step.verb, step.subject)]
        if names and residual.index == residual.flow.target:
            yield Alias(kind="alias", names=names)
        kinds = {fixture.kind for fixture in residual.flow.fixtures}
        for fixture in (fixture for fixture in reference.fixtures if fixture.kind not in kinds):
            subject = fixture.subject * (fixture.kind == "role")
            yield AddFixture(kind="fixture", fixture=Fixture(kind=fixture.kind, subject=subject))


def _references(residual: Residual) -> list[Contract]:
    alone = residual.graded.plan.model_copy(update={"flows": [residual.flow]})
    return [flow for flow in residual.graded.case.site.spec.flows if flow.steps and own_flows(flow, "crud", alone)]


def _triggers(step: Step, base: Predicate, change: Change | Obligation) -> Iterator[Predicate]:
    """For the step's own word, and for its whole intent where that can make sense."""
    if word := key_word(step):
        yield base.model_copy(update={"intents": [step.do], "words": [word]})
    if isinstance(change, Setup):
        yield Predicate(intents=[step.do], requirement=change.step.verb.split()[-1:])
    elif not isinstance(change, Alias | AddFixture):
        yield base.model_copy(update={"intents": [step.do]})


def _skill(change: Change | Obligation, trigger: Predicate) -> Skill:
    if isinstance(change, str):
        what, body = f"demand {change}", Skill(name="x", stage="judge", obligations=[change])
    else:
        told = re.findall(r':\[?"([^"]+)"', change.model_dump_json(exclude_defaults=True))
        what, body = " ".join(told), Skill(name="x", stage=stage_of(change), change=change)
    where = " ".join([*trigger.intents, *trigger.words])
    name = f"{slug(f'{where} {what}')}-{digest(trigger.model_dump_json(), body.model_dump_json())[:4]}"
    return body.model_copy(update={"name": name, "trigger": trigger})


def _placed(skill: Skill, prompts: list[Residual], graph: SkillGraph) -> Skill:
    """Widens a skill that differs only in its words; else requires the grounding that all its traces relied on."""
    counts = Counter(one.cluster for one in prompts)
    purpose = f"Drawn from {len(prompts)} residuals, most of them of the pattern {counts.most_common(1)[0][0]}."
    for old in graph.skills:
        is_alike = (old.change, old.obligations) == (skill.change, skill.obligations)
        is_alike = is_alike and old.trigger == skill.trigger.model_copy(update={"words": old.trigger.words})
        if is_alike and old.trigger.words:
            words = sorted({*old.trigger.words, *skill.trigger.words}) if skill.trigger.words else []
            return old.model_copy(update={"trigger": old.trigger.model_copy(update={"words": words})})
    fired = [set(one.graded.flows[one.flow.id].skills) if one.run else set() for one in prompts]
    needed = [old.name for old in graph.skills if old.stage == "ground" and all(old.name in names for names in fired)]
    return skill.model_copy(update={"purpose": purpose, "requires": [name for name in needed if name != skill.name]})


def _compositions(residuals: Sequence[Residual], graph: SkillGraph) -> Iterator[tuple[Skill, list[Residual]]]:
    """Where a skill fired and the error stayed, it may bring along another for the same intent."""
    for first in graph.skills:
        prompts = [one for one in residuals if one.run and first.name in one.graded.flows[one.flow.id].skills]
        for second in graph.skills:
            lacking = [
                one
                for one in prompts
                if GRAVITY[one.kind] > 1
                and one.step
                and one.step.do in second.trigger.intents
                and second.name not in (*one.graded.flows[one.flow.id].skills, *first.composes, *first.conflicts)
            ]
            if lacking:
                yield first.model_copy(update={"composes": [*first.composes, second.name]}), lacking
