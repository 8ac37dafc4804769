"""Reads snapshots into typed state. The grounder and the judge share these pure functions."""
