"""What a side is good for: its skill, its hand and its totals."""

from passado.core.bits import count, has, is_single, lowest
from passado.core.cards import JOKERS, Card, Cards, Suit, all_of, value_of
from passado.core.events import Total
from passado.core.moves import Seat
from passado.core.state import Rank, Trait
from passado.games.falkenstein.rules.state import Fight, FightHouse, FightPublic, Side


def is_armed(public: FightPublic, side: Side) -> bool:
    return public.house.fight != Fight.FISTICUFFS and not side.unarmed and not side.disarmed


def holds_gun(side: Side) -> bool:
    return side.has_gun and not side.gun_lost


def can_shoot(side: Side) -> bool:
    """Among blades and fists."""
    return side.shots > 0 and not side.gun_lost


def can_be_disarmed(public: FightPublic, side: Side) -> bool:
    return holds_gun(side) or (public.house.fight == Fight.FENCING and is_armed(public, side))


def disarm(public: FightPublic, side: Side) -> None:
    side.disarmed = public.house.fight == Fight.FENCING and not side.unarmed
    side.gun_lost = side.has_gun


def gun_skill_of(side: Side) -> int:
    slings = side.abilities[Trait.GUNSLINGER] > side.abilities[Trait.MARKSMANSHIP]
    return Trait.GUNSLINGER if slings else Trait.MARKSMANSHIP


def skill_of(public: FightPublic, side: Side) -> int:
    """The ability that a side fights with now."""
    if public.house.fight == Fight.GUNFIGHT:
        return gun_skill_of(side)
    return Trait.FENCING if is_armed(public, side) else Trait.FISTICUFFS


def full_hand_of(public: FightPublic, side: Side) -> int:
    if side.members > 1 or public.house.fight == Fight.GUNFIGHT:
        return 3 + side.members
    # Losing a weapon changes the skill but not the hand.
    fences = public.house.fight == Fight.FENCING and not side.unarmed
    rank = side.abilities[Trait.FENCING if fences else Trait.FISTICUFFS]
    return 6 if rank > Rank.GREAT else 5 if rank > Rank.AVERAGE else 4


def card_value(house: FightHouse, card: Card) -> int:
    return house.joker_value if has(JOKERS, card) else value_of(card)


def worth_of(house: FightHouse, cards: Cards, at_value: Cards) -> int:
    """A lone card out of `at_value` counts its value, and any other cards count 1 each."""
    return card_value(house, lowest(cards)) if is_single(cards) and cards & at_value else count(cards)


def as_suit(suit: int) -> Cards:
    """The cards that count their value when played as this suit."""
    return all_of(suit) | JOKERS


def guards(line: int) -> Cards:
    """The cards that count their value in defence of this line."""
    return as_suit(line) | all_of(Suit.SPADES)


def total_of(public: FightPublic, seat: Seat, trait: int, cards: Cards, at_value: Cards) -> Total:
    side = public.fighters[seat]
    return Total(
        seat, trait, side.abilities[trait], cards, worth_of(public.house, cards, at_value), 0, side.grant
    )


def skilled_total(public: FightPublic, seat: Seat, cards: Cards, at_value: Cards) -> Total:
    return total_of(public, seat, skill_of(public, public.fighters[seat]), cards, at_value)
