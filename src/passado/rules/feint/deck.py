"""The shared deck: cuts, draws and discards."""

from passado.rules.bits import bit, count, has, lowest
from passado.rules.cards import PACK, Cards, rank_of
from passado.rules.endings import leave
from passado.rules.events import Log, Reshuffled, emit
from passado.rules.feint.state import FeintState, FeintTable
from passado.rules.moves import Act, Deal, Seat
from passado.rules.table import Fighter, Phase, hand_size, hold, pick_up, shedding


def due(state: FeintState) -> Deal:
    """The move that chance owes now."""
    table = state.table
    fighter, secrets = table.fighters[table.seat], state.secrets[table.seat]
    if table.phase == Phase.CUT:
        return Deal(Act.CUT, 0, uncut(table), 1)
    if table.phase == Phase.FLINCH:
        return Deal(Act.DISCARD, 0, secrets.hand, 1)
    owed = (guard_size(fighter) if table.phase == Phase.GUARD else hand_size(fighter)) - fighter.cards_held
    if owed < 0:
        return shedding(fighter, secrets)
    if owed <= count(state.deck):
        return Deal(Act.DRAW, 0, state.deck, owed)
    return Deal(Act.DRAW, state.deck, pile(state), owed - count(state.deck))


def guard_size(fighter: Fighter) -> int:
    """The fewest cards that a target defends from."""
    return min(2, hand_size(fighter))


def uncut(table: FeintTable) -> Cards:
    cards = PACK
    for seat in range(table.seats):
        if has(table.tested, seat):
            cards &= ~bit(table.fighters[seat].cut)
    return cards


def pile(state: FeintState) -> Cards:
    cards = 0
    for seat in range(state.table.seats):
        cards |= state.secrets[seat].discarded
    return cards


def cut(table: FeintTable, cards: Cards) -> None:
    fighter = table.fighters[table.seat]
    fighter.cut = lowest(cards)
    fighter.score = table.house.values[rank_of(fighter.cut)]
    table.tested |= bit(table.seat)


def draw(state: FeintState, seat: Seat, cards: Cards, log: Log) -> None:
    if cards & ~state.deck:
        reshuffle(state, log)
    state.deck &= ~cards
    hold(state.table.fighters[seat], state.secrets[seat], state.secrets[seat].hand | cards)


def reshuffle(state: FeintState, log: Log) -> None:
    state.deck |= pile(state)
    state.table.shown = 0
    for seat in range(state.table.seats):
        state.secrets[seat].discarded = 0
    emit(log, Reshuffled())


def discard(state: FeintState, seat: Seat, cards: Cards) -> None:
    secrets = state.secrets[seat]
    secrets.discarded |= cards
    hold(state.table.fighters[seat], secrets, secrets.hand & ~cards)


def discard_laid(state: FeintState, seat: Seat) -> None:
    state.secrets[seat].discarded |= pick_up(state.table.fighters[seat], state.secrets[seat])


def go_out(state: FeintState, seat: Seat, why: int, log: Log) -> None:
    discard(state, seat, state.secrets[seat].hand)
    leave(state.table, seat, why, log)
