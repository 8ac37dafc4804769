import shutil
from pathlib import Path

import pytest

from verifier.benchmark.qualify import qualify_site
from verifier.benchmark.site import load_site
from verifier.benchmark.stage import Stage
from verifier.settings import Settings

SITE = Path(__file__).with_name("site")


@pytest.fixture
def folder(tmp_path):
    """The small site, not yet qualified."""
    return shutil.copytree(SITE, tmp_path / "my sites" / "train" / "pantry")


@pytest.fixture(scope="session")
def qualified_once(tmp_path_factory):
    copy = shutil.copytree(SITE, tmp_path_factory.mktemp("sites") / "train" / "pantry")
    with Stage(Settings()) as stage:
        qualify_site(load_site(copy), stage)
    return copy


@pytest.fixture
def qualified(qualified_once, folder):
    shutil.copy(qualified_once / "qualification.json", folder)
    return folder


@pytest.fixture
def replace():
    def replace(path, old, new):
        text = path.read_text()
        assert old in text
        path.write_text(text.replace(old, new))

    return replace
