"""A referee for sword fights played with cards. The names in `__all__` are public, and all else is private."""

from passado.core.errors import DuelFileError, IllegalMoveError
from passado.engine.bots import bot
from passado.engine.duel import Duel, load
from passado.engine.view import View
from passado.lab.api import odds

__all__ = ["Duel", "DuelFileError", "IllegalMoveError", "View", "bot", "load", "odds"]
