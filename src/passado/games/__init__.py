"""The games, each one folder and one object."""

from passado.core.game import Game
from passado.core.setup import Setup
from passado.games import falkenstein, feint

GAMES = {game.name: game for game in (feint.GAME, falkenstein.GAME)}


def game_of(setup: Setup) -> Game:
    return GAMES[setup.rules]
