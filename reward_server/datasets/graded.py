"""Pairs each reply with the result that it got, and not with that of another reply under the same id."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from pydantic import ValidationError

from reward_server.datasets.files import read_trainable
from verifier.batch.store import load_results
from verifier.contracts.flow import Plan
from verifier.contracts.job import Job
from verifier.contracts.result import Result
from verifier.errors import BadInput
from verifier.intake import job_digest
from verifier.intake.record_model import JOB
from verifier.intake.records import to_job
from verifier.planner.saved import SavedPlans


def read_graded(records: Path, results: Path, plans: SavedPlans) -> tuple[list[tuple[Job, float]], list[Job]]:
    """The replies that have a reward, and those whose id has a reward only for other content."""
    by_id: defaultdict[str, list[Result]] = defaultdict(list)
    for result in load_results(results):
        if result.reward is not None:
            by_id[result.page_id].append(result)
    jobs: defaultdict[str, list[Job]] = defaultdict(list)
    for job in _replies(records):
        jobs[job.page_id].append(job)
    graded, strangers = [], []
    for page_id, namesakes in jobs.items():
        found = by_id[page_id]
        for job in namesakes:
            own = [result for result in found if result.input_digest in _digests(job, result, results.parent, plans)]
            if len(found) == len(namesakes) == 1 and not found[0].input_digest:
                own = found  # It was not written by a batch, so the id is all that there is to go by.
            if own:
                graded.append((job, own[-1].reward or 0.0))
            elif found:
                strangers.append(job)
    return graded, strangers


def _replies(path: Path) -> Iterator[Job]:
    for place, record in read_trainable(path, JOB):
        if not record.generated_project_dir:
            try:
                yield to_job(record, Path())
            except BadInput as error:
                raise BadInput(f"{path}, {place}: {error}") from None


def _digests(job: Job, result: Result, run: Path, plans: SavedPlans) -> Iterator[str]:
    """The plan counts in the digest if the run was given one. The evidence keeps it too."""
    yield job_digest(job)
    if plan := plans.find(job.requirement, job.checklist):
        yield job_digest(job.model_copy(update={"plan": plan}))
    with suppress(OSError, ValidationError):
        plan = Plan.model_validate_json((run / result.evidence / "plan.json").read_bytes())
        yield job_digest(job.model_copy(update={"plan": plan}))
