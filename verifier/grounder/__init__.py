"""Finds, on a live site, the actions that carry out a contract's steps, and records what they bring about."""
