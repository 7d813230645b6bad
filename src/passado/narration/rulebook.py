"""The rules that one table plays, in brief. The terminal's `rules` and the printed card both show these."""

from passado.core.game import Rulebook
from passado.core.phrases import when
from passado.core.setup import Setup
from passado.games import game_of


def rulebook(setup: Setup) -> Rulebook:
    game = game_of(setup)
    book = game.words.rulebook(setup, game.open(setup).public)
    book["Winning"] += [
        when(len(setup.fighters) > 2, "The last team standing wins."),
        when(
            setup.starters < len(setup.fighters),
            "A reserve enters when the game master says, as a round begins.",
        ),
        "Anyone may yield at any time. The game master may skip a turn, or let a fighter leave unbeaten.",
    ]
    return {heading: [line for line in lines if line] for heading, lines in book.items()}
