"""How projects are read, and how large they may be."""

from pathlib import Path

from pydantic import Field

from verifier.contracts.base import Model


class IntakeSettings(Model):
    base_template: Path | None = Field(None, description="A folder or zip that replies give changes to.")
    max_reply_chars: int = Field(4_000_000, gt=0)
    max_files: int = Field(5000, gt=0)
    max_project_mb: int = Field(64, gt=0, description="Of all files together, and of a zip file.")
