"""What is kept about a duel besides its record: who holds its keys, and what was announced."""

from datetime import date
from typing import Annotated, Any, Literal, NamedTuple, Self, TypeVar

from pydantic import BaseModel, ConfigDict, Field

from passado.core.reading import Memory
from passado.match import keys

Role = int | Literal["gm", "watch"]  # a number is a seat
T = TypeVar("T")
Count = Annotated[int, Field(ge=0, le=100_000)]

NOTICES_KEPT = 200
FORMER_KEYS_KEPT = 4
RESERVED = ""  # in place of the digest of an invitation that the duel's scene or its rematch holds


class Stored(BaseModel):
    """Part of the database's format. Frozen, so that a change exists only once it has been saved."""

    model_config = ConfigDict(frozen=True, defer_build=True)

    def but(self, **changes: Any) -> Self:
        return self.model_copy(update=changes)


class SeatAccess(Stored):
    """A bot's seat has neither an invitation nor a key; an invitation is spent once there is a key."""

    issue: int = 0  # rises with each invitation
    invite_digest: str | None = None
    key_digest: str | None = None
    unused: bool = False  # The key may never have arrived, so a page can claim the invitation again.
    former: tuple[str, ...] = ()  # the digests of the last few keys, whose holders are told what happened
    bot: str | None = None  # given the seat after the end, and so for the rematch

    @property
    def open(self) -> bool:
        return self.invite_digest is not None and self.key_digest is None

    @property
    def for_a_person(self) -> bool:
        return self.invite_digest is not None or self.key_digest is not None

    def vacated(self) -> "SeatAccess":
        former = (*self.former, self.key_digest) if self.key_digest else self.former
        return SeatAccess(issue=self.issue, former=former[-FORMER_KEYS_KEPT:])

    def offered(self, gm_key: str, seat: int) -> "SeatAccess":
        issue = keys.next_issue(gm_key, seat, self.issue)
        return self.vacated().but(issue=issue, invite_digest=keys.digest(keys.invite(gm_key, seat, issue)))

    def held_by(self, key: str, *, unused: bool = False) -> "SeatAccess":
        return self.vacated().but(
            invite_digest=self.invite_digest, key_digest=keys.digest(key), unused=unused
        )

    def mirrored(self) -> "SeatAccess":
        """For a duel whose seats are given out elsewhere: the key opens it, and no invitation does."""
        return self.but(invite_digest=RESERVED if self.open else None)


class Notice(Stored):
    """An announcement of something that is not a move, such as an undo."""

    after: int  # how many moves had been made or, in a scene, how many duels begun
    text: str


class SeatedState(Stored):
    """What a duel's state and a scene's have in common."""

    gm_digest: str
    watch_digest: str
    deputies: dict[str, Literal["gm", "watch"]] = {}  # by digest: the keys of a host who has taken over
    notices: tuple[Notice, ...] = ()
    by_guest: bool = False  # It counts against the guests' half of each limit.

    @classmethod
    def opened_by(cls, gm_key: str, **fields: Any) -> Self:
        return cls(gm_digest=keys.digest(gm_key), watch_digest=keys.digest(keys.watch_key(gm_key)), **fields)

    def with_deputy(self, gm_key: str) -> Self:
        more = {keys.digest(gm_key): "gm", keys.digest(keys.watch_key(gm_key)): "watch"}
        return self.but(deputies=self.deputies | more)

    def announcing(self, text: str | None, after: int) -> Self:
        if text is None:
            return self
        # An undo shortens the record, and what was announced before it must still come first.
        earlier = (notice.but(after=min(notice.after, after)) for notice in self.notices[1 - NOTICES_KEPT :])
        return self.but(notices=(*earlier, Notice(after=after, text=text)))


class Result(Stored):
    """How one person did against the computer. Links hold it too."""

    won: bool
    rounds: Count
    dealt: Count  # hits
    taken: Count
    hints: Count


class Challenge(Stored):
    """A duel whose seed came from outside: from a friend's link, or from the date."""

    day: date | None = None
    to_beat: Result | None = None


class Retry(Stored):
    """A duel that takes up a decision of another."""

    of: str
    move: int  # the decision's number in the record
    first_try: str  # its line


class MatchState(SeatedState):
    version: int = 1
    seats: tuple[SeatAccess, ...]
    rematch: str | None = None
    rematches_before: int = 0
    part_of: str | None = None  # a scene
    on_hold: bool = False
    sent_in: tuple[int, ...] = ()  # the places in the record of the rulings that came with a new seat
    last_move: int | None = None  # the place of the latest that was made here, even if it was taken back
    seed: str | None = None  # of all its chance, and so as secret as its cards
    hints_taken: int = 0
    challenge: Challenge | None = None
    retry: Retry | None = None
    off_ladder: bool = False  # though its set-up may be a rung's
    memory: Memory | None = None  # what `rival` knew of its foe as the duel began, and until it ends


class StoredDuel(NamedTuple):
    id: str
    setup: dict[str, Any]
    state: MatchState
    moves: list[str]
    by_bots: set[int]  # the places in `moves` of the decisions that no person made
    outcome: str | None = None  # in words, so that duels can be listed without replaying them


def replacing(items: tuple[T, ...], number: int, item: T) -> tuple[T, ...]:
    """Counting from 1, as seats do. One past the last adds an item."""
    return (*items[: number - 1], item, *items[number:])
