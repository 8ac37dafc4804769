"""Where the server listens, and who may call it."""

import hmac
import ssl
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import grpc

from reward_server.addresses import is_loopback, join_address
from verifier.errors import BadInput


@dataclass(frozen=True)
class Access:
    host: str
    port: int
    token: str = field(repr=False)
    allow_unauthenticated: bool
    tls_cert: Path | None
    tls_key: Path | None

    def __post_init__(self) -> None:
        if not (is_loopback(self.host) or self.token or self.allow_unauthenticated):
            raise BadInput(
                f"other machines can reach {self.host or 'every address'}: "
                "set WEBGRADER_TOKEN, or pass --allow-unauthenticated"
            )
        if not (self.token.isascii() and self.token.isprintable()):
            raise BadInput("WEBGRADER_TOKEN must be printable ASCII")
        if bool(self.tls_cert) != bool(self.tls_key):
            raise BadInput("give both --tls-cert and --tls-key")
        if self.tls_cert:
            try:
                ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER).load_cert_chain(self.tls_cert, self.tls_key, password="")
            except OSError as error:
                raise BadInput(
                    f"{self.tls_cert} and {self.tls_key} are not a PEM certificate and its key: {error}"
                ) from None

    def interceptors(self) -> list[Any]:
        return [_TokenCheck(self.token)] if self.token else []

    def bind(self, server: Any) -> str:
        """The address bound, with the port filled in if it was 0."""
        address = join_address(self.host, self.port)
        try:
            if self.tls_cert and self.tls_key:
                credentials = grpc.ssl_server_credentials([(self.tls_key.read_bytes(), self.tls_cert.read_bytes())])
                return join_address(self.host, server.add_secure_port(address, credentials))
            return join_address(self.host, server.add_insecure_port(address))
        except RuntimeError:
            raise BadInput(f"cannot listen on {address}: the port is in use, or the address is not ours") from None


class _TokenCheck(grpc.aio.ServerInterceptor):  # type: ignore[misc]
    def __init__(self, token: str) -> None:
        self._expected = f"Bearer {token}".encode()

    async def intercept_service(self, continuation: Any, call: Any) -> Any:
        given = next((value for key, value in call.invocation_metadata if key == "authorization"), "")
        # Health probes, such as the kubelet's, cannot send a token.
        if call.method.startswith("/grpc.health.v1.Health/") or hmac.compare_digest(given.encode(), self._expected):
            return await continuation(call)
        return grpc.stream_stream_rpc_method_handler(_refuse)  # Of the four kinds, this one reads no request.


async def _refuse(requests: Any, context: Any) -> None:
    await context.abort(grpc.StatusCode.UNAUTHENTICATED, "the token is missing or wrong: set WEBGRADER_TOKEN")
