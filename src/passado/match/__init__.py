"""Duels and scenes with people at them. All is synchronous: the host decides about threads, timers and sockets."""

USUAL_FOE = "novice"  # for a person who names no bot: easy to beat, and yet it bluffs
BOT_PAUSE_SECONDS = 0.9  # while a page watches: long enough to see the cards turn over
