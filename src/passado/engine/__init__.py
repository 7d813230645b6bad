"""The referee, the `Duel` that users hold, and what each viewer sees and hears of it."""
