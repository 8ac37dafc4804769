"""Runs a plan's flows on one site. Flows that begin alike share that work."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import Protocol

from verifier.contracts.evidence import Attempt, Evidence, Limit, Miss, StepTrace
from verifier.contracts.flow import Contract, Plan, Step
from verifier.contracts.program import Action
from verifier.errors import SiteFault, UnusableReply
from verifier.grounder.accounts import Accounts, Identity, role_not_reached
from verifier.grounder.driver import State
from verifier.grounder.execute import Checkpoints, Outcome, execute
from verifier.grounder.finish import REFUSED
from verifier.grounder.scene import Scene
from verifier.grounder.seek import FOUND, SURE, Find, Footing, on_another_record, seek, survey
from verifier.grounder.steps import handler_for
from verifier.grounder.steps.base import Task
from verifier.grounder.steps.sessions import Register
from verifier.language.messages import is_complaint
from verifier.language.words import actions_for
from verifier.state.lists import marks_of
from verifier.state.session import is_signed_in
from verifier.state.transition import Transition, views_of

Key = tuple[str, ...]
_OF_THE_RECORD = {"record_added", "record_changed", "record_removed", "keeps_its_record", "acknowledged"}


class Guide(Protocol):
    """Whoever takes over when code is unsure or stuck."""

    works_alone: bool

    def carry_out(self, flow: Contract, find: Find, run: Callable[[Find], Outcome]) -> Outcome: ...


@dataclass
class _Node:
    outcome: Outcome
    footing: Footing | None  # for the next step
    fault: SiteFault | None = None


class Runner:
    def __init__(self, scene: Scene, plan: Plan, files: Mapping[str, bytes], guide: Guide | None = None) -> None:
        self.accounts = Accounts(scene, files)
        self._scene, self._driver, self._guide = scene, scene.driver, guide
        self._nodes: dict[Key, _Node] = {}
        self._prepared: dict[tuple[int, str], Footing | None] = {}
        self._checkpoints = _checkpoints(plan)

    def run(self, flow: Contract, miss: Miss | None = None) -> tuple[Evidence, list[Action]]:
        """With `miss`, that step is done anew, as are those that follow from it."""
        evidence = Evidence(version=3, flow=flow.id)
        footing: Footing | None = None
        branches: list[State] = []
        indexes: dict[str, int] = {}
        tasks = list(_tasks(flow))
        for index, (key, task) in enumerate(tasks):
            if miss and key[: len(tasks[miss.step][0])] == tasks[miss.step][0]:
                self._checkpoints[(*key, flow.id)] = self._checkpoints[key]
                key, task = (*key, flow.id), replace(task, missed=miss.why if index == miss.step else "")
            if key not in self._nodes:
                entered = [e for trace in evidence.steps[-1:] for one in trace.attempts[:1] for e in one.entered]
                self._nodes[key] = self._guarded(flow, key, replace(task, entered=tuple(entered)), footing)
            node = self._nodes[key]
            trace = node.outcome.trace.model_copy(update={"index": index})
            evidence.steps.append(trace)
            branches += node.outcome.branches
            attempts = filter(None, [*trace.attempts, trace.rearranged])
            indexes |= {name: index for attempt in attempts for name in _cited(attempt) if name not in indexes}
            if node.fault:
                evidence.fault, evidence.fault_detail = node.fault.code, node.fault.detail
            if node.fault or (trace.status != "done" and not task.is_refusal):
                break
            footing = footing if task.is_refusal else node.footing
        evidence.steps += [StepTrace(index=i, status="not_run") for i in range(len(evidence.steps), len(flow.steps))]
        observations = self._scene.recorder.observations
        evidence.observations = [observations[name].model_copy(update={"step": step}) for name, step in indexes.items()]
        return evidence, _actions(branches)

    def _guarded(self, flow: Contract, key: Key, task: Task, footing: Footing | None) -> _Node:
        """A fault that is the site's ends the flow. One of ours ends the job."""
        try:
            return self._driver.retried(lambda: self._step(flow, key, task, footing))
        except (SiteFault, UnusableReply) as error:
            fault = SiteFault(error.code, str(error))
        self._driver.forget()
        return _Node(Outcome(StepTrace(index=0, status="blocked", note=fault.detail), ()), None, fault)

    def _step(self, flow: Contract, key: Key, task: Task, footing: Footing | None) -> _Node:
        self._driver.step, self._driver.by = -1, "code"
        step = task.step
        if step.do == "become":
            return self._become(step.subject, footing)
        credential = footing.identity.credential if footing else None
        if step.do == "sign_in":
            footing = self._signed_out(footing or self._member(task.role))
            credential = footing.identity.credential
        elif step.do == "register" and footing:
            footing = self._signed_out(footing)
        handler = handler_for(self._scene, task, self.accounts, credential)
        record = next((fixture.subject for fixture in flow.fixtures if fixture.kind == "record"), None)
        footings = [footing] if footing else self._first_footings(flow, task)
        if self._guide and self._guide.works_alone:
            start = next(iter(footings))
            find = Find(start, self._scene.atlas.map_of(start.state, start.marks), handler, None)
        else:
            find = seek(handler, footings, self._prepare, None if footing else record)

        def run(found: Find) -> Outcome:
            self._driver.step = task.depth
            if found.score < FOUND:
                note = f"no control was found to {step.verb or step.do.replace('_', ' ')} {step.subject}".strip()
                return Outcome(StepTrace(index=0, status="absent", note=note), found.footing.state)
            wanted, resume = self._checkpoints[key], partial(self.accounts.resume, found.footing.identity)
            first = execute(found, wanted, resume)
            twin = on_another_record(found) if not task.is_refusal and self._is_turned_away(step, first) else None
            second = execute(twin, wanted, resume) if twin else first
            return second if second.trace.status == "done" else first

        outcome = self._guide.carry_out(flow, find, run) if self._guide else run(find)
        if outcome.trace.by != "skill":
            outcome.trace.unsure = find.score < SURE or outcome.trace.status != "done" or outcome.trace.by == "model"
        identity = find.footing.identity
        outcome.trace.limit = outcome.trace.limit or self._limit_on(outcome.trace, flow, task, identity)
        if isinstance(handler, Register):
            identity = replace(identity, credential=handler.credential)
        made = [mark for a in outcome.trace.attempts for mark in marks_of(a.entered) if handler.changes_data]
        return _Node(outcome, Footing(outcome.end, identity, (*find.footing.marks, *made)))

    def _is_turned_away(self, step: Step, outcome: Outcome) -> bool:
        """By a form, or by a message with which no record changed."""
        trace = outcome.trace
        if trace.status != "done" or step.do != "act" or not trace.attempts:
            return trace.status == "blocked" and trace.note.startswith(REFUSED)
        done = Transition(step, trace.attempts[0], views_of(self._scene.recorder.observations.values()))
        return any(map(is_complaint, done.messages)) and not done.has_changed_records

    def _limit_on(self, trace: StepTrace, flow: Contract, task: Task, identity: Identity) -> Limit | None:
        """The step was tried as the wrong person, or its control may be on a view that we could not map."""
        wants_account = task.step.do != "register" and (task.role or flow.fixtures or task.step.do == "sign_in")
        got_by = trace.by == "model" and trace.status == "done"  # The model may have signed in by itself.
        if wants_account and not got_by and (shortfall := self.accounts.shortfall(task.role, identity)):
            return shortfall
        return self._scene.atlas.limit if trace.status == "absent" else None

    def _first_footings(self, flow: Contract, task: Task) -> Iterator[Footing]:
        is_guest = task.step.do == "register" or not (flow.fixtures or task.step.do == "sign_out")
        for identity in [self.accounts.guest] if is_guest else self.accounts.identities(task.role):
            yield Footing(identity.state, identity)

    def _prepare(self, footing: Footing, step: Step) -> Footing | None:
        key = (id(footing.state), step.model_dump_json())
        if key not in self._prepared:
            self._prepared[key] = None
            step = step if step.subject else step.model_copy(update={"subject": self._scene.main_subject})
            handler = handler_for(self._scene, Task(step, depth=-1), self.accounts, None)
            handler.changes_data = False  # No tour: a fixture is not judged.
            find = survey(handler, footing)
            if find.score >= FOUND and (outcome := execute(find, Checkpoints())).trace.status == "done":
                marks = marks_of(outcome.trace.attempts[0].entered)
                is_guess = find.score < SURE
                self._prepared[key] = Footing(outcome.end, footing.identity, (*footing.marks, *marks), is_guess)
        return self._prepared[key]

    def _member(self, role: str) -> Footing:
        """An account to sign in with. One that we made exists only in the state that made it."""
        guest = self.accounts.guest
        member = next(self.accounts.members(role), guest)
        return Footing(member.state if member.is_made else guest.state, member)

    def _signed_out(self, footing: Footing) -> Footing:
        if footing.state is self.accounts.guest.state:
            return footing
        self._driver.restore(footing.state)
        if is_signed_in(self._driver.page):
            site_map = self._scene.atlas.map_of(footing.state)
            self._driver.restore(footing.state)
            if not self.accounts.sign_out(site_map):
                self._driver.reload()
        return replace(footing, state=self._driver.state)

    def _become(self, role: str, footing: Footing | None) -> _Node:
        """A site with no way to change the role is used as it is."""
        identity: Identity = next(self.accounts.identities(role))
        limit = self.accounts.shortfall(role, identity)
        if footing is None:
            footing = Footing(identity.state, identity)
        elif identity.credential != footing.identity.credential or identity.switch != footing.identity.switch:
            if identity.credential != footing.identity.credential:
                footing = self._signed_out(footing)
            self._driver.restore(footing.state)
            if identity.credential != footing.identity.credential and is_signed_in(self._driver.page):
                limit = role_not_reached(role)  # The last user could not be signed out.
            elif identity.credential == footing.identity.credential and not identity.switch:
                self.accounts.switch_back(footing.identity)
            limit = self.accounts.resume(identity) or limit
            footing = Footing(self._driver.state, identity, footing.marks)
        self._driver.restore(footing.state)
        seen = self._scene.recorder.observe("after")
        attempt = Attempt(control=identity.label, before=seen, after=seen)
        trace = StepTrace(index=0, status="done", limit=limit, attempts=[attempt])
        return _Node(Outcome(trace, footing.state, [footing.state]), footing)


def _tasks(flow: Contract) -> Iterator[tuple[Key, Task]]:
    """A step that must be refused is a side branch: the next step starts where it did."""
    refused = {flow.step_of(p) for p in flow.postconditions if p.relation == "refused"}
    role = next((fixture.subject for fixture in flow.fixtures if fixture.kind == "role"), "")
    path: Key = ("".join(fixture.model_dump_json() for fixture in flow.fixtures),)
    for index, step in enumerate(flow.steps):
        is_refusal = index in refused or step.input != "valid"
        key = (*path, step.model_dump_json() + "!" * is_refusal)
        repeats = flow.steps[:index].count(step) * (step.verb == "add to cart")
        yield key, Task(step, len(path) - 1, is_refusal=is_refusal, role=role, repeats=repeats)
        path = path if is_refusal else key
        role = step.subject if step.do == "become" else role


def _checkpoints(plan: Plan) -> dict[Key, Checkpoints]:
    """What any flow wants to see after each step."""
    wanted: dict[Key, set[str]] = {}
    for flow in plan.flows:
        for index, (key, _) in enumerate(_tasks(flow)):
            relations: set[str] = {p.relation for p in flow.postconditions if flow.step_of(p) == index}
            relations |= {"varied"} if _gives_a_result(flow, index) else set()
            wanted.setdefault(key, set()).update(relations, flow.checkpoints if index == flow.target else [])
    return {
        key: Checkpoints(
            other_views=bool(names & {"views_agree", "totals_add_up", "other_views"}),
            reload=bool(names & {"survives_reload", "reload"}),
            only_the_record=names <= _OF_THE_RECORD,
            rearranged="keeps_its_record" in names,
            varied="varied" in names,
        )
        for key, names in wanted.items()
    }


def _gives_a_result(flow: Contract, index: int) -> bool:
    step = flow.steps[index]
    kinds = {one.kind for p in flow.postconditions if flow.step_of(p) == index for one in p.consequences}
    is_free = step.do == "act" and step.input == "valid" and not step.values
    return is_free and ("result" in kinds or "calculate" in actions_for(step.verb))


def _cited(attempt: Attempt) -> list[str]:
    pairs = (name for pair in (*attempt.elsewhere, *attempt.reloaded) for name in pair)
    return [name for name in (attempt.before, attempt.opened, attempt.filled, attempt.after, *pairs) if name]


def _actions(branches: list[State]) -> list[Action]:
    """Each branch begins with `start`. One that a later branch continues is not played twice."""
    kept = [b for i, b in enumerate(branches) if not any(later[: len(b)] == b for later in branches[i + 1 :])]
    return [move.action for branch in kept for move in branch]
