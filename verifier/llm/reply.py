"""What a model gave for one request, in the form that is saved."""

from typing import Literal

from pydantic import Field, model_validator

from verifier.contracts.base import Model

DECLINED = "The model declined to answer."


class Reply(Model):
    version: Literal[1, 2] = 2
    model: str
    text: str = ""
    tokens: int = 0
    fault: Literal["model_declined", "model_out_of_tokens"] | None = None
    detail: str | None = Field(None, description="What the endpoint said of the fault.")
    expires: float | None = Field(None, description="The Unix time after which the request is sent again.")

    @model_validator(mode="after")
    def _migrate(self) -> "Reply":
        """Version 1 marks a refusal by its text alone."""
        if self.version == 1 and self.text == DECLINED:
            self.fault = "model_declined"
        return self
