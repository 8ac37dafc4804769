"""The salt of a rollout whose group nobody names."""

import logging
import time
from functools import cache

_log = logging.getLogger(__name__)


def hourly_salt() -> str:
    """Processes and machines agree on it with no state, so it also outlasts a restart of the server."""
    _warn_once()
    return time.strftime("%Y-%m-%dT%HZ", time.gmtime())


@cache
def _warn_once() -> None:
    _log.warning("no training step reaches the reward function, so the probe values change only once an hour")
