"""Training: makes anew, from a seed, all the weights that `master` ships with."""
