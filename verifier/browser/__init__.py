"""Driving and reading a site in sandboxed Chromium."""
