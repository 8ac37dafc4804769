"""What snapshots say: pure functions that the grounder and the judge share."""
