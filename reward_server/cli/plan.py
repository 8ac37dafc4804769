"""`webgrader plan`: write the contracts for requirements ahead of time."""

import argparse
import json
import sys
from collections import Counter
from collections.abc import Generator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, nullcontext
from pathlib import Path
from statistics import fmean
from typing import BinaryIO, NamedTuple

from pydantic import BaseModel, ValidationError
from pydantic_core import from_json
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from reward_server.cli.options import add_settings_arguments, settings_from
from verifier.contracts.base import explain
from verifier.contracts.flow import Plan
from verifier.deadline import Deadline
from verifier.errors import BadInput, WebgraderError
from verifier.planner import Planner, make_planner
from verifier.planner.model import ModelPlanner
from verifier.planner.saved import SavedPlans, read_plans


class _Record(BaseModel):
    instruction: str | None = None
    query: str | None = None
    checklist: list[str] | None = None


class _Task(NamedTuple):
    place: str
    requirement: str
    checklist: list[str]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    source = parser.add_mutually_exclusive_group(required=True)
    source.add_argument(
        "--input-jsonl", type=Path, metavar="FILE", help="records with instruction or query, and optionally checklist"
    )
    source.add_argument("--requirement", metavar="TEXT", help="one requirement")
    parser.add_argument("--out", type=Path, metavar="FILE", help="plans already in it are kept; default: print them")
    parser.add_argument("--pretty", action="store_true", help="indent and leave out default values, for editing")
    parser.add_argument("--workers", type=int, default=8, metavar="N", help="requirements planned at once (8)")
    add_settings_arguments(parser)


def execute(args: argparse.Namespace) -> int:
    if args.workers < 1:
        raise BadInput("--workers must be at least 1")
    tasks = _read_tasks(args.input_jsonl) if args.input_jsonl else [_task("--requirement", args.requirement, [])]
    planner = make_planner(settings_from(args))
    try:
        saved = _resume(args.out) if args.out else SavedPlans([])
        found = [saved.find(task.requirement, task.checklist) for task in tasks]
        missing = [task for task, plan in zip(tasks, found, strict=True) if plan is None]
        with args.out.open("ab") if args.out else nullcontext(sys.stdout.buffer) as out:
            written, tokens = _write_plans(planner, missing, out, args)
    except OSError as error:
        raise BadInput(f"{args.out or 'standard output'}: {error.strerror}") from None
    kept = [plan for plan in found if plan]
    failed = len(missing) - len(written)
    print(f"{len(written)} planned, {len(kept)} kept, {failed} failed; {tokens:,} model tokens", file=sys.stderr)
    if plans := kept + written:
        print(_summary(plans), file=sys.stderr)
    if args.out:
        print(f"Plans are in {args.out}" + ("; run again to retry the failures" if failed else ""), file=sys.stderr)
    return 1 if failed else 0


def _read_tasks(path: Path) -> list[_Task]:
    """Each distinct requirement once. As in saved plans, whitespace makes no difference."""
    try:
        text = path.read_text(encoding="utf-8-sig")
    except OSError as error:
        raise BadInput(f"{path}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise BadInput(f"{path}: not UTF-8 text; save it as UTF-8") from None
    tasks: dict[tuple[str, ...], _Task] = {}
    for number, line in enumerate(text.split("\n"), 1):
        if not line.strip():
            continue
        place = f"{path}, line {number}"
        try:
            record = _Record.model_validate_json(line)
        except ValidationError as error:
            raise BadInput(f"{place}: {explain(error)}") from None
        task = _task(place, record.instruction or record.query or "", record.checklist or [])
        tasks.setdefault(tuple("".join(part.split()) for part in (task.requirement, *task.checklist)), task)
    if not tasks:
        raise BadInput(f"{path}: no records")
    return list(tasks.values())


def _task(place: str, requirement: str, checklist: list[str]) -> _Task:
    if not requirement.strip():
        raise BadInput(f"{place}: the requirement ('instruction' or 'query') is missing or empty")
    return _Task(place, requirement, checklist)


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
    planner: Planner, tasks: list[_Task], out: BinaryIO, args: argparse.Namespace
) -> tuple[list[Plan], int]:
    written, tokens = [], 0
    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with (
        Progress(*columns, console=console, transient=True, disable=not (args.out and console.is_terminal)) as bar,
        closing(_plan_all(planner, tasks, args.workers)) as outcomes,
    ):
        for done, (task, outcome) in enumerate(bar.track(outcomes, len(tasks), description="Planning"), 1):
            if isinstance(outcome, WebgraderError):
                print(f"{task.place}: {outcome}", file=sys.stderr)
            else:
                plan, cost = outcome
                out.write(_as_text(plan, args.pretty).encode() + b"\n")
                out.flush()
                written.append(plan)
                tokens += cost
            if done % 100 == 0 and not console.is_terminal:
                print(f"{done} of {len(tasks)}", file=sys.stderr)
    return written, tokens


def _plan_all(
    planner: Planner, tasks: list[_Task], workers: int
) -> Generator[tuple[_Task, tuple[Plan, int] | WebgraderError], None, None]:
    """In input order. What a kill loses is in the reply cache, so it is not paid for twice."""
    stop = Deadline()

    def plan_one(task: _Task) -> tuple[Plan, int] | WebgraderError:
        try:
            if isinstance(planner, ModelPlanner):
                return planner.plan_with_tokens(task.requirement, task.checklist, stop)
            return planner.plan(task.requirement, task.checklist, stop), 0
        except WebgraderError as error:
            return error

    pool = ThreadPoolExecutor(workers)
    try:
        yield from zip(tasks, pool.map(plan_one, tasks), strict=True)
    finally:
        stop.cancel()
        pool.shutdown(cancel_futures=True)


def _as_text(plan: Plan, pretty: bool) -> str:
    if not pretty:
        return plan.model_dump_json()
    values = {"version": plan.version} | plan.model_dump(exclude_defaults=True)
    return json.dumps(values, indent=2, ensure_ascii=False)


def _summary(plans: list[Plan]) -> str:
    planners = ", ".join(f"{count} by {name}" for name, count in Counter(plan.planner for plan in plans).items())
    flows = [sum(bool(flow.steps) for flow in plan.flows) for plan in plans]
    coverage = fmean(plan.coverage for plan in plans)
    return f"{planners}; mean {fmean(flows):.1f} flows and {coverage:.0%} coverage; {flows.count(0)} with no flow"
