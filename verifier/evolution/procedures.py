"""Distils a procedure from several verified runs, and admits it only if it replays with no model."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import dropwhile
from pathlib import Path

from pydantic import BaseModel, ValidationError

from verifier.benchmark.cases import Case
from verifier.contracts.base import digest
from verifier.contracts.evidence import Deed, Evidence, StepTrace
from verifier.contracts.flow import Contract, Plan, Step
from verifier.errors import UnusableReply
from verifier.evolution.budget import Adviser
from verifier.evolution.lab import Lab, Setting
from verifier.evolution.mutations import key_word, slug
from verifier.language.words import actions_for
from verifier.llm import load_prompt, quoted
from verifier.skills.graph import SkillGraph
from verifier.skills.skill import ANY, NUMBER, PROBE, TARGET, Alias, Guidance, Predicate, Procedure, Skill
from verifier.state.forms import label_of
from verifier.state.outline import step_text
from verifier.state.text import has_phrase, letters, squash

PROMPT = Path(__file__).with_name("prompts") / "synthesis.md"
FEWEST_SITES = 2
MOST_REPLAYS = 4
RETRIES = 2
BARE_GUESS = "it names no control, so it would only keep a model from checking code's guess"
_FILLS = ("fill", "select", "autofill")
_POINTABLE = ("create", "edit", "delete", "act")


@dataclass(frozen=True)
class Demo:
    """A step of a flow that passed on a right app, and that code could not have been trusted with alone."""

    case: Case
    plan: Plan | None  # if it is a task of practice, and not of the verifier's own plan
    flow: Contract
    index: int
    deeds: tuple[Deed, ...]

    @property
    def step(self) -> Step:
        return self.flow.steps[self.index]

    @property
    def id(self) -> str:
        return digest(self.case.id, self.step.model_dump_json(), *(deed.model_dump_json() for deed in self.deeds))

    @property
    def strokes(self) -> list[Deed]:
        return [deed for deed in self.deeds if deed.do not in _FILLS]

    @property
    def template(self) -> tuple[str, ...]:
        """Equal for runs of one procedure. How many fields each page had plays no part."""
        shape = (f"{deed.do} {deed.prepares} {deed.value * (deed.do == 'press')}" for deed in self.strokes)
        return self.step.do, *shape, *(_lifted(d.label, self.step) for d in self.deeds if d.do == "use")


class _Draft(BaseModel):
    procedure: Procedure


def demos_in(case: Case, plan: Plan | None, flow: Contract, evidence: Evidence) -> Iterator[Demo]:
    for trace in evidence.steps:
        step = flow.steps[trace.index]
        if trace.unsure and trace.status == "done" and step.input == "valid" and not trace.skills:
            # A procedure looks for its first control in every view, so the way there is no part of it.
            deeds = list(dropwhile(lambda deed: deed.prepares and deed.role in ("link", "tab"), trace.deeds))
            deeds = deeds or _pointing(step, trace, evidence)
            if deeds and all(deed.do in (*_FILLS, "use", "click", "press") for deed in deeds):
                yield Demo(case, plan, flow, trace.index, tuple(deeds))


def groups_of(demos: Sequence[Demo]) -> list[list[Demo]]:
    """What only one site shows may be that site's quirk, so it waits for a second."""
    groups: dict[tuple[str, ...], dict[str, Demo]] = defaultdict(dict)
    for demo in demos:
        groups[demo.template].setdefault(demo.id, demo)
    spread = [
        (len({demo.case.site.name for demo in group.values()}), list(group.values())) for group in groups.values()
    ]
    return [group for sites, group in sorted(spread, key=lambda pair: -pair[0]) if sites >= FEWEST_SITES]


def distil(demos: Sequence[Demo]) -> Procedure | None:
    """What every run shares is kept, and what differed becomes a parameter."""
    moves: list[dict[str, object]] = []
    gaps = [_gaps(demo) for demo in demos]
    for place, fills in enumerate(zip(*gaps, strict=True)):
        strokes = [demo.strokes[place] for demo in demos if place < len(demo.strokes)]
        moves += _fillings(demos, fills, is_first=not moves)
        if strokes:
            labels = {_lifted(deed.label, demo.step) for demo, deed in zip(demos, strokes, strict=True)}
            if all(deed.label.isdigit() for deed in strokes):
                labels = {NUMBER}
            elif len(labels) > 1:
                labels = {ANY if moves else TARGET}
            first, roles = strokes[0], {deed.role for deed in strokes}
            role, key = first.role * (len(roles) == 1), first.value * (first.do == "press")
            moves.append(
                first.model_dump(exclude={"label"}) | {"labels": sorted(labels - {""}), "role": role, "value": key}
            )
    try:
        return Procedure.model_validate({"kind": "procedure", "moves": moves})
    except ValidationError:
        return None


def skill_for(demos: Sequence[Demo], procedure: Procedure, graph: SkillGraph) -> Skill:
    """Refines the template's skill if there is one, keeping its edges and its other names for controls."""
    step = demos[0].step
    name = f"{slug(f'{step.do} {demos[0].deeds[-1].do}')}-{digest(*demos[0].template)[:6]}"
    is_pointer = any(move.do == "use" for move in procedure.moves)
    is_named = any("{" not in label for move in procedure.moves if move.do == "use" for label in move.labels)
    words = sorted({key_word(demo.step) for demo in demos} - {""})
    # One label for several subjects is a way of making anything; for several verbs it is not.
    is_narrow = is_pointer and (step.do == "act" or (is_named and len(words) == 1))
    trigger = Predicate(intents=[step.do], words=words if is_narrow else [])
    purpose = f"Distilled from {len(demos)} runs on {len({demo.case.site.name for demo in demos})} sites."
    new = Skill(name=name, stage="ground", purpose=purpose, trigger=trigger, change=procedure)
    old = graph.get(name)
    if old is None:
        return new
    if isinstance(old.change, Procedure) and len(old.change.moves) == len(procedure.moves):
        for known, move in zip(old.change.moves, procedure.moves, strict=True):
            move.labels = known.labels if set(move.labels) <= set(known.labels) else move.labels
    return old.model_copy(update={"change": procedure, "trigger": trigger, "purpose": purpose})


def site_values(evidences: Sequence[Evidence]) -> set[str]:
    """The data that pages showed or that was typed into them, as opposed to the words of their controls."""
    pages = [seen.page for evidence in evidences for seen in evidence.observations]
    titles = {record.title for page in pages for one in page.collections if not one.floating for record in one.records}
    attempts = [attempt for evidence in evidences for trace in evidence.steps for attempt in trace.attempts]
    typed = {entry.value for attempt in attempts for entry in attempt.entered if entry.probe}
    return {squash(text) for text in titles | typed if len(text) > 3 and not actions_for(text)}


def memorised(skill: Skill, values: Sequence[Collection[str]]) -> str:
    """A value that the skill repeats and that one site alone shows; empty if there is none."""
    change = skill.change
    texts = change.names if isinstance(change, Alias) else [change.text] if isinstance(change, Guidance) else []
    if isinstance(change, Procedure):
        texts = [text for move in change.moves for text in (*move.labels, move.value * (move.do != "press"))]
    for own in values:
        for value in sorted(own):
            is_said = any(squash(text) == value or (" " in value and has_phrase(text, value)) for text in texts)
            if is_said and sum(value in other for other in values) == 1:
                return value
    return ""


def is_bare_guess(skill: Skill) -> bool:
    """In `embedded` it looks like a free saving, while `hybrid` would act on wrong controls unasked."""
    moves = skill.change.moves if isinstance(skill.change, Procedure) else []
    return bool(moves) and TARGET in moves[0].labels and all(m.do == "fill" and ANY in m.labels for m in moves[1:])


def synthesise(
    lab: Lab, demos: Sequence[Demo], graph: SkillGraph, values: Sequence[Collection[str]], adviser: Adviser | None
) -> tuple[Skill | None, str]:
    """The last draft, and what is wrong with it. A model may mend it, and a draft still wrong after that is refused."""
    procedure, skill = distil(demos), None
    problem = "the runs have no common form"
    for retry in range(RETRIES + 1 if adviser else 1):
        if retry and adviser:
            try:
                procedure = _redraft(adviser, demos, procedure, f"Try {retry}: {problem}")
            except UnusableReply as error:
                return skill, str(error)
        if procedure:
            skill = skill_for(demos, procedure, graph)
            value = memorised(skill, values)
            problem = f'it memorised "{value}"' if value else BARE_GUESS * is_bare_guess(skill)
            problem = problem or _replay(lab, demos, skill, graph)
            if not problem:
                break
    return skill, problem


def _replay(lab: Lab, demos: Sequence[Demo], skill: Skill, graph: SkillGraph) -> str:
    """With other probe values than the runs had."""
    for demo in list({demo.case.id: demo for demo in reversed(demos)}.values())[:MOST_REPLAYS]:
        setting = Setting(graph.with_skill(skill), "embedded", demo.plan, salt="replay")
        lab.grade([demo.case], setting, only=[demo.flow.id])
        run, where = lab.run_of(demo.case, setting, demo.flow.id), f"on {demo.case.site.name}, {step_text(demo.step)}"
        steps = run.evidence().steps if run else []
        if not (run and steps and steps[demo.index].by == "skill" and skill.name in steps[demo.index].skills):
            return f"{where}: it did not carry out the step"
        if run.result.verdict != "PASS":
            return f"{where}: {run.result.reason}"
    return ""


def _redraft(adviser: Adviser, demos: Sequence[Demo], draft: Procedure | None, problem: str) -> Procedure:
    runs = [[step_text(d.step), *(deed.model_dump_json(exclude_defaults=True) for deed in d.deeds)] for d in demos[:6]]
    parts = [*map("\n".join, runs), f"Draft: {draft.model_dump_json(exclude_defaults=True) if draft else 'none'}"]
    system = load_prompt(PROMPT, moves=load_prompt(PROMPT.with_name("moves.md")))
    return adviser.ask(system, quoted("\n\n".join([*parts, problem])), _Draft).procedure


def _pointing(step: Step, trace: StepTrace, evidence: Evidence) -> list[Deed]:
    """Code's own doubtful choice, which the flow's PASS has borne out."""
    if trace.by != "code" or step.do not in _POINTABLE or not trace.attempts:
        return []
    attempt = trace.attempts[0]
    control = next((c for c in evidence.seen(attempt.before).page.controls if label_of(c) == attempt.control), None)
    return [Deed(do="use", label=attempt.control, role=control.role)] if control and attempt.control else []


def _lifted(label: str, step: Step) -> str:
    text = letters(label) or label
    for word, slot in ((step.verb, "{verb}"), ("".join(step.subject.split()[-1:]), "{subject}")):
        if word:
            text = re.sub(rf"(?<![\w{{]){re.escape(word.lower())}s?\b", slot, text)
    return text


def _gaps(demo: Demo) -> list[list[Deed]]:
    """The fields filled before each stroke, and after the last."""
    gaps: list[list[Deed]] = [[]]
    for deed in demo.deeds:
        gaps[-1].append(deed) if deed.do in _FILLS else gaps.append([])
    return gaps


def _fillings(demos: Sequence[Demo], fills: Sequence[list[Deed]], is_first: bool) -> list[dict[str, object]]:
    """A word that every run typed into the same field is part of the method; any other value is a probe."""
    runs = [{(_lifted(d.label, demo.step), d.value) for d in gap} for demo, gap in zip(demos, fills, strict=True)]
    shared = sorted(pair for pair in set.intersection(*runs) if pair[0] and letters(pair[1]))
    pairs = [*shared, *([(ANY, PROBE)] if any(run - set(shared) for run in runs) else [])]
    if is_first and pairs[:1] == [(ANY, PROBE)]:
        common = sorted(set.intersection(*({label for label, _ in run} for run in runs)))
        pairs = [(common[0], PROBE), *pairs] if common else pairs
    prepares = all(deed.prepares for gap in fills for deed in gap)
    return [{"do": "fill", "labels": [label], "value": value, "prepares": prepares} for label, value in pairs]
