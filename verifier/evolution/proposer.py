"""A model reads the workspace, a file a turn, and ends with one proposal."""

from collections.abc import Callable, Sequence
from pathlib import Path

from pydantic import BaseModel, Field, ValidationError

from verifier.contracts.base import explain
from verifier.errors import UnusableReply
from verifier.evolution.budget import Adviser
from verifier.evolution.candidates import Candidate
from verifier.evolution.memory import IMPACT, INDEX, Memory
from verifier.llm import load_prompt, quoted
from verifier.skills.graph import SkillGraph
from verifier.skills.obligations import DEMANDS
from verifier.skills.skill import Skill, Stage

PROMPT = Path(__file__).with_name("prompts") / "proposer.md"
MOVES = PROMPT.with_name("moves.md")
MOST_TURNS = 12


class Turn(BaseModel):
    why: str
    read: str = Field("", description="a file or folder of the workspace")
    put: Skill | None = Field(None, description="a new skill, or the whole new form of one")
    remove: str = Field("", description="a skill's name")


def propose(
    adviser: Adviser, memory: Memory, graph: SkillGraph, stages: Sequence[Stage], summary: str, has_models: bool,
    vet: Callable[[Candidate], None],
) -> Candidate | None:  # fmt: skip
    """None if it has no idea left. `vet` raises ValueError to have a proposal mended. Raises UnusableReply."""
    system = load_prompt(PROMPT, stages=stages, has_models=has_models, demands=DEMANDS, moves=load_prompt(MOVES))
    parts = {
        INDEX: memory.text(INDEX),
        f"The end of {IMPACT}": memory.text(IMPACT)[-8000:],
        "Skills": ", ".join(skill.name for skill in graph.skills),
        "Residuals on Train": summary,
    }
    rows = [f"{title}:\n{quoted(text, 10_000)}" for title, text in parts.items() if text]

    def check(turn: Turn) -> None:
        if sum(map(bool, (turn.read, turn.put, turn.remove))) > 1:
            raise ValueError("give only one of 'read', 'put' and 'remove'")
        if candidate := _candidate(turn):
            skill = turn.put or graph.get(turn.remove)
            if skill is None or skill.stage not in stages:
                raise ValueError(f"this round changes only skills of these stages: {', '.join(stages)}")
            try:
                candidate.applied_to(graph)
            except ValidationError as error:
                raise ValueError(explain(error)) from None
            vet(candidate)

    for left in range(MOST_TURNS - 1, -1, -1):
        turn = adviser.ask(system, "\n\n".join([*rows, f"You may read {left} more times."]), Turn, check)
        if not turn.read:
            return _candidate(turn)
        try:
            content = memory.read(turn.read)
        except ValueError as error:
            content = f"refused: {error}"
        rows.append(f"You read:\n{quoted(f'{turn.read}{chr(10)}{content}', 15_000)}")
    raise UnusableReply(f"the proposer made no proposal in {MOST_TURNS} turns")


def _candidate(turn: Turn) -> Candidate | None:
    if turn.put:
        return Candidate("model", turn.put.name, turn.put, turn.put.purpose or turn.why)
    return Candidate("model", turn.remove, None, turn.why) if turn.remove else None
