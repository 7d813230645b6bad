"""The duel that users hold: set-ups and files, whole moves, reasons for refusals, views and the story."""
