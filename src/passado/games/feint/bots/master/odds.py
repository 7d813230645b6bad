"""Who is likely to win a feint duel between masters, judged from the public state alone."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from math import exp
from typing import Final, NamedTuple

from passado.core.bits import each, has
from passado.core.cards import PACK
from passado.core.endings import lives_of
from passado.core.moves import Seat
from passado.core.state import hand_size, is_over
from passado.games.feint.bots.master.book import CASES, PLACES, Book, Method
from passado.games.feint.bots.master.lookup import method_of, side_of
from passado.games.feint.bots.master.tuning import tuning_for, weights_for
from passado.games.feint.bots.master.variants import results_of
from passado.games.feint.rules.exchange import strength_of
from passado.games.feint.rules.results import hits_attacker, hits_defender, swaps
from passado.games.feint.rules.state import FeintPublic, is_melee

# These are fitted to duels between masters, and `bench/master_feint_habits.py` checks them.
EDGE: Final = 0.36  # what a point of skill adds to the log-odds of landing a blow
SPARE_CARD: Final = 0.4  # what a card beyond the book's five is worth, in points of skill
STEEPNESS: Final = 0.85  # how steeply the stronger team of a melee is favoured

DRAWN: Final = 1e-6  # in each round, so that a duel that never ends is even


class Remaining(NamedTuple):
    """What a fighter has left."""

    lives: int
    cards: int

    def after(self, hits: int) -> "Remaining":
        return Remaining(max(self.lives - hits, 0), self.cards - hits)


class Model(NamedTuple):
    """How the rounds of a duel for two go."""

    book: Book
    sides: tuple[int, int]  # of the book, by seat
    results: tuple[int, ...]
    edge: float | None  # the first seat's, in points of skill, unless the book was solved for this duel


def chances(public: FeintPublic) -> list[float]:
    """The chance that each seat is among the winners, which a reserve is not."""
    if is_over(public):
        return [float(has(public.winners, seat)) for seat in range(public.seats)]
    return forecast(public)({}, public.initiative)


def forecast(public: FeintPublic) -> Callable[[Mapping[Seat, int], Seat], list[float]]:
    """Each seat's chance, given the further hits that each takes, and who then leads, if anybody."""
    skills = [skill_of(public, seat) for seat in range(public.seats)]
    weights = weights_for(public)
    edge = None if method_of(weights, 0) == Method.SOLVED else skills[0] - skills[1]
    model = Model(
        tuning_for(public).book, (side_of(weights, 0), side_of(weights, 1)), results_of(public), edge
    )

    def after(hits: Mapping[Seat, int], lead: Seat) -> list[float]:
        remaining = [remaining_to(public, seat).after(hits.get(seat, 0)) for seat in range(public.seats)]
        if is_melee(public):
            return melee_chances(public, remaining, skills)
        one, other, *reserves = remaining
        leading, following = first_seat_chances(model, one, other)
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


@lru_cache(maxsize=256)
def first_seat_chances(model: Model, one: Remaining, other: Remaining) -> tuple[float, float]:
    """On the offence, and on the defence."""
    if min(one.lives, other.lives) <= 0:
        return float(one.lives > 0), float(one.lives > 0)
    (won, holds, loses), (saved, waits, regains) = (one_round(model, seat, one, other) for seat in (0, 1))
    # The offence stays, or goes to and fro, until somebody is hit.
    scale = (1 - holds) * (1 - waits) - loses * regains
    return (won * (1 - waits) + loses * saved) / scale, (saved * (1 - holds) + regains * won) / scale


def one_round(model: Model, seat: Seat, one: Remaining, other: Remaining) -> list[float]:
    """When this seat attacks: the first seat's chance by way of a hit, and the chances of a hold and a swap."""
    odds = [0.5 * DRAWN, 0.0, 0.0]
    for chance, result in zip(cases_of(model, seat, one, other), model.results, strict=True):
        spared = hits_defender(result) >= (one if seat else other).lives
        hits = (0 if spared else hits_attacker(result), hits_defender(result))[:: -1 if seat else 1]
        if any(hits):
            after = first_seat_chances(model, one.after(hits[0]), other.after(hits[1]))
            odds[0] += (1 - DRAWN) * chance * after[seat ^ swaps(result)]
        else:
            odds[1 + swaps(result)] += (1 - DRAWN) * chance
    return odds


def cases_of(model: Model, seat: Seat, one: Remaining, other: Remaining) -> list[float]:
    sizes = min(one.cards, PLACES), min(other.cards, PLACES)
    spare = (one.cards - sizes[0]) ** 0.5 - (other.cards - sizes[1]) ** 0.5
    tilt = 0 if model.edge is None else EDGE * (model.edge + SPARE_CARD * spare) * (-1 if seat else 1)
    usual = model.book.statistics.cases[model.sides[seat]][sizes[seat] - 1][sizes[1 - seat] - 1]
    tilted = [
        chance * exp(tilt * (edge if feinted else max(edge, 0)))
        for chance, (feinted, edge) in zip(usual, CASES, strict=True)
    ]
    return [chance / sum(tilted) for chance in tilted]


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
