"""Which sandbox to use, and its limits."""

from pathlib import Path
from typing import Literal

from pydantic import Field

from verifier.contracts.base import Model


class SandboxSettings(Model):
    backend: Literal["bubblewrap", "oci", "none"] = "bubblewrap"
    cgroup: Literal["auto", "off"] | Path = Field(
        "auto", description="Where bubblewrap's cgroups are made: under our own, nowhere, or in a delegated v2 folder."
    )
    engine: str | None = Field(None, description="The container command; by default podman, else docker.")
    engine_args: list[str] = Field([], description="Added to the engine's `run`, such as --runtime=runsc.")
    image: str = "localhost/webgrader-sandbox"
    browser_memory_mb: int = Field(2048, gt=0)
    browser_processes: int = Field(2048, gt=0, description="Threads count too.")
    browser_disk_mb: int = Field(512, gt=0)
