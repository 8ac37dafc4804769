"""Recipes for equivalents, and the search that keeps those which pass every trace."""
