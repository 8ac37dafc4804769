"""Times our grading against the usual way, on the same Vite sites."""

from verifier.benchmark.speed.measure import Speed, measure_speed, speed_tables

__all__ = ["Speed", "measure_speed", "speed_tables"]
