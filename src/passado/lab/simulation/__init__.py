"""Playing many duels."""
