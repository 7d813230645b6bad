"""From a set-up to the state in which its duel opens."""

from typing import Any

from passado.core.cards import Suit
from passado.core.fields import CARD_RANKS
from passado.core.opening import fighter_fields, house_rules, public_fields
from passado.core.text import as_sentence
from passado.core.validation import fault
from passado.games.feint.options import FeintFighter, FeintSetup
from passado.games.feint.rules.state import (
    MOST_CARDS_IN_HANDS,
    STARTING_HAND,
    FeintHouse,
    FeintPublic,
    FeintSecrets,
    FeintState,
    Fencer,
    rank_values,
)

SUITS = [suit.name.lower() for suit in Suit]


def opening(setup: FeintSetup) -> FeintState:
    options, order = setup.options, [*(setup.options.suit_order or ())]
    house = house_rules(
        FeintHouse,
        options,
        values=rank_values(None if options.faces == "ranked" else options.faces, options.ace),
        results=tuple(outcome.result for outcome in options.outcomes.values()),
        suit_strength=tuple(3 - [*map(str, order)].index(suit) if order else 0 for suit in SUITS),
    )
    fencers = [fencer(given, fighter_fields(setup, seat)) for seat, given in enumerate(setup.fighters)]
    if (cards := sum(each.full_hand for each in fencers)) > MOST_CARDS_IN_HANDS:
        cause = f"the starting hands come to {cards} cards, and {MOST_CARDS_IN_HANDS} is the most: lower some stamina"
        raise fault(cause, as_sentence(cause), "fighters", len(fencers) - 1, "stamina")
    public = FeintPublic(fighters=fencers, house=house, **public_fields(setup))
    return FeintState(public=public, secrets=[FeintSecrets() for _ in fencers])


def fencer(given: FeintFighter, common: dict[str, Any]) -> Fencer:
    bonuses: dict[str, int] = {
        str(key): bonus for key, bonus in (given.suit_bonus | given.rank_bonus).items()
    }
    return Fencer(
        full_hand=STARTING_HAND + given.stamina,
        skill=given.skill,
        suit_bonus=tuple(bonuses.get(SUITS[suit], 0) + share_of(given.modifier, suit) for suit in Suit),
        rank_bonus=tuple(bonuses.get(rank, 0) for rank in CARD_RANKS),
        **common,
    )


def share_of(modifier: int, suit: Suit) -> int:
    """A modifier's points go to spades, hearts, diamonds, clubs, and round again."""
    points = (abs(modifier) + suit) // 4
    return points if modifier > 0 else -points
