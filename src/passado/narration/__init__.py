"""A duel and its rules in words. It is given the events, and decides nothing."""
