"""What a move or a ruling would do, so that it can be seen before it is made."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import takewhile

from passado.core.bits import lowest
from passado.core.cards import Cards, suit_of
from passado.core.endings import lives_of
from passado.core.events import Total
from passado.core.moves import Act, Move, Seat
from passado.core.rulings import Objection
from passado.core.state import Phase, Rank, Ruling, RulingKind, Secrets, Trait
from passado.games.falkenstein.rules.blows import attack_total, defence_total, line_to_defend
from passado.games.falkenstein.rules.damage import health_left
from passado.games.falkenstein.rules.grapples import grapple_total
from passado.games.falkenstein.rules.guns import dodge_total, shot_total
from passado.games.falkenstein.rules.initiative import initiative_total
from passado.games.falkenstein.rules.rulings import objection, set_trait
from passado.games.falkenstein.rules.sides import full_hand_of
from passado.games.falkenstein.rules.state import FightPublic, Side

# What a side's hand and health rest on. In each run of values, the first is the likeliest to be fatal.
SETTINGS = (
    (Trait.FENCING, [*Rank]),
    (Trait.FISTICUFFS, [*Rank]),
    (Trait.HEALTH, range(1, 31)),
    (Trait.COUNT, [1]),
    (Trait.COUNT, range(2, 13)),
    (Trait.UNARMED, [0]),
    (Trait.UNARMED, [1]),
)
CUTS: dict[int, Callable[[FightPublic, Seat, Cards], Total]] = {
    Phase.CUT: initiative_total,
    Phase.SHOT_CUT: shot_total,
    Phase.DODGE_CUT: dodge_total,
}


def preview(public: FightPublic, secrets: Secrets, move: Move) -> tuple[Total, ...]:
    match move.act:
        case Act.LOWER | Act.UPPER | Act.MIDDLE:
            return (attack_total(public, public.seat, move.act, move.cards),)
        case Act.STOP_HIT:
            return (attack_total(public, public.seat, suit_of(lowest(move.cards)), move.cards),)
        case Act.DEFEND:
            return (defence_total(public, public.seat, line_to_defend(public), move.cards),)
        case Act.BID:
            return (initiative_total(public, public.seat, move.cards),)
        case Act.GRAPPLE | Act.RESIST:
            return (grapple_total(public, public.seat, move.cards),)
        case Act.SHOOT if not public.house.guns_from_deck:
            return (shot_total(public, public.seat, move.cards),)
        case Act.DODGE:
            return (dodge_total(public, public.seat, move.cards),)
        case Act.CUT:
            return (CUTS[public.phase](public, public.seat, move.cards),)
    return ()


def fatal_rulings(public: FightPublic, later: FightPublic, seat: Seat) -> Iterator[Ruling]:
    """Of the rulings that deal wounds, only the least."""
    side = later.fighters[seat]
    if public.house.wounds:
        yield Ruling(RulingKind.WOUNDS, seat, 0, min(health_left(public.fighters[seat]), health_left(side)))
    if lives_of(later, side) <= 1:
        yield Ruling(RulingKind.INJURES, seat)
    weakest = replace(side, abilities=[Rank.POOR] * len(side.abilities), members=1, health=1)
    weakest.full_hand = full_hand_of(later, weakest)
    # Every view asks this, and most sides would outlast any setting.
    for trait, values in SETTINGS if falls(later, weakest) else ():
        settings = (Ruling(RulingKind.SETS, seat, trait, value) for value in values)
        yield from takewhile(partial(is_fatal, later), settings)


def is_fatal(public: FightPublic, setting: Ruling) -> bool:
    side = public.fighters[setting.seat]
    side = replace(side, abilities=[*side.abilities])
    set_trait(public, side, setting.trait, setting.value)
    return falls(public, side) and objection(public, setting) == Objection.NONE


def falls(public: FightPublic, side: Side) -> bool:
    return lives_of(public, side) <= 0 or (public.house.wounds and health_left(side) <= 0)
