"""The Falkenstein fight."""
