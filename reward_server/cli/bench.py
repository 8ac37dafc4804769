"""`webgrader bench`: make, qualify, run and compare benchmark sites."""

import argparse
import sys
from pathlib import Path

from verifier.benchmark.patches import write_patches
from verifier.benchmark.site import load_site


def add_arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(required=True, metavar="ACTION")
    patch = actions.add_parser("patch", help="turn the edits on standard input into a site's patches")
    patch.add_argument("folder", type=Path, metavar="SITE_DIR")
    patch.set_defaults(action=_patch)


def execute(args: argparse.Namespace) -> int:
    return int(args.action(args))


def _patch(args: argparse.Namespace) -> int:
    print(f"wrote {len(write_patches(args.folder, sys.stdin.read()))} patches")
    if (args.folder / "site.toml").exists():
        load_site(args.folder)
    return 0
