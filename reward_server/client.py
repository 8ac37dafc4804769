"""Clients of the reward service, sync and async. They import only grpcio and protobuf."""

import asyncio
import os
import threading
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import grpc

from reward_server.proto.reward_pb2 import DescribeRequest, Description, ScoreReply, ScoreRequest
from reward_server.proto.reward_pb2_grpc import RewardServiceStub
from reward_server.transport import MAX_PROJECT_MB, MAX_REPLY_CHARS, well_formed
from reward_server.waiting import Attempts, Patience, RewardError

__all__ = ["AsyncClient", "Client", "RewardError", "score_request"]

_CHANNEL_OPTIONS = [
    ("grpc.max_receive_message_length", -1),
    ("grpc.enable_http_proxy", 0),
    ("grpc.max_reconnect_backoff_ms", 2000),
    # A call is silent for minutes, so only pings show that the server's machine has gone.
    ("grpc.keepalive_time_ms", 60_000),
    ("grpc.keepalive_timeout_ms", 60_000),
    ("grpc.http2.max_pings_without_data", 0),
]


def score_request(
    requirement: str,
    response: str | None = None,
    *,
    archive: bytes | None = None,
    plan_json: str = "",
    checklist: Sequence[str] = (),
    now: str = "",
    salt: str = "",
    page_id: str = "",
    include_evidence: bool = False,
) -> ScoreRequest:
    """A request for a policy's raw `response`, or for the zip file `archive`."""
    if (response is None) == (archive is None):
        raise ValueError("give exactly one of response and archive")
    request = ScoreRequest(
        requirement=well_formed(requirement),
        plan_json=plan_json,
        checklist=map(well_formed, checklist),
        now=now,
        salt=salt,
        page_id=well_formed(page_id),
        include_evidence=include_evidence,
    )
    # A project that cannot travel must still earn its 0. What is left of it is over every server's limit.
    if response is not None:
        request.response = well_formed(response[: MAX_REPLY_CHARS + 1])
    if archive is not None:
        request.archive = archive[: (MAX_PROJECT_MB << 20) + 1]
    return request


@dataclass
class _Options:
    target: str | None = None
    token: str | None = field(default=None, repr=False)
    tls_ca: str | None = None
    fingerprint: str | None = None
    timeout: float = 3600
    retries: int = 5
    max_concurrency: int = 64

    def __post_init__(self) -> None:
        self.target = self.target or os.environ.get("WEBGRADER_TARGET")
        self.token = (self.token or os.environ.get("WEBGRADER_TOKEN", "")).strip()
        self.tls_ca = self.tls_ca or os.environ.get("WEBGRADER_TLS_CA")
        self.fingerprint = self.fingerprint or os.environ.get("WEBGRADER_FINGERPRINT")
        if not self.target:
            raise ValueError('no reward server is named: pass target="host:port" or set WEBGRADER_TARGET')
        if self.target.startswith(("http://", "https://")):
            raise ValueError(f"the reward server's address is HOST:PORT, not a URL such as {self.target}")
        if self.timeout <= 0 or self.retries < 0 or self.max_concurrency < 1:
            raise ValueError("timeout and max_concurrency must be above 0, and retries at least 0")

    def open_channel(self, api: Any) -> Any:
        if not self.tls_ca:
            return api.insecure_channel(self.target, _CHANNEL_OPTIONS)
        credentials = grpc.ssl_channel_credentials(Path(self.tls_ca).read_bytes())
        return api.secure_channel(self.target, credentials, _CHANNEL_OPTIONS)

    def patience(self) -> Patience:
        return Patience(str(self.target), bool(self.tls_ca), self.timeout, self.retries)

    def metadata(self) -> list[tuple[str, str]] | None:
        return [("authorization", f"Bearer {self.token}")] if self.token else None

    def pinned(self, request: ScoreRequest) -> ScoreRequest:
        pinned = ScoreRequest(fingerprint=self.fingerprint)
        pinned.MergeFrom(request)
        return pinned


class Client:
    """May be shared by threads. docs/client.md lists the options."""

    def __init__(self, target: str | None = None, **options: Any) -> None:
        self._options = _Options(target, **options)
        self._patience = self._options.patience()
        self._closed = threading.Event()
        self._slots = threading.Semaphore(self._options.max_concurrency)
        self._channel = self._options.open_channel(grpc)
        self._stub: Any = RewardServiceStub(self._channel)  # type: ignore[no-untyped-call]

    def describe(self, *, wait: bool = True) -> Description:
        """Without `wait`, a server that cannot be reached is an error at once."""
        description: Description = self._call(self._stub.Describe, DescribeRequest(), Attempts(self._patience, wait))
        return description

    def score(self, request: ScoreRequest) -> ScoreReply:
        return self._score(request, Attempts(self._patience))

    def score_many(self, requests: Iterable[ScoreRequest]) -> list[ScoreReply | RewardError]:
        """A reply or an error for each request, in order, all within one timeout."""

        def outcome(request: ScoreRequest, attempts: Attempts) -> ScoreReply | RewardError:
            try:
                return self._score(request, attempts)
            except RewardError as error:
                return error

        threads = ThreadPoolExecutor(self._options.max_concurrency)
        try:
            futures = [threads.submit(outcome, request, Attempts(self._patience)) for request in requests]
            return [future.result() for future in futures]
        finally:
            # After Ctrl-C, joining threads that wait out an outage would keep the caller from reaching `close`.
            threads.shutdown(wait=False, cancel_futures=True)

    def close(self) -> None:
        """Cancels the calls that are under way or waiting."""
        self._closed.set()
        self._channel.close()

    def __enter__(self) -> "Client":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _score(self, request: ScoreRequest, attempts: Attempts) -> ScoreReply:
        if not self._slots.acquire(timeout=attempts.remaining()):
            raise attempts.too_late()
        try:
            reply: ScoreReply = self._call(self._stub.ComputeScore, self._options.pinned(request), attempts)
            return reply
        finally:
            self._slots.release()

    def _call(self, method: Any, request: Any, attempts: Attempts) -> Any:
        while not self._closed.is_set():
            try:
                reply = method(request, timeout=attempts.begin(), metadata=self._options.metadata())
            except grpc.RpcError as error:
                if not self._closed.is_set():
                    self._closed.wait(attempts.pause_after(error))
            else:
                self._patience.answered()
                return reply
        raise RewardError("CANCELLED", "the client has been closed")


class AsyncClient:
    """Like `Client`. It belongs to the event loop in which it is made."""

    def __init__(self, target: str | None = None, **options: Any) -> None:
        self._options = _Options(target, **options)
        self._patience = self._options.patience()
        self._closed = False
        self._slots = asyncio.Semaphore(self._options.max_concurrency)
        self._channel = self._options.open_channel(grpc.aio)
        self._stub: Any = RewardServiceStub(self._channel)  # type: ignore[no-untyped-call]

    async def describe(self, *, wait: bool = True) -> Description:
        attempts = Attempts(self._patience, wait)
        description: Description = await self._call(self._stub.Describe, DescribeRequest(), attempts)
        return description

    async def score(self, request: ScoreRequest) -> ScoreReply:
        attempts = Attempts(self._patience)
        # Slots go in order of arrival, and those ahead have earlier deadlines, so this wait ends in time.
        async with self._slots:
            reply: ScoreReply = await self._call(self._stub.ComputeScore, self._options.pinned(request), attempts)
            return reply

    async def score_many(self, requests: Iterable[ScoreRequest]) -> list[ScoreReply | RewardError]:
        """A reply or an error for each request, in order, all within one timeout."""

        async def outcome(request: ScoreRequest) -> ScoreReply | RewardError:
            try:
                return await self.score(request)
            except RewardError as error:
                return error

        return await asyncio.gather(*map(outcome, requests))

    async def close(self) -> None:
        self._closed = True
        await self._channel.close()

    async def __aenter__(self) -> "AsyncClient":
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def _call(self, method: Any, request: Any, attempts: Attempts) -> Any:
        while not self._closed:
            try:
                reply = await method(request, timeout=attempts.begin(), metadata=self._options.metadata())
            except grpc.RpcError as error:
                # In a thread, since finding the cause may take a handshake.
                await asyncio.sleep(await asyncio.to_thread(attempts.pause_after, error))
            else:
                self._patience.answered()
                return reply
        raise RewardError("CANCELLED", "the client has been closed")
