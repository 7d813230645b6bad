"""The state that both games share, split by who may know it.

`Public` holds only what everyone can see, and each seat's `Secrets` hold the rest of what that seat knows.
Legal moves, bots and views are worked out from those two alone, so they cannot depend on another's cards.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from typing import Annotated, Final

from passado.core.bits import count, has, lowest
from passado.core.cards import NO_CARD, Card, Cards
from passado.core.moves import NOBODY, Act, Deal, Seat, Seats

MOST_SEATS: Final = 6
MOST_ROUNDS: Final = 1000  # bots that are left to themselves stop here


class Phase(IntEnum):
    """What the duel waits for."""

    # Chance.
    CUT = 0
    REFILL = 1  # a draw up to hand size, or a discard down to it
    GUARD = 2  # a melee's target draws up to two
    FLINCH = 3  # a card is lost to a hit
    SHOT_CUT = 4
    DODGE_CUT = 5
    # Decisions.
    TURN = 6
    PARRY = 7
    COMMIT = 8  # press or feint
    BID = 9
    DEFENCE = 10
    STOP_HIT = 11  # the first attacker defends against it
    JOKER = 12
    SEIZE = 13  # a joker's grapple
    RESIST = 14
    DODGE = 15
    SHOW = 16
    OVER = 17
    # The referee's own business, which is done before a move returns.
    BLOW_OVER = 18
    TURN_OVER = 19
    ROUND_OVER = 20
    PREPARING = 21


class Out(IntEnum):
    """Why a fighter is out, or why the duel ended."""

    NO = 0
    DEFEAT = 1
    TOUCHES = 2
    YIELD = 3
    FLIGHT = 4
    RULING = 5


class Trait(IntEnum):
    """A fighter's field that a total rests on, or that a ruling can set."""

    FENCING = 0
    FISTICUFFS = 1
    MARKSMANSHIP = 2
    GUNSLINGER = 3
    ATHLETICS = 4
    PHYSIQUE = 5
    PERCEPTION = 6
    SKILL = 7
    COUNT = 8
    HEALTH = 9
    UNARMED = 10


class Rank(IntEnum):
    """What an ability counts."""

    POOR = 2
    AVERAGE = 4
    GOOD = 6
    GREAT = 8
    EXCEPTIONAL = 10
    EXTRAORDINARY = 12


class RulingKind(IntEnum):
    GRANTS = 0
    ENDS = 1
    INJURES = 2
    HEALS = 3
    FAVOURS = 4
    DISARMS = 5
    FLOORS = 6
    SETS = 7
    BRINGS = 8
    DROPS = 9
    WOUNDS = 10
    SKIPS = 11
    WITHDRAWS = 12


@dataclass(frozen=True, slots=True)
class Ruling:
    kind: int
    seat: Seat = NOBODY
    trait: int = 0
    value: int = 0


@dataclass(slots=True, kw_only=True)
class Fighter:
    allies: Seats  # the whole team, this fighter included
    full_hand: int = 0  # hand size when unhurt
    hits: int = 0
    injuries: int = 0  # how many of the hits were brought into the duel
    cards_held: int = 0
    cards_laid: int = 0
    grant: int = 0
    cut: Card = NO_CARD  # in the test or the shot now under way
    score: int = 0  # in the initiative test
    priority: int = 0  # where turns go by initiative: the first score in the latest test
    out: int = Out.NO


@dataclass(slots=True, kw_only=True)
class Public:
    fighters: Sequence[Fighter]
    seats: int  # reserves included
    entered: Seats  # all but the reserves who have yet to
    standing: Seats
    to_hits: int = 0  # 0 fights to the finish
    phase: int = Phase.PREPARING
    seat: Seat = NOBODY  # whose move it is
    round: int = 1
    round_begun: bool = False  # whether its first move has been made
    initiative: Seat = NOBODY  # the offence, lead or initiative
    contenders: Seats = 0  # who is still in the test for it
    tested: Seats = 0  # who has cut or bid
    opener: Seat = NOBODY  # who had the round's first turn
    turns_left: Seats = 0
    attacker: Seat = NOBODY  # whose turn it is
    target: Seat = NOBODY
    winners: Seats = 0
    ended: int = Out.NO
    # Compiled code cannot shorten a list, so only the first `waiting_count` rulings are waiting.
    waiting: Annotated[list[Ruling], 16] = field(default_factory=list)
    waiting_count: int = 0


@dataclass(slots=True, kw_only=True)
class Secrets:
    hand: Cards = 0
    laid: Cards = 0  # on the table, and not yet compared
    first: Card = NO_CARD  # which of those was laid first, where that matters


@dataclass(slots=True, kw_only=True)
class State:
    public: Public
    secrets: Sequence[Secrets]


def hand_size(fighter: Fighter) -> int:
    return fighter.full_hand - fighter.hits


def foes_of(public: Public, seat: Seat) -> Seats:
    return public.standing & ~public.fighters[seat].allies


def weakest(public: Public, foes: Seats) -> Seat:
    """The foe with the smallest hand size, the lower seat on a tie."""
    prey = lowest(foes)
    foes &= foes - 1
    while foes:
        if hand_size(public.fighters[lowest(foes)]) < hand_size(public.fighters[prey]):
            prey = lowest(foes)
        foes &= foes - 1
    return prey


def is_crowd(public: Public) -> bool:
    """Whether this is a melee or a skirmish. Once it is, it stays one."""
    return count(public.entered) > 2


def is_deal(public: Public) -> bool:
    return public.phase < Phase.TURN


def is_over(public: Public) -> bool:
    return public.phase == Phase.OVER


def ask(public: Public, seat: Seat, phase: int) -> None:
    public.seat, public.phase = seat, phase


def hold(fighter: Fighter, secrets: Secrets, hand: Cards) -> None:
    """Every change to a hand passes through here, because everyone can count it."""
    secrets.hand = hand
    fighter.cards_held = count(hand)


def lay(fighter: Fighter, secrets: Secrets, cards: Cards) -> None:
    hold(fighter, secrets, secrets.hand & ~cards)
    secrets.laid = cards
    fighter.cards_laid = count(cards)


def pick_up(fighter: Fighter, secrets: Secrets) -> Cards:
    """Clear a fighter's cards off the table, and return them."""
    cards = secrets.laid
    secrets.laid = fighter.cards_laid = 0
    return cards


def ask_for_refill(public: Public) -> bool:
    """Ask the first fighter whose hand is not the right size, if there is one."""
    for seat in range(public.seats):
        fighter = public.fighters[seat]
        if fighter.cards_held != hand_size(fighter) and has(public.standing, seat):
            ask(public, seat, Phase.REFILL)
            return True
    return False


def shedding(fighter: Fighter, secrets: Secrets) -> Deal:
    """The discard that brings a hand down to its size."""
    return Deal(Act.DISCARD, 0, secrets.hand, fighter.cards_held - hand_size(fighter))
