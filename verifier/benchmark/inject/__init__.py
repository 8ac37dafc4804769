"""Makes twins of a working site: faults that paired runs show, and equivalents that pass every trace."""
