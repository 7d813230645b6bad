"""The coach and the review."""
