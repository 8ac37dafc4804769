"""The server's log: a JSON object a line on standard error."""

import json
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime, timezone

_BUILT_IN = vars(logging.makeLogRecord({})).keys() | {"message"}


class _JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, timezone.utc).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "event": record.getMessage(),
        }
        extra = {key: value for key, value in vars(record).items() if key not in _BUILT_IN and value is not None}
        line |= {key: value for key, value in extra.items() if not key.startswith("_")}  # Ray stamps every record.
        if record.exc_info:
            line["traceback"] = self.formatException(record.exc_info)
        return json.dumps(line, default=str)


@contextmanager
def log_as_json() -> Iterator[None]:
    handler = logging.StreamHandler()
    handler.setFormatter(_JsonLines())
    logging.getLogger().addHandler(handler)
    logging.getLogger("reward_server").setLevel(logging.INFO)
    try:
        yield
    finally:
        logging.getLogger().removeHandler(handler)


def log_progress(event: str, sentence: str) -> None:
    level = logging.WARNING if event.endswith("_failed") else logging.INFO
    logging.getLogger(__name__).log(level, event, extra={"detail": sentence})
