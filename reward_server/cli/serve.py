"""`webgrader serve`: the gRPC reward service."""

import argparse
import asyncio
import signal
from pathlib import Path

from reward_server.cli.options import add_settings_arguments, require_chosen_mode, settings_from
from reward_server.cli.values import at_least, port_number, variable
from reward_server.cluster.start import connect
from reward_server.service.access import Access
from reward_server.service.evidence import EvidenceStore
from reward_server.service.logs import log_as_json, log_progress
from reward_server.transport import MAX_PROJECT_MB, MAX_REPLY_CHARS
from verifier.errors import BadInput
from verifier.llm import Models
from verifier.skills.graph import require_frozen


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_settings_arguments(parser)
    add = parser.add_argument_group("access").add_argument
    add("--host", default="127.0.0.1", help="any but loopback needs WEBGRADER_TOKEN (default: %(default)s)")
    add("--port", type=port_number, default=50051, help="0 picks a free one (default: %(default)s)")
    add("--allow-unauthenticated", action="store_true", help="serve other machines with no token")
    add("--tls-cert", type=Path, metavar="PEM")
    add("--tls-key", type=Path, metavar="PEM")
    add = parser.add_argument_group("workers").add_argument
    add("--ray", metavar="HOST:PORT", help="join this Ray cluster (default: start a private one)")
    add("--workers", type=at_least(1), metavar="N", help="at most this many (default: one for each CPU)")
    add("--max-queue", type=at_least(1), default=1024, metavar="N", help="jobs that may wait (default: %(default)s)")
    add("--recycle-after", type=at_least(1), default=200, metavar="N", help="jobs a browser (default: %(default)s)")
    add("--drain-seconds", type=at_least(0), default=600, metavar="N", help="after SIGTERM (default: %(default)s)")
    add = parser.add_argument_group("records").add_argument
    add("--metrics-port", type=port_number, metavar="PORT", help="serve Prometheus metrics there")
    add("--metrics-host", default="127.0.0.1", metavar="HOST", help="metrics take no token (default: %(default)s)")
    add("--evidence-dir", type=Path, metavar="DIR", help="keep each request's evidence as DIR/REQUEST_ID.zip")
    add("--evidence-mb", type=at_least(1), default=10_000, metavar="N", help="its cap (default: %(default)s)")


def execute(args: argparse.Namespace) -> int:
    settings = settings_from(args)
    require_frozen(settings.skill_graph)
    require_chosen_mode(settings)
    if settings.mode != "embedded":
        Models(settings).require("planner", "grounder", "judge")
    if settings.intake.max_project_mb > MAX_PROJECT_MB or settings.intake.max_reply_chars > MAX_REPLY_CHARS:
        raise BadInput(
            f"a request holds at most {MAX_PROJECT_MB} MB or {MAX_REPLY_CHARS} characters: "
            "lower intake.max_project_mb or intake.max_reply_chars"
        )
    token = variable("WEBGRADER_TOKEN")
    access = Access(args.host, args.port, token, args.allow_unauthenticated, args.tls_cert, args.tls_key)
    evidence = EvidenceStore(args.evidence_dir, args.evidence_mb * 10**6) if args.evidence_dir else None
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # Stopped while starting, we still clean up.
    with log_as_json(), connect(args.ray, args.workers, log_progress):
        log_progress("grader_opening", "opening the sandbox, the browser and the models")
        from reward_server.cluster.worker import Blueprint
        from reward_server.service.server import ServerOptions, serve

        blueprint = Blueprint.freeze(settings)
        options = ServerOptions(
            access=access,
            evidence=evidence,
            metrics_address=None if args.metrics_port is None else (args.metrics_host, args.metrics_port),
            workers=args.workers,
            wait_for_worker=not args.ray,  # A shared cluster's nodes may come later.
            max_queue=args.max_queue,
            recycle_after=args.recycle_after,
            drain_seconds=args.drain_seconds,
        )
        asyncio.run(serve(blueprint, options))
    return 0
