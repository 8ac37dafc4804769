"""Grades many jobs in parallel into a folder, and resumes where an earlier run stopped."""

from verifier.batch.pool import LocalPool, Pool
from verifier.batch.run import run_batch

__all__ = ["LocalPool", "Pool", "run_batch"]
