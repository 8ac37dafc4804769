"""Asks a back end's program about itself."""

import subprocess

from verifier.errors import Unavailable


def inquire(argv: list[str], seconds: float) -> str:
    """Its output. The sandbox's flags follow from it, so a missing answer must not pass for an empty one."""
    try:
        done = subprocess.run(argv, stdin=subprocess.DEVNULL, capture_output=True, errors="replace", timeout=seconds)
    except (OSError, subprocess.TimeoutExpired) as error:
        raise Unavailable(str(error)) from None
    if done.returncode:
        raise Unavailable(f"`{' '.join(argv)}` ended with status {done.returncode}: {done.stderr.strip()}")
    return done.stdout.strip()
