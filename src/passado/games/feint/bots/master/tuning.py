"""Which book suits a duel, and how each seat is to use it."""

from enum import Enum
from functools import lru_cache
from typing import Final, NamedTuple
from zipfile import ZipFile

from passado.games.feint.bots.master.book import PARRIES, Book, Method, Weights, heading, weights_of
from passado.games.feint.bots.master.improvising import worth_of
from passado.games.feint.bots.master.storage import DEFAULT_BOOK, find
from passado.games.feint.bots.master.variants import Variant, plain, variant_of, without_edges
from passado.games.feint.rules.results import (
    RIPOSTE,
    SWAP,
    USUAL_RESULTS,
    edge_of,
    hits_attacker,
    hits_defender,
    packed,
    swaps,
)
from passado.games.feint.rules.state import FeintPublic, is_melee

FREE_FEINTS: Final = (*USUAL_RESULTS[:-1], SWAP)
TIED_FEINTS_HURT: Final = (*USUAL_RESULTS[:-2], RIPOSTE, RIPOSTE)
DEADLY_LUNGE: Final = (packed(defender=2), *USUAL_RESULTS[1:])
SHIPPED_RESULTS: Final = (USUAL_RESULTS, FREE_FEINTS, TIED_FEINTS_HURT, DEADLY_LUNGE)
NEAR: Final = 8  # beyond this distance, improvising does better in most variants


class Attacks(Enum):
    """The default book has two more sets of attacks, for duels that it was not solved for."""

    CAUTIOUS = "cautious"  # since a misjudged feint costs a hit, and a misjudged press does not
    DIRECT = "direct"  # for a melee, first blood or unequal skill, where a good card is best used at once


class Tuning(NamedTuple):
    book: Book
    headings: tuple[bytes, ...]
    attacks: Attacks | None = None


def weights_for(public: FeintPublic) -> Weights:
    return weights_in(tuning_for(public))


@lru_cache(maxsize=8)
def weights_in(tuning: Tuning) -> Weights:
    tables = tuning.book.tables
    if tuning.attacks:
        with ZipFile(DEFAULT_BOOK) as file:
            tables = file.read(tuning.attacks.value) + tables[PARRIES:]
    return weights_of([*tuning.headings], tables)


def is_tuned(public: FeintPublic) -> bool:
    """Whether master has solved this duel, or one that comes to the same. No book allows for an edge."""
    return solved_tuning(public) is not None and not any(map(edge_of, public.house.results))


def is_guessing(public: FeintPublic) -> bool:
    return tuning_for(public).headings == (heading(Method.IMPROVISED),)


def tuning_for(public: FeintPublic) -> Tuning:
    return solved_tuning(public) or adapted_tuning(public)


def solved_tuning(public: FeintPublic) -> Tuning | None:
    if variant := variant_of(public):
        for each in variant, variant.with_full_hands:
            if solution := find(arranged(each)[0]):
                return Tuning(solution.book, arranged(each)[1])
    return None


@lru_cache(maxsize=256)
def arranged(variant: Variant) -> tuple[Variant, tuple[bytes, ...]]:
    """The form in which a variant is solved, and the headings that lead its seats to their tables."""
    sides = zip(variant.tables, variant.sides, strict=True)
    return variant.in_order, tuple(heading(Method.SOLVED, table, side.grades) for table, side in sides)


def adapted_tuning(public: FeintPublic) -> Tuning:
    """By the book for plain cards whose outcomes are the most like these."""
    results = without_edges(public)
    ranked = sorted(
        (results, *SHIPPED_RESULTS), key=lambda other: (other != results, distance(results, other))
    )
    nearest, solution = next((other, found) for other in ranked if (found := find(plain(other))))
    if distance(with_single_hits(results), with_single_hits(nearest)) > NEAR:
        return Tuning(solution.book, (heading(Method.IMPROVISED),))
    return Tuning(
        solution.book, (heading(Method.ADAPTED),), attacks_for(public) if nearest == USUAL_RESULTS else None
    )


def with_single_hits(results: tuple[int, ...]) -> tuple[int, ...]:
    """A book that is wrong only in how hard a blow hits still does better than improvising, as a rule."""
    return tuple(packed(min(hits_defender(it), 1), min(hits_attacker(it), 1), swaps(it)) for it in results)


def attacks_for(public: FeintPublic) -> Attacks:
    uneven = public.fighters[0].skill != public.fighters[1].skill
    return Attacks.DIRECT if is_melee(public) or public.to_hits == 1 or uneven else Attacks.CAUTIOUS


def distance(results: tuple[int, ...], others: tuple[int, ...]) -> int:
    """Ties are a third as common as wins or losses."""
    pairs = zip((3, 1, 3) * 2, results, others, strict=True)
    return sum(weight * abs(worth_of(one) - worth_of(other)) for weight, one, other in pairs)
