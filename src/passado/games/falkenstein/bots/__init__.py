"""The Falkenstein fight's bots. Like the rules, they are written so that they compile."""
