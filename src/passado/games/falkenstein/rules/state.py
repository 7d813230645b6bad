"""The state of a Falkenstein fight."""

from dataclasses import dataclass
from enum import IntEnum
from typing import Annotated, Final

from passado.core.cards import NO_SUIT
from passado.core.moves import NOBODY, Acts, Seat
from passado.core.state import MOST_SEATS, Fighter, Public, Secrets, State

NO_RANK: Final = -1
OUT: Final = 99  # in a harm table


class Fight(IntEnum):
    FENCING = 0
    FISTICUFFS = 1
    GUNFIGHT = 2


class Test(IntEnum):
    """The ways to find the initiative."""

    CUT = 0
    HAND = 1
    PERCEPTION = 2


@dataclass(frozen=True, slots=True, kw_only=True)
class FightHouse:
    """The variants that this table plays."""

    fight: int
    test: int
    by_initiative: bool  # a skirmish's turns, which otherwise go by seats
    strict_stop_hit: bool
    free_grapple: bool
    guns_from_deck: bool
    wounds: bool
    strict_spades: bool
    joker_value: int
    has_harm: bool
    harm: Annotated[tuple[int, ...], 18]  # injuries, or OUT, by harm rank and then by Degree
    margin: int  # by which a parry or a stop hit must win to count as wide


@dataclass(frozen=True, slots=True, kw_only=True)
class Arm:
    """A weapon or a gun."""

    wounds: Annotated[tuple[int, ...], 3]  # by Degree
    harm_rank: int  # 0 for A


@dataclass(slots=True, kw_only=True)
class Side(Fighter):
    """One fighter, or a mob."""

    abilities: Annotated[list[int], 7]  # by Trait; 0 for one who is no gunslinger
    members: int
    health: int  # of each member
    wounds_taken: int
    weapon: Arm
    gun: Arm
    shots: int  # left, among blades and fists
    has_weapon: bool  # one with wounds
    has_gun: bool  # among blades and fists
    unarmed: bool
    disarmed: bool = False  # of the blade
    gun_lost: bool = False
    down: bool = False
    held_by: Seat = NOBODY


@dataclass(slots=True, kw_only=True)
class FightPublic(Public):
    fighters: Annotated[list[Side], MOST_SEATS]
    house: FightHouse
    line: int = NO_SUIT  # of the turn's attack
    stop_line: int = NO_SUIT  # of a stop hit against it
    effects: Acts = 0  # what the joker's player may choose from
    jokers_met: bool = False  # the defender has yet to disengage
    tied: bool = False  # the initiative is being tested again
    all_passed: bool = True  # so far this round


@dataclass(slots=True, kw_only=True)
class FightState(State):
    """There are no decks to keep: discards go straight back, so a deck is whatever is not in hand."""

    public: FightPublic
    secrets: Annotated[list[Secrets], MOST_SEATS]


def opposite(public: FightPublic, seat: Seat) -> Seat:
    """The other party to the exchange."""
    return public.target if seat == public.attacker else public.attacker
