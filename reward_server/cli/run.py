"""`webgrader run`: grade the records of a file."""

import argparse
import sys
from pathlib import Path

from reward_server.cli.input_file import add_input_argument
from reward_server.cli.options import add_settings_arguments, settings_from
from reward_server.cli.pools import add_pool_arguments, open_pool
from reward_server.cli.progress import grade_with_progress, plain, summary
from verifier.batch.store import RESULTS
from verifier.contracts.job import Job
from verifier.errors import BadInput
from verifier.intake import BadRecord, read_records
from verifier.planner.saved import read_plans


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_input_argument(parser, "requirements and their projects")
    add = parser.add_argument
    add("--out-dir", type=Path, required=True, metavar="DIR", help="for results and evidence; reuse it to resume")
    add("--root", type=Path, default=Path(), metavar="DIR", help="where relative project paths start (default: here)")
    add("--contracts", type=Path, metavar="FILE", help="plans from `webgrader plan`, used in place of planning")
    add_settings_arguments(parser)
    add_pool_arguments(parser)


def execute(args: argparse.Namespace) -> int:
    settings = settings_from(args)
    pool = open_pool(args, settings)
    records = list(read_records(args.input, args.root))
    jobs = [record for record in records if isinstance(record, Job)]
    bad = [record for record in records if isinstance(record, BadRecord)]
    for record in bad:
        print(plain(f"{args.input}, {record.place}: {record.message}"), file=sys.stderr)
    if not jobs:
        raise BadInput(f"{args.input} holds no record that can be graded")
    if args.contracts:
        _give_plans(jobs, args.contracts)
    with pool:
        results = grade_with_progress(records, args.out_dir, pool, settings)
    print(summary(results))
    if bad:
        print(f"bad {bad[0].unit}s, not graded: {len(bad)}")
    print(f"results in {args.out_dir / RESULTS}")
    return int(bool(bad) or any(result.status == "incomplete" for result in results))


def _give_plans(jobs: list[Job], path: Path) -> None:
    """Planning the rest anew would quietly mix two planners in one run."""
    plans = read_plans(path)
    for job in jobs:
        job.plan = plans.find(job.requirement, job.checklist)
    if lacking := [job.page_id for job in jobs if job.plan is None]:
        raise BadInput(
            f"{path} has no plan for {len(lacking)} of the records, such as {lacking[0]!r}: "
            "run `webgrader plan` on this input"
        )
