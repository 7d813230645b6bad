"""The Falkenstein fight and its skirmish."""
