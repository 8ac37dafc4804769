"""Runs one node of a cluster until it is stopped. Once it is ready, it prints the cluster's address."""

import argparse
import signal
import socket
import sys
import time
from contextlib import suppress

from reward_server.cli.values import at_least, port_number
from reward_server.cluster.environment import has_ray_token
from reward_server.cluster.node import NodeOptions, report_plainly, start_node
from reward_server.cluster.start import WATCH_SECONDS, require_head
from reward_server.cpus import usable_cpus
from verifier.errors import Unavailable, WebgraderError

HEAD_SECONDS = 600


def main() -> int:
    options = _parse()
    for stop in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
        signal.signal(stop, signal.default_int_handler)
    try:
        with suppress(KeyboardInterrupt):
            _run(options)
    except WebgraderError as error:
        print(f"webgrader: {error}", file=sys.stderr)
        return 2
    return 0


def _parse() -> NodeOptions:
    parser = argparse.ArgumentParser(prog="python -m reward_server.cluster", description="Run one Ray node.")
    role = parser.add_mutually_exclusive_group(required=True)
    role.add_argument("--head", type=port_number, metavar="PORT", help="start a cluster on this port")
    role.add_argument("--join", metavar="HOST:PORT", help="join the cluster whose head is there")
    add = parser.add_argument
    add("--host", default="127.0.0.1", help="the name or address at which other nodes reach this one")
    add("--workers", type=at_least(0), metavar="N", help="graders on this node (default: one for each CPU)")
    args = parser.parse_args()
    if not has_ray_token():
        parser.error("set RAY_AUTH_TOKEN to the same secret on every node: whoever reaches an open Ray can run code")
    try:
        host = socket.gethostbyname(args.host)
    except OSError as error:
        parser.error(f"--host {args.host}: {error}")
    return NodeOptions(host, usable_cpus() if args.workers is None else args.workers, args.join, args.head)


def _run(options: NodeOptions) -> None:
    if options.join:
        _wait_for_head(options.join)
    with start_node(options, report_plainly) as node:
        try:
            report_plainly("ray_ready", "the node is ready")
            print(node.address, flush=True)
            while not (failure := node.failure()):
                time.sleep(WATCH_SECONDS)
        except KeyboardInterrupt:
            node.leave()
            raise
        raise Unavailable(f"Ray has stopped: {failure}")


def _wait_for_head(address: str) -> None:
    """Compose and Slurm start all nodes at once."""
    try:
        return require_head(address)
    except Unavailable as error:
        report_plainly("ray_waiting", f"waiting up to {HEAD_SECONDS} s for the head: {error}")
    ends = time.monotonic() + HEAD_SECONDS
    while time.monotonic() < ends:
        time.sleep(1)
        with suppress(Unavailable):
            return require_head(address)
    return require_head(address)


if __name__ == "__main__":
    sys.exit(main())
