"""What is written down: the notation, set-ups, and duel and character files."""
