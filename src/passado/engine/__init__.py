"""The referee, the `Duel` that users hold, and what each viewer sees of it."""
