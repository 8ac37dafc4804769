"""Keeps Test requirements out of training and evolution, without holding their text."""

import hashlib
import json
import re
import unicodedata
from collections.abc import Iterable
from functools import cache
from pathlib import Path

HASHES = Path(__file__).with_name("held_out.json")
WEBGEN_BENCH = Path(__file__).with_name("webgen_bench.json")


def is_test_requirement(text: str) -> bool:
    """Whether this is a requirement of the Test split or one that it restates, whatever its case and punctuation."""
    return _hash(text) in _held_out() | _read(HASHES, "sources")


def held_out_from(text: str) -> str:
    """The name of the test set that has this requirement, if any does.

    A public requirement that Test restates is from a training set, and a policy may be trained on it.
    """
    name = _hash(text)
    if name in _held_out():
        return "the Test split of webgrader's benchmark"
    return "WebGen-Bench's test set" if name in _read(WEBGEN_BENCH) else ""


def hash_file(requirements: Iterable[str], sources: Iterable[str] = ()) -> str:
    """What HASHES must hold for these Test requirements, and for the hashes of the public ones that they restate."""
    return (
        json.dumps(
            {"version": 1, "sha256": sorted(set(map(_hash, requirements))), "sources": sorted(set(sources))}, indent=1
        )
        + "\n"
    )


def _hash(text: str) -> str:
    words = re.findall(r"\w+", unicodedata.normalize("NFKC", text).casefold())
    return hashlib.sha256(" ".join(words).encode()).hexdigest()


def _held_out() -> frozenset[str]:
    return _read(HASHES)


@cache
def _read(path: Path, key: str = "sha256") -> frozenset[str]:
    return frozenset(json.loads(path.read_text(encoding="utf-8"))[key])
