"""Remakes the manual's pictures from the real page."""
