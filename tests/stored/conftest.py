import shutil
import zipfile

import pytest

from tests.stored.files import RELEASE, unpack


@pytest.fixture(scope="session")
def samples(tmp_path_factory):
    """The samples with their archives unpacked. Nothing may write here: see `copy`."""
    folder = tmp_path_factory.mktemp("stored") / RELEASE.name
    shutil.copytree(RELEASE, folder)
    for path in list(folder.glob("*.tar.xz")):
        unpack(path, folder)
        path.unlink()
    for path in folder.glob("service/*.zip"):
        with zipfile.ZipFile(path) as archive:
            archive.extractall(folder / "unzipped")
    return folder


@pytest.fixture
def copy(samples, tmp_path):
    def copy(name):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (shutil.copytree if (samples / name).is_dir() else shutil.copy)(samples / name, tmp_path / name)
        return tmp_path / name

    return copy
