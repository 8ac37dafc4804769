"""The `webgrader` command: one module for each verb."""
