"""Training: makes anew, from a seed, all the lore that master ships with."""
