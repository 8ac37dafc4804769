"""Offline evolution of a skill graph: residuals come from Train, and Eval alone decides."""
