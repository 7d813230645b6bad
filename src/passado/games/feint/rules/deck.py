"""The shared deck: cuts, draws and discards."""

from passado.core.bits import bit, count, each, has, lowest
from passado.core.cards import PACK, Cards, rank_of
from passado.core.endings import leave
from passado.core.events import Log, emit
from passado.core.moves import Act, Deal, Seat, Seats
from passado.core.state import Fighter, Phase, hand_size, hold, pick_up, shedding
from passado.games.feint.rules.events import Reshuffled
from passado.games.feint.rules.state import FeintPublic, FeintState


def due(state: FeintState) -> Deal:
    """The move that chance owes now."""
    public = state.public
    fighter, secrets = public.fighters[public.seat], state.secrets[public.seat]
    if public.phase == Phase.CUT:
        return Deal(Act.CUT, 0, uncut(public), 1)
    if public.phase == Phase.FLINCH:
        return Deal(Act.DISCARD, 0, secrets.hand, fighter.discards_owed)
    owed = (guard_size(fighter) if public.phase == Phase.GUARD else hand_size(fighter)) - fighter.cards_held
    if owed < 0:
        return shedding(fighter, secrets)
    if owed <= count(state.deck):
        return Deal(Act.DRAW, 0, state.deck, owed)
    return Deal(Act.DRAW, state.deck, pile(state), owed - count(state.deck))


def guard_size(fighter: Fighter) -> int:
    """The fewest cards that a target defends from."""
    return min(2, hand_size(fighter))


def uncut(public: FeintPublic) -> Cards:
    cards = PACK
    for seat in range(public.seats):
        if has(public.tested, seat):
            cards &= ~bit(public.fighters[seat].cut)
    return cards


def pile(state: FeintState) -> Cards:
    cards = 0
    for seat in range(state.public.seats):
        cards |= state.secrets[seat].discarded
    return cards


def keep_decks_apart(state: FeintState, real: Seats) -> None:
    """Real cards never reach this deck. With two decks in play, a card that was seen rules nothing out."""
    state.public.shown = 0
    for seat in each(real):
        state.secrets[seat].discarded = 0


def cut(public: FeintPublic, cards: Cards) -> None:
    fighter = public.fighters[public.seat]
    fighter.cut = lowest(cards)
    fighter.score = public.house.values[rank_of(fighter.cut)]
    public.tested |= bit(public.seat)


def draw(state: FeintState, seat: Seat, cards: Cards, log: Log) -> None:
    if cards & ~state.deck:
        reshuffle(state, log)
    state.deck &= ~cards
    hold(state.public.fighters[seat], state.secrets[seat], state.secrets[seat].hand | cards)


def reshuffle(state: FeintState, log: Log) -> None:
    state.deck |= pile(state)
    state.public.shown = 0
    for seat in range(state.public.seats):
        state.secrets[seat].discarded = 0
    emit(log, Reshuffled())


def discard(state: FeintState, seat: Seat, cards: Cards) -> None:
    secrets = state.secrets[seat]
    secrets.discarded |= cards
    state.public.fighters[seat].discards_owed = 0
    hold(state.public.fighters[seat], secrets, secrets.hand & ~cards)


def discard_laid(state: FeintState, seat: Seat) -> None:
    state.secrets[seat].discarded |= pick_up(state.public.fighters[seat], state.secrets[seat])


def go_out(state: FeintState, seat: Seat, why: int, log: Log) -> None:
    discard(state, seat, state.secrets[seat].hand)
    leave(state.public, seat, why, log)
