"""Compiling the rules and the bots with Numba."""
