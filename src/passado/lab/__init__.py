"""Many duels at once: the compiled loop, statistics, sweeps, charts and training."""
