"""Measures the verifier on sites with known faults."""
