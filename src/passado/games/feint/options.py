"""The feint duel's options and its fighters' fields. Files, forms and sweeps are made from these."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from passado.core.fields import (
    AS_NUMBER,
    CARD_RANK_SPELLINGS,
    SUIT_SPELLINGS,
    CardRank,
    Flag,
    SuitName,
    between,
    described,
    keyed_by,
    rare,
    spelt,
)
from passado.core.setup import FighterSetup, Options, Setup
from passado.core.state import MOST_SEATS
from passado.core.text import as_sentence
from passado.core.validation import fault
from passado.games.feint.outcomes import OUTCOMES, Outcome, OutcomeField, outcome

Faces = Literal["ranked", 11, 10]
Ace = Literal["high", "level", "low"]
SuitOrder = Annotated[
    list[Annotated[SuitName, spelt(SuitName, SUIT_SPELLINGS)]], Field(min_length=4, max_length=4)
]


class FeintOptions(Options):
    game = "feint"

    faces: Annotated[Faces, spelt(Faces)] = described(
        "Face cards", "Jack, queen and king are ranked 11 to 13, or all count the same.", default="ranked"
    )
    ace: Annotated[Ace, spelt(Ace)] = rare(
        "Ace", "One more than a king, the same as a king, or 1.", default="high"
    )
    suit_order: SuitOrder | None = rare(
        "Suit order", "The four suits, best first. Equal totals go to the better suit.", default=None
    )
    show_unused: Flag = rare(
        "Show unused cards",
        "Played cards that were not compared are turned up.",
        default=False,
        bots_ignore=True,
    )
    telegraph_wins: OutcomeField = outcome("Telegraph wins", "hit")
    telegraph_ties: OutcomeField = outcome("Telegraph ties", "swap")
    telegraph_loses: OutcomeField = outcome("Telegraph loses", "swap")
    feint_wins: OutcomeField = outcome("Feint wins", "hit")
    feint_ties: OutcomeField = outcome("Feint ties", "swap")
    feint_loses: OutcomeField = outcome("Feint loses", "riposte")

    @property
    def outcomes(self) -> dict[str, Outcome]:
        return {name: getattr(self, name) for name in OUTCOMES}

    @model_validator(mode="after")
    def _check(self) -> Self:
        if self.suit_order and len(set(self.suit_order)) < 4:
            cause = "must name each of the four suits once"
            raise fault(f"suit_order {cause}", f"The order {cause}.", "suit_order")
        if not any(each.defender or each.attacker for each in self.outcomes.values()):
            cause = "none of the six outcomes ever hits anybody: let one of them deal a hit"
            raise fault(cause, as_sentence(cause), "telegraph_wins")
        return self


class FeintFighter(FighterSetup):
    game = "feint"

    skill: Annotated[int, between(-10, 10), AS_NUMBER] = described(
        "Skill", "Added to every card.", default=0, skill_if={}
    )
    stamina: Annotated[int, between(-3, 10), AS_NUMBER] = described(
        "Stamina", "Added to the starting hand of 5.", default=0
    )
    modifier: Annotated[int, between(-8, 8), AS_NUMBER] = rare(
        "Modifier", "A d20 game's bonus. Each point adds 1 to one more suit: four make a point of skill.", 0
    )
    suit_bonus: Annotated[
        dict[SuitName, Annotated[int, between(-10, 10), AS_NUMBER]], keyed_by(SuitName, SUIT_SPELLINGS)
    ] = rare("Suit bonus", "Added to cards of a suit.", default={}, rare_parts=True)
    rank_bonus: Annotated[
        dict[CardRank, Annotated[int, between(-15, 15), AS_NUMBER]], keyed_by(CardRank, CARD_RANK_SPELLINGS)
    ] = rare("Rank bonus", "Added to cards of a rank.", default={}, rare_parts=True)
    hit_points: Annotated[int, between(1, 999), AS_NUMBER] | None = rare(
        "Hit points",
        "They change no play: the end of the duel says how many it cost.",
        None,
        bots_ignore=True,
    )


class FeintSetup(Setup):
    game = "feint"

    rules: Literal["feint"]
    options: FeintOptions = Field(default_factory=FeintOptions)
    fighters: list[FeintFighter] = Field(max_length=MOST_SEATS)
