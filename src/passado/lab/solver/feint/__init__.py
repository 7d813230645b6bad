"""Solves the feint duel."""
