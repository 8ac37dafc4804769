"""Runs that another grader made in the same folder. Their scores no longer compare, but what they learnt may help."""

import shutil
from collections.abc import Iterator
from functools import reduce
from itertools import count, takewhile
from pathlib import Path

from pydantic import ValidationError

from verifier.evolution.candidates import Candidate
from verifier.evolution.memory import RAW
from verifier.evolution.state import GRAPH_FILE, LESSONS, MEMORY, STATE_FILE, State, load_state
from verifier.skills.graph import SkillGraph
from verifier.skills.skill import Skill

EARLIER = "earlier"


def earlier_runs(folder: Path) -> list[Path]:
    """Oldest first."""
    return list(takewhile(Path.is_dir, (folder / EARLIER / str(number) for number in count(1))))


def put_away(folder: Path) -> Path:
    """Makes room for a new run, which inherits the wiki. It can be repeated after a kill.

    The rollouts stay where they are: each is saved under the fingerprint of its grader.
    """
    runs = earlier_runs(folder)
    if not runs or load_state(runs[-1]) != load_state(folder):
        draft = folder / EARLIER / ".part"
        shutil.rmtree(draft, ignore_errors=True)
        draft.mkdir(parents=True)
        for name in (STATE_FILE, GRAPH_FILE, MEMORY, LESSONS):
            if (path := folder / name).exists():
                (shutil.copytree if path.is_dir() else shutil.copy2)(path, draft / name)
        runs.append(draft.rename(draft.with_name(str(len(runs) + 1))))
    for path in (folder / MEMORY / RAW, folder / LESSONS):
        if path.exists():
            shutil.rmtree(path)
    (folder / STATE_FILE).unlink()
    return runs[-1]


def changes_of(run: State, graph: SkillGraph) -> Iterator[Candidate]:
    """What `run` did to its starting graph, in the order of promotion, as far as each fits `graph`."""
    for skill in run.graph.skills:
        if skill != run.start.get(skill.name):
            absent = (other.name for other in run.graph.skills if other is not skill and not graph.get(other.name))
            fitted = reduce(SkillGraph.without, absent, run.graph).get(skill.name)
            if fitted and _can_join(fitted, graph):
                yield Candidate.of("earlier", fitted, is_admitted=True)
    for skill in run.start.skills:
        if not run.graph.get(skill.name):
            yield Candidate("earlier", skill.name, None, "An earlier run removed it.", is_admitted=True)


def _can_join(skill: Skill, graph: SkillGraph) -> bool:
    """Not if it would require a skill that, in `graph`, requires it."""
    try:
        graph.with_skill(skill)
    except ValidationError:
        return False
    return True
