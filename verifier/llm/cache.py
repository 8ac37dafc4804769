"""Replies saved under the hash of their request, a file each."""

from collections.abc import Callable
from pathlib import Path
from typing import Literal
from uuid import uuid4

from pydantic import ValidationError

from verifier.contracts.base import Model
from verifier.deadline import Deadline
from verifier.llm.locks import holding_one_of


class Reply(Model):
    version: Literal[1] = 1
    model: str
    text: str
    tokens: int


class ReplyCache:
    def __init__(self, folder: Path) -> None:
        self._folder = folder / "v1"

    def get(self, key: str) -> Reply | None:
        try:
            return Reply.model_validate_json(self._path(key).read_bytes())
        except (FileNotFoundError, ValidationError):  # A damaged entry is asked for again.
            return None

    def get_or_fetch(self, key: str, fetch: Callable[[], Reply], deadline: Deadline) -> Reply:
        """Of all the threads and processes that want `key` at one moment, one fetches and the rest wait."""
        if reply := self.get(key):
            return reply
        path = self._path(key)
        lock = path.with_suffix(".lock")
        with holding_one_of([lock], deadline):
            reply = self.get(key)
            if reply is None:
                reply = fetch()
                draft = path.with_suffix(f".{uuid4().hex}.tmp")
                draft.write_text(reply.model_dump_json(), encoding="utf-8")
                draft.replace(path)
            lock.unlink(missing_ok=True)  # Safe only now: whoever locks next finds the entry.
        return reply

    def forget(self, key: str, reply: Reply) -> None:
        """Drop the entry, unless another caller has already replaced it."""
        if self.get(key) == reply:
            self._path(key).unlink(missing_ok=True)

    def _path(self, key: str) -> Path:
        return self._folder / key[:2] / f"{key}.json"
