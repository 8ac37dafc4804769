"""What a check returns. Finding nothing wrong is `unknown`, and never `holds`."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

Kind = Literal["holds", "violated", "not_applicable", "unknown"]
Cites = tuple[str, ...]


class Answer(NamedTuple):
    kind: Kind
    reason: str
    cites: Cites = ()
    doubt: str = ""  # what the observation leaves open, which is put to the model if there is one

    @property
    def holds(self) -> bool:
        return self.kind == "holds"

    @property
    def is_violated(self) -> bool:
        return self.kind == "violated"

    @property
    def is_open(self) -> bool:
        return self.kind == "unknown" or bool(self.doubt)


def holds(proof: str, cites: Cites, doubt: str = "") -> Answer:
    return Answer("holds", proof, cites, doubt)


def violated(expected: str, got: str, cites: Cites, doubt: str = "") -> Answer:
    return Answer("violated", f"expected {expected}, but {got}", cites, doubt)


def not_applicable(observation: str, cites: Cites) -> Answer:
    return Answer("not_applicable", observation, cites)


def unknown(why: str, cites: Cites = ()) -> Answer:
    return Answer("unknown", why, cites)


def all_of(answers: Iterable[Answer], otherwise: Answer) -> Answer:
    """A violation decides. Else what holds is the proof, and what is unknown beside it is its doubt."""
    found = list(answers)
    if wrong := [answer for answer in found if answer.is_violated]:
        return min(wrong, key=lambda answer: bool(answer.doubt))
    proofs = [answer for answer in found if answer.holds]
    gaps = [answer for answer in found if answer.kind == "unknown"]
    if not proofs:
        return next(iter(gaps or found), otherwise)
    reasons = list(dict.fromkeys(proof.reason for proof in proofs))
    doubts = dict.fromkeys([*(proof.doubt for proof in proofs if proof.doubt), *(gap.reason for gap in gaps)])
    cites = tuple(dict.fromkeys(name for proof in proofs[:3] for name in proof.cites))
    return holds("; ".join(reasons[:3]), cites, "; ".join(list(doubts)[:2]))
