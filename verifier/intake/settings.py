"""How projects are read, and how large they may be."""

from pathlib import Path

from verifier.contracts.base import Model


class IntakeSettings(Model):
    base_template: Path | None = None
