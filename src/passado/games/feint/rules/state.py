"""The state of a feint duel."""

from dataclasses import dataclass
from typing import Annotated, Final

from passado.core.cards import NO_CARD, PACK, Card, Cards
from passado.core.state import MOST_SEATS, Fighter, Public, Secrets, State, is_crowd

STARTING_HAND: Final = 5
MOST_CARDS_IN_HANDS: Final = 40


@dataclass(frozen=True, slots=True, kw_only=True)
class FeintHouse:
    """The variants that this table plays."""

    values: Annotated[tuple[int, ...], 13]  # what each rank counts
    suit_strength: Annotated[tuple[int, ...], 4]  # all equal where suits break no ties
    results: Annotated[tuple[int, ...], 6]  # when a telegraph wins, ties and loses, and then a feint
    show_unused: bool


@dataclass(slots=True, kw_only=True)
class Fencer(Fighter):
    skill: int
    suit_bonus: Annotated[tuple[int, ...], 4]
    rank_bonus: Annotated[tuple[int, ...], 13]
    discards_owed: int = 0  # for the hits of this clash


@dataclass(slots=True, kw_only=True)
class FeintPublic(Public):
    fighters: Annotated[list[Fencer], MOST_SEATS]
    house: FeintHouse
    telegraph: Card = NO_CARD
    attacks: int = 0  # laid so far this round, or given up for something else
    shown: Cards = 0  # the cards in the discard pile that everyone saw


@dataclass(slots=True, kw_only=True)
class FeintSecrets(Secrets):
    discarded: Cards = 0  # this seat's share of the discard pile


@dataclass(slots=True, kw_only=True)
class FeintState(State):
    public: FeintPublic
    secrets: Annotated[list[FeintSecrets], MOST_SEATS]
    deck: Cards = PACK


def rank_values(faces: int | None, ace: str) -> tuple[int, ...]:
    """What each rank counts, from two to ace."""
    courts = (faces, faces, faces) if faces else (11, 12, 13)
    king = courts[-1]
    return (*range(2, 11), *courts, {"high": king + 1, "level": king, "low": 1}[ace])


def hit_points_lost(fencer: Fencer, hit_points: int) -> int:
    """The share of the starting hand that this duel's hits took, rounded up."""
    return -(-hit_points * (fencer.hits - fencer.injuries) // fencer.full_hand)


is_melee: Final = is_crowd
