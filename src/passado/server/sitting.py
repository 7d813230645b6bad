"""What the table keeps about a duel besides its record: who holds its keys, and what was announced."""

from collections.abc import Sequence
from typing import Any, Literal, Self

from pydantic import BaseModel, ConfigDict

from passado.server import keys
from passado.server.refusals import RefusedError

Role = int | Literal["gm", "watch"]  # a number is a seat

NOTICES_KEPT = 200


class Stored(BaseModel):
    """Part of the database's format. Frozen, so that a change exists only once it has been saved."""

    model_config = ConfigDict(frozen=True)

    def but(self, **changes: Any) -> Self:
        return self.model_copy(update=changes)


class Chair(Stored):
    """One seat. A bot's has neither an invitation nor a key; an invitation is spent once there is a key."""

    issue: int = 0  # how many invitations have been made
    invite_digest: str | None = None
    key_digest: str | None = None

    @property
    def open(self) -> bool:
        return self.invite_digest is not None and self.key_digest is None

    def offered(self, gm_key: str, seat: int) -> "Chair":
        issue = self.issue + 1
        return Chair(issue=issue, invite_digest=keys.digest(keys.invite(gm_key, seat, issue)))


class Notice(Stored):
    """An announcement of something that is not a move, such as an undo."""

    after: int  # how many moves had been made
    text: str


class Sitting(Stored):
    version: int = 1
    gm_digest: str
    watch_digest: str
    chairs: tuple[Chair, ...]
    notices: tuple[Notice, ...] = ()
    rematch: str | None = None
    part_of: str | None = None  # a scene

    def with_chair(self, seat: int, chair: Chair) -> "Sitting":
        return self.but(chairs=(*self.chairs[: seat - 1], chair, *self.chairs[seat:]))

    def announcing(self, text: str, after: int) -> "Sitting":
        # An undo shortens the record, and what was announced before it must still come first.
        earlier = (notice.but(after=min(notice.after, after)) for notice in self.notices[1 - NOTICES_KEPT :])
        return self.but(notices=(*earlier, Notice(after=after, text=text)))

    def invites(self, gm_key: str) -> dict[str, str]:
        chairs = enumerate(self.chairs, 1)
        return {f"p{seat}": keys.invite(gm_key, seat, chair.issue) for seat, chair in chairs if chair.open}


def role_of(key: str, gm_digest: str, watch_digest: str, chairs: Sequence[Chair], place: str) -> Role:
    """Whose key this is. `place` is what it should open: a duel or a scene."""
    roles: dict[str | None, Role] = {gm_digest: "gm", watch_digest: "watch"}
    roles |= {chair.key_digest: seat for seat, chair in enumerate(chairs, 1)}
    if (role := roles.get(keys.digest(key))) is None:
        raise RefusedError(403, f"This key does not open this {place}. Ask the game master for a new link.")
    return role


def invited_to(chairs: Sequence[Chair], invite: str) -> int:
    """The number of the chair that an unspent invitation is for."""
    for number, chair in enumerate(chairs, 1):
        if chair.invite_digest == keys.digest(invite):
            if not chair.open:
                raise RefusedError(409, "This invitation has been used. Ask the game master for a new one.")
            return number
    raise RefusedError(403, "This invitation is not valid. Ask the game master for a new one.")
