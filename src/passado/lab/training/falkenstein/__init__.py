"""Trains the networks of the Falkenstein fight."""
