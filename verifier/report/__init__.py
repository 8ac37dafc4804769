"""A run as static HTML: why each rollout got its reward."""

from verifier.report.write import write_report

__all__ = ["write_report"]
