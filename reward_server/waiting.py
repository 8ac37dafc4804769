"""What a client does when a call fails: wait for the server, try the job again, or give up."""

import logging
import math
import random
import ssl
import threading
import time
from typing import Any
from urllib.parse import urlsplit

from reward_server.transport import REASON, REQUEST_ID, RETRY_AFTER, Reason

POLL_SECONDS = 2
NOTICE_SECONDS = 60
HANDSHAKE_SECONDS = 3

# gRPC's statuses for a connection that cannot be made or that breaks under a call, with or without a proxy.
_BROKEN = ("UNAVAILABLE", "CANCELLED", "INTERNAL", "UNKNOWN")
_WRONG_NAME = "the server's certificate is for another host name"
# By gRPC's words for them, which are all that sets them apart from an outage.
_MISMATCHES = {
    "CERTIFICATE_VERIFY_FAILED": "the server's certificate has expired, or tls_ca (WEBGRADER_TLS_CA) does not trust it",
    "is not in peer certificate": _WRONG_NAME,
    "Hostname Verification Check failed": _WRONG_NAME,
    "WRONG_VERSION_NUMBER": "the server does not use TLS: unset tls_ca (WEBGRADER_TLS_CA)",
    "http1.x server": "that port belongs to a web server, not to the reward service",
}
_NEEDS_TLS = "the server uses TLS: set tls_ca (WEBGRADER_TLS_CA) to the certificate to trust"

_log = logging.getLogger(__name__)


class RewardError(Exception):
    """There is no reward. `code` is the name of the gRPC status, such as "UNAVAILABLE", and `reason` narrows it."""

    def __init__(self, code: str, message: str, reason: Reason = "") -> None:
        super().__init__(code, message, reason)
        self.code = code
        self.message = message
        self.reason = reason

    def __str__(self) -> str:
        return f"{self.code}: {self.message}"


class Patience:
    """One client's limits, and what its calls share, so that a hundred that wait make one line in the log."""

    def __init__(self, target: str, uses_tls: bool, timeout: float, retries: int) -> None:
        self.target = target
        self.timeout = timeout
        self.retries = retries
        self.outage: RewardError | None = None
        self._uses_tls = uses_tls
        self._lock = threading.Lock()
        self._noticed = self._shook_hands = -math.inf
        self._owes_notice = self._server_uses_tls = False

    def read(self, error: Any) -> RewardError:
        """Only an error with a request's id is the server's word on that request."""
        code, details = error.code().name, error.details() or ""
        metadata = _metadata(error)
        if REQUEST_ID in metadata or code not in _BROKEN:
            return RewardError(code, f"{self.target}: {details}", metadata.get(REASON, ""))
        if mismatch := self._mismatch(details):
            return RewardError("UNAVAILABLE", f"{self.target}: {mismatch} ({details})", "mismatch")
        return RewardError("UNAVAILABLE", f"{self.target} cannot be reached: {details}", "unreachable")

    def notice(self, failure: RewardError, remaining: float) -> None:
        with self._lock:
            if time.monotonic() - self._noticed < NOTICE_SECONDS:
                return
            self._noticed, self._owes_notice = time.monotonic(), True
        _log.warning("waiting up to %.0f s more for the reward server: %s", remaining, failure.message)

    def answered(self) -> None:
        with self._lock:
            is_news = self._owes_notice and self.outage is not None
            self._owes_notice, self.outage = False, None
        if is_news:
            _log.warning("the reward server %s answers again", self.target)

    def _mismatch(self, details: str) -> str | None:
        if named := next((cause for words, cause in _MISMATCHES.items() if words in details), None):
            return named
        if self._uses_tls or "failed to connect" not in details or "refused" in details:
            return None
        # A TLS server hangs up on a plain client, just as a port forwarder does while its server is down.
        with self._lock:
            if time.monotonic() - self._shook_hands > NOTICE_SECONDS:
                self._server_uses_tls, self._shook_hands = _speaks_tls(self.target), time.monotonic()
            return _NEEDS_TLS if self._server_uses_tls else None


class Attempts:
    """The deadline and the retries of one call."""

    def __init__(self, patience: Patience, waits: bool = True) -> None:
        self._patience = patience
        self._waits = waits
        self._ends = time.monotonic() + patience.timeout
        self._incomplete = 0
        self._waiting_on: RewardError | None = None

    def remaining(self) -> float:
        return max(0.0, self._ends - time.monotonic())

    def begin(self) -> float:
        """The seconds that the next attempt may take. Raises if there are none."""
        if not (seconds := self.remaining()):
            raise self.too_late()
        self._waiting_on = None
        return seconds

    def pause_after(self, error: Any) -> float:
        """How long to wait before trying again. Raises if that cannot help."""
        patience, failure = self._patience, self._patience.read(error)
        if failure.code == "DEADLINE_EXCEEDED":
            raise self.too_late() from None
        # An oversize message has the same code as a full queue, but no hint.
        hint = _metadata(error).get(RETRY_AFTER)
        jitter = random.uniform(0.5, 1)
        if self._waits and (hint or failure.reason == "unreachable"):
            self._waiting_on = failure
            if failure.code == "UNAVAILABLE":
                patience.outage = failure
            # A full queue is ordinary, unless it lasts.
            if patience.outage or patience.timeout - self.remaining() > NOTICE_SECONDS:
                patience.notice(failure, self.remaining())
            return min(jitter * (int(hint) / 1000 if hint else POLL_SECONDS), self.remaining())
        if failure.code == "UNAVAILABLE" and REQUEST_ID in _metadata(error):
            patience.answered()
            pause: float = jitter * min(2**self._incomplete, 30)
            self._incomplete += 1
            if self._incomplete <= patience.retries and pause < self.remaining():
                return pause
        raise failure from None

    def too_late(self) -> RewardError:
        late = f"no answer within the timeout of {self._patience.timeout:g} s"
        if cause := self._waiting_on or self._patience.outage:
            return RewardError(cause.code, f"{late}: {cause.message}", cause.reason)
        return RewardError("DEADLINE_EXCEEDED", f"{self._patience.target}: {late}")


def _metadata(error: Any) -> dict[str, Any]:
    return dict(iter(error.trailing_metadata() or ()))


def _speaks_tls(target: str) -> bool:
    try:
        address = urlsplit(f"//{target}")
        if not (address.hostname and address.port):
            return False
        return bool(ssl.get_server_certificate((address.hostname, address.port), timeout=HANDSHAKE_SECONDS))
    except (OSError, ValueError):
        return False
