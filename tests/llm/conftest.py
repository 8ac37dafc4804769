import os
from contextlib import ExitStack

import pytest

from tests.fake_endpoint import FakeEndpoint
from verifier.settings import Settings


@pytest.fixture(autouse=True)
def _no_settings_from_outside(monkeypatch, tmp_path):
    for name in list(os.environ):
        if name.startswith(("WEBGRADER_", "DEEPSEEK_")) and not name.startswith("WEBGRADER_TEST_"):
            monkeypatch.delenv(name)
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def serve(tmp_path):
    """Starts a fake with these replies; returns it, and settings that point at it."""
    with ExitStack() as stack:

        def start(replies, **options):
            endpoint = stack.enter_context(FakeEndpoint(replies))
            return endpoint, Settings(mode="hybrid", home=tmp_path / "home", models=endpoint.models(**options))

        yield start
