"""The planner of `hybrid` and `model` modes: a model writes the contracts, and code checks them."""

import json
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Literal

from pydantic import Field, ValidationError

from verifier.contracts.base import Model, explain
from verifier.contracts.flow import Channel, Checkpoint, Contract, Fixture, Plan, Postcondition, Step, Subject
from verifier.deadline import Deadline
from verifier.errors import BadInput, Unavailable, UnusableReply
from verifier.llm import Models, ModelSession, load_prompt
from verifier.planner.binding import SUFFIX, binding_flows
from verifier.planner.colours import requested_colours
from verifier.planner.lexicon import head_of, singular
from verifier.planner.subjects import NAMES
from verifier.settings import Settings
from verifier.skills.router import Situation, guidance, route

PROMPT = Path(__file__).with_name("model_prompt.md")
MOST_FLOWS = 32


class _Flow(Model):
    id: str
    title: str
    source: str = ""
    weight: Literal[1, 2, 3] = 1
    same_steps_as: str = ""
    fixtures: list[Fixture] = Field([])
    steps: list[Step] = Field([])
    target: int = 0
    postconditions: list[Postcondition]
    checkpoints: list[Checkpoint] = Field([])


class _Draft(Model):
    subjects: list[Subject] = Field([])
    flows: list[_Flow]
    uncovered: list[str] = Field([])


class ModelPlanner:
    """Thread-safe. The reply cache makes callers that ask at the same moment share one request."""

    def __init__(self, settings: Settings) -> None:
        self._models = Models(settings)
        self._models.require("planner")
        self._graph = settings.skill_graph

    def plan(self, requirement: str, checklist: Sequence[str] = (), deadline: Deadline | None = None) -> Plan:
        return self.plan_with_tokens(requirement, checklist, deadline)[0]

    def plan_with_tokens(
        self, requirement: str, checklist: Sequence[str] = (), deadline: Deadline | None = None
    ) -> tuple[Plan, int]:
        """The plan and its cost, which is the same whether or not it came from the cache."""
        if not requirement.strip():
            raise BadInput("the requirement is empty")
        session = self._models.session(deadline)
        if self._graph:
            session.guidance["planner"] = guidance(route(self._graph, Situation(requirement)), "planner")
        uncovered: list[str] = []
        if checklist:
            flows, subjects = _plan_checklist(session, requirement, checklist)
        else:
            flows, draft = _ask(session, requirement, {})
            flows += binding_flows(flows)
            subjects, uncovered = draft.subjects, [part for part in draft.uncovered if part.strip()]
        covered = len({flow.source or flow.id.removesuffix(SUFFIX) for flow in flows})
        plan = Plan(
            version=2,
            requirement=requirement,
            checklist=list(checklist),
            planner=self._models.name("planner"),
            subjects=_in_use(subjects, flows),
            flows=flows,
            colours=requested_colours(requirement),
            uncovered=uncovered,
            coverage=round(covered / (covered + len(uncovered)), 3),
        )
        return plan, session.tokens["planner"]


def _plan_checklist(
    session: ModelSession, requirement: str, checklist: Sequence[str]
) -> tuple[list[Contract], list[Subject]]:
    """A long checklist goes in parts, so that no reply outgrows the token limit."""
    numbered = [(f"check-{number}", sentence) for number, sentence in enumerate(checklist, 1)]
    flows, subjects = [], []
    for start in range(0, len(numbered), MOST_FLOWS):
        sentences = dict(numbered[start : start + MOST_FLOWS])
        part, draft = _ask(session, requirement, sentences)
        flows += [flow.model_copy(update={"source": sentences[flow.id], "weight": 1.0}) for flow in part]
        subjects += draft.subjects
    return flows, subjects


def _in_use(subjects: list[Subject], flows: list[Contract]) -> list[Subject]:
    """The first subject for each head noun of a step. A name or title is no field, since every record has one."""
    heads = {_head(step.subject) for flow in flows for step in flow.steps}
    kept: dict[str, Subject] = {}
    for subject in subjects:
        fields = [field for field in subject.fields if field.name.lower() not in NAMES]
        if fields and _head(subject.name) in heads:
            kept.setdefault(_head(subject.name), Subject(name=subject.name, fields=fields))
    return list(kept.values())


def _head(subject: str) -> str:
    return singular(head_of(subject.lower().strip()))


def _ask(session: ModelSession, requirement: str, sentences: dict[str, str]) -> tuple[list[Contract], _Draft]:
    def check(draft: _Draft) -> None:
        _contracts(draft, list(sentences))

    system = load_prompt(PROMPT, checklist=bool(sentences), most_flows=MOST_FLOWS)
    message = {"requirement": requirement, **({"checklist": sentences} if sentences else {})}
    try:
        draft = session.ask("planner", system, json.dumps(message, ensure_ascii=False, indent=1), _Draft, check=check)
    except UnusableReply as error:
        raise Unavailable(f"no plan: {error}") from None
    return _contracts(draft, list(sentences)), draft


def _contracts(draft: _Draft, expected_ids: list[str]) -> list[Contract]:
    """Raises ValueError with every problem at once, since there is only one repair."""
    problems = []
    ids = [_slug(flow.id) for flow in draft.flows]
    if expected_ids and ids != expected_ids:
        problems.append(f"write one flow for each sentence, with these ids in this order: {', '.join(expected_ids)}")
    if not 1 <= len(ids) <= MOST_FLOWS:
        problems.append(f"write between 1 and {MOST_FLOWS} flows, not {len(ids)}")
    heads = [_head(subject.name) for subject in draft.subjects]
    for head in sorted({head for head in heads if heads.count(head) > 1}):
        problems.append(f"several subjects end in '{head}': write one, with only the fields that they all have")
    earlier: dict[str, _Flow] = {}
    contracts = []
    for name, flow in zip(ids, draft.flows, strict=True):
        try:
            if name in earlier:
                raise ValueError("an earlier flow has this id")
            earlier[name] = _with_steps(flow, earlier)
            contracts.append(_contract(name, earlier[name]))
        except ValueError as error:
            problems.append(f"flow '{flow.id}': {explain(error) if isinstance(error, ValidationError) else error}")
    if problems:
        raise ValueError("\n".join(problems))
    return contracts


def _with_steps(flow: _Flow, earlier: dict[str, _Flow]) -> _Flow:
    if not flow.same_steps_as:
        return flow
    parent = earlier.get(_slug(flow.same_steps_as))
    if parent is None:
        raise ValueError("'same_steps_as' must be the id of an earlier flow")
    if flow.steps and flow.steps != parent.steps:
        raise ValueError("give 'steps' or 'same_steps_as', not both")
    return flow.model_copy(update={"fixtures": parent.fixtures, "steps": parent.steps, "target": parent.target})


def _contract(name: str, flow: _Flow) -> Contract:
    if not flow.steps:
        raise ValueError("it needs 'steps' or 'same_steps_as'")
    downloads = any(postcondition.relation == "download_holds_data" for postcondition in flow.postconditions)
    observations: list[Channel] = ["page", "download"] if downloads else ["page"]
    contract = Contract(id=name, observations=observations, **flow.model_dump(exclude={"id", "same_steps_as"}))
    if contract.steps[0].input == "duplicate":
        raise ValueError("a 'duplicate' step must follow the valid step that it repeats")
    for postcondition in contract.postconditions:
        index = contract.step_of(postcondition)
        step = contract.steps[index]
        if postcondition.relation == "refused" and step.input == "valid" and not step.values:
            raise ValueError(f"step {index} is to be refused, so it needs a bad 'input' or 'values' that break a rule")
        if postcondition.relation in ("record_added", "record_changed", "signed_in") and step.input != "valid":
            raise ValueError(f"'{postcondition.relation}' is on step {index}, which has bad input: set its 'step'")
        if postcondition.consequences and postcondition.relation != "state_changed":
            raise ValueError(f"only 'state_changed' takes 'consequences', and '{postcondition.relation}' does not")
        for consequence in postcondition.consequences:
            if consequence.kind in ("becomes", "listed", "emptied") and not any(map(str.strip, consequence.words)):
                raise ValueError(f"a '{consequence.kind}' consequence needs 'words' that name the state or list")
    return contract


def _slug(text: str) -> str:
    return re.sub(r"[^a-z0-9]+", "-", text.lower()).strip("-")[:80]
