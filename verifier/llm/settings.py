"""The endpoint of each model role."""

from collections.abc import Mapping

from verifier.contracts.base import Model


class ModelSettings(Model):
    def with_environment(self, environment: Mapping[str, str]) -> "ModelSettings":
        return self

    @property
    def any_endpoint(self) -> bool:
        return False
