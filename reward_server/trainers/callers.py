"""Finds the trainer's object that called a hook.

Trainers know a rollout's group, tokens and chat template, and pass none of them to a reward function.
"""

import inspect
from collections.abc import Iterator
from typing import Any


def calling_methods() -> Iterator[tuple[str, dict[str, Any]]]:
    """The name and the variables of each method on the stack, nearest first. One that awaits us is on it too."""
    frame = inspect.currentframe()
    while frame := frame and frame.f_back:
        if frame.f_code.co_varnames[:1] == ("self",):
            yield frame.f_code.co_name, frame.f_locals
