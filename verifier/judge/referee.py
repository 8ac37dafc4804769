"""The model that decides what code could not, in one call for a site."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Literal, NamedTuple

import tomli
from pydantic import BaseModel

from verifier.contracts.flow import Contract, Postcondition
from verifier.errors import UnusableReply
from verifier.judge.answer import Answer, Kind, unknown
from verifier.judge.claims import Claim, Stake
from verifier.judge.dossier import Dossier
from verifier.llm import ModelSession, load_prompt, quoted
from verifier.state.outline import short
from verifier.state.transition import Transition

PROMPT = Path(__file__).with_name("referee_prompt.md")
CLAIMS: dict[str, str] = tomli.loads(Path(__file__).with_name("claims.toml").read_text(encoding="utf-8"))
MOST_CLAIMS = 40  # in one call; a larger site takes more calls
MOST_CHARACTERS = 60_000
MOST_PICTURES = 4
_KINDS: dict[str, Kind] = {"true": "holds", "false": "violated", "not_applicable": "not_applicable"}


class Case(NamedTuple):
    flow: Contract
    steps: list[list[Transition]]
    stakes: list[Stake]


class Ruling(BaseModel):
    claim: int
    why: str
    cites: list[str] = []
    verdict: Literal["true", "false", "not_applicable", "unknown", "untested", "need_picture"]


class Rulings(BaseModel):
    rulings: list[Ruling]


Asked = dict[Claim, tuple[Case, int]]  # each claim, with the first flow that makes it and its step there


class Referee:
    """`picture` gives an observation's screenshot. With `works_alone`, the model judges every claim, flow by flow."""

    def __init__(
        self, session: ModelSession, requirement: str, picture: Callable[[str], bytes | None], works_alone: bool
    ) -> None:
        self.missed: dict[Claim, str] = {}
        self._session, self._requirement, self._picture, self._works_alone = session, requirement, picture, works_alone

    def review(self, cases: Sequence[Case]) -> None:
        """Gives the open claims their answers."""
        for asked in self._calls(cases):
            try:
                unseen = self._ask(asked, with_pictures=self._works_alone)
                if unseen:
                    self._ask(unseen, with_pictures=True)
            except UnusableReply as error:
                for claim in (claim for claim in asked if claim.by == "code"):
                    claim.answer, claim.fault, claim.by = unknown(str(error)), error.code, "model"

    def _calls(self, cases: Sequence[Case]) -> Iterator[Asked]:
        asked: Asked = {}
        for case in cases:
            is_lost = any(claim.answer.is_violated and not claim.answer.doubt for claim, _, _ in case.stakes)
            stakes = [s for s in case.stakes if s.claim.by == "code" and s.claim.attempts and s.claim not in asked]
            own = {
                s.claim: (case, s.step) for s in stakes if self._works_alone or (s.claim.answer.is_open and not is_lost)
            }
            both = asked | own
            if (
                asked
                and own
                and (self._works_alone or len(both) > MOST_CLAIMS or len(_dossier(both).text) > MOST_CHARACTERS)
            ):
                yield asked
                both = own
            asked = both
        if asked:
            yield asked

    def _ask(self, asked: Asked, with_pictures: bool) -> Asked:
        """Returns the claims for which the model wants a picture."""
        dossier, claims = _dossier(asked), list(asked)
        can_see = self._session.takes_images("judge")
        shots = {claim.attempts[0].after.id: self._picture(claim.attempts[0].after.id) for claim in claims if can_see}
        pictures = dict([(name, shot) for name, shot in shots.items() if shot][:MOST_PICTURES]) if with_pictures else {}
        pictured = [dossier.label_of(name) for name in pictures]
        may_ask = not with_pictures and any(shots.values())
        system = load_prompt(PROMPT, may_ask=may_ask, pictured=pictured, has_notes=not self._works_alone)
        rows = [f"{n}. {_statement(claim, asked[claim][0].flow, dossier)}" for n, claim in enumerate(claims, 1)]
        notes = (_note(n, claim) for n, claim in enumerate(claims, 1) if not self._works_alone)
        evidence = "\n".join([dossier.text, *filter(None, notes)])
        user = "\n".join([f"Requirement: {self._requirement}", quoted(evidence, 2 * MOST_CHARACTERS), "Claims:", *rows])

        def check(reply: Rulings) -> None:
            if sorted(ruling.claim for ruling in reply.rulings) != list(range(1, len(claims) + 1)):
                raise ValueError(f"give one ruling for each of the claims 1 to {len(claims)}")
            for ruling in reply.rulings:
                if ruling.verdict in _KINDS and not any(map(dossier.observations_of, ruling.cites)):
                    raise ValueError(f"ruling {ruling.claim} must cite a view or a step by its label, such as s1")

        unseen: Asked = {}
        for ruling in self._session.ask("judge", system, user, Rulings, list(pictures.values()), check).rulings:
            claim, why = claims[ruling.claim - 1], short(ruling.why, 300)
            if ruling.verdict == "need_picture" and may_ask:
                unseen[claim] = asked[claim]
                continue
            cites = tuple(name for label in ruling.cites for name in dossier.observations_of(label))
            claim.answer, claim.by = Answer(_KINDS.get(ruling.verdict, "unknown"), why, cites), "model"
            if ruling.verdict == "untested" and not self._works_alone:
                self.missed[claim] = short(why, 200)
        return unseen


def _dossier(asked: Asked) -> Dossier:
    dossier = Dossier()
    for claim, (case, index) in asked.items():
        is_whole = claim.postcondition.relation == "semantic" and not claim.is_of_identity
        steps = [step for attempts in case.steps[:index] for step in attempts[: None if is_whole else 1]]
        path = [step for step in steps if step.step.input == "valid" or is_whole] if not claim.is_of_identity else []
        dossier.add(path, claim.attempts, claim.postcondition.relation if not claim.is_of_identity else "")
    return dossier


def _statement(claim: Claim, flow: Contract, dossier: Dossier) -> str:
    steps = ", ".join(map(dossier.name_of, claim.attempts))
    context = "" if claim.is_of_identity else f', in the test "{flow.title}"'
    return f"({steps}{context}) {_in_words(claim.postcondition)}"


def _in_words(postcondition: Postcondition) -> str:
    kinds = (CLAIMS[one.kind].format(words="/".join(one.words) or "it") for one in postcondition.consequences)
    values = postcondition.model_dump() | {
        "amount": f" by {postcondition.expression}" if postcondition.expression else "",
        "figures": f"a figure for '{postcondition.subject}' is shown, and it"
        if postcondition.subject
        else "each total, count or average of this data",
        "about": f" '{postcondition.subject}'" if postcondition.subject else "",
        "effect": ", or ".join(kinds)
        or "the action did what its name means, which a message, a stamp or a line in a log does not",
    }
    return CLAIMS[postcondition.relation].format(**values)


def _note(number: int, claim: Claim) -> str:
    _, reason, _, doubt = claim.answer
    if claim.postcondition.relation == "semantic" and not claim.is_of_identity:
        return ""
    return f"Note on claim {number}: {short(reason, 220)}" + (f" (but {short(doubt, 160)})" if doubt else "")
