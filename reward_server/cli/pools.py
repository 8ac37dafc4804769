"""Where `run` and `bench` do their grading: local processes, Ray, or a server."""

import argparse

from reward_server.cli.values import at_least, variable
from reward_server.cpus import usable_cpus
from verifier.batch import LocalPool, Pool
from verifier.errors import BadInput
from verifier.settings import Settings

_SERVERS_OWN = ("config", "mode", "seed", "skill_graph", "base_template", "unsafe_no_process_sandbox")


def add_pool_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--workers", type=at_least(1), metavar="N", help="jobs at once (default: one for each CPU)")
    where = parser.add_mutually_exclusive_group()
    where.add_argument("--server", metavar="HOST:PORT", help="grade on a running `webgrader serve`")
    where.add_argument("--ray", nargs="?", const="", metavar="ADDRESS", help="grade on Ray: a private one, or ADDRESS")


def open_pool(args: argparse.Namespace, settings: Settings) -> Pool:
    """A pool to use in a `with` statement. gRPC and Ray are imported only if chosen."""
    if args.server is not None:
        from reward_server.remote_pool import RemotePool

        for name in _SERVERS_OWN:
            value = getattr(args, name, None)
            if value is not None and value is not False:
                raise BadInput(f"a server's settings are fixed: give --{name.replace('_', '-')} to `webgrader serve`")
        access = {name: variable(f"WEBGRADER_{name.upper()}") for name in ("token", "tls_ca", "fingerprint")}
        return RemotePool(args.server, args.workers, **access)
    if args.ray is not None:
        from reward_server.cluster.pool import RayPool

        return RayPool(settings, args.ray or None, args.workers)
    return LocalPool(settings, args.workers or usable_cpus())
