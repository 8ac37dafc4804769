"""A reply cache as version 0.1.0 wrote it."""

import pytest

from tests.llm import providers
from tests.llm.asking import ask, offline
from verifier.errors import Unavailable, UnusableReply
from verifier.llm import Models, quoted

ENTRIES = {
    "d425c82e58d20bcf979e": '{"version":1,"model":"fake","text":"{\\"verdict\\": \\"FAIL\\"}","tokens":100}',
    "6f90a309c2fbdbc07afe": '{"version":1,"model":"fake","text":"<b>no</b>","tokens":100}',
    "6a65b06e78d250198788": '{"version":1,"model":"fake","text":"{\\"verdict\\": \\"FAIL\\"}","tokens":100}',
    "4b27e7f5f11f3e4c8d7e": '{"version":1,"model":"fake","text":"The model declined to answer.","tokens":100}',
    "09cb2b7ac5fa6951dece": '{"version":1,"model":"fake","text":"The model declined to answer.","tokens":100}',
}


def with_entries(endpoint, settings):
    for key, entry in ENTRIES.items():
        path = settings.home / "replies" / "v1" / key[:2] / f"{key}.json"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(entry)
    return endpoint, settings


@pytest.mark.parametrize("page", ["Plain.", "Repaired."])
def test_its_replies_are_hit_whatever_has_been_adapted(serve, page):
    endpoint, settings = with_entries(*serve(providers.anthropic))
    models = Models(settings)
    ask(models)
    endpoint.requests.clear()
    assert ask(models, quoted(page)) == ask(offline(settings), quoted(page)) == "FAIL"
    assert endpoint.requests == []


def test_its_refusal_needs_only_a_control(serve):
    endpoint, settings = with_entries(*serve([providers.GOOD]))
    with pytest.raises(Unavailable, match="offline"):
        ask(offline(settings), quoted("Declined."))
    for run in (settings, offline(settings)):
        with pytest.raises(UnusableReply) as caught:
            ask(run, quoted("Declined."))
        assert caught.value.code == "model_declined"
    assert [request.user for request in endpoint.requests] == [quoted("An empty page.")]


def test_its_refusal_goes_if_the_control_fails(serve):
    _, settings = with_entries(*serve(["prose", "prose", providers.GOOD]))
    with pytest.raises(Unavailable, match="content taken out"):
        ask(settings, quoted("Declined."))
    assert ask(settings, quoted("Declined.")) == "PASS"
