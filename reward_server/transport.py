"""What client and server agree on beyond the .proto file."""

import re
from typing import Literal

MAX_PROJECT_MB = 64
MAX_REPLY_CHARS = 16_000_000  # Of up to four bytes each.
MAX_REQUEST_BYTES = (MAX_PROJECT_MB + 4) << 20

# The trailing metadata of an error.
REQUEST_ID = "request-id"
REASON = "reason"
RETRY_AFTER = "retry-after-ms"

Reason = Literal["", "incomplete", "no_worker", "queue_full", "untestable", "unreachable", "mismatch"]
"""Why there is no reward, where the status leaves that open. The last two are the client's findings."""

_SURROGATE = re.compile("[\ud800-\udfff]")


def well_formed(text: str) -> str:
    """Protobuf refuses the lone surrogates that replies and pages may hold. The grader mends them in this way too."""
    return _SURROGATE.sub("\ufffd", text)
