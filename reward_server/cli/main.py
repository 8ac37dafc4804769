"""Finds the verbs and runs one. A verb is a module here with `add_arguments(parser)` and `execute(args) -> int`."""

import argparse
import importlib
import sys
from collections.abc import Sequence

from verifier.errors import WebgraderError

VERBS = {
    "setup": "install what is missing: system packages, a browser, the toolchain and the word model",
    "doctor": "check that everything needed is in place",
    "demo": "grade a bundled example",
    "run": "grade the records of a JSONL, JSON, Parquet or CSV file",
    "rejudge": "judge a run's saved evidence again, with no browser, and list the verdicts that change",
    "plan": "write the contracts for requirements ahead of time",
    "serve": "start the gRPC reward service",
    "dataset": "write training data for VERL",
    "bench": "qualify, run and compare benchmark splits",
    "evolve": "learn a skill graph from a benchmark's Train split, and freeze it",
    "report": "write a run as static HTML",
}


def main(argv: Sequence[str] | None = None) -> int:
    argv = list(sys.argv[1:] if argv is None else argv)
    parser = argparse.ArgumentParser(prog="webgrader", description="Rewards for generated websites.")
    verbs = parser.add_subparsers(dest="verb", required=True, metavar="VERB")
    for name, summary in VERBS.items():
        verb = verbs.add_parser(name, help=summary, description=f"{summary[0].upper()}{summary[1:]}.")
        if argv[:1] == [name]:  # Importing only the chosen verb keeps Ray and gRPC out of the others.
            module = importlib.import_module(f"reward_server.cli.{name}")
            module.add_arguments(verb)
    args = parser.parse_args(argv)
    try:
        return int(module.execute(args))
    except WebgraderError as error:
        print(f"webgrader: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130


def main_run() -> int:
    return main(["run", *sys.argv[1:]])
