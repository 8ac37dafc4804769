"""Grading on a Ray cluster. Ray reads its settings when imported, so import the rest inside `start.connect`."""
