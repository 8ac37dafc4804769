"""Matching the words of a contract to the words on a page."""
