"""The feint duel."""
