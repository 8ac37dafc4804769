"""A hash of the code and prompts that decide a reward."""

from functools import cache
from pathlib import Path

from verifier.contracts.base import digest

_PACKAGE = Path(__file__).parent
_OFFLINE = ("batch", "benchmark", "evolution", "report")
_SOURCES = (".py", ".js", ".toml", ".md")


@cache
def code_digest() -> str:
    paths = (path for path in sorted(_PACKAGE.rglob("*")) if path.suffix in _SOURCES)
    return digest(*(path.read_bytes() for path in paths if path.relative_to(_PACKAGE).parts[0] not in _OFFLINE))
