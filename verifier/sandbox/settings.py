"""Which sandbox to use, and its limits."""

from typing import Literal

from verifier.contracts.base import Model


class SandboxSettings(Model):
    backend: Literal["bubblewrap", "oci", "none"] = "bubblewrap"
