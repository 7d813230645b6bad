"""A referee for sword fights played with cards. The names in `__all__` are public, and all else is private."""

from passado.duel.bots import bot
from passado.duel.duel import Duel, load
from passado.duel.errors import DuelFileError, IllegalMoveError
from passado.duel.view import View
from passado.lab.api import odds

__all__ = ["Duel", "DuelFileError", "IllegalMoveError", "View", "bot", "load", "odds"]
