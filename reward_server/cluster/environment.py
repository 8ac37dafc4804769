"""The folder and variables with which Ray contacts nothing but its own nodes."""

import os
import site
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from reward_server.addresses import is_loopback
from reward_server.cluster.scratch import scratch_folder
from verifier.errors import Unavailable

USER_HOME = "WEBGRADER_USER_HOME"
OBJECT_STORE_BYTES = 2**30


@contextmanager
def ray_folder() -> Iterator[Path]:
    """Ray's home and session files. Its socket paths must be short, which macOS's TMPDIR is not."""
    parent = os.environ.get("RAY_TMPDIR") or "/tmp"
    with ExitStack() as stack:
        try:
            folder = stack.enter_context(scratch_folder("wg-run-", parent))
            # Unless HOME has this file, a head node asks three clouds' metadata addresses. No switch stops it.
            (folder / "ray_bootstrap_config.yaml").write_text("{}")
        except OSError as error:
            raise Unavailable(f"Ray cannot write in {parent} (RAY_TMPDIR names another folder): {error}") from None
        yield folder


def ray_environment(folder: Path, host: str) -> dict[str, str]:
    return {
        "HOME": str(folder),
        USER_HOME: str(Path.home()),
        "PYTHONUSERBASE": site.getuserbase(),
        "RAY_USAGE_STATS_ENABLED": "0",
        "RAY_USAGE_STATS_REPORT_URL": "http://127.0.0.1:0/",  # The opt-out is itself reported.
        "RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER": "0" if is_loopback(host) else "1",  # 0 keeps a loopback address.
        "RAY_AUTH_MODE": "token" if has_ray_token() else "disabled",
        "RAY_ENABLE_UV_RUN_RUNTIME_ENV": "0",  # Under `uv run`, Ray would upload the working directory.
        "RAY_worker_niceness": "0",
        # Browsers keep every CPU busy, so Ray's own processes may be slow to start and to answer.
        "RAY_agent_register_timeout_ms": "180000",
        "RAY_raylet_start_wait_time_s": "180",
        "RAY_worker_register_timeout_seconds": "300",
        "GRPC_ENABLE_FORK_SUPPORT": "0",  # We fork only to exec.
    }


def has_ray_token() -> bool:
    return bool(os.environ.get("RAY_AUTH_TOKEN") or os.environ.get("RAY_AUTH_TOKEN_PATH"))
