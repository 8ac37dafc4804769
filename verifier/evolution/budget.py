"""What a run may spend, counted over all its resumptions."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from pydantic import BaseModel

from verifier.evolution.state import State
from verifier.llm import Models

T = TypeVar("T", bound=BaseModel)


class OutOfBudget(Exception):
    pass


@dataclass
class Budget:
    state: State
    rollouts: int | None = None
    tokens: int | None = None

    def begin_rollout(self) -> None:
        self.check_tokens()
        if self.rollouts is not None and self.state.rollouts >= self.rollouts:
            raise OutOfBudget(f"the budget of {self.rollouts} rollouts is used up")
        self.state.rollouts += 1

    def check_tokens(self) -> None:
        if self.tokens is not None and self.state.tokens >= self.tokens:
            raise OutOfBudget(f"the budget of {self.tokens} tokens is used up")


@dataclass
class Adviser:
    """The `evolution` role's model, within the budget."""

    models: Models
    budget: Budget

    def ask(self, system: str, user: str, schema: type[T], check: Callable[[T], None] | None = None) -> T:
        self.budget.check_tokens()
        session = self.models.session()
        try:
            return session.ask("evolution", system, user, schema, check=check)
        finally:
            self.budget.state.tokens += sum(session.tokens.values())
