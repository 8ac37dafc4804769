import os
from concurrent.futures import ThreadPoolExecutor

from tests.llm.asking import ask, offline
from tests.llm.providers import GOOD
from verifier.contracts.base import digest
from verifier.llm import Models
from verifier.llm.cache import BLOCK_BYTES, ReplyCache
from verifier.llm.reply import Reply
from verifier.llm.settings import ModelSettings

REPLY = Reply(model="fake", text="{}")


def key(number):
    """All in one shard, which has room for one small entry a megabyte."""
    return f"aa{digest(str(number))[2:]}"


def kept(folder):
    return {path.stem for path in folder.rglob("*.*")}


def test_the_least_recently_used_go_first(tmp_path):
    cache = ReplyCache(tmp_path, 3)
    for number in range(3):
        cache.put(key(number), REPLY)
        os.utime(next(tmp_path.rglob(f"{key(number)}.json")), (number, number))
    assert cache.get(key(0)) == REPLY
    cache.put(key(3), REPLY)
    assert kept(tmp_path) == {key(0), key(2), key(3)}


def test_a_long_reply_counts_for_its_size(tmp_path):
    cache = ReplyCache(tmp_path, 3)
    cache.put(key(0), Reply(model="fake", text="x" * 2 * BLOCK_BYTES))
    cache.put(key(1), REPLY)
    assert kept(tmp_path) == {key(1)}


def test_writers_that_trim_at_once_keep_to_the_limit(tmp_path):
    def write(number):
        cache = ReplyCache(tmp_path, 200)
        cache.put(key(number), REPLY)
        assert cache.get(key(number // 2)) in (REPLY, None)

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(write, range(400)))
    assert 190 <= len(kept(tmp_path)) <= 215


def test_only_old_litter_is_cleared(tmp_path):
    shard = tmp_path / "v1" / "aa"
    shard.mkdir(parents=True)
    for name in ("old.tmp", "old.lock", "busy.tmp", "busy.lock"):
        (shard / name).touch()
    for path in shard.glob("old.*"):
        os.utime(path, (0, 0))
    ReplyCache(tmp_path, 3).put(key(0), REPLY)
    assert kept(tmp_path) == {"busy", key(0)}


def test_the_setting_bounds_a_run_and_a_replay_changes_nothing(serve):
    def files():
        return {path: path.stat().st_mtime_ns for path in (settings.home / "replies").rglob("*")}

    _, settings = serve([GOOD])
    questions, models = [f"Question {number}" for number in range(40)], Models(settings)
    for question in questions:
        ask(models, question)
    before = files()
    assert {ask(offline(settings, cache_mb=1), question) for question in questions} == {"PASS"}
    assert files() == before

    for shard in range(256):
        ReplyCache(settings.home / "replies", 99).put(f"{shard:02x}00", REPLY)
    settings.models.cache_mb = ModelSettings().with_environment({"WEBGRADER_MODEL_CACHE_MB": "1"}).cache_mb
    count = len(files())
    ask(settings, "One more")
    (newest,) = {path for path in files() if path.is_file() and len(path.stem) > 4} - set(before)
    assert list(newest.parent.iterdir()) == [newest]
    assert len(files()) <= count
