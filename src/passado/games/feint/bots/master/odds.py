"""Who is likely to win a feint duel between masters, judged from the public state alone."""

from collections.abc import Callable
from functools import lru_cache
from math import exp
from typing import Final, NamedTuple

from passado.core.bits import each, has
from passado.core.cards import PACK
from passado.core.endings import lives_of
from passado.core.moves import NOBODY, Seat
from passado.core.state import hand_size, is_over
from passado.games.feint.bots.master.book import PLACES, statistics
from passado.games.feint.rules.exchange import strength_of
from passado.games.feint.rules.state import FeintPublic, is_melee

# These are fitted to duels between masters, and `bench/master_feint_habits.py` checks them.
EDGE: Final = 0.36  # what a point of skill adds to the log-odds of landing a blow
SPARE_CARD: Final = 0.4  # what a card beyond the book's five is worth, in points of skill
STEEPNESS: Final = 0.85  # how steeply the stronger team of a melee is favoured


class Remaining(NamedTuple):
    """What a fighter has left."""

    lives: int
    cards: int

    def after(self, hits: int) -> "Remaining":
        return Remaining(self.lives - hits, self.cards - hits)


def chances(public: FeintPublic) -> list[float]:
    """The chance that each seat is among the winners, which a reserve is not."""
    if is_over(public):
        return [float(has(public.winners, seat)) for seat in range(public.seats)]
    return forecast(public)(NOBODY, public.initiative)


def forecast(public: FeintPublic) -> Callable[[Seat, Seat], list[float]]:
    """Each seat's chance, given who takes one more hit and who then leads. Either may be nobody."""
    skills = [skill_of(public, seat) for seat in range(public.seats)]

    def after(hit: Seat, lead: Seat) -> list[float]:
        remaining = [remaining_to(public, seat).after(seat == hit) for seat in range(public.seats)]
        if is_melee(public):
            return melee_chances(public, remaining, skills)
        (one, other, *reserves), edge = remaining, skills[0] - skills[1]
        leading, following = attacker_chance(one, other, edge), 1 - attacker_chance(other, one, -edge)
        chance = {0: leading, 1: following}.get(lead, (leading + following) / 2)
        return [chance, 1 - chance] + [0.0] * len(reserves)

    return after


def remaining_to(public: FeintPublic, seat: Seat) -> Remaining:
    fighter = public.fighters[seat]
    return Remaining(lives_of(public, fighter) if has(public.standing, seat) else 0, hand_size(fighter))


def skill_of(public: FeintPublic, seat: Seat) -> float:
    """A fighter's usual total with the better half of the pack, which is the half that gets compared."""
    strengths = sorted(strength_of(public, seat, card) for card in each(PACK))
    better = strengths[len(strengths) // 2 :]
    return sum(better) / len(better) / 4 - public.fighters[seat].grant


@lru_cache(maxsize=4096)
def attacker_chance(attacker: Remaining, defender: Remaining, edge: float) -> float:
    if min(attacker.lives, defender.lives) <= 0:
        return float(attacker.lives > 0)
    won, parried = one_round(attacker, defender, edge)
    lost, regained = one_round(defender, attacker, -edge)
    # The offence goes to and fro until somebody is hit.
    return (won + parried * (1 - lost - regained)) / (1 - parried * regained)


def one_round(attacker: Remaining, defender: Remaining, edge: float) -> tuple[float, float]:
    """The attacker's chance of winning by way of a hit in this round, and the chance of no hit."""
    sizes = min(attacker.cards, PLACES), min(defender.cards, PLACES)
    spare = (attacker.cards - sizes[0]) ** 0.5 - (defender.cards - sizes[1]) ** 0.5
    tilt = exp(EDGE * (edge + SPARE_CARD * spare))
    landed, parried, punished = statistics().outcomes[sizes[0] - 1][sizes[1] - 1]
    landed, punished = landed * tilt, punished / tilt
    won = landed * attacker_chance(attacker, defender.after(1), edge)
    won += punished * (1 - attacker_chance(defender, attacker.after(1), -edge))
    return won / (landed + parried + punished), parried / (landed + parried + punished)


def melee_chances(public: FeintPublic, remaining: list[Remaining], skills: list[float]) -> list[float]:
    """A team is as strong as the hits that it can take, times the pace at which it deals them."""
    # The more hits are still to come, the less luck decides.
    strengths, steepness = {}, STEEPNESS * sum(left.lives for left in remaining) ** 0.5
    for team in {fighter.allies for fighter in public.fighters[: public.seats]}:
        standing = [seat for seat in each(team) if remaining[seat].lives > 0]
        pace = sum(exp(EDGE * skills[seat]) * remaining[seat].cards for seat in standing)
        strengths[team] = (pace * sum(remaining[seat].lives for seat in standing)) ** steepness
    return [
        has(public.entered, seat) * strengths[public.fighters[seat].allies] / sum(strengths.values())
        for seat in range(public.seats)
    ]
