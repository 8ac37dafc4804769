"""Shows a batch as it runs, and sums it up. A site's words never reach the terminal as control codes or markup."""

import re
import sys
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn, TimeRemainingColumn

from verifier.batch import Pool, run_batch
from verifier.contracts.job import Job
from verifier.contracts.result import Result
from verifier.intake import BadRecord
from verifier.settings import Settings

MOST_MISSING = 8


def plain(text: str) -> str:
    return re.sub(r"[\x00-\x1f\x7f-\x9f]+", " ", text)


def grade_with_progress(jobs: Sequence[Job | BadRecord], out_dir: Path, pool: Pool, settings: Settings) -> list[Result]:
    """Prints a line for each new result to standard error, above a bar if that is a terminal."""
    total = sum(isinstance(job, Job) for job in jobs)
    console = Console(stderr=True)
    columns = (BarColumn(), MofNCompleteColumn(), TimeElapsedColumn(), TimeRemainingColumn())
    counts: Counter[bool] = Counter()
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task("", total=total)

        def show(result: Result, reused: bool) -> None:
            counts[reused] += 1
            bar.advance(task)
            if not reused:
                console.out(plain(f"[{counts.total()}/{total}] {result.page_id}: {_outcome(result)}"), highlight=False)

        results = run_batch(jobs, out_dir, pool, show, settings.intake)
    if counts[True]:
        print(f"kept {counts[True]} of {total} results from an earlier run", file=sys.stderr)
    return results


def summary(results: Sequence[Result]) -> str:
    complete = [result for result in results if result.status == "complete"]
    flows = [flow for result in complete for flow in result.flows]
    rows = [("records", f"{len(complete)} complete, {len(results) - len(complete)} incomplete")]
    if complete:
        rows += [
            ("mean reward", f"{fmean(result.reward or 0 for result in complete):.2f}"),
            ("mean functional", f"{fmean(result.functional or 0 for result in complete):.2f} of 1"),
            ("mean appearance", f"{fmean(result.appearance or 0 for result in complete):.2f} of 5"),
            (
                "mean unverified",
                f"{fmean(result.unverified or 0 for result in complete):.0%} of the flows' weight",
            ),
            ("mean coverage", f"{fmean(result.coverage for result in complete):.0%} of the requirement"),
            ("mean seconds", f"{fmean(result.seconds for result in complete):.1f}"),
            ("model tokens", f"{sum(result.model_tokens for result in complete):,}"),
            ("grader", f"{complete[0].mode}, {complete[0].fingerprint}"),
            ("flows", f"{len(flows)}, of which {sum(flow.reached_target for flow in flows)} reached their target"),
        ]
    for verdict in ("PASS", "FAIL", "INCONCLUSIVE"):
        codes = Counter(flow.code for flow in flows if flow.verdict == verdict)
        rows += [(f"  {verdict}", str(codes.total()))] if codes else []
        rows += [(f"    {code}", str(count)) for code, count in codes.most_common() if code != "passed"]
    if missing := Counter(name for result in complete for name in result.missing).most_common(MOST_MISSING):
        rows.append(("most missed", ", ".join(f"{name[:60]} ({count})" for name, count in missing)))
    width = max(len(name) for name, _ in rows)
    return "\n".join(plain(f"{name:<{width}}  {value}") for name, value in rows)


def _outcome(result: Result) -> str:
    if result.status == "incomplete":
        return f"incomplete: {result.error}"
    passed = sum(flow.verdict == "PASS" for flow in result.flows)
    return f"reward {result.reward:.2f}, {passed} of {len(result.flows)} flows pass, {result.seconds:.1f} s"
