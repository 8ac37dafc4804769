"""`webgrader demo`: grade an honest site and its twin that only pretends."""

import argparse
import textwrap
from pathlib import Path

from reward_server.cli.options import add_settings_arguments, settings_from
from reward_server.cli.pools import add_pool_arguments, open_pool
from reward_server.cli.progress import grade_with_progress, plain
from reward_server.demo import REQUIREMENT, write_demo
from verifier.batch.store import RESULTS
from verifier.contracts.result import Result
from verifier.errors import BadInput
from verifier.intake import read_records
from verifier.report import write_report
from verifier.report.features import is_unverified

WIDTH = 100


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--out-dir", type=Path, default=Path("outputs/demo"), metavar="DIR", help="default: outputs/demo"
    )
    add_settings_arguments(parser)
    add_pool_arguments(parser)


def execute(args: argparse.Namespace) -> int:
    settings = settings_from(args)
    try:
        records = list(read_records(write_demo(args.out_dir), args.out_dir))
    except OSError as error:
        raise BadInput(f"cannot write to {args.out_dir}; choose another --out-dir: {error}") from None
    print(textwrap.fill(f"Requirement: {REQUIREMENT}", WIDTH), flush=True)
    with open_pool(args, settings) as pool:
        results = grade_with_progress(records, args.out_dir, pool, settings)
    for result in results:
        print(f"\n{_describe(result)}")
    print(f"\nresults in {args.out_dir / RESULTS}\nreport in {write_report(args.out_dir)}")
    return int(any(result.status == "incomplete" for result in results))


def _describe(result: Result) -> str:
    if result.status == "incomplete":
        return plain(f"{result.page_id}: incomplete: {result.error}")
    parts = f"functional {result.functional:.2f}, appearance {result.appearance:.2f}"
    lines = [f"{result.page_id}: reward {result.reward:.2f} ({parts})"]
    for flow in result.flows:
        lines.append(plain(f"  {flow.verdict}  {flow.title or flow.id}{' (unverified)' * is_unverified(flow)}"))
        if flow.verdict != "PASS" or is_unverified(flow):
            lines.append(textwrap.indent(textwrap.fill(plain(flow.reason), WIDTH - 8), " " * 8))
    return "\n".join(lines)
