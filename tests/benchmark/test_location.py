"""The benchmark, for someone who has only the installed package."""

import subprocess

import pytest

from reward_server.cli.main import main
from verifier.benchmark.location import locate
from verifier.errors import BadInput


def git(folder, *arguments):
    who = ("-c", "user.name=test", "-c", "user.email=test@example.com")
    return subprocess.run(["git", *who, *arguments], cwd=folder, check=True, capture_output=True, text=True).stdout


@pytest.fixture
def repository(qualified, tmp_path):
    folder = tmp_path / "repository"
    folder.mkdir()
    qualified.parents[1].rename(folder / "benchmark")
    (folder / "benchmark" / "link").symlink_to(tmp_path)
    git(folder, "init")
    git(folder, "add", ".")
    git(folder, "commit", "-m", "first")
    return folder


def test_a_git_url_and_a_checkout_give_the_same_cases(repository, tmp_path, monkeypatch):
    monkeypatch.setenv("WEBGRADER_HOME", str(tmp_path / "home"))
    for name, where in {"url": repository.as_uri(), "checkout": repository}.items():
        assert main(["bench", "export", f"--sites={where}", "--split=train", f"--out-dir={tmp_path / name}"]) == 0
    cases = (tmp_path / "url" / "cases.jsonl").read_text()
    assert cases.count("\n") == 4 and cases == (tmp_path / "checkout" / "cases.jsonl").read_text()


def test_a_url_follows_its_repository_unless_it_names_a_revision(repository, tmp_path):
    url, first = repository.as_uri(), git(repository, "rev-parse", "HEAD").strip()
    assert not (locate(url, tmp_path) / "link").is_symlink()
    git(repository, "mv", "benchmark/train", "benchmark/eval")
    git(repository, "commit", "-m", "second")
    assert {path.name for path in locate(url, tmp_path).iterdir()} == {"eval", "link"}
    assert {path.name for path in locate(f"{url}#{first}", tmp_path).iterdir()} == {"train", "link"}


def test_a_benchmark_that_is_not_there_is_explained(tmp_path, capsys):
    assert main(["bench", "run", "--split=eval"]) == 2
    assert "Give --sites that folder, or the repository's git URL" in capsys.readouterr().err
    with pytest.raises(BadInput, match=r"cannot fetch the benchmark: .*not appear to be a git repository"):
        locate((tmp_path / "nothing").as_uri(), tmp_path)
