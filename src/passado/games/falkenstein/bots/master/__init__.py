"""The `master` bot, for both games."""
