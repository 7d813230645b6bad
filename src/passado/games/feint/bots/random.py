"""The `random` bot. It is a baseline, so how it plays must never change."""

from random import Random

from passado.core.bits import bit, count
from passado.core.cards import NO_CARD
from passado.core.chance import any_of, below
from passado.core.moves import NOBODY, Act, Move
from passado.core.state import Phase, foes_of
from passado.games.feint.rules import legal
from passado.games.feint.rules.state import FeintPublic, FeintSecrets


def random(public: FeintPublic, mine: FeintSecrets, rng: Random) -> Move:
    """Every legal move is equally likely."""
    if public.phase == Phase.COMMIT:
        return Move(Act.PRESS + below(rng, 2), NOBODY, 0, NO_CARD)
    if public.phase == Phase.PARRY:
        return random_pair(mine, Act.PARRY, NOBODY, rng)
    foes, held = foes_of(public, public.seat), count(mine.hand)
    attacks = count(foes) * max(1, held * (held - 1))
    if legal.acts(public, mine.hand) & bit(Act.PASS) and below(rng, attacks + 1) == 0:
        return Move(Act.PASS, NOBODY, 0, NO_CARD)
    return random_pair(mine, Act.ATTACK, any_of(rng, foes), rng)


def random_pair(mine: FeintSecrets, act: int, target: int, rng: Random) -> Move:
    first = any_of(rng, mine.hand)
    rest = mine.hand ^ bit(first)
    return Move(act, target, bit(first) | (bit(any_of(rng, rest)) if rest else 0), first)
