"""What the page of an evolution run shows."""

from pathlib import Path
from typing import NamedTuple, get_args

from verifier.evolution.candidates import skill_text
from verifier.evolution.earlier import earlier_runs
from verifier.evolution.memory import INDEX, LOG, Memory
from verifier.evolution.state import MEMORY, load_state
from verifier.skills.graph import SkillGraph
from verifier.skills.skill import Skill, Stage

COLUMN, ROW = 300, 44


class Node(NamedTuple):
    skill: Skill
    x: int
    y: int


def evolution_values(run_dir: Path) -> dict[str, object]:
    state, memory = load_state(run_dir), Memory(run_dir / MEMORY)
    nodes = _laid_out(state.graph)
    edges = [
        (kind, node, nodes[name])
        for node in nodes.values()
        for kind in ("requires", "composes", "conflicts")
        for name in getattr(node.skill, kind)
    ]
    wiki = {"index": memory.text(INDEX), **memory.patterns(), "log": memory.text(LOG)}
    return {
        "state": state,
        "earlier": [path.relative_to(run_dir).as_posix() for path in earlier_runs(run_dir)],
        "scores": [score for score in (state.baseline, *(one.score for one in state.rounds)) if score],
        "stages": get_args(Stage),
        "column": COLUMN,
        "nodes": list(nodes.values()),
        "edges": edges,
        "skill_text": skill_text,
        "wiki": {name: text for name, text in wiki.items() if text},
    }


def _laid_out(graph: SkillGraph) -> dict[str, Node]:
    """A column for each stage."""
    return {
        skill.name: Node(skill, COLUMN * column + COLUMN // 2, ROW * (row + 1))
        for column, stage in enumerate(get_args(Stage))
        for row, skill in enumerate(skill for skill in graph.skills if skill.stage == stage)
    }
