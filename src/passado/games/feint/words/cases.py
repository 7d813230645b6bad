"""The six ways that a clash can go, named by asking the rules what follows from each."""

from collections.abc import Callable
from typing import Any

from passado.core.phrases import when
from passado.core.text import listing
from passado.games.feint.rules.results import hits_defender, result_of
from passado.games.feint.rules.state import FeintHouse

MARGINS = {1: "higher", 0: "tied", -1: "beaten"}


def margins_where(house: FeintHouse, feinted: bool, follows: Callable[[int], object]) -> list[str]:
    return [word for margin, word in MARGINS.items() if follows(result_of(house, feinted, margin))]


def cases_where(house: FeintHouse, follows: Callable[[int], object]) -> str:
    """Such as "a tied attack or a beaten telegraph". It is empty where there is none."""
    pressed, feinted = margins_where(house, False, follows), margins_where(house, True, follows)
    nouns = {(True, True): "attack", (True, False): "telegraph", (False, True): "feint"}
    cases: dict[str, list[str]] = {}
    for word in MARGINS.values():
        if noun := nouns.get((word in pressed, word in feinted)):
            cases.setdefault(noun, []).append(word)
    return listing(f"a {listing(words)} {noun}" for noun, words in cases.items())


def cases_by(house: FeintHouse, part: Callable[[int], Any]) -> list[tuple[Any, str]]:
    """Each value that a part of the results has, the greatest first, with the cases that have it."""

    def cases(value: Any) -> str:
        return cases_where(house, lambda result: part(result) == value)

    return [(value, cases(value)) for value in sorted({*map(part, house.results)}, reverse=True)]


def tie_stops_telegraph(house: FeintHouse) -> bool:
    return not hits_defender(result_of(house, False, 0))


def sentence(cases: str, rest: str) -> str:
    return when(cases, f"{cases.capitalize()} {rest}.")
