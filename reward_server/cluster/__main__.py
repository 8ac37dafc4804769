"""Runs one node of a cluster until it is stopped: `ray start`, with the settings of `start.py`."""

import argparse
import os
import signal
import socket
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from reward_server.addresses import is_loopback
from reward_server.cluster.start import OBJECT_STORE_BYTES, has_ray_token, ray_environment, ray_folder


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m reward_server.cluster", description="Run one Ray node.")
    role = parser.add_mutually_exclusive_group(required=True)
    role.add_argument("--head", type=int, metavar="PORT", help="start a cluster on this port")
    role.add_argument("--join", metavar="HOST:PORT", help="join the cluster whose head is there")
    parser.add_argument("--host", default="127.0.0.1", help="the name or address at which other nodes reach this one")
    parser.add_argument("--workers", type=int, metavar="N", help="graders on this node (default: one for each CPU)")
    args = parser.parse_args()
    if not has_ray_token():
        parser.error("set RAY_AUTH_TOKEN to the same secret on every node: whoever reaches an open Ray can run code")
    try:
        host = socket.gethostbyname(args.host)
    except OSError as error:
        parser.error(f"--host {args.host}: {error}")

    with ray_folder() as folder:
        command = _command(args, host, folder)
        node = subprocess.Popen(command, env=os.environ | ray_environment(folder, host), start_new_session=True)
        for stop in (signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
            signal.signal(stop, lambda *_: node.terminate())
        status = node.wait()
        with suppress(ProcessLookupError):
            os.killpg(node.pid, signal.SIGKILL)  # A node that fails to start leaves its agents running.
        return status


def _command(args: argparse.Namespace, host: str, folder: Path) -> list[str]:
    if args.join and is_loopback(host):
        workers = [] if args.workers is None else [str(args.workers)]
        return [sys.executable, "-m", "reward_server.cluster.neighbour", args.join, host, str(folder), *workers]
    command = [sys.executable, "-m", "ray.scripts.scripts", "start", "--block", "--disable-usage-stats"]
    command += [f"--node-ip-address={host}", "--num-gpus=0", f"--object-store-memory={OBJECT_STORE_BYTES}"]
    # Free ports, so that one machine can run several nodes.
    command += ["--dashboard-agent-listen-port=0", "--min-worker-port=0", "--max-worker-port=0"]
    command += [f"--temp-dir={folder}"]
    if args.workers is not None:
        command += [f"--num-cpus={args.workers}"]
    if args.join:
        return [*command, f"--address={args.join}"]
    return [*command, "--head", f"--port={args.head}", "--include-dashboard=false"]


if __name__ == "__main__":
    sys.exit(main())
