"""Runs what a project controls with no network, no host files, no host environment, and within limits."""

from verifier.sandbox.base import Sandbox
from verifier.sandbox.bubblewrap import Bubblewrap
from verifier.sandbox.oci import Containers
from verifier.sandbox.process import Process
from verifier.sandbox.settings import SandboxSettings
from verifier.sandbox.spec import Exceeded, Limits, Mount, Outcome
from verifier.sandbox.unconfined import Unconfined

__all__ = ["Exceeded", "Limits", "Mount", "Outcome", "Process", "Sandbox", "SandboxSettings", "open_sandbox"]


def open_sandbox(settings: SandboxSettings) -> Sandbox:
    """Proves that the chosen back end works here, or raises Unavailable with the remedy."""
    if settings.backend == "none":
        return Unconfined()
    return Containers(settings) if settings.backend == "oci" else Bubblewrap(settings)
