"""The server's life: listen, report health, drain."""

import asyncio
import logging
import signal
from contextlib import AsyncExitStack, closing, suppress
from dataclasses import dataclass
from typing import Any

import grpc
from grpc_health.v1 import health, health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha import reflection
from prometheus_client import start_http_server

from reward_server.addresses import join_address
from reward_server.cluster.fleet import Fleet
from reward_server.cluster.scheduler import Scheduler
from reward_server.cluster.worker import Blueprint
from reward_server.proto.reward_pb2_grpc import add_RewardServiceServicer_to_server
from reward_server.service.access import Access
from reward_server.service.evidence import EvidenceStore
from reward_server.service.front import Front
from reward_server.service.logs import log_progress
from reward_server.service.metrics import Metrics
from reward_server.transport import MAX_REQUEST_BYTES
from verifier.errors import BadInput

SERVICE = "webgrader.v1.RewardService"
_SERVER_OPTIONS = [
    ("grpc.so_reuseport", 0),  # Else a second server shares the port in silence.
    ("grpc.max_receive_message_length", MAX_REQUEST_BYTES),
    ("grpc.http2.min_ping_interval_without_data_ms", 10_000),
    ("grpc.keepalive_time_ms", 120_000),  # A caller whose machine has gone must not keep its jobs alive.
    ("grpc.http2.max_pings_without_data", 0),
    # gRPC's own limit of 1,000 would cancel part of a burst before our queue had seen it.
    ("grpc.server.max_pending_requests", 100_000),
    ("grpc.server.max_pending_requests_hard_limit", 100_000),
]

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class ServerOptions:
    access: Access
    evidence: EvidenceStore | None
    metrics_address: tuple[str, int] | None
    workers: int | None
    wait_for_worker: bool
    max_queue: int
    recycle_after: int
    drain_seconds: float


async def serve(blueprint: Blueprint, options: ServerOptions) -> None:
    """Returns after SIGTERM or SIGINT, once the requests under way have ended. A second signal ends them."""
    async with AsyncExitStack() as stack:
        server = grpc.aio.server(options=_SERVER_OPTIONS, interceptors=options.access.interceptors())
        address = options.access.bind(server)
        fleet = await stack.enter_async_context(Fleet(blueprint, options.workers, options.recycle_after))
        scheduler = stack.enter_context(closing(Scheduler(fleet, options.max_queue)))
        metrics = Metrics(scheduler)
        metrics_address = _export(metrics, *options.metrics_address, stack) if options.metrics_address else None

        status = health.aio.HealthServicer()
        front = Front(scheduler, metrics, options.evidence)
        add_RewardServiceServicer_to_server(front, server)  # type: ignore[no-untyped-call]
        health_pb2_grpc.add_HealthServicer_to_server(status, server)
        reflection.enable_server_reflection([SERVICE, health.SERVICE_NAME, reflection.SERVICE_NAME], server)

        stop = asyncio.Event()
        _on_signal(stop.set)
        if options.wait_for_worker:
            await _first_worker(fleet, stop)
        if stop.is_set():
            return
        await _report_health(status, fleet)
        await server.start()
        facts = {"address": address, "metrics": metrics_address, "fingerprint": blueprint.info.fingerprint}
        _log.info("listening", extra=facts | {"mode": blueprint.info.mode})
        while not stop.is_set():
            await _report_health(status, fleet)
            with suppress(asyncio.TimeoutError):
                await asyncio.wait_for(stop.wait(), 0.5)

        _log.info("draining", extra={"running": fleet.running, "queued": scheduler.queued})
        await status.enter_graceful_shutdown()
        hurry: list[asyncio.Task[None]] = []
        _on_signal(lambda: hurry.append(asyncio.create_task(server.stop(0))))
        await server.stop(options.drain_seconds)
        await asyncio.gather(*hurry)
    _log.info("stopped")


async def _first_worker(fleet: Fleet, stop: asyncio.Event) -> None:
    """A worker may take minutes to start or to fail, and a signal does not wait for that."""
    log_progress("workers_starting", "waiting for the first worker")
    waits = [asyncio.ensure_future(fleet.first_worker()), asyncio.ensure_future(stop.wait())]
    done, pending = await asyncio.wait(waits, return_when=asyncio.FIRST_COMPLETED)
    for wait in pending:
        wait.cancel()
    for wait in done:
        wait.result()


async def _report_health(status: Any, fleet: Fleet) -> None:
    states = health_pb2.HealthCheckResponse
    for service in ("", SERVICE):
        await status.set(service, states.SERVING if fleet.workers else states.NOT_SERVING)


def _export(metrics: Metrics, host: str, port: int, stack: AsyncExitStack) -> str:
    try:
        http, _ = start_http_server(port, host, metrics.registry)
    except OSError as error:
        raise BadInput(f"cannot serve metrics on {join_address(host, port)}: {error.strerror}") from None
    stack.callback(http.server_close)
    stack.callback(http.shutdown)
    return join_address(host, http.server_port)


def _on_signal(callback: Any) -> None:
    for number in (signal.SIGTERM, signal.SIGINT):
        asyncio.get_running_loop().add_signal_handler(number, callback)
