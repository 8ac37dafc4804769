"""`webgrader evolve`: learn a skill graph on Train, decide on Eval, and freeze it."""

import argparse
import sys
from pathlib import Path
from typing import get_args

from reward_server.cli.options import add_settings_arguments, add_sites_argument, settings_from, sites_from
from reward_server.cli.progress import plain
from reward_server.cli.values import at_least
from reward_server.cpus import usable_cpus
from verifier.batch import LocalPool
from verifier.errors import BadInput
from verifier.evolution.lab import Lab
from verifier.evolution.loop import Evolution, Options, Proposers
from verifier.evolution.splits import load_splits
from verifier.evolution.state import GRAPH_FILE, Tally
from verifier.llm import Models
from verifier.report import write_report
from verifier.skills.graph import SkillGraph

_COUNTS = {
    "candidates": "proposals a round from each source",
    "screen_sites": "Train sites on which a candidate is screened",
    "practice_sites": "Train sites on which a model demonstrates and explores",
    "practice_turns": "tasks to practise in a round",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--out-dir", type=Path, default=Path("outputs/evolve"), metavar="DIR", help="reuse it to resume")
    add("--dry-run", action="store_true", help="say what would be graded and tried, and write nothing")
    add("--baseline", type=Path, action="append", default=[], metavar="DIR", help="a `bench run` to reuse; repeatable")
    add("--proposer", choices=get_args(Proposers), help="default: both with an evolution model, else code")
    add("--ablate", action="store_true", help="at the end, measure Eval with parts of the graph left out")
    add("--workers", type=at_least(1), metavar="N", help="rollouts at once (default: one for each CPU)")
    cases = parser.add_argument_group("cases")
    add_sites_argument(cases)
    add = cases.add_argument
    add("--train-split", default="train", metavar="NAME", help="gives the residuals (default: train)")
    add("--eval-split", default="eval", metavar="NAME", help="decides each promotion (default: eval)")
    add("--site", action="append", default=[], metavar="NAME", help="only this site of its split; repeatable")
    add("--sample", type=at_least(1), metavar="N", help="only N sites of Train")
    add("--variants", type=at_least(1), metavar="N", help="only N variants a site, and its clean app")
    add = parser.add_argument_group("budgets").add_argument
    for name, meaning in _COUNTS.items():
        flag, least = f"--{name.replace('_', '-')}", at_least(int(name == "screen_sites"))
        add(flag, type=least, default=getattr(Options, name), metavar="N", help=f"{meaning} (default: %(default)s)")
    add("--max-rollouts", type=at_least(0), metavar="N", help="beyond the baseline")
    add("--max-tokens", type=at_least(1), metavar="N", help="of all models")
    add_settings_arguments(parser)


def execute(args: argparse.Namespace) -> int:
    settings = settings_from(args)
    settings.mode = args.mode or "embedded"  # An endpoint is there to propose, and not to grade every candidate.
    train, evaluation = load_splits(
        sites_from(args), args.train_split, args.eval_split, args.site, args.sample, args.variants
    )
    options = Options(
        proposer=args.proposer or ("both" if Models(settings).has("evolution") else "code"),
        **{name: getattr(args, name) for name in (*_COUNTS, "max_rollouts", "max_tokens", "ablate")},
    )
    start = SkillGraph(skills=settings.skill_graph.skills if settings.skill_graph else [])
    workers = args.workers or usable_cpus()
    with Lab(settings, args.out_dir, lambda graded_with: LocalPool(graded_with, workers)) as lab:
        lab.tell = lambda line: print(plain(line), file=sys.stderr, flush=True)
        for folder in args.baseline:
            count = lab.adopt(folder, [*train.cases, *evaluation.cases])
            lab.tell(f"{folder}: {count} results are of these cases and of this grader, {lab.fingerprint}")
        evolution = Evolution(lab, train, evaluation, start, args.out_dir, options)
        if args.dry_run:
            print("\n".join(map(plain, evolution.preview())))
            return 0
        try:
            graph = evolution.run()
        except OSError as error:
            raise BadInput(f"cannot write to {args.out_dir}: {error}") from None
    state = evolution.state
    assert graph.provenance
    print(f"Eval before: {Tally(**graph.provenance.before)}\nEval after:  {Tally(**graph.provenance.after)}")
    promoted = sum(proposal.fate == "promoted" for proposal in state.proposals)
    print(f"{promoted} of {len(state.proposals)} proposals promoted; {state.rollouts} rollouts, {state.tokens} tokens")
    if state.stopped:
        print(f"stopped early: {state.stopped}; raise it and run again to go on")
    print(f"froze {len(graph.skills)} skills in {args.out_dir / GRAPH_FILE}\nreport in {write_report(args.out_dir)}")
    return 0
