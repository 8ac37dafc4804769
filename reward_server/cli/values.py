"""Checked values of flags and variables."""

import argparse
import os
from collections.abc import Callable

from dotenv import dotenv_values


def at_least(lowest: int) -> Callable[[str], int]:
    def whole_number(text: str) -> int:
        if int(text) < lowest:
            raise argparse.ArgumentTypeError(f"must be at least {lowest}")
        return int(text)

    return whole_number


def port_number(text: str) -> int:
    if not 0 <= int(text) <= 65535:
        raise argparse.ArgumentTypeError("must be from 0 to 65535")
    return int(text)


def variable(name: str) -> str:
    """From the environment or `.env`, like the settings."""
    return (os.environ.get(name) or dotenv_values(".env", encoding="utf-8-sig").get(name) or "").strip()
