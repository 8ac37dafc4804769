import pickle
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from pydantic import BaseModel

from tests.fake_endpoint import TOKENS, Stall
from verifier.errors import Unavailable, UnusableReply
from verifier.llm import Models
from verifier.llm.settings import Endpoint, ModelSettings
from verifier.settings import Settings

WORKER = """
import pickle, sys
from pydantic import BaseModel
from verifier.llm import Models
class Count(BaseModel):
    n: int
session = Models(pickle.loads(bytes.fromhex(sys.argv[1]))).session()
print("ready", flush=True)
print(session.ask("judge", "Count.", "Question", Count).n, "openai" in sys.modules)
"""


class Count(BaseModel):
    n: int


def ask(settings, user="Question", **options):
    return Models(settings).session().ask("judge", "Count.", user, Count, **options).n


def start_worker(settings):
    command = [sys.executable, "-c", WORKER, pickle.dumps(settings).hex()]
    worker = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
    assert worker.stdout.readline() == "ready\n"
    return worker


def offline(settings):
    return Settings(home=settings.home, models=ModelSettings(default=Endpoint(model="fake"), offline=True))


def test_a_cached_reply_costs_full_price(serve):
    endpoint, settings = serve([{"n": 1}, {"n": 2}])
    session = Models(settings).session()
    assert [session.ask("judge", "Count.", "Question", Count).n for _ in range(2)] == [1, 1]
    assert session.tokens == {"judge": 2 * TOKENS}
    assert len(endpoint.requests) == 1


def test_content_is_the_key_and_the_address_is_not(serve):
    _, settings = serve([{"n": 1}, {"n": 2}, {"n": 3}], images=True)
    assert [ask(settings), ask(settings, "Other"), ask(settings, images=[b"x"])] == [1, 2, 3]
    assert ask(serve([{"n": 4}], api_key="another-key")[1]) == 1
    assert ask(serve([{"n": 5}], model="other")[1]) == 5
    assert ask(serve([{"n": 6}], extra_body={"seed": 1})[1]) == 6


def test_threads_and_processes_share_one_request(serve):
    release = threading.Event()
    endpoint, settings = serve(lambda _: release.wait(60) and {"n": 7}, api_key="survives-pickling")
    workers = [start_worker(settings) for _ in range(2)]
    with ThreadPoolExecutor(4) as pool:
        calls = [pool.submit(ask, settings) for _ in range(4)]
        threading.Timer(0.5, release.set).start()
        assert [call.result() for call in calls] == [7] * 4
    # Only the one that fetched had any need of the SDK.
    assert sorted(worker.communicate()[0] for worker in workers) == ["7 False\n", "7 True\n"]
    (request,) = endpoint.requests
    assert request.headers["authorization"] == "Bearer survives-pickling"


def test_a_killed_process_holds_nobody_up(serve):
    endpoint, settings = serve([Stall(), {"n": 1}], concurrency=1)
    with start_worker(settings) as worker:
        assert endpoint.stalled.wait(60)
        worker.kill()
    assert ask(settings) == 1


def test_offline_replays_repairs_and_failures_with_no_endpoint(serve):
    _, settings = serve(["one", {"n": 1}, "never JSON"])
    assert ask(settings) == 1
    with pytest.raises(UnusableReply):
        ask(settings, "Hard")
    assert ask(offline(settings)) == 1
    with pytest.raises(UnusableReply):
        ask(offline(settings), "Hard")
    with pytest.raises(Unavailable, match="offline"):
        ask(offline(settings), "New")
    assert Models(offline(settings)).fingerprint_parts() == Models(settings).fingerprint_parts()


def test_a_damaged_entry_is_fetched_again(serve):
    _, settings = serve([{"n": 1}, {"n": 2}])
    ask(settings)
    (entry,) = [path for path in (settings.home / "replies").rglob("*") if path.is_file()]
    entry.write_text('{"version": 1, "te')
    assert ask(settings) == 2


def test_an_unusable_cache_folder_is_our_failure(serve, tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(Unavailable, match="cache cannot be used"):
        ask(serve([{"n": 1}], cache=tmp_path / "file")[1])
