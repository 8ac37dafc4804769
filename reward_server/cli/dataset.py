"""`webgrader dataset`: training data for VERL."""

import argparse
import json
from pathlib import Path

from reward_server.cli.options import add_settings_arguments, settings_from
from reward_server.cli.values import at_least
from reward_server.datasets import rl, sft
from reward_server.datasets.files import write_parquet
from reward_server.datasets.prompt import system_prompt
from verifier.build import Toolchain
from verifier.contracts.flow import Plan
from verifier.errors import BadInput
from verifier.planner import make_planner
from verifier.planner.saved import read_plans


def add_arguments(parser: argparse.ArgumentParser) -> None:
    kinds = parser.add_subparsers(required=True, metavar="KIND")
    prompts = kinds.add_parser("rl", help="requirements and their plans as prompts for GRPO")
    prompts.set_defaults(write=_write_rl)
    add = prompts.add_argument
    add("--input-jsonl", type=Path, required=True, metavar="FILE", help="records with instruction or query")
    add("--out-dir", type=Path, required=True, metavar="DIR")
    add("--contracts", type=Path, metavar="FILE", help="from `webgrader plan` (default: plan now)")
    add("--min-coverage", type=float, default=0.5, metavar="SHARE", help="set aside those below (default: %(default)s)")
    add("--val", type=at_least(0), metavar="N", help="prompts for validation (default: a tenth, from 1 to 32)")

    replies = kinds.add_parser("sft", help="graded replies as conversations for SFT")
    replies.set_defaults(write=_write_sft)
    add = replies.add_argument
    add("--input-jsonl", type=Path, required=True, metavar="FILE", help="the records that `webgrader run` graded")
    add("--results", type=Path, required=True, metavar="FILE", help="that run's results.jsonl")
    add("--out", type=Path, required=True, metavar="PARQUET")
    add("--min-reward", type=float, default=4, metavar="R", help="default: %(default)s")
    add("--keep", type=at_least(1), default=1, metavar="N", help="replies for each requirement (default: %(default)s)")

    prompt = kinds.add_parser("prompt", help="print the policy's system prompt")
    prompt.set_defaults(write=lambda args: print(_system_prompt(args)))
    for kind in (prompts, replies, prompt):
        kind.add_argument("--system-prompt", type=Path, metavar="FILE", help="use this text in place of ours")
        add_settings_arguments(kind)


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


def _write_rl(args: argparse.Namespace) -> None:
    if not 0 <= args.min_coverage <= 1:
        raise BadInput("--min-coverage must be from 0 to 1")
    records = rl.read_requirements(args.input_jsonl)
    system = _system_prompt(args)
    kept, set_aside = [], []
    for record, plan in zip(records, _plans(records, args), strict=True):
        if reason := rl.why_set_aside(plan, args.min_coverage):
            set_aside.append(
                record.model_dump(mode="json", exclude_none=True) | {"reason": reason, "uncovered": plan.uncovered}
            )
        else:
            kept.append((record, plan))
    args.out_dir.mkdir(parents=True, exist_ok=True)
    aside = args.out_dir / "set_aside.jsonl"
    aside.write_text("".join(json.dumps(line) + "\n" for line in set_aside), encoding="utf-8")

    count = min(32, max(len(kept) // 10, int(len(kept) > 1))) if args.val is None else args.val
    held = set(sorted(rl.validation_rank(record) for record, _ in kept)[:count])
    splits: dict[str, list[dict[str, object]]] = {"train": [], "val": []}
    for index, (record, plan) in enumerate(kept):
        splits["val" if rl.validation_rank(record) in held else "train"].append(
            rl.prompt_row(index, record, plan, system)
        )
    if not splits["train"]:
        raise BadInput(f"nothing is left to train on: {len(kept)} for validation, and {len(set_aside)} in {aside}")
    for name, rows in splits.items():
        path = args.out_dir / f"{name}.parquet"
        path.unlink(missing_ok=True)  # An earlier run's validation prompts may now be training prompts.
        if rows:
            write_parquet(rows, path)
            print(f"{len(rows)} prompt{'s' * (len(rows) != 1)} in {path}")
        else:
            print(f"no {path}: the trainer needs other prompts for validation")
    print(f"{len(set_aside)} set aside in {aside}")


def _plans(records: list[rl.Requirement], args: argparse.Namespace) -> list[Plan]:
    if not args.contracts:
        planner = make_planner(settings_from(args))
        return [planner.plan(record.text, record.checklist or ()) for record in records]
    saved = read_plans(args.contracts)
    plans = []
    for record in records:
        if (plan := saved.find(record.text, record.checklist or ())) is None:
            raise BadInput(f"{args.contracts} has no plan for {record.page_id!r}: add it with `webgrader plan`")
        plans.append(plan)
    return plans


def _write_sft(args: argparse.Namespace) -> None:
    graded = sft.read_graded(args.input_jsonl, args.results)
    rows = sft.best_rows(graded, args.min_reward, args.keep, _system_prompt(args))
    if not rows:
        best = f"; the best has {max(reward for _, reward in graded):.2f}, so lower --min-reward" if graded else ""
        raise BadInput(f"none of the {len(graded)} graded replies has a reward of {args.min_reward} or more{best}")
    write_parquet(rows, args.out)
    print(f"{len(rows)} of {len(graded)} graded replies in {args.out}")
