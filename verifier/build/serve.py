"""Runs the site server for a person or an exported script."""

import json
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from verifier.build.toolchain import Toolchain
from verifier.errors import Unavailable


@dataclass(frozen=True)
class Served:
    http: int
    https: int
    spki: str

    @property
    def url(self) -> str:
        return f"http://site.localhost:{self.http}/"

    @property
    def chromium_args(self) -> list[str]:
        """With these, Chromium sends every request to this server, as it does in grading."""
        return [
            f"--host-resolver-rules=MAP *:443 127.0.0.1:{self.https}, MAP * 127.0.0.1:{self.http}",
            f"--ignore-certificate-errors-spki-list={self.spki}",
            "--no-proxy-server",
        ]


@contextmanager
def serve_site(site_dir: Path, toolchain: Toolchain, port: int = 0) -> Iterator[Served]:
    """Serves a built site on loopback, on a free port unless one is given. It runs none of the site's code."""
    argv = [*toolchain.server_argv(site_dir), str(port)]
    with subprocess.Popen(argv, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            said = json.loads(server.stdout.readline() or '{"error": "see its message above"}')
            if "error" in said:
                raise Unavailable(f"the site server did not start: {said['error']}")
            yield Served(**said)
        finally:
            server.kill()
