"""Appearance, from 0 to 5: measured from the rendering, or rated by a vision model."""

from verifier.appearance.capture import Viewable, ViewCapture, capture_view
from verifier.appearance.measure import measure_appearance
from verifier.appearance.rating import rate_appearance
from verifier.appearance.subject import Subject

__all__ = ["Subject", "ViewCapture", "Viewable", "capture_view", "measure_appearance", "rate_appearance"]
