"""What goes wrong with users' input."""


class PassadoError(ValueError):
    """Bad input. The message names the cause, and is fit to show to whoever gave it."""


class IllegalMoveError(PassadoError):
    """A move that the rules do not allow now. The duel is unchanged."""


class MalformedMoveError(IllegalMoveError):
    """Text that is no move at all."""


class WrongSeatError(IllegalMoveError):
    """A move made in someone else's name."""


class DuelFileError(PassadoError):
    """A duel file that cannot be read or written. `move` counts from 1, where a move is at fault."""

    def __init__(self, message: str, move: int | None = None) -> None:
        super().__init__(message)
        self.move = move
