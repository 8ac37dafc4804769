"""`webgrader bench inject`: make faulty and equivalent twins of working sites."""

import argparse
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from reward_server.cli.options import add_settings_arguments, settings_from
from reward_server.cli.values import at_least
from verifier.benchmark.finding import find_sites, is_member, load_discreetly
from verifier.benchmark.inject.explorer.adopt import adopt
from verifier.benchmark.inject.injector import Order, inject_site, open_stage
from verifier.benchmark.inject.shelf import settle
from verifier.benchmark.site import SPLITS, Injected
from verifier.errors import BadInput


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("project", nargs="?", type=Path, metavar="PROJECT_DIR", help="a working project with no traces")
    parser.add_argument("--requirement", metavar="TEXT", help="what PROJECT_DIR was asked to do")
    parser.add_argument("--name", metavar="NAME", help="of the site that PROJECT_DIR becomes")
    parser.add_argument("--sites", type=Path, default=Path("benchmark"), metavar="DIR", help="default: benchmark")
    parser.add_argument("--split", choices=SPLITS, help="default: all, or train for PROJECT_DIR")
    parser.add_argument("--site", action="append", metavar="NAME", help="only this site or group; may be repeated")
    parser.add_argument("--faults", type=at_least(0), default=Order.faults, metavar="N", help="a site (8)")
    parser.add_argument("--equivalents", type=at_least(0), default=Order.equivalents, metavar="N", help="a site (2)")
    add_settings_arguments(parser)


def execute(args: argparse.Namespace) -> int:
    _check(args)
    settings = settings_from(args)
    order = Order(args.faults, args.equivalents, settings.seed)
    is_named = bool(args.project or args.site)
    kinds: Counter[str] = Counter()
    done = refused = 0
    with open_stage(settings) as stage:
        if args.project:
            folders = [args.sites / (args.split or "train") / args.name]
            adopted = adopt(args.project, args.requirement, folders[0], stage, settings.intake)
            print(f"{folders[0]} has {len(adopted.spec.flows)} recorded flows", flush=True)
        else:
            folders = _chosen(args)
        for folder in folders:
            try:
                settle(folder)
                site = load_discreetly(folder, is_named)
                if site.fails and site.name not in (args.site or ()):
                    continue
                outcome = inject_site(site, stage, order)
            except BadInput as error:
                print(error, flush=True)
                refused += 1
                continue
            done += 1
            faults, equivalents = outcome.injected.faults.values(), outcome.injected.equivalents.values()
            kinds.update([*(one.recipe for one in faults), *(one.recipe for one in equivalents)])
            counts = f"{len(faults)} faults and {len(equivalents)} equivalents, after {outcome.tries} tries"
            details = _details(outcome.injected) if is_named or site.split != "test" else ()
            print(f"{site.split}/{site.name}: {counts}", *details, sep="\n  ", flush=True)
    totals = "".join(f", {count} {kind}" for kind, count in sorted(kinds.items()))
    print(f"{done} sites{totals}" + (f"; {refused} sites could not be used" if refused else ""))
    return int(refused > 0)


def _check(args: argparse.Namespace) -> None:
    if not args.project and (args.requirement is not None or args.name is not None):
        raise BadInput("--requirement and --name describe a PROJECT_DIR; give one, or name a site with --site")
    if args.project and (args.requirement is None or not args.name):
        raise BadInput("PROJECT_DIR needs --requirement and --name")
    if args.project and args.site:
        raise BadInput("give PROJECT_DIR or --site, not both")
    if args.project and Path(args.name).name != args.name:
        raise BadInput(f"--name {args.name}: give a name, not a path")


def _chosen(args: argparse.Namespace) -> list[Path]:
    """Sites that stand alone come with variants of their own, so beside groups they are taken only by name."""
    folders = list(find_sites(args.sites, args.split, args.site).values())
    has_groups = any(map(is_member, find_sites(args.sites).values()))
    return [folder for folder in folders if args.site or not has_groups or is_member(folder)]


def _details(injected: Injected) -> Iterator[str]:
    yield from (f"{name} ({one.family}, flow {one.flow}): {one.symptom}" for name, one in injected.faults.items())
    yield from (f"{name}: {one.change}" for name, one in injected.equivalents.items())
