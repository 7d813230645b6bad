"""How the table says no, and the limits beyond which it does."""

import time
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

from passado.core.errors import PassadoError


class RefusedError(Exception):
    """A request that is turned down, with its HTTP status and a reason that a player can read."""

    def __init__(self, status: int, reason: str) -> None:
        super().__init__(reason)
        self.status = status


class CannotServeError(PassadoError):
    """The server cannot start, for a reason that its user can mend."""


@dataclass(frozen=True, kw_only=True)
class Limits:
    file_bytes: int = 5 * 2**20
    message_bytes: int = 8 * 2**10
    database_bytes: int = 2**30
    stored_duels: int = 10_000
    stored_scenes: int = 1_000
    fighters_of_a_scene: int = 24
    duels_of_a_scene: int = 100
    viewers_of_a_duel: int = 100
    sockets: int = 2_000
    requests_a_second: int = 1_000  # from one address, which behind a tunnel is everyone
    files_a_second: int = 50  # from one address
    calls_a_second: int = 100  # with one key


class Rate:
    """Allows each caller so much in a second, and forgets everyone when the second is up."""

    def __init__(self, most: int, what: str, clock: Callable[[], float] = time.monotonic) -> None:
        self._most, self._what, self._clock = most, what, clock
        self._second = 0
        self._spent: Counter[str] = Counter()

    def spend(self, caller: str) -> None:
        if (second := int(self._clock())) != self._second:
            self._second, self._spent = second, Counter()
        self._spent[caller] += 1
        if self._spent[caller] > self._most:
            raise RefusedError(429, f"More than {self._most} {self._what} a second. Try again in a moment.")
