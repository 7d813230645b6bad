"""The feint duel and its melee."""
