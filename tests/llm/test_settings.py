import re
from pathlib import Path

import pytest

from verifier.errors import BadInput
from verifier.llm import ROLES, Models
from verifier.llm.settings import ModelSettings
from verifier.settings import load_settings

ROOT = Path(__file__).parents[2]
SHARED = {"WEBGRADER_API_BASE": "http://shared.example/v1", "WEBGRADER_API_KEY": "shared-key"}


def settings_with(variables, toml=""):
    Path(".env").write_text("".join(f'{name}="{value}"\n' for name, value in variables.items()))
    Path("settings.toml").write_text(toml)
    return load_settings(Path("settings.toml"))


def summary(settings, role):
    endpoint = settings.models.endpoint(role)
    return endpoint.api_base, endpoint.api_key.get_secret_value(), endpoint.model


def test_the_example_file_as_it_is_means_embedded():
    Path(".env").write_text((ROOT / ".env.example").read_text())
    assert load_settings().mode == "embedded"


def test_the_manual_example_loads():
    (toml,) = re.findall(r"```toml\n(.*?)```", (ROOT / "docs/models.md").read_text(), re.DOTALL)
    Models(settings_with({}, toml)).require(*ROLES)


def test_planner_and_executor_variables_fill_the_three_text_roles():
    planner = {"API_BASE": "http://planner.example/v1/", "API_KEY": "planner-key", "MODEL": "big"}
    variables = {f"WEBGRADER_PLANNER_{name}": value for name, value in planner.items()}
    settings = settings_with(SHARED | variables | {"WEBGRADER_EXECUTOR_MODEL": "small"})
    assert settings.mode == "hybrid"
    assert summary(settings, "planner") == ("http://planner.example/v1", "planner-key", "big")
    assert summary(settings, "grounder") == summary(settings, "judge") == (*SHARED.values(), "small")


def test_appearance_needs_a_model_of_its_own():
    models = Models(settings_with(SHARED | {"WEBGRADER_MODEL": "text"}))
    assert [role for role in ROLES if not models.has(role)] == ["appearance"]


def test_a_key_goes_only_to_its_own_provider():
    others = {
        "WEBGRADER_JUDGE_API_BASE": "https://api.deepseek.com",
        "WEBGRADER_APPEARANCE_API_BASE": "https://api.openai.com/v1",
        "WEBGRADER_PLANNER_API_BASE": "http://other.example/v1",
        "DEEPSEEK_API_KEY": "deepseek-key",
        "WEBGRADER_GPT_API_KEY": "gpt-key",
    }
    settings = settings_with(SHARED | others)
    assert [summary(settings, role)[1] for role in ROLES] == ["", "shared-key", "deepseek-key", "gpt-key", "shared-key"]


def test_keys_alone_or_an_evolution_model_do_not_change_the_mode():
    assert not ModelSettings().with_environment({"DEEPSEEK_API_KEY": "k", "WEBGRADER_API_KEY": "k"}).any_endpoint
    assert not ModelSettings().with_environment(SHARED | {"WEBGRADER_EVOLUTION_MODEL": "m"}).any_endpoint


def test_variables_beat_the_file_and_roles_inherit():
    toml = '[models.default]\nmodel = "file"\nretries = 9\ntemperature = 1\n[models.judge]\ntemperature = 0'
    settings = settings_with({"WEBGRADER_MODEL": "variable", "WEBGRADER_MODEL_TIMEOUT": "900"}, toml)
    judge = settings.models.endpoint("judge")
    assert (judge.model, judge.retries, judge.temperature, judge.timeout_seconds) == ("variable", 9, 0, 900)


@pytest.mark.parametrize(
    ("variables", "remedy"), [(SHARED, "WEBGRADER_JUDGE_MODEL"), ({"WEBGRADER_MODEL": "m"}, "WEBGRADER_JUDGE_API_BASE")]
)
def test_half_an_endpoint_names_the_missing_variable(variables, remedy):
    settings = settings_with(variables)
    assert settings.mode == "hybrid"
    with pytest.raises(BadInput, match=remedy):
        Models(settings).require("judge")


@pytest.mark.parametrize(
    "variables",
    [
        {"WEBGRADER_API_BASE": "secret"},
        {"WEBGRADER_API_BASE": "http://user:secret@host.example/v1"},
        {"WEBGRADER_API_BASE": "http://host.example/v1?key=secret"},
        {"WEBGRADER_API_KEY": "secret\\nkey"},
    ],
)
def test_a_bad_value_is_refused_without_being_shown(variables):
    with pytest.raises(BadInput, match=r"default\.api_") as caught:
        settings_with(variables)
    assert "secret" not in str(caught.value)


def test_the_fingerprint_follows_what_shapes_replies():
    def parts(toml):
        return Models(settings_with(SHARED | {"WEBGRADER_MODEL": "m"}, toml)).fingerprint_parts()

    assert parts("") == parts('[models.judge]\nretries = 0\n[models.evolution]\nmodel = "e"')
    assert parts("") != parts("[models.judge]\ntemperature = 1")
