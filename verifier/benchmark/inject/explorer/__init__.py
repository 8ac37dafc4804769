"""Records reference traces of a project that has none. It shares nothing with the verifier."""
