"""Replies saved under the hash of their request, a file each, within a limit on their size."""

import math
import os
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from uuid import uuid4

from pydantic import ValidationError

from verifier.deadline import Deadline
from verifier.llm.locks import holding_one_of
from verifier.llm.reply import Reply

SHARDS = 256  # The first two digits of a key name its folder.
BLOCK_BYTES = 4096  # What the smallest file takes on most disks.
TRIMS_PER_FILL = 100  # So a shard passes its share by about a hundredth.
LITTER_SECONDS = 24 * 3600


class ReplyCache:
    """Keys spread evenly, so each shard keeps to its share of the limit by itself, with no index and no lock."""

    def __init__(self, folder: Path, megabytes: float, *, read_only: bool = False) -> None:
        self._folder = folder / "v1"
        self._shard_blocks = int(megabytes * 2**20) // SHARDS // BLOCK_BYTES
        self._read_only = read_only

    def get(self, key: str) -> Reply | None:
        path = self._path(key)
        try:
            reply = Reply.model_validate_json(path.read_bytes())
        except (FileNotFoundError, ValidationError):  # A damaged entry is asked for again.
            return None
        if reply.expires is not None and reply.expires < time.time():
            return None
        if not self._read_only:
            with suppress(OSError):  # It may be another user's file, or just evicted.
                os.utime(path)
        return reply

    def put(self, key: str, reply: Reply) -> None:
        if self._read_only:
            return
        path = self._path(key)
        path.parent.mkdir(parents=True, exist_ok=True)
        if int(key[2:], 16) % max(1, self._shard_blocks // TRIMS_PER_FILL) == 0:
            self._trim(path.parent)
        draft = path.with_suffix(f".{uuid4().hex}.tmp")
        draft.write_text(reply.model_dump_json(exclude_none=True), encoding="utf-8")
        draft.replace(path)

    def forget(self, key: str, reply: Reply) -> None:
        """Drop the entry, unless another caller has already replaced it."""
        if not self._read_only and self.get(key) == reply:
            self._path(key).unlink(missing_ok=True)

    @contextmanager
    def claim(self, key: str, deadline: Deadline) -> Iterator[None]:
        """Keeps other threads and processes from fetching `key` meanwhile."""
        if self._read_only:
            yield
            return
        lock = self._path(key).with_suffix(".lock")
        with holding_one_of([lock], deadline):
            try:
                yield
            finally:
                lock.unlink(missing_ok=True)

    def _trim(self, shard: Path) -> None:
        """Make room for one more entry, least recently used first, and clear what killed processes left."""
        entries = []
        for file in list(os.scandir(shard)):
            with suppress(FileNotFoundError):  # Others trim too.
                status = file.stat()
                if file.name.endswith(".json"):
                    entries.append((status.st_mtime_ns, math.ceil(status.st_size / BLOCK_BYTES), file.name))
                elif file.name.endswith((".tmp", ".lock")) and status.st_mtime < time.time() - LITTER_SECONDS:
                    (shard / file.name).unlink()
        used = 1
        for _, blocks, name in sorted(entries, reverse=True):
            used += blocks
            if used > self._shard_blocks:
                (shard / name).unlink(missing_ok=True)

    def _path(self, key: str) -> Path:
        return self._folder / key[:2] / f"{key}.json"


class Transcript(ExitStack):
    """The replies to one question. They are saved together, once it is known what they amount to.

    Whoever wants one of them meanwhile waits until the transcript is closed, and so never acts on half an outcome.
    """

    def __init__(self, cache: ReplyCache, deadline: Deadline) -> None:
        super().__init__()
        self._cache, self._deadline = cache, deadline
        self._replies: dict[str, Reply] = {}
        self._fetched: set[str] = set()

    @property
    def tokens(self) -> int:
        return sum(reply.tokens for reply in self._replies.values())

    def get_or_fetch(self, key: str, fetch: Callable[[], Reply]) -> Reply:
        self._deadline.check()
        reply = self._cache.get(key)
        if reply is None:
            self.enter_context(self._cache.claim(key, self._deadline))
            reply = self._cache.get(key)
        if reply is None:
            reply = fetch()
            self._fetched.add(key)
        self._replies[key] = reply
        return reply

    def keep(self) -> None:
        for key, reply in reversed(self._replies.items()):  # Last first, so that a kill leaves no fault unexplained.
            if key in self._fetched or reply.expires is not None:
                self._cache.put(key, reply.model_copy(update={"expires": None}))

    def discard(self, after_seconds: float = 0) -> None:
        """Have the question asked afresh, at once or after a while."""
        expires = time.time() + after_seconds
        for key, reply in self._replies.items():
            if reply.expires is not None:
                continue
            if after_seconds:
                self._cache.put(key, reply.model_copy(update={"expires": expires}))
            elif key not in self._fetched:
                self._cache.forget(key, reply)
