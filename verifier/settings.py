"""All settings, from a TOML file, the environment and flags."""

import os
from pathlib import Path
from typing import Any

import tomli
from dotenv import dotenv_values
from pydantic import Field, ValidationError

from verifier.build.settings import BuildSettings
from verifier.contracts.base import Model, explain
from verifier.contracts.result import Mode
from verifier.errors import BadInput
from verifier.intake.settings import IntakeSettings
from verifier.llm.settings import ModelSettings
from verifier.reward import APPEARANCE_WEIGHT, FUNCTIONAL_WEIGHT
from verifier.sandbox.settings import SandboxSettings
from verifier.skills.graph import SkillGraph, load_graph

VARIABLES = {
    "WEBGRADER_MODE": "mode",
    "WEBGRADER_HOME": "home",
    "WEBGRADER_SEED": "seed",
    "WEBGRADER_SKILL_GRAPH": "skill_graph",
    "WEBGRADER_CHROMIUM": "chromium",
    "WEBGRADER_SANDBOX": "sandbox.backend",
    "WEBGEN_SHARED_NODE_MODULES": "build.shared_node_modules",
}


class Settings(Model):
    mode: Mode = "embedded"
    home: Path = Field(
        default_factory=lambda: Path.home() / ".cache" / "webgrader",
        description="Holds what `webgrader setup` installs, and the caches.",
    )
    seed: int = Field(0, description="Probe values derive from it.")
    functional_weight: float = Field(FUNCTIONAL_WEIGHT, ge=0)
    appearance_weight: float = Field(APPEARANCE_WEIGHT, ge=0)
    job_seconds: float = Field(1800, gt=0, description="A job still running after this long is incomplete.")
    hang_cpu_seconds: float = Field(10, gt=0, description="A page that one action keeps busy this long has hung.")
    site_cpu_seconds: float = Field(600, gt=0, description="The browser's CPU time for all the flows of one site.")
    screenshots: bool = Field(True, description="Evidence has a picture of each step. It changes no verdict.")
    chromium: Path | None = None
    skill_graph: SkillGraph | None = Field(None, description="Given as a path, and held by content.")
    intake: IntakeSettings = IntakeSettings()
    build: BuildSettings = BuildSettings()
    sandbox: SandboxSettings = SandboxSettings()
    models: ModelSettings = ModelSettings()

    @property
    def mode_is_chosen(self) -> bool:
        """False if the mode is `embedded` only for want of an endpoint."""
        return "mode" in self.model_fields_set


def load_settings(config: Path | None = None, overrides: dict[str, Any] | None = None) -> Settings:
    """Later sources win: `config` (or WEBGRADER_CONFIG), `.env`, the environment, `overrides` (dotted keys)."""
    from_file = dotenv_values(".env", encoding="utf-8-sig")
    environment = {name: value for name, value in {**from_file, **os.environ}.items() if value}
    if config is None and "WEBGRADER_CONFIG" in environment:
        config = Path(environment["WEBGRADER_CONFIG"])
    values = _read_toml(config) if config else {}
    given = {key: environment[name] for name, key in VARIABLES.items() if name in environment} | (overrides or {})
    for key, value in given.items():
        *tables, name = key.split(".")
        table = values
        for part in tables:
            table = table.setdefault(part, {})
        table[name] = value
    if isinstance(values.get("skill_graph"), str | Path):
        values["skill_graph"] = load_graph(Path(values["skill_graph"]))
    try:
        settings = Settings.model_validate(values)
        settings.models = settings.models.with_environment(environment)
    except ValidationError as error:
        raise BadInput(f"bad setting: {explain(error)}") from None
    settings.home = settings.home.expanduser().resolve()
    if "mode" not in values and settings.models.any_endpoint:
        settings.mode = "hybrid"
    return settings


def _read_toml(path: Path) -> dict[str, Any]:
    try:
        return tomli.loads(path.read_text(encoding="utf-8-sig"))
    except (OSError, ValueError) as error:
        raise BadInput(f"{path}: {error}") from None
