"""Recipes for faults, and the search that keeps those which a user would notice."""
