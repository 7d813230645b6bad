"""Scenes: several duels under one game master, with fighters who carry their hurts from one to the next."""
