"""The grader: from a requirement and a generated project to a reward."""
