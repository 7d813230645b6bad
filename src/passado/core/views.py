"""The parts of a view that each game fills in. Seats count from 1."""

from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from passado.core.cards import Cards
from passado.core.looks import Look


@dataclass(frozen=True)
class ClashSide:
    seat: int
    cards: tuple[str, ...]
    total: int
    sum: str  # in words
    caption: str  # what its cards were for
    hits: int  # that this fighter takes


@dataclass(frozen=True)
class ClashView:
    kind: str  # "telegraph", "feint", "blow", "stop-hit", "follow-through", "grapple", "escape" or "shot"
    line: str | None
    attack: ClashSide
    defence: ClashSide
    outcome: str  # "landed", "tied", "beaten" or "locked"
    verdict: str
    sentence: str  # the telling, without the sums


@dataclass(frozen=True)
class FighterView:
    name: str
    team: str | None
    hand_size: int
    full_hand: int
    hits: int
    out: str | None  # why, in the words of `View.ended`
    conditions: tuple[str, ...]
    carries: dict[str, Any] = field(hash=False)  # the fields that their character takes into the next duel
    look: Look
    allies: tuple[int, ...]  # the whole team, this fighter included
    reserve: bool  # has yet to enter
    real: bool  # holds real cards
    joining: bool  # a reserve who has been brought in, and enters next round
    facts: tuple[str, ...] = ()  # skill, numbers and health, in words
    fatal_rulings: tuple[
        str, ...
    ] = ()  # those, as a record has them after `gm`, that would be this fighter's end
    fatal_wounds: int | None = None  # a ruling of this many wounds or more would be too
    skill: str = ""
    health: int | None = None  # where hits deal wounds
    members: int = 1
    standing: int = 1  # of those members
    wields: Literal["blade", "gun", "fists"] = "blade"
    gun: bool = False  # has one in hand
    disarmed: bool = False
    down: bool = False
    held_by: int | None = None


class Purpose(NamedTuple):
    """What a fighter's laid cards are for."""

    kind: str  # "attack", "parry", "stop-hit", "grapple", "shot" or "bid"
    caption: str
    line: str | None = None
    face_up: Cards = 0


@dataclass(frozen=True)
class Place:
    """Room for one card on the printed mat."""

    label: str
    note: str
    suit: str | None = None
