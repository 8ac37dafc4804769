"""Every key and value of every sample is still there after today's code has read it."""

import hashlib
import json
import lzma

import pytest
from pydantic_core import to_jsonable_python

from tests.stored.files import RELEASE, contents, lost, values
from verifier import Plan, Result, load_settings
from verifier.benchmark.metrics import Comparison, Summary
from verifier.benchmark.outcomes import load_scores
from verifier.benchmark.record import Record
from verifier.benchmark.site import load_site
from verifier.contracts.evidence import Evidence
from verifier.contracts.program import Program
from verifier.evolution.lab import Entry
from verifier.evolution.practice import Lesson
from verifier.evolution.state import load_state
from verifier.llm.reply import Reply
from verifier.skills.skill import Skill

SHA256 = "bbe80398fd90be6b79f47d6958ab8635b92a12435fa710e36c467a96c9a5dc11"


def each(model):
    return lambda path: [model.model_validate_json(json.dumps(value)) for value in values(path)]


def graph(path):
    return [load_settings(overrides={"skill_graph": path}).skill_graph]


# When a reader moves or gains a migration, point its line here at the new one.
READERS = {
    "plans/*": each(Plan),
    "**/plan.json": each(Plan),
    "**/results.jsonl": each(Result),
    "runs/*/earlier.jsonl": each(Result),
    "**/result.json": each(Result),
    "**/program.json": each(Program),
    "**/evidence.json": each(Evidence),
    "replies/**/*.json": each(Reply),
    "**/site.toml": lambda path: [load_site(path.parent).spec],
    "**/qualification.json": each(Record),
    "**/scores.json": lambda path: [load_scores(path.parent)],
    "**/metrics.json": each(Summary),
    "bench-runs/comparison.json": each(Comparison),
    "graphs/*": graph,
    "evolution/*/graph.json": graph,
    "evolution/*/evolution.json": lambda path: [load_state(path.parent)],
    "evolution/*/rollouts/*/rollout.json": each(Entry),
    "evolution/*/lessons/*": each(Lesson),
    "evolution/*/memory/skills/*": each(Skill),
}


@pytest.fixture(scope="module")
def as_read(samples):
    """What the release read from the files that leave out default values. Those defaults are part of the format."""
    return json.loads(lzma.decompress((samples / "as-read.json.xz").read_bytes()))


@pytest.mark.parametrize("pattern", READERS)
def test_a_file_opens_whole(samples, as_read, pattern):
    paths = sorted(samples.glob(pattern))
    assert paths
    for path in paths:
        name = path.relative_to(samples).as_posix()
        read = [model.model_dump(mode="json") for model in READERS[pattern](path)]
        assert lost(to_jsonable_python(values(path)), read, name) == []
        assert lost(as_read.get(name, read), read, name) == []


def test_every_sample_of_json_has_a_reader(samples, as_read):
    read = {path for pattern in READERS for path in samples.glob(pattern)}
    assert {*samples.rglob("*.json"), *(samples / name for name in as_read)} - read == set()


@pytest.mark.parametrize("name", ["webgrader.toml", "reward.toml"])
def test_a_settings_file_opens_whole(samples, monkeypatch, name):
    monkeypatch.chdir(samples)
    for variable in ("WEBGRADER_HOME", "WEBGRADER_CHROMIUM"):
        monkeypatch.delenv(variable, raising=False)
    path = samples / "settings" / name
    [stored], settings = values(path), load_settings(path)
    read = settings.model_dump(mode="json")
    if name == "webgrader.toml":
        stored |= {
            "home": str(samples.resolve() / stored["home"]),
            "skill_graph": values(samples / stored["skill_graph"])[0],
        }
        read["models"]["default"]["api_key"] = settings.models.default.api_key.get_secret_value()
    assert lost(stored, read) == []


@pytest.mark.parametrize(
    "read",
    [
        {"version": 2, "flows": [{"weight": 1}]},
        {"version": 2, "flows": [{"weight": 2, "on": False}]},
        {"version": 2, "flows": [{"weight": 1, "on": 0}]},
        {"version": 2, "flows": []},
        {"version": 0, "flows": [{"weight": 1, "on": False}]},
    ],
    ids=["a key", "a value", "a type", "an item", "the version"],
)
def test_a_loss_is_noticed(read):
    stored = {"version": 1, "flows": [{"weight": 1, "on": False}]}
    assert lost(stored, {"version": 2, "flows": [{"weight": 1.0, "on": False, "new": ""}]}) == []
    assert len(lost(stored, read)) == 1


def test_the_samples_are_as_the_release_wrote_them():
    """If a sample no longer opens, write a migration: users cannot make their files again."""
    sums = [f"{name} {hashlib.sha256(data).hexdigest()}" for name, data in sorted(contents(RELEASE).items())]
    assert hashlib.sha256("\n".join(sums).encode()).hexdigest() == SHA256
