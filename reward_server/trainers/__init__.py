"""Reward hooks for trainers. They import neither the grader nor Ray."""
