"""Finds out whose fault some trouble is. The build and the browser both follow this one rule."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeVar

from pydantic import ValidationError

from verifier.contracts.base import explain
from verifier.errors import SiteFault, Unavailable, UnclearFault

T = TypeVar("T")


def retried(work: Callable[[], T], known_good: Callable[[], object], reset: Callable[[], None] = lambda: None) -> T:
    """An UnclearFault is the site's only if it recurs, and the same kind of work then succeeds on a site of our own.

    Raises SiteFault if so, and Unavailable if our own site fails too. `reset` follows each failure.
    """
    try:
        return work()
    except UnclearFault:
        reset()
    try:
        return work()
    except UnclearFault as error:
        fault = SiteFault(error.code, str(error))
        reset()
    try:
        known_good()
    except (UnclearFault, SiteFault) as error:
        raise Unavailable(f"{fault}; a known-good site fails too, so the fault is the grader's: {error}") from None
    raise fault


@contextmanager
def expecting_our_format() -> Iterator[None]:
    """For reading what our scripts return from a page, which can bring them to return nonsense."""
    try:
        yield
    except ValidationError as error:
        raise UnclearFault(f"our script misread the page: {explain(error)[:300]}", "page_unreadable") from None
