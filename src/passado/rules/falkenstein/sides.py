"""What a side is good for: its skill, its hand and its totals."""

from passado.rules.bits import count, is_single, lowest
from passado.rules.cards import JOKERS, Cards, Suit, all_of, value_of
from passado.rules.events import Total
from passado.rules.falkenstein.state import Fight, FightTable, Rank, Side
from passado.rules.moves import Seat
from passado.rules.table import Trait


def is_armed(table: FightTable, side: Side) -> bool:
    return table.house.fight != Fight.FISTICUFFS and not side.unarmed and not side.disarmed


def can_be_disarmed(table: FightTable, side: Side) -> bool:
    return table.house.fight == Fight.FENCING and is_armed(table, side)


def skill_of(table: FightTable, side: Side) -> int:
    """The ability that a side fights with now."""
    if table.house.fight != Fight.GUNFIGHT:
        return Trait.FENCING if is_armed(table, side) else Trait.FISTICUFFS
    slings = side.abilities[Trait.GUNSLINGER] > side.abilities[Trait.MARKSMANSHIP]
    return Trait.GUNSLINGER if slings else Trait.MARKSMANSHIP


def full_hand_of(table: FightTable, side: Side) -> int:
    if side.members > 1 or table.house.fight == Fight.GUNFIGHT:
        return 3 + side.members
    # Losing a weapon changes the skill but not the hand.
    fences = table.house.fight == Fight.FENCING and not side.unarmed
    rank = side.abilities[Trait.FENCING if fences else Trait.FISTICUFFS]
    return 6 if rank > Rank.GREAT else 5 if rank > Rank.AVERAGE else 4


def worth_of(cards: Cards, at_value: Cards) -> int:
    """A lone card out of `at_value` counts its value, and any other cards count 1 each."""
    return value_of(lowest(cards)) if is_single(cards) and cards & at_value else count(cards)


def as_suit(suit: int) -> Cards:
    """The cards that count their value when played as this suit."""
    return all_of(suit) | JOKERS


def guards(line: int) -> Cards:
    """The cards that count their value in defence of this line."""
    return as_suit(line) | all_of(Suit.SPADES)


def total_of(table: FightTable, seat: Seat, trait: int, cards: Cards, at_value: Cards) -> Total:
    side = table.fighters[seat]
    return Total(seat, trait, side.abilities[trait], cards, worth_of(cards, at_value), 0, side.grant)


def skilled_total(table: FightTable, seat: Seat, cards: Cards, at_value: Cards) -> Total:
    return total_of(table, seat, skill_of(table, table.fighters[seat]), cards, at_value)


def spend_grants(table: FightTable) -> None:
    table.fighters[table.attacker].grant = table.fighters[table.target].grant = 0
