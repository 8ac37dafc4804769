"""Decides each flow from the evidence alone: checks give answers, and answers give verdicts."""

from verifier.judge.judging import Judge

__all__ = ["Judge"]
