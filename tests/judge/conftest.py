from functools import partial

import pytest

from tests.judge.build import answer_to, verdicts_of
from verifier import load_settings
from verifier.language.meaning import load_meaning


@pytest.fixture(scope="session")
def meaning():
    return load_meaning(load_settings().home)


@pytest.fixture(scope="session")
def ask(meaning):
    return partial(answer_to, meaning)


@pytest.fixture(scope="session")
def judge(meaning):
    return partial(verdicts_of, meaning)
