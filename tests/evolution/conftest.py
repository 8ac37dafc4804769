from concurrent.futures import Future
from types import SimpleNamespace

import pytest

from tests.fake_endpoint import FakeEndpoint, Status
from verifier import Grader, load_settings
from verifier.evolution.lab import Lab
from verifier.evolution.loop import Evolution, Options
from verifier.evolution.splits import load_splits
from verifier.skills.graph import SkillGraph


class OneBrowser:
    """A pool whose one real grader serves every graph, which spares a worker's start for each."""

    size = 1

    def __init__(self, grader, settings, jobs):
        self.fingerprint, self._grader, self._settings, self._jobs = grader.info.fingerprint, grader, settings, jobs

    def __enter__(self):
        return self

    def __exit__(self, *_):
        pass

    def submit(self, job, evidence_dir):
        self._jobs.append(job)
        self._grader.settings = self._settings
        future = Future()
        future.set_result(self._grader.grade(job, evidence_dir))
        return future


@pytest.fixture(scope="module")
def bench(tmp_path_factory):
    """The tests of a module share their sites and rollouts. Set `reply` to script the models."""
    root = tmp_path_factory.mktemp("bench")
    bench = SimpleNamespace(sites=root / "sites", jobs=[], reply=lambda request: Status(400))
    with FakeEndpoint(lambda request: bench.reply(request)) as endpoint:
        settings = load_settings().model_copy(update={"models": endpoint.models(root / "replies")})
        with Grader(settings) as grader, Lab(settings, root, lambda s: OneBrowser(grader, s, bench.jobs)) as lab:

            def evolution(folder, evaluation="eval", start=None, **options):
                splits = load_splits(bench.sites, "train", evaluation)
                return Evolution(lab, *splits, start or SkillGraph(), folder, Options(**options))

            bench.lab, bench.evolution, bench.requests = lab, evolution, endpoint.requests
            yield bench
