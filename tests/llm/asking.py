"""One small question, for tests of how it is asked."""

from typing import Literal

from pydantic import BaseModel

from verifier.llm import Models, quoted
from verifier.llm.settings import Endpoint, ModelSettings
from verifier.settings import Settings

BAIT = "bait"
PAGE = f"Flow\n{quoted(f'A page with {BAIT}.')}"


class Answer(BaseModel):
    verdict: Literal["PASS", "FAIL"]


def ask(models, user=PAGE, role="judge", **options):
    """`models` may be settings, which stand for a new process."""
    models = Models(models) if isinstance(models, Settings) else models
    return models.session().ask(role, "Judge it.", user, Answer, **options).verdict


def offline(settings, **options):
    return Settings(home=settings.home, models=ModelSettings(default=Endpoint(model="fake"), offline=True, **options))
