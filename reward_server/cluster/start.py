"""Connects this process to Ray: a cluster that is running, or a private one."""

import logging
import os
import secrets
import shutil
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

import grpc

from reward_server.addresses import join_address, split_address
from reward_server.cluster.environment import has_ray_token, ray_environment, ray_folder
from reward_server.cluster.node import Node, NodeOptions, Report, report_plainly, start_node
from reward_server.cpus import usable_cpus
from verifier.errors import Unavailable

LOOPBACK = "127.0.0.1"
ANSWER_SECONDS = 10
JOIN_SECONDS = 90
WATCH_SECONDS = 0.5


@contextmanager
def connect(address: str | None, cpus: int | None = None, report: Report = report_plainly) -> Iterator[None]:
    """Joins the cluster at `address` through this machine's node, or else starts a private one."""
    with ExitStack() as stack:
        if address:
            host, _ = split_address(address)
            report("ray_joining", f"joining Ray at {address}")
            require_head(address)
            folder = stack.enter_context(ray_folder())
        else:
            if not has_ray_token():
                os.environ["RAY_AUTH_TOKEN"] = secrets.token_hex(32)  # Whoever can reach an open Ray can run code.
            node = stack.enter_context(start_node(NodeOptions(LOOPBACK, cpus or usable_cpus()), report))
            host, address, folder = LOOPBACK, node.address, node.folder
            stack.enter_context(_exit_on(lambda: _lost(node), folder, report))
        ends = time.monotonic() + JOIN_SECONDS
        late = f"cannot join Ray at {address}: its node on this machine gave no answer in {JOIN_SECONDS} s"
        with _exit_on(lambda: late if time.monotonic() > ends else "", folder, report):
            stack.callback(_join(address, ray_environment(folder, host)))
        yield


def require_head(address: str) -> None:
    """Ray itself would keep trying a wrong address for many minutes."""
    with grpc.insecure_channel(join_address(*split_address(address)), [("grpc.enable_http_proxy", 0)]) as channel:
        try:
            channel.unary_unary("/ray.rpc.NodeInfoGcsService/GetClusterId")(b"", timeout=ANSWER_SECONDS)
        except grpc.RpcError as error:
            if error.code() != grpc.StatusCode.UNAUTHENTICATED:  # We send no token before we know who listens.
                other = error.code() == grpc.StatusCode.UNIMPLEMENTED
                why = "another service listens there" if other else error.details()
                raise Unavailable(f"no Ray cluster answers at {address}: {why}") from None


def _join(address: str, environment: dict[str, str]) -> Callable[[], None]:
    """Returns how to leave."""
    home = str(Path.home())
    os.environ.update(environment)
    try:
        import ray

        ray.init(address, logging_level=logging.ERROR, log_to_driver=False)
    except Exception as error:  # Some of Ray's are bare Exceptions.
        needs = "this machine must run a node of that cluster, and have its RAY_AUTH_TOKEN"
        raise Unavailable(f"cannot join Ray at {address} ({needs}): {error}") from None
    finally:
        os.environ["HOME"] = home
    return ray.shutdown


def _lost(node: Node) -> str:
    if failure := node.failure():
        node.close()
    return failure and f"Ray has stopped: {failure}"


@contextmanager
def _exit_on(failure: Callable[[], str], folder: Path, report: Report) -> Iterator[None]:
    """Ends the process on a failure. An exception could not: calls into a dead Ray block, and so does leaving it."""
    done = threading.Event()

    def watch() -> None:
        while not done.wait(WATCH_SECONDS):
            if sentence := failure():
                try:
                    report("ray_failed", sentence)
                    shutil.rmtree(folder, ignore_errors=True)
                finally:
                    os._exit(2)

    watcher = threading.Thread(target=watch, name="ray-watch", daemon=True)
    watcher.start()
    try:
        yield
    finally:
        done.set()
        watcher.join()
