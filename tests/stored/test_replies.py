"""The cache answers what the release asked, with no endpoint."""

import pytest

from tests.stored.questions import SHAPES, Answer, ask
from verifier import Unavailable

OFFLINE = {"models.offline": True}


@pytest.fixture
def folder(copy):
    copy("inputs")
    return copy("replies").parent


def answer(title):
    return Answer(verdict="yes", rows=[{"title": f"{title} — 熊手", "count": 2}])


@pytest.mark.parametrize("shape", SHAPES)
def test_a_cached_reply_is_hit(folder, shape):
    assert ask(folder, shape, **OFFLINE) == (answer(shape), {"judge": 100})


def test_a_bad_reply_and_its_repair_are_both_hit(folder):
    assert ask(folder, "default", "Is a rake listed twice?", **OFFLINE) == (answer("repaired"), {"judge": 200})


def test_another_question_misses(folder):
    with pytest.raises(Unavailable, match="offline"):
        ask(folder, "default", "Is a saw listed?", **OFFLINE)
