"""Which toolchain builds projects."""

from pathlib import Path
from typing import Literal

from pydantic import Field

from verifier.contracts.base import Model


class BuildSettings(Model):
    shared_node_modules: Path | None = Field(None, description="Searched for a package before the toolchain is.")
    extra_packages: list[str] = Field([], description="npm specifiers, such as `swr@2.2.5`, that setup adds.")
    engine: Literal["auto", "vite"] = Field("auto", description="`vite` never uses the fast engine.")
