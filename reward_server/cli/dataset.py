"""`webgrader dataset`: training data for VERL."""

import argparse
import sys
from contextlib import closing
from pathlib import Path
from typing import Any

from reward_server.cli.input_file import add_input_argument
from reward_server.cli.options import add_settings_arguments, settings_from, training_settings_from
from reward_server.cli.planning import Task, plan_all
from reward_server.cli.values import at_least
from reward_server.datasets import limits, rl, sft
from reward_server.datasets.files import write_parquet
from reward_server.datasets.graded import read_graded
from reward_server.datasets.prompt import conversation, system_prompt
from verifier.build import Toolchain
from verifier.contracts.flow import Plan
from verifier.contracts.result import Mode
from verifier.errors import BadInput, WebgraderError
from verifier.planner import make_planner
from verifier.planner.saved import SavedPlans, read_plans


def add_arguments(parser: argparse.ArgumentParser) -> None:
    kinds = parser.add_subparsers(required=True, metavar="KIND")
    prompts = kinds.add_parser("rl", help="requirements and their plans as prompts for GRPO")
    prompts.set_defaults(write=_write_rl)
    add_input_argument(prompts, "requirements")
    add = prompts.add_argument
    add("--out-dir", type=Path, required=True, metavar="DIR")
    add("--contracts", type=Path, metavar="FILE", help="from `webgrader plan` (default: plan now)")
    add("--min-coverage", type=float, default=0.5, metavar="SHARE", help="set aside those below (default: %(default)s)")
    add("--val", type=at_least(0), metavar="N", help="prompts for validation (default: a tenth, from 1 to 32)")
    _add_limit_arguments(prompts, limits.RL_BATCH_SIZE, limits.RL_MAX_TOKENS, "data.max_prompt_length")

    replies = kinds.add_parser("sft", help="graded replies as conversations for SFT")
    replies.set_defaults(write=_write_sft)
    add_input_argument(replies, "the records that `webgrader run` graded")
    add = replies.add_argument
    add("--results", type=Path, required=True, metavar="FILE", help="that run's results.jsonl")
    add("--contracts", type=Path, metavar="FILE", help="the plans that the run was given, if its evidence is gone")
    add("--out", type=Path, required=True, metavar="PARQUET")
    add("--min-reward", type=float, default=4, metavar="R", help="default: %(default)s")
    add("--keep", type=at_least(1), default=1, metavar="N", help="replies for each requirement (default: %(default)s)")
    _add_limit_arguments(replies, limits.SFT_BATCH_SIZE, limits.SFT_MAX_TOKENS, "data.max_length")

    prompt = kinds.add_parser("prompt", help="print the policy's system prompt")
    prompt.set_defaults(write=lambda args: print(_system_prompt(args)))
    for kind in (prompts, replies, prompt):
        kind.add_argument("--system-prompt", type=Path, metavar="FILE", help="use this text in place of ours")
        add_settings_arguments(kind)


def _add_limit_arguments(parser: argparse.ArgumentParser, batch_size: int, max_tokens: int, key: str) -> None:
    add, count = parser.add_argument, at_least(1)
    add("--batch-size", type=count, default=batch_size, metavar="N", help="VERL's data.train_batch_size (%(default)s)")
    add("--max-tokens", type=count, default=max_tokens, metavar="N", help=f"VERL's {key} (%(default)s)")
    add("--tokenizer", default=limits.TOKENIZER, metavar="MODEL", help="the policy's name or folder (%(default)s)")


def execute(args: argparse.Namespace) -> int:
    try:
        args.write(args)
    except OSError as error:
        raise BadInput(str(error)) from None
    return 0


def _system_prompt(args: argparse.Namespace) -> str:
    if not args.system_prompt:
        return system_prompt(Toolchain.open(settings_from(args)).packages)
    try:
        return str(args.system_prompt.read_text(encoding="utf-8-sig").strip())
    except UnicodeDecodeError:
        raise BadInput(f"{args.system_prompt}: not UTF-8 text; save it as UTF-8") from None


def _token_limit(args: argparse.Namespace) -> limits.TokenLimit:
    return limits.TokenLimit(args.tokenizer, args.max_tokens, has_our_prompt=not args.system_prompt)


def _write_rl(args: argparse.Namespace) -> None:
    if not 0 <= args.min_coverage <= 1:
        raise BadInput("--min-coverage must be from 0 to 1")
    records = rl.read_requirements(args.input)
    system, limit = _system_prompt(args), _token_limit(args)
    # Before planning, which may be paid for.
    fitting = [limit.allows(conversation(system, record.requirement)) for _, record in records]
    tasks = [Task(f"{args.input}, {place}", record.requirement, record.checklist) for place, record in records]
    plans, mode = _saved_plans(tasks, args) if args.contracts else _new_plans(tasks, args)
    kept, set_aside = [], []
    for (_, record), plan, fits in zip(records, plans, fitting, strict=True):
        too_long = "" if fits else f"the prompt is longer than {limit.most} tokens"
        if reason := rl.why_set_aside(plan, mode, args.min_coverage) or too_long:
            set_aside.append(rl.set_aside_line(record, plan, reason) + "\n")
        else:
            kept.append((record, plan))
    args.out_dir.mkdir(parents=True, exist_ok=True)
    aside = args.out_dir / "set_aside.jsonl"
    aside.write_text("".join(set_aside), encoding="utf-8")

    train: list[dict[str, Any]] = []
    val: list[dict[str, Any]] = []
    for index, is_held in enumerate(rl.for_validation([record for record, _ in kept], args.val, args.batch_size)):
        (val if is_held else train).append(rl.prompt_row(index, *kept[index], system))
    remedy = f"Add requirements: {len(val)} are held for validation (--val), and {len(set_aside)} set aside in {aside}"
    limits.require_a_batch(len(train), args.batch_size, "training prompts", remedy)
    for name, rows in {"train": train, "val": val or train[:1]}.items():
        path = args.out_dir / f"{name}.parquet"
        write_parquet(rows, path)
        print(f"{len(rows)} prompt{'s' * (len(rows) != 1)} in {path}")
    if not val:
        print("none is held out: VERL cannot start without a validation prompt, so that one repeats a training prompt")
    print(f"{len(set_aside)} set aside in {aside}")


def _new_plans(tasks: list[Task], args: argparse.Namespace) -> tuple[list[Plan], Mode]:
    settings = training_settings_from(args)
    plans = []
    with closing(plan_all(make_planner(settings), tasks)) as outcomes:
        for task, outcome in outcomes:
            if isinstance(outcome, WebgraderError):
                raise WebgraderError(f"{task.place}: {outcome}")
            plans.append(outcome[0])
    return plans, settings.mode


def _saved_plans(tasks: list[Task], args: argparse.Namespace) -> tuple[list[Plan], Mode]:
    """With the mode that will grade them. A server has a model unless `embedded` is asked for."""
    settings = settings_from(args)
    mode: Mode = settings.mode if settings.mode_is_chosen else "hybrid"
    saved = read_plans(args.contracts)
    plans = []
    for task in tasks:
        if (plan := saved.find(task.requirement, task.checklist)) is None:
            raise BadInput(f"{args.contracts} has no plan for {task.place}: add it with `webgrader plan`")
        plans.append(plan)
    if mode != "embedded" and (count := sum(plan.planner == "embedded" for plan in plans)):
        raise BadInput(
            f"the embedded planner wrote {count} of the plans in {args.contracts}, and it tests only what code can "
            "read. Set a model endpoint and run `webgrader plan` into a new file, or ask for these plans by name with "
            '--mode embedded. In a plan that you have edited yourself, set "planner" to "person"'
        )
    return plans, mode


def _write_sft(args: argparse.Namespace) -> None:
    plans = read_plans(args.contracts) if args.contracts else SavedPlans([])
    graded, strangers = read_graded(args.input, args.results, plans)
    if strangers:
        print(
            f"{len(strangers)} left out, such as {strangers[0].page_id!r}: the result under that id is for other "
            "content. Grade this input again or, if the run was given --contracts, give the same file here",
            file=sys.stderr,
        )
    if not any(reward >= args.min_reward for _, reward in graded):
        best = f"; the best has {max(reward for _, reward in graded):.2f}, so lower --min-reward" if graded else ""
        raise BadInput(f"none of the {len(graded)} graded replies has a reward of {args.min_reward} or more{best}")
    rows, too_long = sft.best_rows(graded, args.min_reward, args.keep, _system_prompt(args), _token_limit(args))
    if too_long:
        print(f"{too_long} left out as longer than {args.max_tokens} tokens (--max-tokens)", file=sys.stderr)
    limits.require_a_batch(len(rows), args.batch_size, "replies", "Grade more, raise --keep or lower --min-reward")
    write_parquet(rows, args.out)
    print(f"{len(rows)} of {len(graded)} graded replies in {args.out}")
