"""The endpoint of each model role."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, Literal, get_args
from urllib.parse import urlsplit

from pydantic import ConfigDict, Field, JsonValue, SecretStr, field_validator

from verifier.contracts.base import Model

Role = Literal["planner", "grounder", "judge", "appearance", "evolution"]
ROLES: tuple[Role, ...] = get_args(Role)

_ENDPOINT_VARIABLES = {"API_BASE": "api_base", "API_KEY": "api_key", "MODEL": "model"}
_SHARED_VARIABLES = {
    "WEBGRADER_MODEL_CACHE": "cache",
    "WEBGRADER_MODEL_CACHE_MB": "cache_mb",
    "WEBGRADER_OFFLINE": "offline",
}
_BODY_FIELDS = {
    "format": {"response_format"},
    "temperature": {"temperature"},
    "max_tokens": {"max_tokens", "max_completion_tokens"},
    "max_tokens_field": {"max_tokens"},
}
_PROVIDER_KEYS = {"api.deepseek.com": "DEEPSEEK_API_KEY", "api.openai.com": "WEBGRADER_GPT_API_KEY"}


class Endpoint(Model):
    model_config = ConfigDict(hide_input_in_errors=True)

    api_base: str = Field("", description="Such as http://127.0.0.1:8000/v1.")
    api_key: SecretStr = SecretStr("")
    model: str = ""
    format: Literal["json_object", "json_schema", "text"] = Field("json_object", description="The response_format.")
    temperature: float | Literal["default"] = Field(0.0, description="'default' leaves it to the server.")
    max_tokens: int = Field(8192, gt=0, description="The longest reply, with any reasoning.")
    max_tokens_field: Literal["max_tokens", "max_completion_tokens"] = "max_tokens"
    extra_body: dict[str, JsonValue] = Field({}, description="Further fields of every request.")
    images: bool = Field(False, description="The model takes images. Always true of `appearance`.")
    timeout_seconds: float = Field(180, gt=0, allow_inf_nan=False, description="The limit on one try.")
    retries: int = Field(4, ge=0)
    backoff_seconds: float = Field(1, ge=0, description="The first wait between tries; it doubles.")
    concurrency: int = Field(16, gt=0, description="Requests in flight to this address from one machine.")

    @field_validator("api_base")
    @classmethod
    def _is_plain_address(cls, value: str) -> str:
        value = value.strip().rstrip("/")
        parts = urlsplit(value)
        if value and (parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0):
            raise ValueError("must be an address such as http://127.0.0.1:8000/v1")
        if "@" in parts.netloc or parts.query:
            raise ValueError("must hold no password or query, since it is shown in messages; use api_key")
        return value

    @field_validator("api_key")
    @classmethod
    def _fits_a_header(cls, value: SecretStr) -> SecretStr:
        key = value.get_secret_value().strip()
        if not (key.isascii() and key.isprintable()):
            raise ValueError("must be one line of ASCII")
        return SecretStr(key)

    def __str__(self) -> str:
        return f"{self.model} at {self.api_base}" if self.api_base else self.model

    def sets(self, setting: str) -> bool:
        """Whether the user chose it, by name or in `extra_body`. Only a default may be adapted."""
        return setting in self.model_fields_set or not _BODY_FIELDS.get(setting, set()).isdisjoint(self.extra_body)


class ModelSettings(Model):
    """A role takes from `default` whatever it does not set itself."""

    model_config = ConfigDict(hide_input_in_errors=True)

    default: Endpoint = Endpoint()
    planner: Endpoint = Endpoint()
    grounder: Endpoint = Endpoint()
    judge: Endpoint = Endpoint()
    appearance: Endpoint = Endpoint()
    evolution: Endpoint = Endpoint()
    cache: Path | None = Field(None, description="The folder of saved replies; `replies` in the home if absent.")
    cache_mb: float = Field(2048, ge=1, allow_inf_nan=False, description="The limit on that folder's size on disk.")
    offline: bool = Field(False, description="Answer from the cache alone.")

    def with_environment(self, environment: Mapping[str, str]) -> "ModelSettings":
        values = self.model_dump(exclude_unset=True)
        values |= {key: environment[name] for name, key in _SHARED_VARIABLES.items() if name in environment}
        prefixes = [("default", ""), ("grounder", "EXECUTOR_"), *((role, f"{role.upper()}_") for role in ROLES)]
        for table, prefix in prefixes:
            for suffix, key in _ENDPOINT_VARIABLES.items():
                if value := environment.get(f"WEBGRADER_{prefix}{suffix}"):
                    values.setdefault(table, {})[key] = value
        if timeout := environment.get("WEBGRADER_MODEL_TIMEOUT"):
            values.setdefault("default", {})["timeout_seconds"] = timeout
        merged = ModelSettings.model_validate(values)
        for role in ROLES:
            endpoint = merged.endpoint(role)
            variable = _PROVIDER_KEYS.get(urlsplit(endpoint.api_base).hostname or "", "")
            if variable in environment and not endpoint.api_key:
                values.setdefault(role, {})["api_key"] = environment[variable]
        return ModelSettings.model_validate(values)

    @property
    def any_endpoint(self) -> bool:
        """True of a half-set endpoint too, so that the gap is reported and not met with another mode."""
        tables = (self.default, self.planner, self.grounder, self.judge, self.appearance)
        shared_with_evolution = bool(self.evolution.model) and not any(table.model for table in tables)
        return not shared_with_evolution and any(table.model or table.api_base for table in tables)

    def endpoint(self, role: Role) -> Endpoint:
        """The settings of `role`, with what it inherits filled in."""
        own: Endpoint = getattr(self, role)
        if role == "judge" and not (own.model or own.api_base or self.default.model):
            return _overlay(self.endpoint("grounder"), own)
        endpoint = _overlay(self.default, own)
        if role == "appearance":  # The shared model may be blind, so this role names its own.
            return endpoint.model_copy(update={"model": own.model, "images": True})
        return endpoint


def _overlay(base: Endpoint, own: Endpoint) -> Endpoint:
    values: dict[str, Any] = {name: getattr(own, name) for name in own.model_fields_set}
    if own.api_base and base.api_base and own.api_base != base.api_base:
        values["api_key"] = own.api_key  # One provider's key must not go to another.
    return base.model_copy(update=values)
