"""What the duels showed: figures, charts and CSV."""
