"""The base of every stored format."""

import hashlib

from pydantic import BaseModel, ConfigDict, ValidationError


class Model(BaseModel):
    """Refuses unknown keys, so that a slip in an edited file is reported."""

    model_config = ConfigDict(extra="forbid")


def digest(*parts: str | bytes) -> str:
    """A stable name for some content."""
    whole = hashlib.sha256()
    for part in parts:
        data = part.encode("utf-8", "surrogatepass") if isinstance(part, str) else part
        whole.update(len(data).to_bytes(8, "big") + data)
    return whole.hexdigest()[:20]


def explain(error: ValidationError) -> str:
    """One line that names each wrong key. It leaves out the values, which may be secrets."""
    return "; ".join(": ".join(filter(None, [".".join(map(str, e["loc"])), e["msg"]])) for e in error.errors())
