"""Grapples and holds."""

from passado.core.bits import bit
from passado.core.cards import NO_SUIT, Cards, Suit
from passado.core.events import Cause, Clash, Log, Total
from passado.core.moves import NOBODY, Seat, Seats
from passado.core.state import Phase, Trait, foes_of, pick_up
from passado.games.falkenstein.rules.clashes import settle
from passado.games.falkenstein.rules.initiative import win_initiative
from passado.games.falkenstein.rules.sides import as_suit, total_of
from passado.games.falkenstein.rules.state import FightPublic, FightState


def grapple_targets(public: FightPublic) -> Seats:
    """Whom the side to move may grapple."""
    holder = public.fighters[public.seat].held_by
    if public.phase == Phase.SEIZE:
        return bit(public.target)
    if holder != NOBODY:
        return bit(holder)
    if not public.house.free_grapple:
        return 0
    foes = foes_of(public, public.seat)
    for seat in range(public.seats):
        if public.fighters[seat].held_by != NOBODY:
            foes &= ~bit(seat)
    return foes


def grapple_total(public: FightPublic, seat: Seat, cards: Cards) -> Total:
    return total_of(public, seat, Trait.PHYSIQUE, cards, as_suit(Suit.CLUBS))


def resist(state: FightState, cards: Cards, log: Log) -> None:
    public = state.public
    grappler = public.fighters[public.attacker]
    grip = grapple_total(public, public.attacker, pick_up(grappler, state.secrets[public.attacker]))
    struggle = grapple_total(public, public.target, cards)
    escaping = grappler.held_by != NOBODY
    won = settle(public, Clash.ESCAPE if escaping else Clash.GRAPPLE, NO_SUIT, grip, struggle, log).won
    if won and escaping:
        grappler.held_by = NOBODY
    elif won:
        public.fighters[public.target].held_by = public.attacker
        win_initiative(public, public.attacker, Cause.GRAPPLE, log)
    public.phase = Phase.TURN_OVER


def end_holds(public: FightPublic, seat: Seat) -> None:
    """End the hold that a side is in, and those that it has."""
    for other in range(public.seats):
        if other == seat or public.fighters[other].held_by == seat:
            public.fighters[other].held_by = NOBODY
