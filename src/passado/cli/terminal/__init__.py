"""A duel fought in the terminal."""
