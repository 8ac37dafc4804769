"""Applies today's judge to the evidence that a run saved. No browser is needed."""

import shutil
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from verifier.batch.rollout import Rollout
from verifier.batch.store import RESULTS, open_store
from verifier.contracts.base import digest
from verifier.contracts.flow import Plan
from verifier.contracts.result import FlowResult, Result
from verifier.deadline import Deadline
from verifier.errors import BadInput, Unavailable
from verifier.fingerprint import code_digest
from verifier.judge import Judge
from verifier.judge.referee import Referee
from verifier.language.meaning import load_meaning
from verifier.llm import Models
from verifier.settings import Settings
from verifier.skills.routing import Routing


class Change(NamedTuple):
    before: FlowResult
    after: FlowResult


class Rejudge:
    """Thread-safe. What was planned, done and seen stays as it was, and so does the mark for appearance."""

    def __init__(self, settings: Settings, run_dir: Path) -> None:
        self._settings, self._run_dir = settings, run_dir
        self._models = Models(settings)
        self._meaning = load_meaning(settings.home)
        self._has_model = settings.mode != "embedded"
        if self._has_model:
            self._models.require("judge")
        graph = settings.skill_graph
        weights = settings.model_dump_json(include={"mode", "functional_weight", "appearance_weight"})
        model = self._models.fingerprint_parts()["model.judge"] if self._has_model else ""
        self._judge_digest = digest(code_digest(), weights, model, graph.digest if graph else "")

    def result(self, old: Result) -> Result:
        """Evidence that is lost, or an endpoint that fails, gives an incomplete result."""
        if old.status != "complete":
            return old
        # No grader has this fingerprint, so `run` never takes the result for one of its own.
        new = old.model_copy(
            deep=True, update={"fingerprint": digest(old.fingerprint, self._judge_digest), "version": 3}
        )
        try:
            self._judge(Rollout(old, self._run_dir), new)
        except Unavailable as error:
            kept = old.model_dump(include={"page_id", "mode", "evidence", "input_digest"})
            return Result(status="incomplete", error=str(error), fingerprint=new.fingerprint, **kept)
        new.add_up(self._settings.functional_weight, self._settings.appearance_weight)
        return new

    def _judge(self, rollout: Rollout, new: Result) -> None:
        plan, saved = rollout.plan(), {flow.id: rollout.evidence(flow.id) for flow in new.flows}
        if rollout.problems or not plan:
            raise Unavailable(f"its evidence cannot be read: {(rollout.problems or ['it has no plan.json'])[0]}")
        evidence = {name: one for name, one in saved.items() if one}
        if len(evidence) < len(saved):
            if _failed_whole(new.flows):
                return
            raise Unavailable(f"the evidence of flow {min(saved.keys() - evidence.keys())} is missing")
        routing = self._routing(plan, new)
        session = self._models.session(Deadline(self._settings.job_seconds))
        contracts = {flow.id: flow for flow in routing.grounded.flows}
        if unplanned := saved.keys() - contracts.keys():
            raise Unavailable(f"its plan.json has no flow {min(unplanned)}")
        seen = {observation.id: observation for one in evidence.values() for observation in one.observations}
        is_alone = self._settings.mode == "model"
        referee = Referee(session, plan.requirement, lambda name: rollout.picture(seen[name]), is_alone)
        session.guidance["judge"] = routing.advice_for_the_judge(contracts[name] for name in saved)
        verdicts = Judge(routing.grounded, self._meaning, referee if self._has_model else None).verdicts(evidence)
        new.flows = [routing.settle_on(contracts[n], verdicts[n], evidence[n], self._meaning) for n in saved]
        new.tokens_by_role = {role: n for role, n in new.tokens_by_role.items() if role != "judge"} | session.tokens
        new.model_tokens = sum(new.tokens_by_role.values())

    def _routing(self, plan: Plan, result: Result) -> Routing:
        graph = self._settings.skill_graph
        known = {skill.name for skill in graph.skills} if graph else set()
        if lacking := {name for flow in result.flows for name in flow.skills} - known:
            raise BadInput(f"the run used the skill {min(lacking)!r}: give its graph with --skill-graph")
        # The graph adds its follow-up flows again, and so knows which skill each is from.
        bare = plan.model_copy(update={"flows": [flow for flow in plan.flows if not flow.follows]})
        routing = Routing(graph, bare, self._has_model)
        return routing if routing.plan == plan else Routing(graph, plan, self._has_model)


def _failed_whole(flows: list[FlowResult]) -> bool:
    """The site failed every flow at once, as one that does not build does, and no judge had a say."""
    is_alike = len({(flow.code, flow.reason) for flow in flows}) == 1
    return is_alike and all(flow.verdict == "FAIL" and not flow.reached_target and not flow.cites for flow in flows)


def changes(old: Result, new: Result) -> Iterator[Change]:
    if new.status == "complete":
        yield from (
            Change(*pair) for pair in zip(old.flows, new.flows, strict=True) if pair[0].verdict != pair[1].verdict
        )


def require_new_folder(out_dir: Path) -> None:
    if out_dir.is_file() or (out_dir / RESULTS).exists():
        raise BadInput(f"{out_dir} is a file or holds a run already; choose a new folder")


def save_run(results: list[Result], run_dir: Path, out_dir: Path) -> None:
    """Writes a whole run, which `report`, `bench score` and `dataset sft` read like any other."""
    with open_store(out_dir.absolute()) as store:
        for result in results:
            source = (run_dir / result.evidence).resolve()
            if result.evidence and source.is_relative_to(run_dir.resolve()) and source.is_dir():
                draft = shutil.copytree(source, store.draft(result.page_id), symlinks=True, dirs_exist_ok=True)
                (draft / "result.json").unlink(missing_ok=True)
                (draft / "result.json").write_text(result.model_dump_json(indent=1), encoding="utf-8")
                result = result.model_copy(update={"evidence": store.keep_evidence(result.page_id)})
            store.add(result)
