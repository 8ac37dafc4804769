"""`webgrader bench`: make, qualify, run and compare benchmark sites."""

import argparse
import sys
import textwrap
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import get_args

from reward_server.cli import inject
from reward_server.cli.options import add_settings_arguments, add_sites_argument, settings_from, sites_from
from reward_server.cli.pools import add_pool_arguments, open_pool
from reward_server.cli.progress import grade_with_progress
from reward_server.cli.values import at_least
from verifier.batch.store import RESULTS, load_results
from verifier.benchmark import splits
from verifier.benchmark.cases import Case, Part, draw, export_cases
from verifier.benchmark.finding import find_sites, is_member, load_discreetly
from verifier.benchmark.group import Member
from verifier.benchmark.metrics import compare, summarise
from verifier.benchmark.outcomes import Scores, load_scores, save_scores
from verifier.benchmark.patches import write_patches
from verifier.benchmark.qualify import WAITS_FOR_CLEAN, qualify_site
from verifier.benchmark.record import Record
from verifier.benchmark.scoring import score
from verifier.benchmark.selection import Selection
from verifier.benchmark.site import SPLITS, load_site
from verifier.benchmark.speed import measure_speed, speed_tables
from verifier.benchmark.stage import Stage
from verifier.benchmark.tables import comparison_tables, summary_tables
from verifier.contracts.job import Job
from verifier.errors import BadInput
from verifier.intake import BadRecord, read_records


def add_arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(required=True, metavar="ACTION")

    def add(name: str, action: Callable[[argparse.Namespace], int], summary: str) -> argparse.ArgumentParser:
        added = actions.add_parser(name, help=summary, description=summary)
        added.set_defaults(action=action)
        return added

    run = add("run", _run, "grade the cases of a split, and score the verifier against their labels")
    _add_case_arguments(run)
    run.add_argument("--out-dir", type=Path, metavar="DIR", help="default: outputs/bench-SPLIT; reuse it to resume")
    run.add_argument("--reference-contracts", action="store_true", help="give the verifier each site's contracts")
    add_settings_arguments(run)
    add_pool_arguments(run)

    comparison = add("compare", _compare, "test the difference between two scored runs")
    comparison.add_argument("first", type=Path, metavar="FIRST_DIR")
    comparison.add_argument("second", type=Path, metavar="SECOND_DIR")
    comparison.add_argument("--json", action="store_true", help="print JSON in place of tables")

    speed = add("speed", _speed, "time our grading against npm install, vite build and plain Playwright")
    speed.add_argument("--input-jsonl", type=Path, metavar="FILE", help="default: the clean apps of Train")
    speed.add_argument("--root", type=Path, default=Path(), metavar="DIR", help="where relative project paths start")
    add_sites_argument(speed)
    speed.add_argument("--sample", type=at_least(1), default=4, metavar="N", help="the first N Vite projects (4)")
    speed.add_argument("--json", action="store_true", help="print JSON in place of tables")
    add_settings_arguments(speed)

    export = add("export", _export, "write the cases, with no labels, for `webgrader run`")
    _add_case_arguments(export)
    export.add_argument("--out-dir", type=Path, metavar="DIR", required=True)

    scoring = add("score", _score, "score the results of exported cases")
    scoring.add_argument("run_dir", type=Path, metavar="RUN_DIR", help="holds results.jsonl and its evidence")
    _add_case_arguments(scoring)

    patch = add("patch", _patch, "turn the edits on standard input into a site's patches")
    patch.add_argument("folder", type=Path, metavar="SITE_DIR")

    inject.add_arguments(add("inject", inject.execute, "make faulty and equivalent twins of working sites"))

    qualify = add("qualify", _qualify, "prove each label by reference traces, or quarantine it")
    qualify.add_argument("--sites", type=Path, default=Path("benchmark"), metavar="DIR", help="default: benchmark")
    _add_site_arguments(qualify, split_required=False)
    qualify.add_argument("--again", action="store_true", help="repeat the runs that are on record too")
    add_settings_arguments(qualify)

    add("hash-test", _hash_test, "in a checkout, update the package's hashes of the Test requirements")


def execute(args: argparse.Namespace) -> int:
    return int(args.action(args))


def _add_site_arguments(parser: argparse.ArgumentParser, split_required: bool) -> None:
    parser.add_argument("--split", choices=SPLITS, required=split_required)
    parser.add_argument("--site", action="append", metavar="NAME", help="only this site or group; may be repeated")


def _add_case_arguments(parser: argparse.ArgumentParser) -> None:
    add_sites_argument(parser)
    _add_site_arguments(parser, split_required=True)
    parser.add_argument("--part", action="append", choices=get_args(Part), help="only these cases; may be repeated")
    parser.add_argument("--sample", type=at_least(1), metavar="N", help="only N groups and N sites, drawn at random")
    parser.add_argument("--variants", type=at_least(0), metavar="N", help="only N variants a site, and its clean app")
    parser.add_argument("--sample-seed", type=int, default=0, metavar="N", help="the seed of both draws")


def _cases(args: argparse.Namespace) -> tuple[list[Case], dict[str, int]]:
    parts = args.part or ()
    return Selection(
        sites_from(args), args.split, args.site, parts, args.sample, args.variants, args.sample_seed
    ).cases()


def _run(args: argparse.Namespace) -> int:
    settings = settings_from(args)
    cases, skipped = _cases(args)
    stepless = [case.site.folder for case in cases if not any(flow.steps for flow in case.site.spec.flows)]
    if args.reference_contracts and stepless:
        raise BadInput(f"--reference-contracts needs contracts with steps, and {min(stepless)} has none")
    out_dir = args.out_dir or Path("outputs", f"bench-{args.split}")
    export_cases(cases, out_dir)
    jobs = [case.job(out_dir.absolute(), args.reference_contracts) for case in cases]
    with open_pool(args, settings) as pool:
        results = grade_with_progress(jobs, out_dir, pool, settings)
    return _report(score(cases, skipped, results, out_dir), out_dir)


def _speed(args: argparse.Namespace) -> int:
    if args.input_jsonl:
        records = list(read_records(args.input_jsonl, args.root))
        if bad := next((record for record in records if isinstance(record, BadRecord)), None):
            raise BadInput(f"{args.input_jsonl}, {bad.place}: {bad.message}")
        jobs = [record for record in records if isinstance(record, Job)]
    else:
        folders = {
            folder.name: folder for folder in find_sites(sites_from(args), "train").values() if not is_member(folder)
        }
        sites = [(folders[name], load_site(folders[name]).spec) for name in draw(list(folders), None, "speed")]
        jobs = [Job(page_id=f.name, requirement=spec.requirement, path=f / "clean", now=spec.now) for f, spec in sites]
    speed = measure_speed(jobs, settings_from(args), args.sample, lambda stage: print(stage, file=sys.stderr))
    print(speed.model_dump_json(indent=1) if args.json else speed_tables(speed))
    return 0


def _export(args: argparse.Namespace) -> int:
    cases, skipped = _cases(args)
    print(f"wrote {len(cases)} cases to {export_cases(cases, args.out_dir)}{_left_out(skipped)}")
    return 0


def _score(args: argparse.Namespace) -> int:
    (cases, skipped), results = _cases(args), load_results(args.run_dir / RESULTS)
    status = _report(score(cases, skipped, results, args.run_dir), args.run_dir)
    if absent := {case.id for case in cases} - {result.page_id for result in results}:
        print(
            f"the run lacks {len(absent)} of these cases; give the flags that chose its own, such as --part",
            file=sys.stderr,
        )
    return status


def _report(scores: Scores, run_dir: Path) -> int:
    summary = summarise(scores)
    save_scores(scores, run_dir)
    (run_dir / "metrics.json").write_text(summary.model_dump_json(indent=1) + "\n", encoding="utf-8")
    print(summary_tables(summary))
    print(f"\ngrader {scores.fingerprint}; contracts: {', '.join(scores.planners)}{_left_out(scores.skipped)}")
    print(f"wrote scores.json and metrics.json in {run_dir}")
    return int("incomplete" in scores.skipped)


def _left_out(skipped: dict[str, int]) -> str:
    return "".join(f"; left out {count} {why}" for why, count in skipped.items())


def _compare(args: argparse.Namespace) -> int:
    comparison = compare(load_scores(args.first), load_scores(args.second))
    print(comparison.model_dump_json(indent=1) if args.json else comparison_tables(comparison))
    if comparison.unpaired:
        print(f"left out {comparison.unpaired} cases that are in one run only", file=sys.stderr)
    return 0


def _patch(args: argparse.Namespace) -> int:
    print(f"wrote {len(write_patches(args.folder, sys.stdin.read()))} patches")
    if (args.folder / "site.toml").exists():
        load_site(args.folder)
    return 0


def _qualify(args: argparse.Namespace) -> int:
    total: Counter[str] = Counter(qualified=0, quarantined=0)
    folders = find_sites(args.sites, args.split, args.site).values()
    with Stage(settings_from(args)) as stage:
        for folder in folders:
            try:
                site = load_discreetly(folder, named=bool(args.site))
                record = qualify_site(site, stage, args.again)
            except BadInput as error:
                print(error, flush=True)
                total["malformed sites"] += 1
                continue
            passed = sum(not proof.problems for proof in record.variants.values())
            total.update(qualified=passed, quarantined=len(record.variants) - passed)
            details = _details(record) if args.site or site.split != "test" else ""
            print(f"{site.split}/{site.name}: {passed} of {len(record.variants)} qualified{details}", flush=True)
    print(", ".join(f"{count} {what}" for what, count in total.items()))
    return int(total.total() > total["qualified"])


def _details(record: Record) -> str:
    proofs = record.variants
    depths = [f"{name.removeprefix('faults/')} {proof.depth}" for name, proof in proofs.items() if proof.depth]
    waiting = [name for name, proof in proofs.items() if proof.problems == [WAITS_FOR_CLEAN]]
    lines = [f"depths: {', '.join(depths)}"] if depths else []
    lines += [f"{name}: {one}" for name, proof in proofs.items() for one in proof.problems if one != WAITS_FOR_CLEAN]
    lines += [f"{', '.join(waiting)}: {WAITS_FOR_CLEAN}"] if waiting else []
    return "".join("\n  " + textwrap.indent(line, "    ").lstrip() for line in lines)


def _hash_test(args: argparse.Namespace) -> int:
    sites = [load_discreetly(folder, named=False) for folder in find_sites(Path("benchmark"), "test").values()]
    sources = [site.group.source.sha256 for site in sites if isinstance(site, Member) and site.group.source]
    splits.HASHES.write_text(splits.hash_file((site.spec.requirement for site in sites), sources), encoding="utf-8")
    print(f"wrote the hashes of {len({site.unit for site in sites})} requirements to {splits.HASHES}")
    return 0
