"""The `random` bot. It is a baseline, so how it plays must never change."""

from random import Random

from passado.core.bits import bit, count
from passado.core.cards import NO_CARD
from passado.core.chance import any_of, below, some_of
from passado.core.moves import NOBODY, Move
from passado.core.state import Secrets
from passado.games.falkenstein.rules import legal
from passado.games.falkenstein.rules.state import FightPublic


def random(public: FightPublic, mine: Secrets, rng: Random) -> Move:
    """Picks evenly among the acts, then the targets, then the lone cards and the sizes of pile."""
    act = any_of(rng, legal.acts(public, mine.hand))
    terms = legal.terms(public, mine.hand, act)
    target = any_of(rng, terms.targets) if terms.targets else NOBODY
    sizes = max(0, terms.most - terms.fewest + 1)
    way = below(rng, sizes + count(terms.alone))
    cards = some_of(rng, terms.together, terms.fewest + way) if way < sizes else bit(any_of(rng, terms.alone))
    return Move(act, target, cards, NO_CARD)
