"""A project as syntax trees, whatever files and strings its scripts and markup lie in."""
