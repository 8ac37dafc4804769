"""Training data in the layouts that VERL reads."""
