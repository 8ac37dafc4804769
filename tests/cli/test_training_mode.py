"""Nothing is trained on `embedded` unless it is asked for by name."""

import argparse
from pathlib import Path

import pytest

from reward_server.cli.main import main
from reward_server.cli.options import add_settings_arguments, settings_from, training_settings_from
from verifier.errors import BadInput

ENDPOINT = {"WEBGRADER_API_BASE": "http://127.0.0.1:1/v1", "WEBGRADER_MODEL": "any"}


@pytest.fixture
def parse(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def parse(flags=(), variables=None, files=None):
        for name, value in (variables or {}).items():
            monkeypatch.setenv(name, value)
        for name, text in (files or {}).items():
            Path(name).write_text(text)
        parser = argparse.ArgumentParser()
        add_settings_arguments(parser)
        return parser.parse_args(flags)

    return parse


@pytest.mark.parametrize(
    ("given", "mode"),
    [
        ({"flags": ["--mode=embedded"]}, "embedded"),
        ({"variables": {"WEBGRADER_MODE": "embedded"}}, "embedded"),
        ({"files": {".env": "WEBGRADER_MODE=embedded"}}, "embedded"),
        ({"flags": ["--config=a.toml"], "files": {"a.toml": 'mode = "embedded"'}}, "embedded"),
        ({"variables": ENDPOINT}, "hybrid"),
    ],
)
def test_an_endpoint_or_a_named_mode_is_enough(given, mode, parse):
    assert training_settings_from(parse(**given)).mode == mode


@pytest.mark.parametrize(
    "given",
    [
        {},
        {"variables": {"WEBGRADER_MODE": "", "WEBGRADER_API_BASE": "", "WEBGRADER_MODEL": ""}},
        {"variables": {"WEBGRADER_API_KEY": "only a key"}},
        {"variables": {"WEBGRADER_API_BASE": "http://127.0.0.1:1/v1", "WEBGRADER_EVOLUTION_MODEL": "any"}},
        {"flags": ["--config=a.toml"], "files": {"a.toml": "seed = 1"}},
    ],
)
def test_the_default_serves_a_run_but_not_training(given, parse):
    args = parse(**given)
    assert settings_from(args).mode == "embedded"
    with pytest.raises(BadInput, match=r"WEBGRADER_API_BASE.*--mode embedded"):
        training_settings_from(args)


@pytest.mark.parametrize(
    ("flags", "variables", "remedy"),
    [
        ([], {}, "--mode embedded"),
        (["--mode=hybrid"], {}, "WEBGRADER_API_BASE"),
        ([], {"WEBGRADER_API_BASE": "http://127.0.0.1:1/v1"}, "WEBGRADER_MODEL"),
    ],
)
def test_serve_refuses_before_it_looks_for_ray(flags, variables, remedy, parse, capsys):
    parse(variables=variables)
    assert main(["serve", "--ray=not an address", *flags]) == 2
    assert remedy in capsys.readouterr().err
