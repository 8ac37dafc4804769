"""Starts or joins Ray so that it contacts nothing but its own nodes."""

import logging
import os
import secrets
import site
import socket
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from reward_server.addresses import is_loopback, split_address
from verifier.errors import Unavailable

USER_HOME = "WEBGRADER_USER_HOME"
OBJECT_STORE_BYTES = 2**30


@contextmanager
def ray_folder() -> Iterator[Path]:
    """Ray's home and session files. Its socket paths must be short, which macOS's TMPDIR is not."""
    parent = os.environ.get("RAY_TMPDIR", "/tmp")
    with tempfile.TemporaryDirectory(prefix="wg-ray-", dir=parent, ignore_cleanup_errors=True) as folder:
        # Unless HOME has this file, a head node asks three clouds' metadata addresses. No switch stops it.
        Path(folder, "ray_bootstrap_config.yaml").write_text("{}")
        yield Path(folder)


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


@contextmanager
def connect(address: str | None, cpus: int | None = None) -> Iterator[None]:
    """Joins the cluster at `address` through this machine's node, or else starts a private one."""
    host = _reach(address) if address else "127.0.0.1"
    if not address and not has_ray_token():
        os.environ["RAY_AUTH_TOKEN"] = secrets.token_hex(32)  # Whoever can reach an open Ray can run code.
    with ray_folder() as folder:
        home = str(Path.home())
        os.environ.update(ray_environment(folder, host))
        import ray

        try:
            if address:
                ray.init(address, logging_level=logging.ERROR, log_to_driver=False)
            else:
                ray.init(
                    "local",
                    num_cpus=cpus,
                    num_gpus=0,
                    object_store_memory=OBJECT_STORE_BYTES,
                    include_dashboard=False,
                    logging_level=logging.ERROR,
                    log_to_driver=False,
                    _node_ip_address=host,
                    _temp_dir=str(folder),
                )
        except Exception as error:  # A node that is too slow to start raises a bare Exception.
            raise Unavailable(f"cannot {f'join Ray at {address}' if address else 'start Ray'}: {error}") from None
        finally:
            os.environ["HOME"] = home
        try:
            yield
        finally:
            ray.shutdown()


def _reach(address: str) -> str:
    """The address's host. Ray itself would keep trying a wrong one for many minutes."""
    host, port = split_address(address)
    try:
        socket.create_connection((host, port), timeout=10).close()
    except OSError as error:
        raise Unavailable(f"no Ray cluster answers at {address}: {error}") from None
    return host
