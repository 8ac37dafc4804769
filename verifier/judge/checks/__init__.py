"""One pure function for each relation: from a question to an answer."""
