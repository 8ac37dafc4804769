"""Which toolchain builds projects."""

from pathlib import Path

from verifier.contracts.base import Model


class BuildSettings(Model):
    shared_node_modules: Path | None = None
    extra_packages: list[str] = []
