import pytest

from verifier.contracts.job import Job
from verifier.intake import IntakeSettings, read_project


@pytest.fixture(scope="session")
def read():
    """Reads a reply (text), an archive (bytes) or a path."""

    def read_source(source, **settings):
        field = {str: "response", bytes: "archive"}.get(type(source), "path")
        return read_project(Job(requirement="A site", **{field: source}), IntakeSettings(**settings))

    return read_source


@pytest.fixture
def folder(tmp_path_factory):
    def write(files):
        root = tmp_path_factory.mktemp("folder") / "my projëct"
        root.mkdir()
        for name, content in files.items():
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_bytes(content)
        return root

    return write
