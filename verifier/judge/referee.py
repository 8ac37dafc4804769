"""The model that decides what code cannot."""

from collections.abc import Callable
from pathlib import Path
from typing import Literal

import tomli
from pydantic import BaseModel

from verifier.contracts.evidence import Evidence, Miss
from verifier.contracts.flow import Contract, Postcondition
from verifier.judge.dossier import Dossier
from verifier.judge.sights import Finding
from verifier.llm import ModelSession, load_prompt, quoted
from verifier.state.outline import short

PROMPT = Path(__file__).with_name("referee_prompt.md")
CLAIMS: dict[str, str] = tomli.loads(Path(__file__).with_name("claims.toml").read_text(encoding="utf-8"))
PAGE_SIZE = {"typed": 700, "semantic": 1300, "checklist": 3000, "alone": 5000}


class Ruling(BaseModel):
    why: str
    cites: list[str] = []
    verdict: Literal["true", "false", "untested", "need_picture"]


class Rulings(BaseModel):
    claims: list[Ruling]


class ModelReferee:
    """`picture` gives an observation's screenshot. With `works_alone`, code's findings are not used.

    A checklist's sentences name particular content, so with `has_checklist` the model sees more of each page.
    """

    def __init__(
        self,
        session: ModelSession,
        picture: Callable[[str], bytes | None],
        works_alone: bool,
        has_checklist: bool = False,
    ) -> None:
        self.works_alone = works_alone
        self._in_words = "checklist" if has_checklist else "semantic"
        self.misses: dict[str, Miss] = {}  # by flow
        self._session, self._picture = session, picture

    def review(self, flow: Contract, evidence: Evidence, findings: list[Finding]) -> list[Finding]:
        asked = [i for i, finding in enumerate(findings) if self._is_open(flow, evidence, i, finding)]
        if not asked:
            return findings
        claims = [flow.postconditions[index] for index in asked]
        is_semantic = any(claim.relation == "semantic" for claim in claims)
        size = PAGE_SIZE["alone" if self.works_alone else self._in_words if is_semantic else "typed"]
        dossier = Dossier(flow, evidence, size)
        seen = dossier.text({flow.step_of(claim) for claim in claims})
        if not self.works_alone:
            guesses = (
                (n, findings[i]) for n, i in enumerate(asked, 1) if flow.postconditions[i].relation != "semantic"
            )
            seen += "".join(f"\nrough check of claim {n}: {short(finding.reason, 160)}" for n, finding in guesses)
        rows = [f"Claim {n}, of step {flow.step_of(claim) + 1}: {_claim(claim)}" for n, claim in enumerate(claims, 1)]
        user = "\n".join([f"Flow: {flow.title}", *rows, quoted(seen, limit=12 * size)])
        reviewed = list(findings)
        for index, ruling in zip(asked, self._rule(user, dossier, claims, flow, evidence), strict=True):
            cites = tuple(dossier.ids[label] for label in ruling.cites if label in dossier.ids)
            if ruling.verdict == "untested" and not self.works_alone:
                self.misses.setdefault(flow.id, Miss(flow.step_of(flow.postconditions[index]), short(ruling.why, 200)))
            if ruling.verdict in ("true", "false"):
                reviewed[index] = Finding(ruling.verdict == "true", short(ruling.why, 300), cites)
            elif self.works_alone or not findings[index].holds:
                reviewed[index] = Finding(None, short(ruling.why, 300), cites, decisive=False)
        return reviewed

    def _is_open(self, flow: Contract, evidence: Evidence, index: int, finding: Finding) -> bool:
        postcondition = flow.postconditions[index]
        trace = evidence.steps[flow.step_of(postcondition)]
        if not trace.attempts:
            return False
        if self.works_alone or finding.holds is None:
            return True
        if finding.decisive or not finding.holds:
            return not finding.decisive
        # A likely pass is checked where it is the point of the flow, unless it only says that a view was found.
        return trace.index == flow.target and postcondition.relation != "shown"

    def _rule(
        self, user: str, dossier: Dossier, claims: list[Postcondition], flow: Contract, evidence: Evidence
    ) -> list[Ruling]:
        last = evidence.steps[max(map(flow.step_of, claims))].attempts[0].after
        picture = self._picture(last) if self._session.takes_images("judge") else None

        def check(rulings: Rulings) -> None:
            if len(rulings.claims) != len(claims):
                raise ValueError(f"give exactly {len(claims)} claims, in order")
            for ruling in rulings.claims:
                is_cited = ruling.cites and set(ruling.cites) <= set(dossier.ids)
                if ruling.verdict in ("true", "false") and not is_cited:
                    raise ValueError(f"a verdict must cite labels from: {', '.join(dossier.ids)}")

        def ask(images: list[bytes]) -> list[Ruling]:
            system = load_prompt(PROMPT, may_ask=bool(picture) and not images, has_picture=bool(images))
            return self._session.ask("judge", system, user, Rulings, images, check).claims

        rulings = ask([picture] if picture and self.works_alone else [])
        if picture and not self.works_alone and any(ruling.verdict == "need_picture" for ruling in rulings):
            return ask([picture])
        return rulings


def _claim(postcondition: Postcondition) -> str:
    amount = f" by {postcondition.expression}" if postcondition.expression else ""
    return CLAIMS[postcondition.relation].format(amount=amount, **postcondition.model_dump())
