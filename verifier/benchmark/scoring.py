"""Joins a verifier's results to the private labels."""

from pathlib import Path
from typing import Literal, TypeVar

from pydantic import Field, ValidationError

from verifier.benchmark.cases import Case
from verifier.benchmark.matching import own_flows
from verifier.benchmark.site import CLEAN, Family
from verifier.contracts.base import Model, explain
from verifier.contracts.flow import Plan
from verifier.contracts.result import Result, Verdict
from verifier.errors import BadInput

SCORES_FILE = "scores.json"

Stored = TypeVar("Stored", bound=Model)


class Outcome(Model):
    """How the verifier did on one case."""

    id: str
    site: str = Field(description="SPLIT/NAME")
    variant: str
    family: Family | None = Field(None, description="Set for faults only.")
    depth: int | None = None
    correct: bool = Field(description="A fault was caught by its own flow; any other case had a PASS and no FAIL.")
    verdicts: dict[str, Verdict]
    own_flows: list[str] = Field([], description="The verifier's flows that test what the fault breaks.")
    newly_failed: list[str] = Field([], description="Flows that FAIL here and PASS on the clean app.")
    same_as_clean: bool
    reward_gap: float = Field(description="Its reward less that of the clean app.")
    tokens: int
    model_steps: int | None = Field(None, description="Steps on which a model was asked, or in `embedded` would be.")
    seconds: float


class Scores(Model):
    version: Literal[1] = 1
    fingerprint: str
    planners: list[str] = Field(description="Who wrote the contracts; 'reference' if the benchmark's were given.")
    skipped: dict[str, int] = Field(description="Variants that are quarantined, stale, or without a complete result.")
    outcomes: list[Outcome]


def score(cases: list[Case], skipped: dict[str, int], results: list[Result], run_dir: Path) -> Scores:
    """A case counts only if it and its clean app have complete results: our failure is not the verifier's verdict."""
    complete = {result.page_id: result for result in results if result.status == "complete"}
    cleans = {case.site.folder: complete.get(case.id) for case in cases if case.variant == CLEAN}
    plans = {folder: _plan(clean, run_dir) for folder, clean in cleans.items() if clean}
    outcomes = [
        outcome_of(case, complete[case.id], clean, plans[case.site.folder])
        for case in sorted(cases, key=lambda case: (case.site.folder, case.variant))
        if case.id in complete and (clean := cleans[case.site.folder])
    ]
    if not outcomes:
        errors = [result.error for result in results if result.error]
        why = f"the first error: {errors[0]}" if errors else "were they exported from these sites as they stand?"
        raise BadInput(f"{run_dir} has no complete result for a clean app of these cases; {why}")
    fingerprints = sorted({complete[outcome.id].fingerprint for outcome in outcomes})
    if len(fingerprints) > 1:
        raise BadInput(f"{run_dir} mixes the results of different graders: {', '.join(fingerprints)}")
    if len(outcomes) < len(cases):
        skipped = skipped | {"incomplete": len(cases) - len(outcomes)}
    planners = sorted({plan.planner for plan in plans.values() if plan})
    return Scores(fingerprint=fingerprints[0], planners=planners, skipped=skipped, outcomes=outcomes)


def save_scores(scores: Scores, run_dir: Path) -> None:
    (run_dir / SCORES_FILE).write_text(scores.model_dump_json(indent=1, exclude_none=True) + "\n", encoding="utf-8")


def load_scores(run_dir: Path) -> Scores:
    if not (run_dir / SCORES_FILE).exists():
        raise BadInput(f"{run_dir} has no {SCORES_FILE}: finish `webgrader bench run` or `bench score` there first")
    return _parse(Scores, _read(run_dir / SCORES_FILE), str(run_dir / SCORES_FILE))


def outcome_of(case: Case, result: Result, clean: Result, plan: Plan | None) -> Outcome:
    verdicts, on_clean = ({flow.id: flow.verdict for flow in one.flows} for one in (result, clean))
    newly_failed = [name for name, verdict in verdicts.items() if verdict == "FAIL" and on_clean.get(name) == "PASS"]
    own: list[str] = []
    if fault := case.site.fault(case.variant):
        reference = next(flow for flow in case.site.spec.flows if flow.id == fault.flow)
        own = own_flows(reference, fault.family, plan) if plan else []
        correct = bool(set(own) & set(newly_failed))
    else:
        correct = "PASS" in verdicts.values() and "FAIL" not in verdicts.values()
    return Outcome(
        id=case.id,
        site=f"{case.site.split}/{case.site.name}",
        variant=case.variant,
        family=fault.family if fault else None,
        depth=case.depth,
        correct=correct,
        verdicts=verdicts,
        own_flows=own,
        newly_failed=newly_failed,
        same_as_clean=verdicts == on_clean,
        reward_gap=round((result.reward or 0) - (clean.reward or 0), 6),
        tokens=result.model_tokens,
        model_steps=sum(flow.model_steps for flow in result.flows),
        seconds=result.seconds,
    )


def _plan(clean: Result, run_dir: Path) -> Plan | None:
    path = run_dir / clean.evidence / "plan.json"
    if not path.exists() and all(flow.verdict != "PASS" for flow in clean.flows):
        return None  # No fault can be caught on this site, whatever was planned.
    return _parse(Plan, _read(path), str(path))


def _read(path: Path) -> bytes:
    try:
        return path.read_text(encoding="utf-8-sig").encode()
    except (OSError, ValueError) as error:
        raise BadInput(f"cannot read {path}: {error}") from None


def _parse(model: type[Stored], data: bytes, where: str) -> Stored:
    try:
        return model.model_validate_json(data)
    except ValidationError as error:
        raise BadInput(f"{where}: {explain(error)}") from None
