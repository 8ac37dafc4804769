"""Decides each flow from its evidence alone."""

from verifier.judge.verdict import judge

__all__ = ["judge"]
