"""The feint duel's bots. Like the rules, they are written so that they compile."""
