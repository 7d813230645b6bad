"""What the game says. Its words follow from events and from the rules, and never decide a rule."""
