"""A move as a few steps out of one small set of actions: the act, the target, each card, and `DONE`.

Whole moves cannot be numbered usefully, because a mob's hand has thousands of subsets.
"""

from dataclasses import dataclass, field
from typing import Final

from passado.core.bits import bit, count, each, has
from passado.core.cards import NO_CARD, Cards
from passado.core.game import Knowledge
from passado.core.moves import NOBODY, Act, Move, Terms, fits_cards
from passado.core.state import MOST_SEATS

# Actions 0 to 53 are the cards.
FIRST_ACT: Final = 54
ACT_NAMES: Final = (
    "LOWER UPPER MIDDLE DEFEND STOP_HIT BID GRAPPLE RESIST SHOOT DODGE RECOVER PASS ATTACK PARRY PRESS FEINT "
    "NOTHING DISARM SEIZE KNOCK_DOWN KNOCK_BACK RUN REPOSITION"
)
ACTS: Final = [Act[name] for name in ACT_NAMES.split()]  # as the manual numbers them; no other is offered
FIRST_TARGET: Final = FIRST_ACT + len(ACTS)  # the next seat round the table, then the one after
DONE: Final = FIRST_TARGET + MOST_SEATS - 1
ACTIONS: Final = DONE + 1


@dataclass
class PartialMove:
    """The move that the seat to move is putting together."""

    knowledge: Knowledge
    steps: list[int] = field(default_factory=list)

    def options(self) -> list[int]:
        """The actions that can still lead to a legal move."""
        public, acts = self.knowledge.public, self.knowledge.acts
        if not self.steps:
            return [action for action, act in enumerate(ACTS, FIRST_ACT) if has(acts, act)]
        move = self.move()
        terms = self.knowledge.terms(move.act)
        if terms.targets and move.target == NOBODY:
            return [FIRST_TARGET + (seat - public.seat - 1) % public.seats for seat in each(terms.targets)]
        return each(further_cards(terms, move.cards)) + ([DONE] if fits_cards(terms, move.cards) else [])

    def skip_forced_steps(self) -> None:
        """Take each step that is the only one, short of `DONE`."""
        while len(options := self.options()) == 1 and options != [DONE]:
            self.steps += options

    def move(self) -> Move:
        public, act = self.knowledge.public, ACTS[self.steps[0] - FIRST_ACT]
        cards = [step for step in self.steps if step < FIRST_ACT]
        aims = [step - FIRST_TARGET for step in self.steps if FIRST_TARGET <= step < DONE]
        target = (public.seat + 1 + aims[0]) % public.seats if aims else NOBODY
        first = cards[0] if cards and self.knowledge.terms(act).ordered else NO_CARD
        return Move(act, target, sum(map(bit, cards)), first)


def further_cards(terms: Terms, chosen: Cards) -> Cards:
    has_room = count(chosen) < terms.most and not chosen & ~terms.together
    return (terms.together & ~chosen if has_room else 0) | (0 if chosen else terms.alone)
