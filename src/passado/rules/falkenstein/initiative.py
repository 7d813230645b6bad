"""The three tests for the initiative, and how a clash moves it."""

from passado.rules.bits import bit, has, lowest
from passado.rules.cards import JOKERS, PACK, Cards, Suit
from passado.rules.events import Log, Tested, Total, emit, sum_of
from passado.rules.falkenstein.sides import as_suit, skill_of, worth_of
from passado.rules.falkenstein.state import FightState, FightTable, Test
from passado.rules.initiative import hand_initiative, judge_test
from passado.rules.moves import Seat
from passado.rules.table import Trait, lay, pick_up


def trial(table: FightTable, seat: Seat, trait: int, cards: Cards, at_value: Cards) -> Total:
    """A test is no clash, so a grant waits."""
    return Total(seat, trait, table.fighters[seat].abilities[trait], cards, worth_of(cards, at_value), 0, 0)


def initiative_total(table: FightTable, seat: Seat, cards: Cards) -> Total:
    side = table.fighters[seat]
    if table.house.test != Test.PERCEPTION:
        return trial(table, seat, skill_of(table, side), cards, PACK | JOKERS)
    noticed = trial(table, seat, Trait.PERCEPTION, cards, as_suit(Suit.DIAMONDS))
    drawn = trial(table, seat, Trait.GUNSLINGER, cards, as_suit(Suit.CLUBS))
    return drawn if drawn.base and sum_of(drawn) > sum_of(noticed) else noticed


def cut_for_initiative(table: FightTable, cards: Cards, log: Log) -> None:
    table.fighters[table.seat].cut = lowest(cards)
    table.tested |= bit(table.seat)
    score(table, table.seat, cards, log)


def bid(state: FightState, cards: Cards) -> None:
    table = state.table
    lay(table.fighters[table.seat], state.secrets[table.seat], cards)
    table.tested |= bit(table.seat)


def score(table: FightTable, seat: Seat, cards: Cards, log: Log) -> None:
    total = initiative_total(table, seat, cards)
    table.fighters[seat].score = sum_of(total)
    emit(log, Tested(total))


def settle_test(state: FightState, log: Log) -> None:
    """Turn up any bids, and judge."""
    table = state.table
    for seat in range(table.seats):
        cards = pick_up(table.fighters[seat], state.secrets[seat])
        if cards and has(table.tested, seat):
            score(table, seat, cards, log)
    judge_test(table, log)


def win_initiative(table: FightTable, seat: Seat, cause: int, log: Log) -> None:
    """An exchange can move the initiative only if its holder takes part."""
    if table.initiative == table.attacker or table.initiative == table.target:
        hand_initiative(table, seat, cause, log)
