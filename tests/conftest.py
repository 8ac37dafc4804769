import os

import pytest

KEPT = ("WEBGRADER_HOME", "WEBGRADER_CHROMIUM", "WEBGRADER_TEST_")


@pytest.fixture(scope="session", autouse=True)
def _no_endpoint_from_outside(tmp_path_factory):
    """A developer's variables and .env would send the tests to a paid model."""
    with pytest.MonkeyPatch.context() as patch:
        for name in list(os.environ):
            if name.startswith(("WEBGRADER_", "WEBGEN_")) and not name.startswith(KEPT):
                patch.delenv(name)
        patch.chdir(tmp_path_factory.mktemp("cwd"))
        yield
