"""How a call is turned down, and the limits beyond which it is."""

import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Literal

from passado.core.errors import DuelFileError, Location, PassadoError, WrongSeatError

Kind = Literal[
    "no-key",
    "wrong-key",  # or a wrong invitation
    "forbidden",  # to this key
    "not-found",
    "stale",  # made for an earlier version
    "conflict",  # not possible as things stand
    "too-large",
    "invalid",
    "too-many",
    "unavailable",
    "not-saved",
    "damaged",  # the database
]


class RefusedError(PassadoError):
    def __init__(self, kind: Kind, reason: str, *, plain: str | None = None, field: Location = ()) -> None:
        """`plain` and `field` are for a page, where `reason` speaks to a programmer."""
        super().__init__(reason)
        self.kind, self.plain, self.field = kind, plain or reason, field


@dataclass(frozen=True)
class Refusal:
    """What a page is told. A player can read `error`, and a program `kind`."""

    error: str
    kind: Kind
    field: tuple[str | int, ...] = ()  # the path to the form's field that is at fault


def refusal_of(error: Exception) -> Refusal:
    plain = getattr(error, "plain", None) or str(error)
    if isinstance(error, RefusedError):
        return Refusal(plain, error.kind, error.field)
    kind: Kind = "forbidden" if isinstance(error, WrongSeatError) else "invalid"
    return Refusal(plain, kind, getattr(error, "field", ()))


@contextmanager
def fighter_at(*place: str | int) -> Iterator[None]:
    """Report a fault in a fighter's fields at their place in the form, whatever seat they were checked in."""
    try:
        yield
    except DuelFileError as error:
        own = error.field[2:] if error.field[:1] == ("fighters",) else error.field
        raise DuelFileError(str(error), field=(*place, *own), plain=error.plain) from None


@dataclass(frozen=True, kw_only=True)
class Limits:
    """Guests get at most half of the database, the duels, the scenes and the sockets."""

    file_bytes: int = 5 * 2**20
    guest_bytes: int = 2**18  # of a call from someone who may not upload
    message_bytes: int = 8 * 2**10
    database_bytes: int = 2**30
    stored_duels: int = 10_000
    moves_of_a_duel: int = 10_000
    rematches_in_a_row: int = 200
    idle_moves: int = 100_000  # of the duels that stay in memory while nobody uses them
    stored_scenes: int = 1_000
    fighters_of_a_scene: int = 24
    duels_of_a_scene: int = 100
    viewers_with_one_key: int = 100  # of one duel or scene
    sockets: int = 2_000
    requests_a_second: int = 1_000  # from one address, which behind a tunnel is everyone
    files_a_second: int = 50  # from one address
    calls_a_second: int = 100  # with one key


def share_of(limit: int, by_guest: bool) -> int:
    """Guests may add to the table only while it is less than half full, so the host always has the rest."""
    return limit // 2 if by_guest else limit


def too_large(most: int) -> RefusedError:
    size = f"{most >> 20} MB" if most >> 20 else f"{most >> 10} kB"
    return RefusedError("too-large", f"That is too large: the limit is {size}.")


class Rate:
    """Allows each caller so much in a second, and forgets everyone when the second is up."""

    def __init__(self, most: int, what: str, clock: Callable[[], float] = time.monotonic) -> None:
        self._most, self._clock = most, clock
        self._complaint = f"More than {most} {what} a second. Try again in a moment."
        self._second = 0
        self._spent: Counter[str] = Counter()

    def spend(self, caller: str) -> None:
        if (second := int(self._clock())) != self._second:
            self._second, self._spent = second, Counter()
        self._spent[caller] += 1
        if self._spent[caller] > self._most:
            raise RefusedError("too-many", self._complaint)
