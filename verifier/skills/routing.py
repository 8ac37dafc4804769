"""A graph applied to one plan. No flow is dropped, and no postcondition or weight is changed."""

from collections.abc import Callable, Collection, Iterable
from functools import partial
from typing import cast, get_args

from verifier.contracts.base import digest
from verifier.contracts.evidence import Evidence
from verifier.contracts.flow import Contract, Input, Plan, Postcondition, Relation
from verifier.contracts.result import FlowResult
from verifier.language.meaning import Meaning
from verifier.skills.graph import SkillGraph
from verifier.skills.obligations import DEMANDS, obligations_met
from verifier.skills.router import Situation, guidance, route
from verifier.skills.skill import AddCheckpoint, AddFixture, Alias, FollowUp, Guidance, Obligation, Sequel, Skill

FOLLOW_UP_WEIGHT = 1
_WITH_INPUT = ("create", "edit", "act", "register", "upload")
_WITH_AN_EFFECT = ("record_added", "record_changed", "record_removed", "state_changed", "signed_in")


class Routing:
    """`plan` has the follow-up flows too; `grounded` is that plan as the grounder gets it."""

    def __init__(self, graph: SkillGraph | None, plan: Plan, has_models: bool) -> None:
        self._graph, self._has_models = graph or SkillGraph(), has_models
        self._requirement = plan.requirement
        self._added_by: dict[str, Skill] = {}
        # A checklist or a reference says exactly what is to be tested.
        self.plan = plan if plan.checklist or plan.planner == "reference" else self._followed_up(plan)
        self._active = {flow.id: [self._route(flow, i) for i in range(len(flow.steps))] for flow in self.plan.flows}
        self.grounded = self.plan.model_copy(update={"flows": [self._rewritten(flow) for flow in self.plan.flows]})

    def at(self, flow: Contract, index: int) -> list[Skill]:
        return self._active[flow.id][index]

    def of(self, flow: Contract) -> list[Skill]:
        return [skill for skills in self._active[flow.id] for skill in skills]

    def advice_for_the_judge(self, flows: Iterable[Contract]) -> str:
        return guidance(list({skill.name: skill for flow in flows for skill in self.of(flow)}.values()), "judge")

    def settle_on(self, flow: Contract, result: FlowResult, evidence: Evidence, meaning: Meaning) -> FlowResult:
        used = [name for trace in evidence.steps for name in trace.skills]
        return self.settle(flow, result, used, partial(obligations_met, flow, evidence, meaning))

    def settle(
        self, flow: Contract, result: FlowResult, used: Collection[str], met: Callable[[int], Collection[Obligation]]
    ) -> FlowResult:
        """Names the skills that fired, and withdraws a PASS that lacks the evidence that they demand.

        `used` names the procedures and set-ups that ran; `met` gives the obligations that a step meets.
        """
        fired = [(flow.target, self._added_by[flow.id])] if flow.id in self._added_by else []
        for index, skills in enumerate(self._active[flow.id]):
            fired += [(index, skill) for skill in skills if self._acts(skill, flow, index, used)]
        result = result.model_copy(update={"skills": list(dict.fromkeys(skill.name for _, skill in fired))})
        for index, skill in fired:
            for obligation in skill.obligations:
                if result.verdict == "PASS" and obligation not in met(index):
                    result.verdict, result.code = "FAIL", "obligation_unmet"
                    result.reason = f"{skill.name} demands {DEMANDS[obligation]} at step {index + 1}; there was none"
        return result

    def _acts(self, skill: Skill, flow: Contract, index: int, used: Collection[str]) -> bool:
        if isinstance(skill.change, Guidance):
            return self._has_models
        if isinstance(skill.change, AddCheckpoint):
            return index == flow.target
        return skill.name in used if skill.is_rescue else not isinstance(skill.change, FollowUp)

    def _route(self, flow: Contract, index: int) -> list[Skill]:
        return route(self._graph, Situation.at(self._requirement, flow, index))

    def _followed_up(self, plan: Plan) -> Plan:
        """Each comes last, so that the plan's own flows meet the site as they would without it."""
        flows = list(plan.flows)
        for parent in plan.flows:
            for skill in self._route(parent, parent.target) if parent.steps and not parent.follows else []:
                added = follow_up(parent, skill.change) if isinstance(skill.change, FollowUp) else None
                if added and not any(_covers(flow, added) for flow in flows):
                    flows.append(added)
                    self._added_by[added.id] = skill
        return plan.model_copy(update={"flows": flows})

    def _rewritten(self, flow: Contract) -> Contract:
        flow = flow.model_copy(deep=True)
        for index, step in enumerate(flow.steps):
            for change in (skill.change for skill in self.at(flow, index)):
                if isinstance(change, Alias):
                    step.aliases += [name for name in change.names if name not in step.aliases]
                elif isinstance(change, AddFixture) and all(f.kind != change.fixture.kind for f in flow.fixtures):
                    flow.fixtures.append(change.fixture)
                elif isinstance(change, AddCheckpoint) and index == flow.target:
                    flow.checkpoints = list(dict.fromkeys([*flow.checkpoints, change.checkpoint]))
        return flow


def follow_up(parent: Contract, change: FollowUp) -> Contract | None:
    """None if the flow's target is no valid step with an effect, or takes no input to refuse."""
    index, step = parent.target, parent.steps[parent.target]
    effects = [p for p in parent.postconditions if parent.step_of(p) == index and p.relation in _WITH_AN_EFFECT]
    if not effects or step.input != "valid":
        return None
    steps, target = parent.steps[: index + 1], index
    if change.check in get_args(Sequel):
        checks = [Postcondition(relation=cast(Relation, change.check))]
    elif step.do in _WITH_INPUT and index < 11:
        target = index + (change.check == "duplicate")
        steps.insert(target, step.model_copy(update={"input": cast(Input, change.check)}))
        valid = index + (target == index)
        checks = [Postcondition(relation="refused"), effects[0].model_copy(update={"step": valid})]
    else:
        return None
    name = f"{parent.id[:50]}-{change.check}-{digest(parent.id)[:4]}".replace("_", "-")
    title = f"{parent.title}: {change.check.replace('_', ' ')}" + (" input is refused" if len(checks) > 1 else "")
    return Contract(
        id=name, title=title, source=parent.source, weight=FOLLOW_UP_WEIGHT, fixtures=parent.fixtures, steps=steps,
        target=target, postconditions=checks, follows=parent.id,
    )  # fmt: skip


def _covers(flow: Contract, added: Contract) -> bool:
    if flow.id == added.id:
        return True
    wanted, step = added.postconditions[0].relation, added.steps[added.target]
    kinds = [step.input, *["invalid"] * (step.input in ("negative_number", "bad_email"))]
    same = [step.model_copy(update={"input": kind}) for kind in kinds]
    return any(p.relation == wanted and flow.steps[flow.step_of(p)] in same for p in flow.postconditions)
