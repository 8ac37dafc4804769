"""Feeds jobs to a pool and records each result as it comes."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, wait
from pathlib import Path

from verifier.batch.pool import Pool
from verifier.batch.store import Store, open_store
from verifier.contracts.job import Job
from verifier.contracts.result import Result
from verifier.errors import BadInput
from verifier.intake import BadRecord, IntakeSettings, job_digest

JOBS_AHEAD = 2


def run_batch(
    jobs: Iterable[Job | BadRecord],
    out_dir: Path,
    pool: Pool,
    on_result: Callable[[Result, bool], None] | None = None,
    intake: IntakeSettings | None = None,
) -> list[Result]:
    """Writes `out_dir/results.jsonl`, and returns its results, in the order of `jobs`.

    A complete result that is already there is kept if the job's content and the grader are unchanged.
    `on_result` is given each result, and whether it was kept so. Bad input gives an incomplete result.
    """
    items = list(jobs)
    good = [item for item in items if isinstance(item, Job)]
    uses = Counter(job.page_id for job in good)
    if repeated := [page_id for page_id, count in uses.items() if count > 1]:
        raise BadInput(f"page_id {repeated[0]!r} is used by more than one job")
    order = list(dict.fromkeys(item.page_id for item in items if item.page_id))
    tell = on_result or (lambda result, reused: None)

    with open_store(out_dir.absolute()) as store:
        for job in good:
            if _is_unchanged(job, store.earlier.get(job.page_id), pool, intake):
                tell(store.reuse(job.page_id), True)
        store.save(order)
        for item in items:
            if isinstance(item, BadRecord) and item.page_id and item.page_id not in uses:
                store.add(_refused(item.page_id, f"{item.place}: {item.message}"))
        try:
            for result in _grade([job for job in good if job.page_id not in store.current], store, pool, intake):
                store.add(result)
                tell(result, False)
        finally:
            results = store.save(order)
    return results


def _is_unchanged(job: Job, earlier: Result | None, pool: Pool, intake: IntakeSettings | None) -> bool:
    if earlier is None or earlier.fingerprint != pool.fingerprint:
        return False
    try:
        return earlier.input_digest == job_digest(job, intake)
    except BadInput:
        return False


def _grade(jobs: list[Job], store: Store, pool: Pool, intake: IntakeSettings | None) -> Iterator[Result]:
    running: dict[Future[Result], tuple[str, str]] = {}

    def finished() -> Iterator[Result]:
        for future in wait(running, return_when=FIRST_COMPLETED).done:
            page_id, content = running.pop(future)
            try:
                result = future.result()
            except BadInput as error:
                yield _refused(page_id, str(error))
            else:
                yield result.model_copy(update={"input_digest": content, "evidence": store.keep_evidence(page_id)})

    for job in jobs:
        try:
            content = job_digest(job, intake)
        except BadInput as error:
            yield _refused(job.page_id, str(error))
            continue
        running[pool.submit(job, store.draft(job.page_id))] = (job.page_id, content)
        if len(running) >= JOBS_AHEAD * pool.size:
            yield from finished()
    while running:
        yield from finished()


def _refused(page_id: str, why: str) -> Result:
    return Result(page_id=page_id, status="incomplete", error=f"bad input: {why}")
