"""The model that carries out a step when code is unsure or stuck."""

from verifier.grounder.guide.guide import ModelGuide

__all__ = ["ModelGuide"]
