"""The grader: from a requirement and a generated project to a reward.

from verifier import Grader, Job, load_settings

with Grader(load_settings()) as grader:
    result = grader.grade(Job(requirement="Users can add and delete notes.", response=reply))
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from verifier.batch import LocalPool, run_batch
    from verifier.contracts.flow import Plan
    from verifier.contracts.job import Job
    from verifier.contracts.result import Result
    from verifier.errors import BadInput, Unavailable, WebgraderError
    from verifier.pipeline import Grader
    from verifier.settings import Settings, load_settings
else:
    # Loaded on first use, so that a trainer that wants only the result types imports no browser.
    def __getattr__(name: str) -> object:
        for module, names in _MODULES.items():
            if name in names:
                return getattr(import_module(f"verifier.{module}"), name)
        raise AttributeError(f"module 'verifier' has no attribute {name!r}")


_MODULES = {
    "batch": ("LocalPool", "run_batch"),
    "contracts.flow": ("Plan",),
    "contracts.job": ("Job",),
    "contracts.result": ("Result",),
    "errors": ("BadInput", "Unavailable", "WebgraderError"),
    "pipeline": ("Grader",),
    "settings": ("Settings", "load_settings"),
}

__all__ = [
    "BadInput",
    "Grader",
    "Job",
    "LocalPool",
    "Plan",
    "Result",
    "Settings",
    "Unavailable",
    "WebgraderError",
    "load_settings",
    "run_batch",
]
