"""Solves the feint duel, and writes the book."""
