"""What goes wrong with users' input."""


class PassadoError(ValueError):
    """Bad input. The message names the cause, and is fit to show to whoever gave it."""


class IllegalMoveError(PassadoError):
    """A move that the rules do not allow now. The duel is unchanged."""


class MalformedMoveError(IllegalMoveError):
    """Text that is no move at all."""


class WrongSeatError(IllegalMoveError):
    """A move made in someone else's name."""


Location = tuple[str | int, ...]  # of a field in a set-up, such as ("fighters", 1, "weapon")


class DuelFileError(PassadoError):
    """A duel file that cannot be read or written. `move` counts from 1, where a move is at fault.

    For a form, `field` is the one at fault and `plain` the cause with no file syntax in it.
    """

    def __init__(
        self, message: str, move: int | None = None, *, field: Location = (), plain: str = ""
    ) -> None:
        super().__init__(message)
        self.move, self.field, self.plain = move, field, plain or message
