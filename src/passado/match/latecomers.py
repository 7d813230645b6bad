"""Sending a character whom nobody planned into a running duel."""

from dataclasses import dataclass
from secrets import randbits

from passado.core.setup import Setup
from passado.formats.characters import Character
from passado.formats.setup import with_reserve
from passado.match import keys
from passado.match.match import Match
from passado.match.refusals import RefusedError
from passado.match.seating import Holder
from passado.match.state import SeatAccess


@dataclass(frozen=True)
class Brought:
    """In a scene's duel, the key and the invitation are to the scene."""

    seat: int
    number: int | None  # in the scene
    key: str | None  # for a game master who plays them
    invite: str | None  # for a guest


def bring(
    match: Match, character: Character, beside: int | None, holder: Holder, gm_key: str, version: int
) -> Brought:
    seat = len(match.seats) + 1
    access, key, invite = new_seat(holder, gm_key, seat)
    match.bring(joined_by(match, character, beside), access, version)
    return Brought(seat, None, key, invite)


def new_seat(holder: Holder, gm_key: str, seat: int) -> tuple[SeatAccess, str | None, str | None]:
    """With its key or its invitation, if it has one."""
    if holder == "gm":
        return SeatAccess().held_by(key := keys.new_key()), key, None
    if holder == "guest":
        # The seat may have been that of someone who was taken back, whose invitation must not open it.
        access = SeatAccess(issue=randbits(32)).offered(gm_key, seat)
        return access, None, keys.invite(gm_key, seat, access.issue)
    return SeatAccess(), None, None


def joined_by(match: Match, character: Character, beside: int | None) -> Setup:
    """The set-up with one more reserve: an ally of the seat `beside`, or else on a side of their own."""
    setup = match.duel.setup
    if match.duel.over:
        raise RefusedError("conflict", "The duel is over, so nobody can join it.")
    if beside is not None and not 1 <= beside <= len(setup.fighters):
        raise RefusedError("not-found", f"This duel has no seat {beside}.")
    fields = character.as_fighter(setup.rules, setup.as_dict()["options"])
    return with_reserve(setup, fields, ally=beside)
