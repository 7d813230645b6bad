"""What duels and scenes share: keys, invitations, changes of seat, and those who are told of changes."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import ClassVar, Generic, Literal, TypeVar

from passado.core.setup import BOTS
from passado.match import keys
from passado.match.jobs import Job
from passado.match.refusals import RefusedError
from passado.match.state import Role, SeatAccess, SeatedState

Holder = Literal["gm", "guest", "bot"]
ASK_AGAIN = "Ask the game master for a new one."


@dataclass(frozen=True)
class Keys:
    id: str
    gm: str
    watch: str
    invites: dict[str, str]  # for each open seat, such as "p1"


@dataclass(frozen=True)
class Claimed:
    seat: int
    key: str


class Seated(ABC):
    """A duel or a scene. A scene has a seat for each of its fighters."""

    noun: ClassVar[str]
    seat_noun: ClassVar[str]
    state: SeatedState

    def __init__(self, id: str) -> None:
        self.id, self.closed, self.viewers = id, False, 0
        self.listeners: list[Callable[[], object]] = []  # called after every change, once it is stored

    @property
    @abstractmethod
    def title(self) -> str: ...

    @property
    @abstractmethod
    def seats(self) -> Sequence[SeatAccess]: ...

    @abstractmethod
    def name(self, seat: int) -> str: ...

    @abstractmethod
    def assign(self, seat: int, access: SeatAccess, bot: str | None, news: str | None) -> Job[None]:
        """Store who plays a seat from now on."""

    def role_of(self, key: str) -> Role:
        self.require_open()
        roles: dict[str | None, Role] = {self.state.gm_digest: "gm", self.state.watch_digest: "watch"}
        roles |= {access.key_digest: seat for seat, access in enumerate(self.seats, 1)}
        if (role := roles.get(keys.digest(key))) is None:
            reason = f"This key does not open this {self.noun}. Ask the game master for a new link."
            raise RefusedError("wrong-key", reason)
        return role

    def keys_for(self, gm_key: str) -> Keys:
        seats = enumerate(self.seats, 1)
        invites = {f"p{seat}": keys.invite(gm_key, seat, each.issue) for seat, each in seats if each.open}
        return Keys(self.id, gm_key, keys.watch_key(gm_key), invites)

    def invited_seat(self, invite: str) -> int:
        for seat, access in enumerate(self.seats, 1):
            if access.invite_digest == keys.digest(invite):
                if not access.open:
                    raise RefusedError("conflict", f"This invitation has been used. {ASK_AGAIN}")
                return seat
        raise RefusedError("wrong-key", f"This invitation is not valid. {ASK_AGAIN}")

    def claim(self, invite: str) -> Job[Claimed]:
        return self._seat_person(self.invited_seat(invite), None)

    def reseat(self, seat: int, holder: Holder, bot: str, gm_key: str) -> Job[Claimed | None]:
        """Whoever held the seat loses it. A game master who takes it gets a key for it."""
        if not 1 <= seat <= len(self.seats):
            raise RefusedError("not-found", f"This {self.noun} has no seat {seat}.")
        access, name = self.seats[seat - 1], self.name(seat)
        if holder == "gm":
            news = f"The game master takes the {self.seat_noun} of {name}."
            return (yield from self._seat_person(seat, news))
        if holder == "guest":
            news = f"The game master invites a new player for {name}."
            yield from self.assign(seat, access.offered(gm_key, seat), None, news)
        elif bot in BOTS:
            news = f"The game master hands {name} to the computer ({bot})."
            yield from self.assign(seat, SeatAccess(issue=access.issue), bot, news)
        else:
            raise RefusedError("invalid", f"There is no such bot: choose one of {', '.join(BOTS)}.")
        return None

    def close(self) -> None:
        self.closed = True
        self.tell_listeners()

    def require_open(self) -> None:
        if self.closed:
            raise RefusedError("not-found", f"The game master has deleted this {self.noun}.")

    def tell_listeners(self) -> None:
        for listener in [*self.listeners]:
            listener()

    def _seat_person(self, seat: int, news: str | None) -> Job[Claimed]:
        key = keys.new_key()
        yield from self.assign(seat, self.seats[seat - 1].but(key_digest=keys.digest(key)), None, news)
        return Claimed(seat, key)


S_co = TypeVar("S_co", bound=Seated, covariant=True)


@dataclass(frozen=True)
class Caller(Generic[S_co]):
    """Someone with a key to a duel or a scene."""

    at: S_co
    key: str

    @property
    def role(self) -> Role:
        """Looked up each time, because a key can die while a call or a subscription is open."""
        return self.at.role_of(self.key)

    @property
    def seat(self) -> int | None:
        return role if isinstance(role := self.role, int) else None

    def as_gm(self) -> S_co:
        if self.role != "gm":
            raise RefusedError("forbidden", "Only the game master can do this.")
        return self.at

    @contextmanager
    def watching(self, listener: Callable[[], object], most: int) -> Iterator[None]:
        # A crowd of spectators must not shut the players out.
        if self.role == "watch" and self.at.viewers >= most:
            raise RefusedError("too-many", f"This {self.at.noun} has {most} viewers, which is its limit.")
        self.at.viewers += 1
        self.at.listeners.append(listener)
        try:
            yield
        finally:
            self.at.viewers -= 1
            self.at.listeners.remove(listener)
