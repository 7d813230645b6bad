"""What duels and scenes share: keys, invitations, changes of seat, and those who are told of changes."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import ClassVar, Generic, Literal, TypeVar

from passado.core.setup import BOTS, STYLES
from passado.match import keys
from passado.match.listeners import Listener, Observable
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
class Links:
    """What a game master hands out."""

    watch: str
    invites: dict[str, str]


@dataclass(frozen=True)
class Claimed:
    seat: int
    key: str


class Seated(Observable, ABC):
    """A duel or a scene. A scene has a seat for each of its fighters. Listeners hear of a change once it is stored."""

    noun: ClassVar[str]
    seat_noun: ClassVar[str]
    state: SeatedState

    def __init__(self, id: str) -> None:
        super().__init__()
        self.id, self.closed = id, False
        self.viewers: Counter[str] = Counter()  # by the digest of their key
        self.present: Counter[str] = Counter()  # the digests of the seats' keys that viewers hold

    @property
    @abstractmethod
    def title(self) -> str: ...

    @property
    @abstractmethod
    def seats(self) -> Sequence[SeatAccess]: ...

    @abstractmethod
    def name(self, seat: int) -> str: ...

    @abstractmethod
    def assign(self, seat: int, access: SeatAccess, bot: str | None, news: str | None) -> None:
        """Store who plays a seat from now on."""

    @abstractmethod
    def store_access(self, seat: int, access: SeatAccess) -> None:
        """For a change that leaves the seat with its holder."""

    @abstractmethod
    def admit_deputy(self, gm_key: str) -> None:
        """Let one more key act as the game master."""

    def role_of(self, key: str) -> Role:
        self.require_open()
        digest, state = keys.digest(key), self.state
        roles: dict[str | None, Role] = {state.gm_digest: "gm", state.watch_digest: "watch"}
        roles |= {access.key_digest: seat for seat, access in enumerate(self.seats, 1)}
        if role := roles.get(digest) or state.deputies.get(digest):
            return role
        for seat, access in enumerate(self.seats, 1):
            if digest in access.former:
                raise self.given_away(seat)
        reason = f"This link does not open this {self.noun}. Ask the game master for a new one."
        raise RefusedError("wrong-key", reason)

    def is_gm(self, key: str) -> bool:
        return (digest := keys.digest(key)) == self.state.gm_digest or self.state.deputies.get(digest) == "gm"

    def given_away(self, seat: int) -> RefusedError:
        return RefusedError(
            "wrong-key",
            f"The {self.seat_noun} of {self.name(seat)} has been given to someone else. "
            "To play again, or to watch, ask the game master for a link.",
        )

    def seats_of(self, held: Iterable[str]) -> dict[int, str]:
        """The seats that these keys open, each with its key."""
        by_digest = {keys.digest(key): key for key in held}
        seats = enumerate(self.seats, 1)
        return {seat: by_digest[each.key_digest] for seat, each in seats if each.key_digest in by_digest}

    def is_away(self, seat: int) -> bool:
        digest = self.seats[seat - 1].key_digest
        return digest is not None and not self.present[digest]

    def keys_for(self, gm_key: str) -> Keys:
        invites = {}
        for seat, access in enumerate(self.seats, 1):
            invite = keys.invite(gm_key, seat, access.issue)
            if access.open and access.invite_digest == keys.digest(invite):  # not another game master's
                invites[f"p{seat}"] = invite
        return Keys(self.id, gm_key, keys.watch_key(gm_key), invites)

    def invited_seat(self, invite: str, *, again: bool = False) -> int:
        for seat, access in enumerate(self.seats, 1):
            if access.invite_digest == keys.digest(invite):
                if not (access.open or (again and access.unused)):
                    raise RefusedError("conflict", f"This invitation has been used. {ASK_AGAIN}")
                return seat
        raise RefusedError("wrong-key", f"This invitation is not valid. {ASK_AGAIN}")

    def claim(self, invite: str, *, again: bool = False) -> Claimed:
        """With `again`, the invitation is spent only once its key is used, since an answer can be lost."""
        return self._seat_person(self.invited_seat(invite, again=again), None, unused=again)

    def unused_seats(self, held: Iterable[str]) -> list[int]:
        return [seat for seat in self.seats_of(held) if self.seats[seat - 1].unused]

    def note_use(self, held: Iterable[str]) -> None:
        for seat in self.unused_seats(held):
            with suppress(RefusedError):  # A full disk must not keep anyone from looking.
                self.store_access(seat, self.seats[seat - 1].but(unused=False))

    def reseat(self, seat: int, holder: Holder, bot: str, gm_key: str) -> Claimed | None:
        """Whoever held the seat loses it. A game master who takes it gets a key for it."""
        if not 1 <= seat <= len(self.seats):
            raise RefusedError("not-found", f"This {self.noun} has no seat {seat}.")
        access, name = self.seats[seat - 1], self.name(seat)
        if holder == "gm":
            news = f"The game master takes the {self.seat_noun} of {name}."
            return self._seat_person(seat, news)
        if holder == "guest":
            news = f"The game master invites a new player for {name}."
            self.assign(seat, access.offered(gm_key, seat), None, news)
        else:
            news = f"The game master hands {name} to the computer ({bot})."
            self.assign(seat, access.vacated(), known_bot(bot), news)
        return None

    def close(self) -> None:
        self.closed = True
        self.tell_listeners()

    def require_open(self) -> None:
        if self.closed:
            raise RefusedError("not-found", f"The game master has deleted this {self.noun}.")

    def count_present(self, digests: Collection[str], change: int) -> None:
        before = set(self.present)
        self.present.update(dict.fromkeys(digests, change))
        self.present = +self.present
        if set(self.present) != before:
            self.tell_listeners()

    def _seat_person(self, seat: int, news: str | None, *, unused: bool = False) -> Claimed:
        key = keys.new_key()
        self.assign(seat, self.seats[seat - 1].held_by(key, unused=unused), None, news)
        return Claimed(seat, key)


def known_bot(name: str) -> str:
    if name not in (*BOTS, *STYLES):
        raise RefusedError("invalid", f"There is no such bot: choose one of {', '.join(BOTS)}.")
    return name


S_co = TypeVar("S_co", bound=Seated, covariant=True)


@dataclass(frozen=True)
class Caller(Generic[S_co]):
    """Someone with a key to a duel or a scene, and perhaps with the keys of other seats on the same device."""

    at: S_co
    key: str
    also: Sequence[str] = ()

    @property
    def role(self) -> Role:
        """Looked up each time, because a key can die while a call or a subscription is open."""
        return self.at.role_of(self.key)

    @property
    def seat(self) -> int | None:
        return role if isinstance(role := self.role, int) else None

    @property
    def held(self) -> dict[int, str]:
        return self.at.seats_of([self.key, *self.also])

    def as_gm(self) -> S_co:
        if self.role != "gm":
            raise RefusedError("forbidden", "Only the game master can do this.")
        return self.at

    @contextmanager
    def watching(self, listener: Listener, most: int) -> Iterator[None]:
        """`most` is for each key, so a crowd of spectators cannot shut the players out."""
        if self.at.viewers[digest := keys.digest(self.key)] >= most:
            raise RefusedError("too-many", f"This link has {most} viewers, which is its limit.")
        digests = [keys.digest(key) for key in self.held.values()]
        self.at.viewers[digest] += 1
        self.at.count_present(digests, 1)
        try:
            with self.at.listening(listener):
                yield
        finally:
            self.at.viewers[digest] -= 1
            self.at.count_present(digests, -1)
