"""Policies: from one seat's knowledge to a move. Like the rules, they are written so that they compile."""
