"""Duels and scenes with people at them. These are plain functions: threads, timers and sockets are the caller's."""

USUAL_FOE = "novice"  # for a person who names no bot: easy to beat, and yet it bluffs
BOT_PAUSE_SECONDS = 0.9  # while a page watches: long enough to see the cards turn over
SLIP_PAUSE_SECONDS = 3.5  # after a real card is named: long enough to take it back
