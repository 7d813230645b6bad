"""Checks a book that came from a user's folder. Compiled code checks no bounds, so it must hold only legal moves."""

from itertools import permutations, product
from math import comb

from passado.games.feint.bots.master.book import (
    CERTAIN,
    GUARD,
    HANDS,
    PAIRS,
    PARRIES,
    PLACES,
    RANKS,
    ROWS,
    STEPS,
    TABLE,
    Book,
)
from passado.games.feint.bots.master.variants import Variant


def is_playable(book: Book, variant: Variant) -> bool:
    """Of a book whose parts have the right lengths."""
    for number, side in enumerate(variant.distinct_sides):
        table, foe = book.tables[number * TABLE : (number + 1) * TABLE], variant.sides[1 - number]
        grades, threats = len({*side.levels}), len({*foe.levels})
        for size, against in product(side.sizes, foe.sizes):
            first = (against - 1) * HANDS + sum(STEPS[: size * RANKS : RANKS])
            rows = range(first, first + comb(grades + size - 1, size))
            pairs = {one * PLACES + other for one, other in permutations(range(size), 2)} or {0}
            cases, thrusts, answers, _ = (part[number][size - 1][against - 1] for part in book.statistics)
            if not (
                attacks_are_legal(table, rows, pairs)
                and all(parries_are_legal(table, rows, pairs, threat) for threat in range(threats))
                and 0 <= min(cases) < sum(cases) < 2
                and all(
                    any(map(any, thrusts[grade])) and all(map(any, answers[grade])) for grade in range(grades)
                )
            ):
                return False
    return True


def attacks_are_legal(table: bytes, rows: range, pairs: set[int]) -> bool:
    columns = [table[rows.start * PAIRS + pair : rows.stop * PAIRS : PAIRS] for pair in range(PAIRS)]
    laid = {pair for pair, column in enumerate(columns) if any(column)}
    return laid <= pairs and {*map(sum, zip(*columns, strict=True))} == {CERTAIN}


def parries_are_legal(table: bytes, rows: range, pairs: set[int], threat: int) -> bool:
    start, stop = (PARRIES + (threat * ROWS + row) * GUARD for row in (rows.start, rows.stop))
    guards = set(zip(*(table[start + byte : stop : GUARD] for byte in range(GUARD)), strict=True))
    return all(first in pairs and (second in pairs or not chance) for first, second, chance in guards)
