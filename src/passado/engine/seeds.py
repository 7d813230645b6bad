"""All the chance of a duel, from one seed. Shared links hold seeds, so this method is a stored format.

Each pick has a name, such as "the seventh card that p1 draws", and follows from the seed and that name alone. So it
comes out the same after a restart, on any Python, and for a friend who has made other moves on the way there.
"""

from collections.abc import Iterator
from hashlib import sha256
from itertools import count
from random import Random
from typing import Any, Final

from passado.core.bits import bit, has
from passado.core.moves import NOBODY, Act, Move, Seat
from passado.engine.referee import Referee
from passado.formats.lines import CheckedMove

CARDS: Final = 54
DEALS: Final[dict[int, str]] = {Act.CUT: "cuts", Act.DRAW: "draws", Act.DISCARD: "discards"}


def numbers(name: str) -> Iterator[int]:
    """Endless, and each of 256 bits."""
    return (int.from_bytes(sha256(f"{name} {n}".encode()).digest(), "big") for n in count())


class NamedRandom(Random):
    """It uses nothing of Python's own generator, whose methods may change."""

    def __init__(self, name: str) -> None:
        self._numbers = numbers(name)

    def randrange(self, start: int, *_: Any, **__: Any) -> int:
        return next(self._numbers) % start

    def getrandbits(self, k: int, /) -> int:
        return self.randrange(1 << k)

    def random(self) -> float:
        return self.getrandbits(53) / (1 << 53)


def moves_of(referee: Referee, seat: Seat) -> Iterator[Move]:
    lines = (entry.line for entry in referee.entries)
    return (line.move for line in lines if isinstance(line, CheckedMove) and line.seat == seat)


def seeded_deal(seed: str, referee: Referee) -> CheckedMove:
    """Each seat has its own order of cards. Where the next is not to be had, its first stand-in is dealt."""
    seat, due = referee.public.seat, referee.game.rules.due(referee.state)
    cards = due.certain
    dealt = cards.bit_count() + sum(
        it.cards.bit_count() for it in moves_of(referee, seat) if it.act == due.act
    )
    for place in range(dealt, dealt + due.picks):
        named = (number % CARDS for number in numbers(f"{seed} p{seat + 1} {DEALS[due.act]} {place}"))
        cards |= bit(next(card for card in named if has(due.pool & ~cards, card)))
    return CheckedMove(seat, Move(due.act, NOBODY, cards))


def seeded_chances(seed: str, referee: Referee) -> Random:
    """For the bot that has a decision to make."""
    seat = referee.public.seat
    decided = sum(move.act not in DEALS for move in moves_of(referee, seat))
    return NamedRandom(f"{seed} p{seat + 1} decides {decided}")
