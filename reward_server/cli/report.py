"""`webgrader report`: write a run as static HTML."""

import argparse
from pathlib import Path

from verifier.report import write_report


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("run_dir", type=Path, metavar="DIR", help="the --out-dir of a run; the report goes inside it")


def execute(args: argparse.Namespace) -> int:
    print(f"report in {write_report(args.run_dir)}")
    return 0
