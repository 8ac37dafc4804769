"""`webgrader plan`: write the contracts for requirements ahead of time."""

import argparse
import json
import sys
from collections import Counter
from contextlib import closing, nullcontext
from pathlib import Path
from statistics import fmean
from typing import BinaryIO

from pydantic_core import from_json
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from reward_server.cli.input_file import add_input_argument
from reward_server.cli.options import add_settings_arguments, settings_from
from reward_server.cli.planning import WORKERS, Task, plan_all
from reward_server.cli.progress import plain
from verifier.contracts.flow import Plan
from verifier.errors import BadInput, WebgraderError
from verifier.intake.record_model import REQUIREMENT
from verifier.intake.records import distinct, read_all
from verifier.planner import Planner, make_planner
from verifier.planner.saved import SavedPlans, read_plans
from verifier.planner.testable import why_untestable


def add_arguments(parser: argparse.ArgumentParser) -> None:
    source = parser.add_mutually_exclusive_group(required=True)
    add_input_argument(source, "requirements", required=False)
    source.add_argument("--requirement", metavar="TEXT", help="one requirement")
    parser.add_argument("--out", type=Path, metavar="FILE", help="plans already in it are kept; default: print them")
    parser.add_argument("--pretty", action="store_true", help="indent and leave out default values, for editing")
    parser.add_argument("--workers", type=int, default=WORKERS, metavar="N", help="planned at once (%(default)s)")
    add_settings_arguments(parser)


def execute(args: argparse.Namespace) -> int:
    if args.workers < 1:
        raise BadInput("--workers must be at least 1")
    tasks = _read_tasks(args)
    settings = settings_from(args)
    planner = make_planner(settings)
    try:
        saved = _resume(args.out) if args.out else SavedPlans([])
        found = [(task, saved.find(task.requirement, task.checklist)) for task in tasks]
        missing = [task for task, plan in found if plan is None]
        with args.out.open("ab") if args.out else nullcontext(sys.stdout.buffer) as out:
            written, tokens = _write_plans(planner, missing, out, args)
    except OSError as error:
        raise BadInput(f"{args.out or 'standard output'}: {error.strerror}") from None
    kept = [(task, plan) for task, plan in found if plan]
    failed = len(missing) - len(written)
    untestable = [
        f"{task.place}: {why}" for task, plan in kept + written if (why := why_untestable(plan, settings.mode))
    ]
    for line in untestable:
        print(plain(line), file=sys.stderr)
    print(f"{len(written)} planned, {len(kept)} kept, {failed} failed; {tokens:,} model tokens", file=sys.stderr)
    if plans := [plan for _, plan in kept + written]:
        print(f"{_summary(plans)}; {len(untestable)} untestable", file=sys.stderr)
    if untestable:
        print("An untestable plan gives no reward: edit it, or remove it and plan again", file=sys.stderr)
    if args.out:
        print(f"Plans are in {args.out}" + ("; run again to retry the failures" if failed else ""), file=sys.stderr)
    return 1 if failed or untestable else 0


def _read_tasks(args: argparse.Namespace) -> list[Task]:
    """Each distinct requirement once."""
    if args.input:
        records = distinct(read_all(args.input, REQUIREMENT))
        return [Task(f"{args.input}, {place}", record.requirement, record.checklist) for place, record in records]
    if not args.requirement.strip():
        raise BadInput("--requirement is empty")
    return [Task("--requirement", args.requirement, [])]


def _resume(path: Path) -> SavedPlans:
    """Read what an earlier run wrote, dropping a last plan that a kill cut short."""
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        return SavedPlans([])
    data = path.read_bytes()
    if not data or data.endswith(b"\n"):
        return read_plans(path)
    last = data.rfind(b"\n{") + 1
    if _is_cut_short(data[last:]):
        with path.open("r+b") as file:
            file.truncate(last)
        return read_plans(path)
    saved = read_plans(path)
    with path.open("ab") as file:
        file.write(b"\n")
    return saved


def _is_cut_short(text: bytes) -> bool:
    try:
        from_json(text)
    except ValueError as error:
        return text.startswith(b"{") and str(error).startswith("EOF")
    return False


def _write_plans(
    planner: Planner, tasks: list[Task], out: BinaryIO, args: argparse.Namespace
) -> tuple[list[tuple[Task, Plan]], int]:
    written, tokens = [], 0
    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with (
        Progress(*columns, console=console, transient=True, disable=not (args.out and console.is_terminal)) as bar,
        closing(plan_all(planner, tasks, args.workers)) as outcomes,
    ):
        for done, (task, outcome) in enumerate(bar.track(outcomes, len(tasks), description="Planning"), 1):
            if isinstance(outcome, WebgraderError):
                print(f"{task.place}: {outcome}", file=sys.stderr)
            else:
                plan, cost = outcome
                out.write(_as_text(plan, args.pretty).encode() + b"\n")
                out.flush()
                written.append((task, plan))
                tokens += cost
            if done % 100 == 0 and not console.is_terminal:
                print(f"{done} of {len(tasks)}", file=sys.stderr)
    return written, tokens


def _as_text(plan: Plan, pretty: bool) -> str:
    if not pretty:
        return plan.model_dump_json()
    values = {"version": plan.version} | plan.model_dump(exclude_defaults=True)
    return json.dumps(values, indent=2, ensure_ascii=False)


def _summary(plans: list[Plan]) -> str:
    planners = ", ".join(f"{count} by {name}" for name, count in Counter(plan.planner for plan in plans).items())
    flows = [sum(bool(flow.steps) for flow in plan.flows) for plan in plans]
    coverage = fmean(plan.coverage for plan in plans)
    return f"{planners}; mean {fmean(flows):.1f} flows and {coverage:.0%} coverage"
