"""`webgrader rejudge`: apply today's judge to a saved run."""

import argparse
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import get_args

from reward_server.cli.progress import plain
from reward_server.cli.values import at_least
from verifier.batch.rejudge import Rejudge, changes, require_new_folder, save_run
from verifier.batch.store import RESULTS, load_results
from verifier.contracts.result import Mode, Result
from verifier.errors import BadInput
from verifier.settings import load_settings


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("run_dir", type=Path, metavar="RUN_DIR", help="holds results.jsonl and its evidence, and is left as it is")
    add("--out-dir", type=Path, metavar="DIR", help="write the new results there, as a run of their own")
    add("--mode", choices=get_args(Mode), help="default: the mode of the run")
    add("--config", type=Path, metavar="TOML", help="a settings file")
    add("--skill-graph", type=Path, metavar="FILE", help="the skills that the run used")
    add("--workers", type=at_least(1), default=8, metavar="N", help="rollouts that wait for a model at once (8)")


def execute(args: argparse.Namespace) -> int:
    before = list({result.page_id: result for result in load_results(args.run_dir / RESULTS)}.values())
    complete = [result for result in before if result.status == "complete"]
    if not complete:
        raise BadInput(f"{args.run_dir} has no complete result to judge again")
    if args.out_dir:
        require_new_folder(args.out_dir)
    graph = {"skill_graph": args.skill_graph} if args.skill_graph else {}
    settings = load_settings(args.config, {"mode": args.mode or complete[0].mode} | graph)
    after = []
    with ThreadPoolExecutor(1 if settings.mode == "embedded" else args.workers) as threads:
        for old, new in zip(before, threads.map(Rejudge(settings, args.run_dir).result, before), strict=True):
            after.append(new)
            for line in _lines(old, new):
                print(plain(line), flush=True)
    judged = [pair for pair in zip(before, after, strict=True) if pair[1].status == "complete"]
    changed = [len(list(changes(*pair))) for pair in judged]
    flows = sum(len(new.flows) for _, new in judged)
    print(f"{sum(changed)} of {flows} verdicts changed, in {sum(map(bool, changed))} of {len(judged)} rollouts")
    if len(judged) < len(before):
        print(f"left out {len(before) - len(judged)} incomplete")
    if args.out_dir:
        save_run(after, args.run_dir, args.out_dir)
        print(f"results in {args.out_dir / RESULTS}")
    return int(len(judged) < len(complete))


def _lines(old: Result, new: Result) -> list[str]:
    if new.status != old.status:
        return [f"{old.page_id}: not judged: {new.error}"]
    flows = [f"  {was.id}: {was.verdict} to {now.verdict} ({now.code}): {now.reason}" for was, now in changes(old, new)]
    return [f"{old.page_id}: reward {old.reward:.2f} to {new.reward:.2f}", *flows] if flows else []
