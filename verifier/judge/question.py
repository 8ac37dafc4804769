"""All that a check may look at."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from verifier.contracts.flow import Postcondition, Step
from verifier.language.meaning import Meaning
from verifier.state.transition import Transition

ALIKE = 0.6  # the nearness at which two labels name the same thing
LIKELIER = 0.2  # how much more a label may differ from a name, if something else speaks for it


@dataclass(frozen=True)
class Question:
    postcondition: Postcondition
    attempts: list[Transition]
    meaning: Meaning
    requirement: str = ""
    earlier: list[Transition] = field(default_factory=list)  # the flow's valid steps before this one
    rearranged: Transition | None = None
    site: Sequence[Transition] = ()  # every step that was done on the site
    is_refusal: bool = False  # the flow wants the step turned away

    @property
    def first(self) -> Transition:
        return self.attempts[0]

    @property
    def step(self) -> Step:
        return self.first.step

    def is_alike(self, wanted: str, said: str) -> bool:
        return self.meaning.nearness(wanted, said) >= ALIKE
